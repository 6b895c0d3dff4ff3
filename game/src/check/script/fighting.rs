//! `choose` and `blast`.

use zxkit_source::{Name, Parsed};

use super::{Scope, Typed};
use crate::check::declare::Member;
use crate::check::fail_with_hint;
use crate::model::{
    Actor, Comparison, Condition, KindId, Place, Rounding, Slot, Statement, Stored, Type, Value,
};
use crate::syntax::expression::{Expression, Term};
use crate::syntax::statement::{Choice, Fighting};

impl Scope<'_, '_> {
    pub(super) fn fighting(&mut self, written: &Fighting) -> Parsed<()> {
        match written {
            Fighting::Choose(choice) => self.choose(choice),
            Fighting::Blast(radius) => self.blast(radius),
        }
    }

    /// While the candidates are weighed, the variable's name stands for each in turn.
    fn choose(&mut self, written: &Choice) -> Parsed<()> {
        let (name, variable, kind) = self.variable_to_choose(&written.variable)?;
        let candidate = self.hidden("candidate", variable.of_type, false)?;
        let best = self.hidden("best", variable.of_type, false)?;
        self.add(Statement::Assign(best.clone(), Stored::Actor(Actor::Nobody)))?;
        let body = self.apart(|scope| {
            scope.locals.push((name.clone(), Member::Fixed(Typed::read(candidate.clone()))));
            match scope.context.me.filter(|&me| scope.checker.game.is_a(me, kind)) {
                Some(me) => {
                    let is_me =
                        Condition::Same([Actor::Me(me), Actor::Read(candidate.clone())].into());
                    scope.only_if(is_me.negated(), |scope| scope.weigh(written, &candidate, &best))
                }
                None => scope.weigh(written, &candidate, &best),
            }
        });
        self.add(Statement::Among { kind, candidate, body })?;
        self.add(Statement::Assign(variable, Stored::Actor(Actor::Read(best))))
    }

    fn variable_to_choose(&mut self, written: &Expression) -> Parsed<(Name, Slot, KindId)> {
        match (&written.term, self.reference(written)?) {
            (
                Term::Name(name),
                Member::Variable(slot @ Slot { of_type: Type::Actor(kind), .. }),
            ) => {
                let Some(kind) = kind else { return Self::of_unknown_kind(written.span) };
                Ok((name.clone(), slot, kind))
            }
            _ => fail_with_hint(
                "this should be the name of a variable that holds an actor",
                written.span,
                "declare one, as in `var target: Ghost`",
            ),
        }
    }

    /// The condition is asked last, and only of a candidate that would be the best so far. That
    /// saves time, and leaves `last_seen` at the one that is chosen.
    fn weigh(&mut self, written: &Choice, candidate: &Slot, best: &Slot) -> Parsed<()> {
        let [new, old] = [candidate, best].map(|slot| Actor::Read(slot.clone()));
        let is_first = Condition::Alive(old.clone()).negated();
        let is_nearer = self.bodily_me().map(|me| {
            let [new, old] = [&new, &old].map(|actor| {
                let places = [Actor::Me(me), actor.clone()].map(Place::Actor);
                Value::Distance(places.into(), Rounding::Down)
            });
            new.compared(Comparison::Less, old)
        });
        let (mut is_better, mut scores) = (is_nearer, None);
        if let Some((better, written)) = &written.score {
            let value = match self.typed(written)? {
                Typed::Fraction(fraction) => fraction.stored(),
                other => other.number(written.span)?,
            };
            let score = self.hidden("score", value.smallest_type(), false)?;
            let top = self.hidden("top", score.of_type, false)?;
            self.set(&score, value)?;
            let compared = |comparison| score.read().compared(comparison, top.read());
            let wins_tie = is_better.map(|is_nearer| compared(Comparison::Equal).and(is_nearer));
            is_better = Some(wins_tie.into_iter().fold(compared(*better), Condition::or));
            scores = Some((top, score));
        }
        let is_best = is_better.into_iter().fold(is_first, Condition::or);
        let suits = written.condition.as_ref().map(|it| self.condition(it)).transpose()?;
        self.only_if(suits.into_iter().fold(is_best, Condition::and), |scope| {
            scope.add(Statement::Assign(best.clone(), Stored::Actor(new)))?;
            scores.map_or(Ok(()), |(top, score)| scope.set(&top, score.read()))
        })
    }

    /// A blast runs `on hit`s, so one that such a handler could reach might run within itself.
    fn blast(&mut self, radius: &Expression) -> Parsed<()> {
        self.actor_me("blast")?;
        if self.context.state.is_none() {
            let hint = "put it in a state, and `goto` that";
            return fail_with_hint("a blast belongs in a state's own turn", self.span, hint);
        }
        let radius = self.radius("a blast", radius)?;
        self.add(Statement::Blast(radius))
    }
}
