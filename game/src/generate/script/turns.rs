//! Ending a turn: changing state, and waiting.

use crate::effects::{Effects, block_has};
use crate::generate::code::{Label, high, low};
use crate::generate::expression::Direct;
use crate::generate::{Generator, labels};
use crate::model::{self, Block, Range, State, Statement, Value};
use crate::runtime::{Symbol, rt};

/// The waits that one byte can count.
const SHORT_WAITS: Range = 1..=255;

impl Generator<'_> {
    /// Can only the actor itself change its state during a turn in this one?
    pub(super) fn only_self_changes_state(&self, state: &State) -> bool {
        let own = [&self.me().1.on_spawn, &state.entry, &state.shared_watchers, &state.watchers];
        // Any procedure may be called from within an expression.
        let procedures = self.game.procedures.iter().map(|it| &it.body);
        let mut blocks = own.into_iter().chain([&state.body]).chain(procedures);
        self.optimises && !blocks.any(|block| block_has(block, Effects::CHANGES_OTHER_ACTORS))
    }

    /// With no timers or watchers to run first, each turn of a short wait can resume right at it.
    pub(super) fn can_wait_in_place(&self, state: &State) -> bool {
        let is_long = |it: &Statement| match it {
            Statement::Wait(ticks) => !ticks.is_within(&SHORT_WAITS),
            other => other.takes_time(),
        };
        let chores: [&Block; 3] = [&self.me().1.timers, &state.shared_watchers, &state.watchers];
        self.context.only_self_changes_state
            && chores.iter().all(|it| it.is_empty())
            && !model::any(&state.body, &is_long)
    }

    pub(super) fn goto(&mut self, state: usize) {
        let ((id, kind), number) = (self.me(), state as i32 + 1);
        let start = labels::state(kind, state);
        if !self.context.only_self_changes_state {
            z80!(self.code; Ld A, number; Ld Hl, start);
            return self.end_turn_with(rt::goto_state);
        }
        let label = label!("goto.{}.{}_{number}", kind.name, kind.states[state].name);
        let change = self.routine_of(id, label, "Changes its state.", |it| {
            z80!(it.code; Ld own(rt::STATE), number);
            it.point(rt::TURN, &start);
            z80!(it.code; Ret);
        });
        self.end_turn_with(&change);
    }

    pub(super) fn wait(&mut self, ticks: &Value) {
        let counts = ticks.constant() != Some(1);
        if counts && !(self.optimises && ticks.is_within(&SHORT_WAITS)) {
            self.word(ticks);
            z80!(self.code; Call rt::start_waiting; Call rt::count_down; Ret Nz);
        } else {
            match ticks.constant() {
                Some(1) => {}
                Some(ticks) => z80!(self.code; Ld own(rt::PROGRESS), ticks),
                None => {
                    self.byte(ticks);
                    z80!(self.code; Ld own(rt::PROGRESS), A);
                }
            }
            self.end_turn_here();
            if counts {
                z80!(self.code; Dec own(rt::PROGRESS); Ret Nz);
            }
        }
        self.context.after_play &= *ticks.range().start() < 1;
    }

    /// Later turns carry on from here.
    fn end_turn_here(&mut self) {
        if !self.context.waits_in_place {
            return z80!(self.code; Call rt::r#yield);
        }
        let waiting = self.code.local("waiting");
        self.point(rt::TURN, &waiting);
        z80!(self.code; Ret);
        self.code.label(&waiting);
        self.start_turn();
    }

    /// Sets one of the actor's fields to the address of a label.
    pub(super) fn point(&mut self, field: Symbol, label: &Label) {
        match self.quickest(Direct::Own(field.into())) {
            fixed @ Direct::Fixed(_) => z80!(self.code; Ld Hl, label; Ld fixed.byte(0), Hl),
            mine => z80!(self.code;
                Ld mine.byte(0), low(label); Ld mine.byte(1), high(label)),
        }
    }
}
