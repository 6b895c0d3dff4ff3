//! An actor's turn: its kind's timers, what its state does on entry, its watchers, the state's
//! statements from where they had got to, and last its upkeep.

use crate::generate::parts::Group;
use crate::generate::{Generator, Owner, labels};
use crate::model::{self, KindId, Manner, State, Statement};

impl Generator<'_> {
    pub(in crate::generate) fn states(&mut self, id: KindId) {
        let kind = &self.game.kinds[id];
        for (index, state) in kind.states.iter().enumerate().filter(|_| !kind.is_bullet()) {
            self.part(Group::Scripts, &kind.name, |it| {
                (it.context.me, it.context.state) = (Some(id), Some(index));
                it.code.set_owner(Owner { state: Some(index), ..Owner::of_kind(id) });
                it.state(&labels::state(kind, index), state);
            });
        }
    }

    fn state(&mut self, label: &str, state: &State) {
        let [begin, turn, watch, own_watch, body] =
            ["begin", "turn", "watch", "own_watch", "body"].map(|it| format!("{label}.{it}"));
        let takes_time = model::any(&state.body, &Statement::takes_time);
        let (kind, is_entered_now) = (self.me().1, self.is_entered_now());
        self.context.is_left_alone = self.is_left_alone(state);
        self.context.waits_in_place = takes_time && self.can_wait_in_place(state);
        let resumes = takes_time && !self.context.waits_in_place;
        let enter = |it: &mut Self| {
            // Each turn of a state that waits in place says where the next starts.
            if !it.context.waits_in_place {
                it.point("TURN", &turn);
            }
            if resumes {
                it.point("RESUME", &body);
            }
            it.take_up_manner(state);
            it.block(&state.entry);
        };

        self.code.routine(label, &format!("{}, {}", kind.name, state.name));
        let has_entry = !state.entry.is_empty() || !kind.on_spawn.is_empty() || self.has_manners();
        let first_turn_differs = has_entry || resumes || is_entered_now;
        if first_turn_differs {
            self.start_turn();
            self.be_born();
            self.code.label(&begin);
            enter(self);
        }
        self.context.has_watched = !state.shared_watchers.is_empty();
        let has_second_entry = self.context.has_watched && is_entered_now;
        let has_preamble = self.upkeep().is_some() || !kind.timers.is_empty();
        let skips_preamble = first_turn_differs && (has_preamble || has_second_entry);
        if skips_preamble {
            z80!(self.code; Jp watch);
        }
        if has_second_entry {
            let summary = "After `goto now`, when the handlers of every state have run";
            self.code.routine(&format!("{label}.now"), summary);
            enter(self);
            z80!(self.code; Jp own_watch);
        }

        self.code.routine(&turn, "Later turns");
        self.start_turn();
        if skips_preamble {
            self.code.label(&watch);
        }
        self.block(&state.shared_watchers);
        if has_second_entry {
            self.code.label(&own_watch);
        }
        self.block(&state.watchers);
        if resumes {
            z80!(self.code; Jp "resume");
            self.code.label(&body);
        }
        self.block(&state.body);
        if resumes {
            return z80!(self.code; Ld Hl, body; Jp "resume_at");
        } else if takes_time {
            self.point("TURN", &turn);
        }
        z80!(self.code; Ret);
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

    /// Has [`Self::take_up_manner`] anything to do?
    fn has_manners(&self) -> bool {
        let kind = self.me().1;
        let differs =
            |it: &Manner| (it.look, it.in_cells) != (kind.manner.look, kind.manner.in_cells);
        kind.needs.bumped || kind.manners().any(differs)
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
