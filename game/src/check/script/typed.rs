//! The types of expressions, and how one stands for another.

use zxkit_source::{Parsed, Span};

use super::Scope;
use super::expression::limited;
use crate::check::{fail, fail_with_hint};
use crate::model::{
    ANY_NUMBER, Actor, Arithmetic, Condition, ONE, Place, Range, Slot, Stored, Term, Total, Type,
    Value,
};
use crate::syntax::expression::Expression;

/// The whole numbers that a fraction can be.
pub const WHOLE_FRACTIONS: Range = -512..=511;

#[derive(Clone)]
pub enum Typed {
    Number(Value),
    /// In parts of [`ONE`].
    Fraction(Value),
    Total(Total),
    Condition(Condition),
    Place(Place),
    Actor(Actor),
}

impl Typed {
    pub fn read(slot: Slot) -> Self {
        match slot.of_type {
            Type::Byte(..) | Type::Number => Self::Number(Value::Read(slot)),
            Type::Fraction => Self::Fraction(Value::Read(slot)),
            Type::Digits(_) => Self::Total(Term::Digits(slot).into()),
            Type::Place => Self::Place(Place::Read(slot)),
            Type::Actor(_) => Self::Actor(Actor::Read(slot)),
        }
    }

    pub fn literal(number: f64, span: Span) -> Parsed<Self> {
        let parts = crate::syntax::parts(number);
        match number.fract() == 0.0 {
            true if ANY_NUMBER.contains(&(number as i32)) => {
                Ok(Self::Number((number as i32).into()))
            }
            true if number.abs() < 1e7 => Ok(Self::Total(Term::Constant(number as i32).into())),
            true => fail("a number has at most 7 digits", span),
            false if ANY_NUMBER.contains(&parts) => Ok(Self::Fraction(parts.into())),
            false => fail("a fraction is between -512 and 512", span),
        }
    }

    /// A fraction is rounded towards zero.
    pub fn number(self, span: Span) -> Parsed<Value> {
        match self {
            Self::Number(value) => Ok(value),
            Self::Fraction(value) => Ok(value.with(Arithmetic::Divide, ONE)),
            Self::Condition(condition) => Ok(Value::Truth(condition.into())),
            Self::Total(total) if total.constant().is_some() => {
                fail("a number here is from -32768 to 32767", span)
            }
            Self::Total(_) => fail_with_hint(
                "`digits` can only be added, taken away, compared, stored and printed",
                span,
                "store it in a `number` first",
            ),
            Self::Actor(_) | Self::Place(_) => fail_with_hint(
                "this should be a number",
                span,
                "add `.x` or `.y`, or use `distance`",
            ),
        }
    }

    pub fn fraction(self, span: Span) -> Parsed<Value> {
        if let Self::Fraction(value) = self {
            return Ok(value);
        }
        let whole = self.number(span)?;
        if whole.constant().is_some_and(|whole| !ANY_NUMBER.contains(&(whole * ONE))) {
            return fail("a fraction is between -512 and 512", span);
        }
        Ok(limited(whole, *WHOLE_FRACTIONS.start(), *WHOLE_FRACTIONS.end())
            .with(Arithmetic::Multiply, ONE))
    }

    pub fn total(self, span: Span) -> Parsed<Total> {
        match self {
            Self::Total(total) => Ok(total),
            other => Ok(Term::Value(other.number(span)?).into()),
        }
    }

    /// A variable or a procedure's result holds if it is not 0, and an actor if it is alive.
    pub fn condition(self, span: Span) -> Parsed<Condition> {
        match self {
            Self::Condition(condition) => Ok(condition),
            Self::Actor(actor) => Ok(Condition::Alive(actor)),
            Self::Number(value @ (Value::Read(_) | Value::After(..) | Value::Constant(0 | 1))) => {
                Ok(value.not_zero())
            }
            _ => fail_with_hint("this should be a condition", span, "compare it, as in `x > 100`"),
        }
    }

    pub fn place(self, span: Span) -> Parsed<Place> {
        match self {
            Self::Place(place) => Ok(place),
            Self::Actor(actor) => Ok(Place::Actor(actor)),
            _ => fail_with_hint("this should be a place", span, "name an actor, or write `(x, y)`"),
        }
    }

    fn is_constant(&self) -> bool {
        match self {
            Self::Number(value) | Self::Fraction(value) => value.constant().is_some(),
            Self::Total(total) => total.constant().is_some(),
            Self::Place(Place::Point(parts)) => parts.iter().all(|it| it.constant().is_some()),
            other => matches!(other, Self::Actor(Actor::Nobody)),
        }
    }
}

impl Scope<'_, '_> {
    pub(in crate::check) fn value(&mut self, written: &Expression) -> Parsed<Value> {
        self.typed(written)?.number(written.span)
    }

    pub(super) fn fraction(&mut self, written: &Expression) -> Parsed<Value> {
        self.typed(written)?.fraction(written.span)
    }

    pub(super) fn condition(&mut self, written: &Expression) -> Parsed<Condition> {
        self.typed(written)?.condition(written.span)
    }

    pub(super) fn actor(&mut self, written: &Expression) -> Parsed<Actor> {
        match self.typed(written)? {
            Typed::Actor(actor) => Ok(actor),
            _ => fail("this should be an actor", written.span),
        }
    }

    pub(in crate::check) fn constant(&mut self, written: &Expression) -> Parsed<Typed> {
        let typed = self.typed(written)?;
        if typed.is_constant() {
            return Ok(typed);
        }
        let hint = "work it out in a script, as in `on spawn { ... }`";
        fail_with_hint("this must be known before the game runs", written.span, hint)
    }

    pub(super) fn stored(&mut self, written: &Expression, of_type: Type) -> Parsed<Stored> {
        let span = written.span;
        Ok(match of_type {
            Type::Place => Stored::Place(self.place(written)?),
            Type::Actor(wanted) => {
                let actor = self.actor(written)?;
                let suits = |head| actor.kind().is_some_and(|it| self.checker.game.is_a(it, head));
                if let Some(head) =
                    wanted.filter(|&it| !suits(it) && !matches!(actor, Actor::Nobody))
                {
                    return fail(
                        format!("this is not sure to be a `{}`", self.kind(head).name),
                        span,
                    );
                }
                Stored::Actor(actor)
            }
            Type::Digits(_) => Stored::Total(self.typed(written)?.total(span)?),
            Type::Fraction => Stored::Value(self.fraction(written)?),
            _ => Stored::Value(match self.typed(written)? {
                Typed::Total(total) if total.constant().is_none() => Value::Clamped(total),
                Typed::Fraction(Value::Constant(parts)) if i32::from(parts) % ONE != 0 => {
                    let hint = "declare the variable with `: fraction`";
                    return fail_with_hint("this is not a whole number", span, hint);
                }
                other => other.number(span)?,
            }),
        })
    }
}
