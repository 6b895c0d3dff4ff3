//! Expressions, each read as what its position calls for.

use zxkit_source::{Diagnostic, Name, Parsed, Span, Spanned};

use super::Checker;
use crate::model::{Actor, Arithmetic, Axis, Condition, KindId, Place, Reading, Rounding, Value};
use crate::syntax::expression::{Expression, Operator, Term};

/// What names mean where an expression stands.
pub struct Scope<'c> {
    checker: &'c Checker,
    /// The kind whose script it is. A test has none.
    me: Option<KindId>,
    pub readings: Vec<Spanned<Reading>>,
}

impl<'c> Scope<'c> {
    pub(super) fn of_actor(checker: &'c Checker, kind: KindId) -> Self {
        Self { checker, me: Some(kind), readings: Vec::new() }
    }

    pub(super) fn of_test(checker: &'c Checker) -> Self {
        Self { checker, me: None, readings: Vec::new() }
    }

    pub fn condition(&mut self, written: &Expression) -> Parsed<Condition> {
        Ok(match &written.term {
            Term::Not(inner) => Condition::Not(self.condition(inner)?.into()),
            Term::Binary(operator @ (Operator::And | Operator::Or), sides) => {
                let sides = Box::new([self.condition(&sides[0])?, self.condition(&sides[1])?]);
                if matches!(operator, Operator::And) {
                    Condition::And(sides)
                } else {
                    Condition::Or(sides)
                }
            }
            Term::Binary(Operator::Compare(comparison), sides) => {
                Condition::Compare(*comparison, self.value(&sides[0])?, self.value(&sides[1])?)
            }
            Term::Is(subject, state) => {
                let actor = self.actor(subject)?;
                self.readings.push(Spanned { value: Reading::State(actor), span: subject.span });
                Condition::Is(actor, self.checker.state_names[actor.kind()].find(state)?)
            }
            _ => return Err(not_a("a condition", written.span).hint("compare it, as in `x > 100`")),
        })
    }

    pub fn value(&mut self, written: &Expression) -> Parsed<Value> {
        let span = written.span;
        let read = match &written.term {
            Term::Number(number) => return constant(*number, span).map(Value::Constant),
            Term::Negate(inner) => {
                return Ok(Value::arithmetic(
                    Arithmetic::Subtract,
                    Value::Constant(0),
                    self.value(inner)?,
                ));
            }
            Term::Binary(Operator::Arithmetic(operation), sides) => {
                return Ok(Value::arithmetic(
                    *operation,
                    self.value(&sides[0])?,
                    self.value(&sides[1])?,
                ));
            }
            Term::Name(name) => self.named_value(name)?,
            Term::Field(actor, field) => Value::Coordinate(self.actor(actor)?, axis(field)?),
            Term::Call(function, arguments) => self.call(function, arguments, span)?,
            _ => return Err(not_a("a number", span)),
        };
        self.readings.push(Spanned { value: Reading::Value(read.clone()), span });
        Ok(read)
    }

    pub fn place(&mut self, written: &Expression) -> Parsed<Place> {
        match &written.term {
            Term::Point(parts) => {
                let (x, y) = (self.value(&parts[0])?, self.value(&parts[1])?);
                let is_off = |value: &Value, last| matches!(*value, Value::Constant(at) if at < 0 || at > last);
                if is_off(&x, 255) || is_off(&y, 191) {
                    let error = Diagnostic::error("this place is off the screen").at(written.span);
                    return Err(error.hint("x is from 0 to 255, and y from 0 to 191"));
                }
                Ok(Place::Point(x, y))
            }
            Term::Name(_) | Term::Index(..) => self.actor(written).map(Place::Actor),
            _ => Err(not_a("a place", written.span).hint("name an actor, or write `(x, y)`")),
        }
    }

    pub fn actor(&mut self, written: &Expression) -> Parsed<Actor> {
        let (name, number) = match &written.term {
            Term::Name(name) => (name, None),
            Term::Index(name, number) => (name, Some(number)),
            _ => return Err(not_a("an actor", written.span)),
        };
        let kind = self.checker.kind_names.find(name)?;
        let placed = self.checker.kinds[kind].placed;
        let Some(number) = number else {
            return Ok(if self.me.is_some() {
                Actor::Nearest(kind)
            } else {
                Actor::Placed(kind, 0)
            });
        };
        match self.value(number)? {
            Value::Constant(nth @ 1..) if nth as usize <= placed => {
                Ok(Actor::Placed(kind, nth as usize - 1))
            }
            _ => Err(Diagnostic::error(format!("the room has {placed} of `{}`", name.text))
                .at(number.span)
                .hint("give a plain number, counting from 1")),
        }
    }

    fn named_value(&self, name: &Name) -> Parsed<Value> {
        match (axis(name), self.me) {
            (Ok(axis), Some(me)) => Ok(Value::Coordinate(Actor::Me(me), axis)),
            (Ok(_), None) => {
                Err(Diagnostic::error(format!("a test must say whose `{}`", name.text))
                    .at(name.span)
                    .hint(format!("put an actor's name first, as in `Fly.{}`", name.text)))
            }
            _ if self.checker.kind_names.find(name).is_ok() => {
                let hint = format!("did you mean `{0}.x`, `{0}.y` or `distance({0})`?", name.text);
                Err(not_a("a number", name.span).hint(hint))
            }
            _ => Err(name.unknown("value", [])),
        }
    }

    fn call(&mut self, function: &Name, arguments: &[Expression], span: Span) -> Parsed<Value> {
        let misused = |usage: &str| Err(Diagnostic::error(usage).at(span));
        let distance = |from, to| Ok(Value::Distance(Box::new([from, to]), Rounding::Down));
        match (function.key().as_str(), arguments, self.me) {
            ("distance", [to], Some(me)) => distance(Place::Actor(Actor::Me(me)), self.place(to)?),
            ("distance", [from, to], _) => distance(self.place(from)?, self.place(to)?),
            ("distance", _, Some(_)) => misused("`distance` takes one place or two"),
            ("distance", _, None) => misused("in a test, `distance` takes two places"),
            ("random", [below], _)
                if let Value::Constant(below @ 1..=256) = self.value(below)? =>
            {
                Ok(Value::Random(below as u16))
            }
            ("random", ..) => misused("`random` takes a plain number from 1 to 256"),
            _ => Err(function.unknown("function", ["distance", "random"])),
        }
    }
}

fn axis(name: &Name) -> Parsed<Axis> {
    match name.key().as_str() {
        "x" => Ok(Axis::X),
        "y" => Ok(Axis::Y),
        _ => Err(Diagnostic::error(format!("an actor has no `{}`", name.text))
            .at(name.span)
            .hint("try `x` or `y`")),
    }
}

fn constant(number: f64, span: Span) -> Parsed<i16> {
    if f64::from(number as i16) == number {
        return Ok(number as i16);
    }
    Err(Diagnostic::error("a number here is whole, and from -32768 to 32767").at(span))
}

fn not_a(wanted: &str, span: Span) -> Diagnostic {
    Diagnostic::error(format!("this should be {wanted}")).at(span)
}
