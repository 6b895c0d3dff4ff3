//! `steer`, and the home that an actor can steer back to.

use zxkit_source::Parsed;

use super::Scope;
use crate::check::fail_with_hint;
use crate::model::{Actor, Condition, KindId, Move, Place, Slot, Statement, Stored, Type};
use crate::runtime::rt;
use crate::syntax::expression::Expression;

impl Scope<'_, '_> {
    pub(super) fn steer(&mut self, me: KindId, target: &Expression) -> Parsed<()> {
        if self.kind(me).grid.is_some() {
            let hint = "use `route` or `chase`, or take away its `grid`";
            return fail_with_hint("an actor on a grid cannot steer freely", self.span, hint);
        }
        // One that falls cannot choose its way, so it walks.
        let target = self.place(target)?;
        let [walk, steer] = [Move::Chase(target.clone()), Move::Steer(target)].map(Statement::Move);
        match self.falls(me) {
            Condition::Known(falls) => self.add(if falls { walk } else { steer }),
            condition => {
                let [then, otherwise] = [walk, steer].map(|it| self.apart(|scope| scope.add(it)));
                self.add(Statement::If { condition, then, otherwise })
            }
        }
    }

    /// Whether the running actor has gravity. Where its state is not known, that may have to be asked.
    pub(super) fn falls(&self, me: KindId) -> Condition {
        let kind = self.kind(me);
        let usually = kind.properties_in(self.context.state).gravity != 0;
        let states = (0..kind.states.len()).filter(|_| self.context.state.is_none());
        let exceptions = states.filter(|&it| (kind.states[it].properties.gravity != 0) != usually);
        let is_exception = exceptions
            .map(|it| Condition::InState(Actor::Me(me), it))
            .fold(Condition::Known(false), Condition::or);
        if usually { is_exception.negated() } else { is_exception }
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
