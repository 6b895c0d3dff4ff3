//! An actor's turn: its kind's timers, what its state does on entry, its watchers, the state's
//! statements from where they had got to, and last its upkeep.

use zxkit_asm::isa::Register;

use crate::effects::{Effects, block_has};
use crate::generate::code::Label;
use crate::generate::parts::Group;
use crate::generate::{Generator, Owner, labels};
use crate::model::{self, KindId, State, Statement, Variation};
use crate::runtime::rt;

impl Generator<'_> {
    pub(in crate::generate) fn states(&mut self, id: KindId) {
        let kind = &self.game.kinds[id];
        for (index, state) in kind.states.iter().enumerate().filter(|_| !kind.is_bullet()) {
            self.part(Group::Scripts, &kind.name, |it| {
                (it.context.me, it.context.state) = (Some(id), Some(index));
                let label = labels::state(kind, index);
                it.context.is_shared = it.is_shared(&label);
                it.code.set_owner(Owner { state: Some(index), ..Owner::of_kind(id) });
                it.state(&label, state);
            });
        }
    }

    fn state(&mut self, label: &Label, state: &State) {
        let [begin, turn, watch, own_watch, body] =
            ["begin", "turn", "watch", "own_watch", "body"].map(|it| label!("{label}.{it}"));
        let takes_time = block_has(&state.body, Effects::TAKES_TIME);
        let (kind, is_entered_now) = (self.me().1, self.is_entered_now());
        self.context.only_self_changes_state = self.only_self_changes_state(state);
        self.context.waits_in_place = takes_time && self.can_wait_in_place(state);
        let resumes = takes_time && !self.context.waits_in_place;
        let enter = |it: &mut Self| {
            // Each turn of a state that waits in place says where the next starts.
            if !it.context.waits_in_place {
                it.point(rt::TURN, &turn);
            }
            if resumes {
                it.point(rt::RESUME, &body);
            }
            it.apply_properties(state);
            it.block(&state.entry);
        };

        self.code.routine(label, &format!("{}, {}", kind.name, state.name));
        let has_entry =
            !state.entry.is_empty() || !kind.on_spawn.is_empty() || self.has_state_properties();
        let first_turn_differs = has_entry || resumes || is_entered_now;
        if first_turn_differs {
            self.start_turn();
            self.run_on_spawn();
            self.code.label(&begin);
            enter(self);
        }
        self.context.has_watched = !state.shared_watchers.is_empty();
        let has_second_entry = self.context.has_watched && is_entered_now;
        let has_preamble =
            self.upkeep().is_some() || !kind.timers.is_empty() || kind.needs.own_spawned;
        let skips_preamble = first_turn_differs && (has_preamble || has_second_entry);
        if skips_preamble {
            z80!(self.code; Jp watch);
        }
        if has_second_entry {
            let summary = "After `goto now`, when the handlers of every state have run";
            self.code.routine(label!("{label}.now"), summary);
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
            z80!(self.code; Jp rt::resume);
            self.code.label(&body);
        }
        self.block(&state.body);
        if resumes {
            return z80!(self.code; Ld Hl, body; Jp rt::resume_at);
        } else if takes_time {
            self.point(rt::TURN, &turn);
        }
        z80!(self.code; Ret);
    }

    /// Does a `goto now` lead to the present state?
    fn is_entered_now(&self) -> bool {
        let leads_here = |it: &Statement| match *it {
            Statement::Goto { state, now } => now && Some(state) == self.context.state,
            _ => false,
        };
        let states = self.me().1.states.iter();
        let mut blocks =
            states.flat_map(|it| [&it.entry, &it.shared_watchers, &it.watchers, &it.body]);
        blocks.any(|block| model::any(block, &leads_here))
    }

    /// The upkeep goes on the stack, so that it runs however the turn ends.
    pub(in crate::generate) fn start_turn(&mut self) {
        let (id, kind) = self.me();
        self.borrow_spawned();
        if let Some(upkeep) = self.upkeep() {
            self.load_varied(Register::Hl, upkeep);
            z80!(self.code; Push Hl);
        }
        if !kind.timers.is_empty() {
            let timers =
                self.routine_of(id, label!("timers.{}", kind.name), "Counting ticks.", |it| {
                    it.block(&kind.timers);
                    z80!(it.code; Ret);
                });
            z80!(self.code; Call timers);
        }
    }

    fn run_on_spawn(&mut self) {
        if !self.me().1.on_spawn.is_empty() {
            let on_spawn = self.varied_routine(Variation::OnSpawn);
            z80!(self.code; Or A; Bit rt::NEWBORN, own(rt::FLAGS); Call Nz, on_spawn; Ret CARRY);
        }
    }

    pub(in crate::generate) fn on_spawn_routine(&mut self) -> Label {
        let (id, kind) = self.me();
        let on_spawn = self.routine_of(id, label!("born.{}", kind.name), "on spawn", |it| {
            z80!(it.code; Res rt::NEWBORN, own(rt::FLAGS));
            it.reporting_block(&kind.on_spawn);
        });
        // A traveller comes in as its `on spawn` leaves it, since `restart room` does not run that again.
        match kind.travels && self.game.restarts_rooms && kind.needs.has_on_spawn {
            true => {
                self.routine_of(id, label!("comes_in.{}", kind.name), "Its first entry.", |it| {
                    z80!(it.code; Call on_spawn; Push Af; Call rt::note_entry; Pop Af; Ret);
                })
            }
            false => on_spawn,
        }
    }

    pub(super) fn goto_now(&mut self, state: usize) {
        self.wait_after_play();
        if self.me().1.needs.hands_over_in_circles && Some(state) <= self.context.state {
            let at_once = self.code.local("at_once");
            z80!(self.code; Call rt::count_hand_over; Jp Nz, at_once);
            self.goto(state);
            self.code.label(&at_once);
        }
        z80!(self.code; Ld A, own(rt::STATE); Or A; Ret Z; Ld own(rt::STATE), state as i32 + 1);
        let present = self.context.state.replace(state);
        if let Some(upkeep) = self.upkeep() {
            self.load_varied(Register::Hl, upkeep);
            z80!(self.code; Ex AT_SP, Hl);
        }
        self.context.state = present;
        let way_in = if self.context.has_watched { "now" } else { "begin" };
        z80!(self.code; Jp label!("{}.{way_in}", labels::state(self.me().1, state)));
    }
}
