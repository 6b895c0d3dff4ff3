//! Putting an actor somewhere without a move.

use zxkit_source::{Parsed, Span};

use super::fractions::excess;
use super::{Scope, Typed};
use crate::check::fail;
use crate::model::{
    Actor, Arithmetic, Axis, KindId, ONE, Place, Reading, Role, Slot, Statement, Total, Type,
    Value, Who,
};
use crate::syntax::expression::{Expression, Operator, Term};

/// The longest step that cannot wrap round when a remainder is added.
const SAFE_STEP: i32 = 511 * ONE;

/// What a coordinate is given.
enum Target {
    /// A value that owes nothing to where the actor was.
    Fresh(Value),
    /// A whole number that is worked out from the coordinate, as in `min(x, 200)`.
    Relative(Value),
    /// So many parts of a pixel more. What does not make a whole one is kept as a remainder.
    Step(Value),
}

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
        if let Term::Point(parts) = &at.term {
            return self.place_at(actor, parts.each_ref().map(Some), at.span);
        }
        let position = self.position(at)?;
        self.put(actor, position.map(Some), at.span)
    }

    /// Gives one or both of an actor's coordinates what is written for them.
    pub(super) fn place_at(
        &mut self,
        actor: Actor,
        written: [Option<&Expression>; 2],
        span: Span,
    ) -> Parsed<()> {
        let (mut at, mut keeps, mut steps) = ([None, None], [false; 2], [false; 2]);
        for (index, axis) in Axis::BOTH.into_iter().enumerate() {
            let Some(written) = written[index] else { continue };
            let target = self.target(&actor, axis, written)?;
            keeps[index] = !matches!(target, Target::Fresh(_));
            steps[index] = matches!(target, Target::Step(_));
            let (Target::Fresh(value) | Target::Relative(value) | Target::Step(value)) = target;
            at[index] = Some(value);
        }
        if keeps == [false; 2] {
            return self.put(actor, at, span);
        }
        let kinds = self.placeable_kinds(&actor)?;
        let positions = [0, 1].map(|index| at[index].clone().filter(|_| !steps[index]));
        self.fit(&positions, &kinds, span)?;
        if let Actor::Me(_) = actor {
            return self.shift(at, keeps, steps);
        }
        let at = self.settled(at, &[], span)?;
        self.as_each(Who::One(actor), kinds, |scope| scope.shift(at.clone(), keeps, steps))
    }

    fn target(&mut self, actor: &Actor, axis: Axis, written: &Expression) -> Parsed<Target> {
        let (present, earlier) =
            (self.coordinate(Place::Actor(actor.clone()), axis), self.readings.len());
        let typed = self.operand(written)?;
        let is_relative = self.readings[earlier..]
            .iter()
            .any(|it| matches!(&it.value, Reading::Number(value) if value.is_same(&present)));
        let is_scaled = matches!(
            written.term,
            Term::Binary(Operator::Arithmetic(Arithmetic::Multiply | Arithmetic::Divide), _)
        );
        Ok(match typed {
            Typed::Fraction(fraction) if is_relative && !is_scaled => {
                Target::Step(excess(fraction.long, &present).clamped())
            }
            _ if is_relative => Target::Relative(self.whole(typed, written.span)?),
            _ => Target::Fresh(self.whole(typed, written.span)?),
        })
    }

    /// Places the running actor. On the axes that `steps` marks, `at` is a [`Target::Step`].
    fn shift(
        &mut self,
        mut at: [Option<Value>; 2],
        keeps: [bool; 2],
        steps: [bool; 2],
    ) -> Parsed<()> {
        let me = self.actor_me("be placed")?;
        let mut remainders = Vec::new();
        for axis in Axis::BOTH.into_iter().filter(|&axis| steps[axis as usize]) {
            let Some(value) = &mut at[axis as usize] else { continue };
            self.checker.game.kinds[me].needs.remainder[axis as usize] = true;
            let remainder = Slot::global(axis.remainder_field(), Type::Number).of(Actor::Me(me));
            // The remainder is less than a pixel here, which its type does not say.
            let sum = match value.is_within(&(-SAFE_STEP..=SAFE_STEP)) {
                true => remainder.read().with(Arithmetic::Add, value.clone()),
                false => Total::from(value.clone()).plus(remainder.read().into(), false).clamped(),
            };
            self.set(&remainder, sum)?;
            let pixels = remainder.read().with(Arithmetic::Divide, ONE);
            *value = self
                .coordinate(Place::Actor(Actor::Me(me)), axis)
                .with(Arithmetic::Add, pixels.clone());
            let rest =
                remainder.read().with(Arithmetic::Subtract, pixels.with(Arithmetic::Multiply, ONE));
            remainders.push((remainder, rest));
        }
        self.add(Statement::Shift(at, keeps))?;
        remainders.into_iter().try_for_each(|(remainder, rest)| self.set(&remainder, rest))
    }

    fn placeable_kinds(&self, actor: &Actor) -> Parsed<Vec<KindId>> {
        let kinds = self.kinds_of(actor);
        if kinds.iter().any(|&kind| self.kind(kind).role != Role::Actor) {
            return fail("only an actor can be placed", self.span);
        }
        Ok(kinds)
    }

    /// Sets one or both of an actor's coordinates.
    pub(super) fn put(&mut self, actor: Actor, at: [Option<Value>; 2], span: Span) -> Parsed<()> {
        let kinds = self.placeable_kinds(&actor)?;
        if let Actor::Me(_) = actor {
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
        self.settle(at.iter_mut().flatten()).map(|()| at)
    }

    /// Has each coordinate worked out once, now.
    pub(super) fn settle<'v>(&mut self, at: impl IntoIterator<Item = &'v mut Value>) -> Parsed<()> {
        for value in at.into_iter().filter(|value| value.constant().is_none()) {
            let slot = self.hidden("coordinate", value.smallest_type(), false)?;
            self.set(&slot, std::mem::replace(value, slot.read()))?;
        }
        Ok(())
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
