//! An actor's turn: its timers, what its state does on entry, its watchers, the state's
//! statements from where they had got to, and last its upkeep.

use crate::generate::parts::Group;
use crate::generate::{Generator, labels};
use crate::model::{self, KindId, State, Statement};

impl Generator<'_> {
    pub(in crate::generate) fn states(&mut self, id: KindId) {
        let kind = &self.game.kinds[id];
        for (index, state) in kind.states.iter().enumerate().filter(|_| !kind.is_bullet()) {
            self.part(Group::Scripts, &kind.name, |it| {
                (it.context.me, it.context.state) = (Some(id), Some(index));
                it.state(&labels::state(kind, index), state);
            });
        }
    }

    fn state(&mut self, label: &str, state: &State) {
        let [begin, turn, watch, own_watch, body] =
            ["begin", "turn", "watch", "own_watch", "body"].map(|it| format!("{label}.{it}"));
        let takes_time = model::any(&state.body, &Statement::takes_time);
        self.code.routine(label, &format!("{}, {}: the first turn", self.me().1.name, state.name));
        self.start_turn();
        self.be_born();
        let enter = |it: &mut Self, then: &str| {
            z80!(it.code; Ld Hl, turn; Call "turn_at");
            if takes_time {
                z80!(it.code; Ld Hl, body; Call "resume_at");
            }
            it.take_up_manner(state);
            it.block(&state.entry);
            z80!(it.code; Jp then);
        };
        self.code.label(&begin);
        enter(self, &watch);
        self.context.has_watched = !state.shared_watchers.is_empty();
        if self.context.has_watched && self.is_entered_now() {
            let summary = "After `goto now`, when the handlers of every state have run";
            self.code.routine(&format!("{label}.now"), summary);
            enter(self, &own_watch);
        }

        self.code.routine(&turn, "Later turns");
        self.start_turn();
        self.block(&state.timers);
        self.code.label(&watch);
        self.block(&state.shared_watchers);
        self.code.label(&own_watch);
        self.block(&state.watchers);
        if takes_time {
            z80!(self.code; Jp "resume");
        }
        self.code.label(&body);
        self.block(&state.body);
        match takes_time {
            true => z80!(self.code; Ld Hl, body; Jp "resume_at"),
            false => z80!(self.code; Ret),
        }
    }

    /// Does a `goto now` lead to the present state?
    fn is_entered_now(&self) -> bool {
        let leads_here = |it: &Statement| matches!(*it, Statement::Goto { state, now: true } if Some(state) == self.context.state);
        let mut blocks = self
            .me()
            .1
            .states
            .iter()
            .flat_map(|it| [&it.entry, &it.shared_watchers, &it.watchers, &it.body]);
        blocks.any(|block| model::any(block, &leads_here))
    }

    /// The upkeep goes on the stack, so that it runs however the turn ends.
    pub(in crate::generate) fn start_turn(&mut self) {
        let (id, kind) = self.me();
        if let Some(upkeep) = self.upkeep() {
            z80!(self.code; Ld Hl, upkeep; Push Hl);
        }
        if !kind.timers.is_empty() {
            let timers =
                self.routine_of(id, format!("timers.{}", kind.name), "Counting ticks.", |it| {
                    it.block(&kind.timers);
                    z80!(it.code; Ret);
                });
            z80!(self.code; Call timers);
        }
    }

    fn be_born(&mut self) {
        let (id, kind) = self.me();
        if kind.on_spawn.is_empty() {
            return;
        }
        let on_spawn = self.routine_of(id, format!("born.{}", kind.name), "on spawn", |it| {
            z80!(it.code; Res "NEWBORN", own("FLAGS"));
            it.reporting_block(&kind.on_spawn);
        });
        z80!(self.code; Or A; Bit "NEWBORN", own("FLAGS"); Call Nz, on_spawn; Ret CARRY);
    }

    /// Changes what differs from one of the kind's states to another.
    fn take_up_manner(&mut self, state: &State) {
        let (kind, manner) = (self.me().1, state.manner);
        if kind.needs.bumped {
            z80!(self.code; Ld own("BUMPED"), 0);
        }
        if kind.manners().any(|other| other.look != manner.look) {
            let dressed = self.code.local("dressed");
            if manner.look == kind.manner.look {
                self.jump_if_told_what_to_show(&dressed);
            }
            self.wear(
                manner.look,
                if kind.looks[manner.look].plays_once { "start_look" } else { "wear_look" },
            );
            self.code.label(&dressed);
        }
        if kind.manners().any(|other| other.in_cells != manner.in_cells) {
            match manner.in_cells {
                true => z80!(self.code; Set "IN_CELLS", own("FLAGS")),
                false => z80!(self.code; Call "note_actors_changed"; Res "IN_CELLS", own("FLAGS")),
            }
            z80!(self.code; Call "redraw_actor");
        }
    }

    /// Jumps if the actor wears a look that is no state's.
    fn jump_if_told_what_to_show(&mut self, target: &str) {
        let kind = self.me().1;
        for look in (0..kind.looks.len()).filter(|&it| kind.manners().all(|of| of.look != it)) {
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
        z80!(self.code; Ld own("SPRITE"), format!("low {frame}"); Ld own("SPRITE+1"), format!("high {frame}"));
    }

    pub(super) fn goto_now(&mut self, state: usize) {
        self.wait_after_play();
        z80!(self.code; Ld A, own("STATE"); Or A; Ret Z; Ld own("STATE"), state as i32 + 1);
        let present = self.context.state.replace(state);
        if let Some(upkeep) = self.upkeep() {
            z80!(self.code; Ld Hl, upkeep; Ex AT_SP, Hl);
        }
        self.context.state = present;
        let way_in = if self.context.has_watched { "now" } else { "begin" };
        z80!(self.code; Jp format!("{}.{way_in}", labels::state(self.me().1, state)));
    }
}
