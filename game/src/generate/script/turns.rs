//! Ending a turn: changing state, and waiting.

use zxkit_asm::isa::Register;

use crate::effects::{Effects, block_has};
use crate::generate::Generator;
use crate::generate::code::Label;
use crate::generate::expression::Direct;
use crate::generate::sharing::Varied;
use crate::model::{self, Block, Range, State, Statement, Value, Variation};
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
        let start = Variation::State(state);
        if !self.context.only_self_changes_state {
            z80!(self.code; Ld A, number);
            self.load_varied(Register::Hl, start);
            return self.end_turn_with(rt::goto_state);
        }
        let label = label!("goto.{}.{}_{number}", kind.name, kind.states[state].name);
        let change = self.routine_of(id, label, "Changes its state.", |it| {
            z80!(it.code; Ld own(rt::STATE), number);
            let start = it.varied(start);
            it.set_field(rt::TURN, &start);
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
        self.set_field(field, &Varied::Known(label.into()));
    }

    /// It may use A and HL.
    pub(super) fn set_field(&mut self, field: Symbol, word: &Varied) {
        let ([low, high], to) = (word.halves(), self.quickest(Direct::Own(field.into())));
        match (word, &to) {
            (Varied::Known(word), Direct::Fixed(_)) => {
                z80!(self.code; Ld Hl, word; Ld to.byte(0), Hl)
            }
            (Varied::Known(_), _) => z80!(self.code; Ld to.byte(0), low; Ld to.byte(1), high),
            _ => z80!(self.code; Ld A, low; Ld to.byte(0), A; Ld A, high; Ld to.byte(1), A),
        }
    }
}
