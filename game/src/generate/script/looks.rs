//! Applying a state's properties, and wearing a look.

use crate::generate::{Generator, labels};
use crate::model::{Properties, State};

impl Generator<'_> {
    /// Has [`Self::apply_properties`] anything to do?
    pub(super) fn has_state_properties(&self) -> bool {
        let kind = self.me().1;
        let differs = |it: &Properties| {
            (it.look, it.in_cells) != (kind.properties.look, kind.properties.in_cells)
        };
        kind.needs.bumped || kind.each_properties().any(differs)
    }

    /// Changes what differs from one of the kind's states to another.
    pub(super) fn apply_properties(&mut self, state: &State) {
        let (kind, properties) = (self.me().1, state.properties);
        match (kind.needs.bumped, properties.gravity) {
            (false, _) => {}
            (true, 0) => z80!(self.code; Ld own("BUMPED"), 0),
            // The state may be waiting for the landing that came as it began.
            (true, _) => z80!(self.code; Xor A; Call "note_move_bumps"),
        }
        if kind.each_properties().any(|other| other.look != properties.look) {
            let look_is_set = self.code.local("look_is_set");
            if properties.look == kind.properties.look {
                self.jump_if_told_what_to_show(&look_is_set);
            }
            self.wear(
                properties.look,
                if kind.looks[properties.look].plays_once { "start_look" } else { "wear_look" },
            );
            self.code.label(&look_is_set);
        }
        if kind.each_properties().any(|other| other.in_cells != properties.in_cells) {
            match properties.in_cells {
                true => z80!(self.code; Set "IN_CELLS", own("FLAGS")),
                false => z80!(self.code; Call "note_actors_changed"; Res "IN_CELLS", own("FLAGS")),
            }
            z80!(self.code; Call "redraw_actor");
        }
    }

    /// Jumps if the actor wears a look that is no state's.
    fn jump_if_told_what_to_show(&mut self, target: &str) {
        let kind = self.me().1;
        for look in
            (0..kind.looks.len()).filter(|&it| kind.each_properties().all(|of| of.look != it))
        {
            let (field, worn) = match kind.has_look_tables() {
                true => ("LOOK", labels::look(kind, look)),
                false => ("SPRITE", self.game.frames[kind.looks[look].facings[0][0]].label.clone()),
            };
            z80!(self.code;
                Ld L, own(field); Ld H, own(&format!("{field}+1"));
                Ld De, worn; Or A; Sbc Hl, De; Jp Z, target);
        }
    }

    /// Puts on a look, through `routine` if it can change by itself.
    pub(super) fn wear(&mut self, look: usize, routine: &str) {
        let kind = self.me().1;
        if kind.has_look_tables() {
            return z80!(self.code; Ld Hl, labels::look(kind, look); Call routine);
        }
        let frame = &self.game.frames[kind.looks[look].facings[0][0]].label;
        z80!(self.code;
            Ld own("SPRITE"), format!("low {frame}"); Ld own("SPRITE+1"), format!("high {frame}"));
    }
}
