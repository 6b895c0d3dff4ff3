//! `sight`, `sees` and `invisible`.

use std::sync::Arc;

use zxkit_source::{Parsed, Span};

use super::expression::limited;
use super::{Scope, Typed};
use crate::check::{fail, fail_with_hint};
use crate::model::{
    Actor, Arithmetic, BYTE, Condition, KindId, Place, Role, SightTest, Slot, Type, Value, Who,
};
use crate::runtime::rt;
use crate::syntax::body::Body;
use crate::syntax::expression::Expression;
use crate::syntax::property::{Property, Sight};

pub fn last_seen(actor: Actor) -> Slot {
    Slot::global(rt::LAST_SEEN, Type::Place).of(actor)
}

pub fn invisible(actor: Actor) -> Slot {
    Slot::global(rt::INVISIBLE, Type::Number).of(actor)
}

fn sight_in(body: &Body) -> Option<&Sight> {
    body.properties.iter().find_map(|property| match &property.value {
        Property::Sight(sight) => Some(sight),
        _ => None,
    })
}

impl<'p> Scope<'_, 'p> {
    /// `sees Thief`
    pub(super) fn sees(&mut self, target: &Expression) -> Parsed<Condition> {
        let (me, target_place) = (self.actor_me("see")?, self.place(target)?);
        self.refuse_blindness(me, target.span)?;
        self.sight_tests(me, &target_place)
    }

    /// `Guard sees Thief`, where both mean what they do to the asker.
    pub(super) fn other_sees(&mut self, [looker, target]: &[Expression; 2]) -> Parsed<Condition> {
        let (actor, place) = (self.actor(looker)?, self.place(target)?);
        let Some(head) = actor.kind() else { return Self::of_unknown_kind(looker.span) };
        if self.kind(head).role != Role::Actor {
            return fail("only an actor can see", looker.span);
        }
        self.refuse_blindness(head, looker.span)?;
        let answer = self.hidden("sees", Type::BYTE, false)?;
        let ask = self.apart(|scope| {
            let place = scope.stash(Typed::Place(place), false)?.place(target.span)?;
            scope.set(&answer, 0)?;
            scope.as_each(Who::One(actor.clone()), scope.kinds_of(&actor), |scope| {
                let sees = scope.sight_tests(scope.actor_me("see")?, &place)?;
                scope.only_if(sees, |scope| scope.set(&answer, 1))
            })
        });
        Ok(Value::After(Arc::new(ask), answer.read().into()).not_zero())
    }

    /// Finds the mistakes in a kind's `sight`s, even if it never looks.
    pub(super) fn check_sights(&mut self, kind: KindId) {
        let own = self.own_sight(kind).map(|sight| (sight, None));
        let of_states = self.sights_of_states(kind).into_iter().flatten();
        for (sight, own) in own.into_iter().chain(of_states.map(|it| (it, own.map(|it| it.0)))) {
            self.apart(|scope| scope.range(sight, own).map(drop));
        }
    }

    pub(super) fn count_invisibility_down(&mut self, kind: KindId) -> Parsed<()> {
        let left = invisible(Actor::Me(kind));
        self.only_if(left.read().not_zero(), |scope| scope.count(&left, Arithmetic::Subtract))
    }

    /// A kind may leave its sight to those that are built on it.
    fn refuse_blindness(&self, head: KindId, span: Span) -> Parsed<()> {
        let can_see = |kind| {
            self.own_sight(kind).is_some()
                || self.sights_of_states(kind).iter().any(Option::is_some)
        };
        let root = Some(self.checker.game.first_ancestor(head));
        if self.possible_kinds(root).into_iter().any(can_see) || can_see(head) {
            return Ok(());
        }
        let message = format!("`{}` cannot see", self.kind(head).name);
        fail_with_hint(message, span, "give it a range, as in `sight 48`")
    }

    fn own_sight(&self, kind: KindId) -> Option<&'p Sight> {
        self.checker.known.kind_info[kind].lineage.iter().rev().find_map(|body| sight_in(body))
    }

    fn sights_of_states(&self, kind: KindId) -> Vec<Option<&'p Sight>> {
        let states = self.checker.known.kind_info[kind].states.iter();
        states.map(|&(body, is_whole)| sight_in(body).filter(|_| !is_whole)).collect()
    }

    /// Where the state is not known, each that has a sight of its own is asked for.
    fn sight_tests(&mut self, me: KindId, target: &Place) -> Parsed<Condition> {
        let (own, of_states) = (self.own_sight(me), self.sights_of_states(me));
        let present = self.context.state;
        if let Some(sight) = present.and_then(|state| *of_states.get(state)?) {
            return self.sight_test(me, target, sight, own);
        }
        let mut sees = match own {
            Some(sight) => self.sight_test(me, target, sight, None)?,
            None => Value::from(0).not_zero(),
        };
        for (state, sight) in of_states.into_iter().enumerate().filter(|_| present.is_none()) {
            if let Some(sight) = sight {
                let is_in = Condition::InState(Actor::Me(me), state);
                let there = is_in.clone().and(self.sight_test(me, target, sight, own)?);
                sees = there.or(is_in.negated().and(sees));
            }
        }
        Ok(sees)
    }

    fn sight_test(
        &mut self,
        me: KindId,
        target: &Place,
        sight: &Sight,
        own: Option<&Sight>,
    ) -> Parsed<Condition> {
        if sight.cone.is_some() {
            self.heading_of(&Actor::Me(me), self.span)?;
        }
        // The range is written in the actor, so no name of the looking block's may be in reach.
        let (outside, context) = (self.context.clone(), &mut self.context);
        (context.first_local, context.inlining, context.outers) =
            (self.locals.len(), None, Vec::new());
        let readings = self.readings.len();
        let range = self.range(sight, own);
        self.readings.truncate(readings);
        self.context = outside;
        let test = SightTest { target: target.clone(), range: range?, cone: sight.cone };
        Ok(Condition::Sees(test.into()))
    }

    /// `own` is the actor's sight, if this is a state's.
    fn range(&mut self, sight: &Sight, own: Option<&Sight>) -> Parsed<Value> {
        let range = self.radius("a sight", &sight.range)?;
        match own.filter(|_| sight.is_further) {
            Some(own) => Ok(limited(self.range(own, None)?.with(Arithmetic::Add, range), 0, 255)),
            None if sight.is_further => fail_with_hint(
                "there is no sight for this to be further than",
                sight.range.span,
                "`further` is for a state, in an actor that has a `sight` of its own",
            ),
            None => Ok(range),
        }
    }

    pub(super) fn radius(&mut self, what: &str, written: &Expression) -> Parsed<Value> {
        let radius = self.value(written)?;
        if radius.constant().is_some_and(|pixels| !BYTE.contains(&pixels)) {
            return fail(format!("{what} reaches from 0 to 255 pixels"), written.span);
        }
        Ok(limited(radius, 0, 255))
    }
}
