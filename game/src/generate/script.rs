//! Actors' scripts. A turn ends with `ret`, and the next starts at the record's RESUME.

use zxkit_source::{Span, Spanned};

use super::{Generator, labels};
use crate::model::{Block, Kind, KindId, Move, State, Statement};

/// Where in a state the generator is.
#[derive(Clone, Copy)]
pub struct Position<'g> {
    pub kind: &'g Kind,
    pub state: &'g State,
    /// Whether a template may have ended earlier in this turn.
    pub after_play: bool,
    /// Whether a move may come later in it.
    pub move_follows: bool,
}

impl<'g> Generator<'g> {
    pub(super) fn kind(&mut self, id: KindId) {
        let kind = &self.game.kinds[id];
        if kind.placed == 0 {
            return;
        }
        self.me = Some(id);
        self.code.heading(&kind.name);
        for (index, state) in kind.states.iter().enumerate() {
            let label = labels::state(kind, index);
            self.code.routine(&label, &format!("state {}", state.name));
            self.block(
                &state.body,
                Position { kind, state, after_play: false, move_follows: false },
            );
            if any_statement(&state.body, &takes_time) {
                z80!(self.code; Ld Hl, label; Jp "resume_at");
            } else {
                z80!(self.code; Ret);
            }
        }
    }

    fn block(&mut self, block: &'g Block, mut position: Position<'g>) {
        let is_move = |statement: &Statement| matches!(statement, Statement::Move(_));
        let is_play = |statement: &Statement| matches!(statement, Statement::Move(Move::Play(_)));
        let last_move =
            block.iter().rposition(|it| any_statement(std::slice::from_ref(it), &is_move));
        for (index, statement) in block.iter().enumerate() {
            let move_follows = position.move_follows || last_move.is_some_and(|last| index < last);
            self.quote(statement.span);
            self.statement(&statement.value, Position { move_follows, ..position });
            position.after_play = any_statement(std::slice::from_ref(statement), &is_play)
                || position.after_play && !is_move(&statement.value);
        }
    }

    fn statement(&mut self, statement: &'g Statement, position: Position<'g>) {
        match statement {
            Statement::Border(colour) => {
                z80!(self.code; Ld A, *colour as i32; Ld memory("border_colour"), A);
            }
            Statement::Goto(state) => {
                let script = labels::state(position.kind, *state);
                z80!(self.code; Ld A, *state as i32 + 1; Ld Hl, script; Jp "goto_state");
            }
            Statement::If { condition, then, otherwise } => {
                let (else_label, end) = (self.code.local("else"), self.code.local("end_if"));
                self.jump_if(condition, false, &else_label);
                self.block(then, position);
                z80!(self.code; Jp end);
                self.code.label(&else_label);
                self.block(otherwise, position);
                self.code.label(&end);
            }
            Statement::Move(movement) => self.movement(movement, position),
            Statement::Wait(ticks) => {
                self.word(ticks);
                z80!(self.code; Call "start_waiting"; Call "count_down"; Ret Nz);
            }
        }
    }

    /// Quotes the first line of a statement, with its number.
    pub(super) fn quote(&mut self, span: Span) {
        let text = self.sources.slice(span).lines().next().unwrap_or_default();
        self.code.comment(&format!("{}: {text}", self.sources.line_number(span)));
    }
}

fn takes_time(statement: &Statement) -> bool {
    matches!(statement, Statement::Wait(_) | Statement::Move(Move::Play(_)))
}

fn any_statement(block: &[Spanned<Statement>], test: &dyn Fn(&Statement) -> bool) -> bool {
    block.iter().any(|statement| match &statement.value {
        Statement::If { then, otherwise, .. } => {
            any_statement(then, test) || any_statement(otherwise, test)
        }
        other => test(other),
    })
}
