//! Statements.

mod far_text;
mod looks;
mod others;
mod states;
mod turns;
mod world;

use zxkit_source::{Span, Spanned};

use super::parts::{Group, PROCEDURE};
use super::{Ending, Generator, Owner, labels};
use crate::effects::Effects;
use crate::generate::code::Label;
use crate::model::{self, Block, Condition, Statement, Variation};
use crate::runtime::rt;

const LONG_LOOP_T_STATES: usize = 6000;
/// A tick with more is late by the count of frames.
const MOST_LOOP_T_STATES: usize = 60_000;

fn is_play(statement: &Statement) -> bool {
    statement.effects().contains(Effects::PLAYS)
}

impl Generator<'_> {
    /// Writes statements under comments that quote them.
    pub(super) fn block(&mut self, block: &Block) {
        let (mut quoted, outer) = (None, self.code.owner());
        for Spanned { value, span } in block {
            if quoted.replace(*span) != Some(*span) {
                self.code.set_owner(Owner { line: Some(*span), ..outer });
                self.quote(*span);
            }
            self.statement(value);
        }
        self.code.set_owner(outer);
    }

    /// Writes statements in the middle of another.
    pub(super) fn statements(&mut self, block: &Block) {
        block.iter().for_each(|statement| self.statement(&statement.value));
    }

    /// Writes the body of a routine that returns with the carry set if the turn has ended.
    pub(super) fn reporting_block(&mut self, block: &Block) {
        self.context.ending = Ending::Report;
        self.block(block);
        self.statement(&Statement::Return);
    }

    fn statement(&mut self, statement: &Statement) {
        match statement {
            Statement::Assign(slot, stored) => self.assign(slot, stored),
            Statement::If { condition, then, otherwise } => self.branch(condition, then, otherwise),
            Statement::Loop { body, passes } => self.repeat(body, *passes),
            Statement::Break => {
                let after = self.context.after_loop.clone().expect("the checker found a loop");
                z80!(self.code; Jp after);
            }
            Statement::Inlined { id, body } => self.inlined(*id, body),
            Statement::Exit(id) => {
                let exit = self.context.exits.iter().find(|it| it.0 == *id);
                z80!(self.code; Jp exit.expect("the checker found its body").1);
            }
            Statement::Call(procedure) => self.call(*procedure),
            Statement::Return => match self.context.ending {
                Ending::Report => z80!(self.code; Or A; Ret),
                _ => z80!(self.code; Ret),
            },
            Statement::Goto { state, now: true } => self.goto_now(*state),
            Statement::Goto { state, now: false } => self.goto(*state),
            Statement::Wait(ticks) => self.wait(ticks),
            Statement::As { who, bodies } => self.as_others(who, bodies),
            Statement::Move(movement) => {
                self.wait_after_play();
                self.movement(movement);
                self.context.after_play = is_play(statement);
            }
            Statement::Routine(routine) => self.call_routine(routine),
            Statement::AwaitMove => {
                self.wait_after_play();
                self.context.after_play = false;
            }
            Statement::Jump(speed) => self.call_with(speed, rt::jump),
            Statement::Place(at) => self.put(at, [false; 2]),
            Statement::Shift(at, keeps_remainder) => self.put(at, *keeps_remainder),
            Statement::Spawn { kind, state } => self.spawn(*kind, *state),
            Statement::SpawnAll(placements) => {
                let list = self.placement_list(placements);
                z80!(self.code; Ld Hl, list; Call rt::start_formation);
            }
            Statement::Remove if self.me().1.is_bullet() => self.end_turn_with(rt::remove_bullet),
            Statement::Remove => self.end_turn_with(rt::remove_actor),
            Statement::Fire(shot) => self.fire(shot),
            Statement::Blast(radius) => self.blast(radius),
            Statement::LeaveTrail => z80!(self.code; Call rt::leave_trail),
            Statement::Among { kind, candidate, body } => self.among(*kind, candidate, body),
            Statement::Show(look) => {
                self.set_look(*look, rt::wear_look);
                z80!(self.code; Call rt::show_actor);
            }
            Statement::SetVisible(true) => z80!(self.code; Call rt::show_actor),
            Statement::SetVisible(false) => {
                z80!(self.code; Bit rt::SHOWN, own(rt::FLAGS); Call Nz, rt::hide_actor)
            }
            Statement::SetTile(place, tile) => self.set_tile(place, tile),
            Statement::Change { pairs, at: None } => self.change_all(pairs),
            Statement::Change { pairs, at: Some(at) } => self.change_at(pairs, at),
            Statement::Print(print) => self.print(print),
            Statement::Enter { room, at } => self.enter(*room, at.as_ref()),
            Statement::Restart(restart) => self.restart(*restart),
            Statement::Assembly(block) => self.assembly(*block),
            Statement::Menu { at } => self.open_menu(*at),
            Statement::Sound(id) => self.start_effect(*id),
            Statement::Tune(id) => self.start_tune(*id),
            Statement::Silence => self.silence(),
        }
    }

    fn branch(&mut self, condition: &Condition, then: &Block, otherwise: &Block) {
        let (else_label, end) = (self.code.local("else"), self.code.local("end_if"));
        let before = self.context.after_play;
        self.jump_if(condition, false, &else_label);
        self.block(then);
        z80!(self.code; Jp end);
        self.code.label(&else_label);
        let after_then = std::mem::replace(&mut self.context.after_play, before);
        self.block(otherwise);
        self.context.after_play |= after_then;
        self.code.label(&end);
    }

    fn repeat(&mut self, body: &Block, passes: Option<usize>) {
        let (again, after) = (self.code.local("again"), self.code.local("end_loop"));
        let outer = self.context.after_loop.replace(after.clone());
        let after_play = self.context.after_play || model::any(body, &is_play);
        self.context.after_play = after_play;
        let passes = passes.filter(|_| !model::any(body, &Statement::takes_time));
        let before = passes.map(|passes| (passes, self.t_states_so_far()));
        self.code.label(&again);
        self.block(body);
        z80!(self.code; Jp again);
        self.code.label(&after);
        (self.context.after_loop, self.context.after_play) = (outer, after_play);
        if let Some((passes, before)) = before {
            self.note_loop(passes, self.t_states_so_far() - before);
        }
    }

    fn t_states_so_far(&self) -> usize {
        self.code.least_t_states() + self.context.looping_t_states
    }

    /// The beam's clock does not count loops, so the runtime is told of one that may have been long.
    fn note_loop(&mut self, passes: usize, t_states_a_pass: usize) {
        let t_states = passes.saturating_mul(t_states_a_pass);
        if t_states < LONG_LOOP_T_STATES {
            self.context.looping_t_states += t_states.saturating_sub(t_states_a_pass);
        } else if self.built.is_none() {
            self.code.expand(rt::note_long_loop, &[&t_states.min(MOST_LOOP_T_STATES)]);
        }
    }

    fn inlined(&mut self, id: usize, body: &Block) {
        let end = self.code.local("end_call");
        let after_play = self.context.after_play || model::any(body, &is_play);
        self.context.exits.push((id, end.clone()));
        self.block(body);
        self.context.exits.pop();
        self.context.after_play = after_play;
        self.code.label(&end);
    }

    /// A template's last step is its tick's move.
    fn wait_after_play(&mut self) {
        if self.context.after_play {
            z80!(self.code; Call rt::yield_if_played);
        }
    }

    /// Its label. It is written later.
    pub(super) fn procedure(&mut self, id: usize) -> Label {
        let label = labels::procedure(&self.game.procedures[id]);
        if self.is_new(&label) {
            self.unwritten_procedures.push(id);
        }
        label
    }

    fn call(&mut self, id: usize) {
        let procedure = &self.game.procedures[id];
        let is_own = self.context.is_shared && procedure.me == self.context.me;
        let routine = match is_own && self.game.can_vary(procedure) {
            true => self.varied_routine(Variation::Procedure(id)),
            false => self.procedure(id).into(),
        };
        z80!(self.code; Call routine);
        match &self.context.ending {
            _ if !procedure.may_end_turn => {}
            Ending::Jump(end) => z80!(self.code; Jp CARRY, end),
            _ => z80!(self.code; Ret CARRY),
        }
    }

    /// Writes the procedures that were called. That is put off until now, as writing one inside
    /// another could overflow the compiler's own stack.
    pub(super) fn called_procedures(&mut self) {
        while let Some(id) = self.unwritten_procedures.pop() {
            let procedure = &self.game.procedures[id];
            let name = procedure.label.replacen("procedure.", PROCEDURE, 1);
            self.part(Group::Scripts, &name, |it| {
                it.context.me = procedure.me;
                it.context.is_shared = it.is_shared(&labels::procedure(procedure));
                it.code.routine(labels::procedure(procedure), "A procedure.");
                if procedure.may_end_turn {
                    return it.reporting_block(&procedure.body);
                }
                it.block(&procedure.body);
                z80!(it.code; Ret);
            });
        }
    }

    fn end_turn_with(&mut self, routine: impl Into<Label>) {
        let routine: Label = routine.into();
        match &self.context.ending {
            Ending::Return => z80!(self.code; Jp routine),
            Ending::Report => z80!(self.code; Call routine; Scf; Ret),
            Ending::Jump(end) => z80!(self.code; Call routine; Jp end),
        }
    }

    /// Quotes the first line of a statement, with its number.
    fn quote(&mut self, span: Span) {
        let text = self.sources.slice(span).lines().next().unwrap_or_default();
        self.code.comment(&format!("{}: {text}", self.sources.line_number(span)));
    }
}
