//! Putting an actor somewhere without a move.

use zxkit_source::{Parsed, Span};

use super::Scope;
use crate::check::fail;
use crate::model::{Actor, Axis, KindId, Role, Statement, Value, Who};
use crate::syntax::expression::Expression;

impl Scope<'_, '_> {
    pub(super) fn place_actor(
        &mut self,
        actor: Option<&Expression>,
        at: &Expression,
    ) -> Parsed<()> {
        let actor = match actor {
            Some(actor) => self.actor(actor)?,
            None => Actor::Me(self.actor_me("be placed")?),
        };
        let position = self.position(at)?;
        self.put(actor, position.map(Some), at.span)
    }

    /// Sets one or both of an actor's coordinates.
    pub(super) fn put(&mut self, actor: Actor, at: [Option<Value>; 2], span: Span) -> Parsed<()> {
        let kinds = self.kinds_of(&actor);
        if kinds.iter().any(|&kind| self.kind(kind).role != Role::Actor) {
            return fail("only an actor can be placed", self.span);
        } else if let Actor::Me(_) = actor {
            self.fit(&at, &kinds, span)?;
            return self.add(Statement::Place(at));
        }
        let at = self.settled(at, &kinds, span)?;
        self.as_each(Who::One(actor), kinds, |scope| scope.add(Statement::Place(at.clone())))
    }

    /// Works coordinates out now, to be used by another actor.
    pub(super) fn settled(
        &mut self,
        mut at: [Option<Value>; 2],
        kinds: &[KindId],
        span: Span,
    ) -> Parsed<[Option<Value>; 2]> {
        self.fit(&at, kinds, span)?;
        for value in at.iter_mut().flatten().filter(|value| value.constant().is_none()) {
            let slot = self.hidden("coordinate", value.smallest_type(), false)?;
            self.set(&slot, std::mem::replace(value, slot.read()))?;
        }
        Ok(at)
    }

    fn fit(&self, at: &[Option<Value>; 2], kinds: &[KindId], span: Span) -> Parsed<()> {
        for (axis, at) in Axis::BOTH.into_iter().zip(at) {
            if let (Some(at), &[kind]) = (at.as_ref().and_then(Value::constant), kinds) {
                self.checker.fits_in_area(kind, axis, at, span)?;
            }
        }
        Ok(())
    }
}
