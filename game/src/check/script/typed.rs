//! The types of expressions, and how one stands for another.

use zxkit_source::{Parsed, Span};

use super::Scope;
use super::expression::limited;
use super::fractions::Fraction;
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
    Fraction(Fraction),
    /// Only [`Scope::operand`] gives one.
    Overflow(Overflow),
    Total(Total),
    Condition(Condition),
    Place(Place),
    Actor(Actor),
}

/// Arithmetic with a constant that is past 16 bits, as `200 * 500` is. It wraps round unless it
/// turns out to be for `digits` or a fraction.
#[derive(Clone)]
pub struct Overflow {
    pub narrow: Value,
    pub wide: Total,
    /// That constant, and where it is written.
    pub cause: (i32, Span),
}

impl Typed {
    pub fn read(slot: Slot) -> Self {
        match slot.of_type {
            Type::Byte(..) | Type::Number => Self::Number(Value::Read(slot)),
            Type::Fraction => Self::Fraction(Value::Read(slot).into()),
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
            false if ANY_NUMBER.contains(&parts) => Ok(Self::Fraction(Fraction::literal(number))),
            false => fail("a fraction is between -512 and 512", span),
        }
    }

    /// A fraction is rounded towards zero.
    pub fn number(self, span: Span) -> Parsed<Value> {
        match self {
            Self::Number(value) | Self::Overflow(Overflow { narrow: value, .. }) => Ok(value),
            Self::Fraction(fraction) => Ok(fraction.long.whole_part().clamped()),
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
        if let Self::Fraction(fraction) = self {
            return Ok(fraction.stored());
        }
        let whole = self.number(span)?;
        if whole.constant().is_some_and(|whole| !ANY_NUMBER.contains(&(whole * ONE))) {
            return fail("a fraction is between -512 and 512", span);
        }
        Ok(limited(whole, *WHOLE_FRACTIONS.start(), *WHOLE_FRACTIONS.end())
            .with(Arithmetic::Multiply, ONE))
    }

    /// A whole number, with nothing wrapped round at 16 bits.
    pub fn total(self, span: Span) -> Parsed<Total> {
        match self {
            Self::Total(total) | Self::Overflow(Overflow { wide: total, .. }) => Ok(total),
            Self::Fraction(fraction) => Ok(fraction.long.whole_part()),
            other => other.number(span).map(Total::widened),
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

    /// The type of a variable that is sure to hold it.
    pub fn smallest_type(&self) -> Type {
        match self {
            Self::Number(value) | Self::Overflow(Overflow { narrow: value, .. }) => {
                value.smallest_type()
            }
            Self::Fraction(_) => Type::Fraction,
            Self::Total(_) => Type::Digits(7),
            Self::Condition(_) => Type::BYTE,
            Self::Place(_) => Type::Place,
            Self::Actor(actor) => Type::Actor(actor.kind()),
        }
    }

    /// As such a variable is given it.
    pub fn stored(self) -> Stored {
        match self {
            Self::Number(value) | Self::Overflow(Overflow { narrow: value, .. }) => {
                Stored::Value(value)
            }
            Self::Fraction(fraction) => Stored::Value(fraction.stored()),
            Self::Total(total) => Stored::Total(total),
            Self::Condition(condition) => Stored::Value(Value::Truth(condition.into())),
            Self::Place(place) => Stored::Place(place),
            Self::Actor(actor) => Stored::Actor(actor),
        }
    }

    pub fn is_constant(&self) -> bool {
        match self {
            Self::Number(value) | Self::Overflow(Overflow { narrow: value, .. }) => {
                value.constant().is_some()
            }
            Self::Total(total) | Self::Fraction(Fraction { long: total, .. }) => {
                total.constant().is_some()
            }
            Self::Place(Place::Point(parts)) => parts.iter().all(|it| it.constant().is_some()),
            other => matches!(other, Self::Actor(Actor::Nobody)),
        }
    }
}

impl Scope<'_, '_> {
    pub(in crate::check) fn value(&mut self, written: &Expression) -> Parsed<Value> {
        let typed = self.operand(written)?;
        self.whole(typed, written.span)
    }

    /// What an operand comes to where a whole number is wanted.
    pub(super) fn whole(&mut self, typed: Typed, span: Span) -> Parsed<Value> {
        match typed {
            Typed::Fraction(ref fraction) => {
                self.lint_count(fraction, span);
                typed.number(span)
            }
            other => self.rounded(other, span).number(span),
        }
    }

    /// A speed, in parts of [`ONE`].
    pub(super) fn fraction(&mut self, written: &Expression) -> Parsed<Value> {
        match self.typed(written)? {
            Typed::Fraction(fraction) => Ok(fraction.pace()),
            other => other.fraction(written.span),
        }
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
        let typed = self.operand(written)?;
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
            _ => {
                let typed = self.operand(written)?;
                self.stored_number(typed, of_type, span)?
            }
        })
    }

    pub(super) fn stored_number(
        &mut self,
        typed: Typed,
        of_type: Type,
        span: Span,
    ) -> Parsed<Stored> {
        if let Type::Digits(_) = of_type {
            return self.addend(typed, span).map(Stored::Total);
        } else if let Typed::Fraction(fraction) = &typed {
            self.check_stored_fraction(fraction, of_type, span)?;
        }
        Ok(Stored::Value(match self.rounded(typed, span) {
            typed if of_type == Type::Fraction => typed.fraction(span)?,
            Typed::Total(total) if total.constant().is_none() => Value::Clamped(total),
            other => other.number(span)?,
        }))
    }
}
