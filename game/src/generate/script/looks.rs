//! Applying a state's properties, and changing an actor's look.

use zxkit_asm::isa::Register;

use crate::generate::Generator;
use crate::generate::code::Label;
use crate::model::{Properties, State, Variation};
use crate::runtime::{Symbol, rt};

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
            (true, 0) => z80!(self.code; Ld own(rt::BUMPED), 0),
            // The state may be waiting for the landing that came as it began.
            (true, _) => z80!(self.code; Xor A; Call rt::note_move_bumps),
        }
        if kind.each_properties().any(|other| other.look != properties.look) {
            let look_is_set = self.code.local("look_is_set");
            if properties.look == kind.properties.look {
                self.jump_if_look_is_overridden(&look_is_set);
            }
            self.set_look(
                properties.look,
                if kind.looks[properties.look].plays_once { rt::start_look } else { rt::wear_look },
            );
            self.code.label(&look_is_set);
        }
        if kind.each_properties().any(|other| other.in_cells != properties.in_cells) {
            match properties.in_cells {
                true => z80!(self.code; Set rt::IN_CELLS, own(rt::FLAGS)),
                false => {
                    z80!(self.code; Call rt::note_actors_changed; Res rt::IN_CELLS, own(rt::FLAGS))
                }
            }
            z80!(self.code; Call rt::redraw_actor);
        }
    }

    /// Jumps if a script has given the actor a look that belongs to no state.
    fn jump_if_look_is_overridden(&mut self, target: &Label) {
        let kind = self.me().1;
        for look in
            (0..kind.looks.len()).filter(|&it| kind.each_properties().all(|of| of.look != it))
        {
            let field = if kind.has_look_tables() { rt::LOOK } else { rt::SPRITE };
            z80!(self.code; Ld L, own(field); Ld H, own(field + 1));
            self.load_varied(Register::De, Variation::Look(look));
            z80!(self.code; Or A; Sbc Hl, De; Jp Z, target);
        }
    }

    /// Gives the actor a look, through `routine` if that can change its frame by itself.
    pub(super) fn set_look(&mut self, look: usize, routine: Symbol) {
        if self.me().1.has_look_tables() {
            self.load_varied(Register::Hl, Variation::Look(look));
            return z80!(self.code; Call routine);
        }
        let frame = self.varied(Variation::Look(look));
        self.set_field(rt::SPRITE, &frame);
    }
}
