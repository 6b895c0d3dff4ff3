//! The statements of a state.

use zxkit_patterns::{Orientation, Step};
use zxkit_source::{Diagnostic, Name, Parsed, Spanned};

use super::Checker;
use super::expression::Scope;
use crate::model::{Block, Flight, KindId, Move, Path, Statement};
use crate::syntax::script::Statement as Written;

/// A choice is made with one random byte.
const MAX_CHOICES: usize = 256;

impl Checker {
    pub(super) fn block<'w>(
        &mut self,
        kind: KindId,
        written: impl IntoIterator<Item = &'w Spanned<Written>>,
    ) -> Block {
        let check = |statement: &Spanned<Written>| {
            let checked = self.statement(kind, statement);
            self.report(checked).map(|value| Spanned { value, span: statement.span })
        };
        written.into_iter().filter_map(check).collect()
    }

    fn statement(&mut self, kind: KindId, written: &Spanned<Written>) -> Parsed<Statement> {
        let misplaced = |message| Err(Diagnostic::error(message).at(written.span));
        let mut scope = Scope::of_actor(self, kind);
        Ok(match &written.value {
            Written::Speed(_) => {
                return misplaced("`speed` belongs directly in an actor or a state");
            }
            Written::Sprite(_) | Written::BlockedBy | Written::State(..) => {
                return misplaced("this belongs directly in the actor");
            }
            Written::Border(colour) => Statement::Border(*colour),
            Written::Chase(target) => Statement::Move(Move::Chase(scope.place(target)?)),
            Written::Controls(directions) => Statement::Move(Move::Controls(directions.clone())),
            Written::Goto(state) => Statement::Goto(self.state_names[kind].find(state)?),
            Written::If { condition, then, otherwise } => {
                let condition = scope.condition(condition);
                let (then, otherwise) = (self.block(kind, then), self.block(kind, otherwise));
                Statement::If { condition: condition?, then, otherwise }
            }
            Written::Play(templates) => {
                if let Some(extra) = templates.get(MAX_CHOICES) {
                    let message = format!("a choice is among at most {MAX_CHOICES} templates");
                    return Err(Diagnostic::error(message).at(extra.span));
                }
                let flights = templates.iter().map(|name| self.flight(name));
                Statement::Move(Move::Play(flights.collect::<Parsed<_>>()?))
            }
            Written::Wait(ticks) => Statement::Wait(scope.value(ticks)?),
        })
    }

    fn flight(&mut self, name: &Name) -> Parsed<Flight> {
        let template = self.templates.find(name)?.clone();
        Ok(self.share_path(template.name(), template.steps().to_vec()))
    }

    /// Finds these steps among the mirror images of the game's paths, or adds them.
    fn share_path(&mut self, name: &str, steps: Vec<Step>) -> Flight {
        for orientation in Orientation::ALL {
            let image = orientation.apply(&steps);
            if let Some(path) = self.paths.iter().position(|path| path.steps == image) {
                return Flight { path, orientation };
            }
        }
        self.paths.push(Path { name: name.to_owned(), steps });
        Flight { path: self.paths.len() - 1, orientation: Orientation::default() }
    }
}
