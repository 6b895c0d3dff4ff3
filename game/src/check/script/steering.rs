//! `steer`, and the home that an actor can steer back to.

use zxkit_source::Parsed;

use super::Scope;
use crate::check::fail_with_hint;
use crate::model::{Actor, KindId, Move, Place, Slot, Statement, Stored, Type};
use crate::runtime::rt;
use crate::syntax::expression::Expression;

impl Scope<'_, '_> {
    pub(super) fn steer(&mut self, me: KindId, target: &Expression) -> Parsed<Move> {
        if self.kind(me).grid.is_some() {
            let hint = "use `route` or `chase`, or take away its `grid`";
            return fail_with_hint("an actor on a grid cannot steer freely", self.span, hint);
        }
        // One that falls cannot choose its way, so it walks.
        let walks = self.kind(me).properties_in(self.context.state).gravity != 0;
        self.place(target).map(if walks { Move::Chase } else { Move::Steer })
    }

    /// Has an actor note where it starts, unless it was given a `home`.
    pub(super) fn note_home(&mut self, id: KindId) -> Parsed<()> {
        let field = |of_type| Slot::global(rt::HOME, of_type).of(Actor::Me(id));
        let here = Stored::Place(Place::Actor(Actor::Me(id)));
        self.only_if(field(Type::Number).read().equals(0), |scope| {
            scope.add(Statement::Assign(field(Type::Place), here))
        })
    }
}
