//! Arithmetic, comparisons, `and` and `or`.

use zxkit_source::{Parsed, Span};

use super::fractions::compare_fractions;
use super::{Scope, Typed};
use crate::check::{fail, fail_with_hint};
use crate::model::{ANY_NUMBER, Actor, Arithmetic, Comparison, Condition, ONE, Total, Value};
use crate::syntax::expression::{Expression, Operator, Term};

/// This many of the largest `digits` can be added up in 32 bits.
const MOST_TERMS: usize = 100;

pub type Sides = [(Typed, Span); 2];

impl Scope<'_, '_> {
    pub(super) fn binary(
        &mut self,
        operator: Operator,
        [left, right]: &[Expression; 2],
    ) -> Parsed<Typed> {
        let first = self.typed(left)?;
        if let Operator::Compare(comparison @ (Comparison::Equal | Comparison::NotEqual)) = operator
            && let Some(equal) = self.is_named(&first, right)
        {
            return Ok(Typed::Condition(if comparison == Comparison::Equal {
                equal
            } else {
                equal.negated()
            }));
        }
        let sides = [(first, left.span), (self.typed(right)?, right.span)];
        let both = |[(left, at_left), (right, at_right)]: Sides, join: fn(_, _) -> _| {
            Ok(join(left.condition(at_left)?, right.condition(at_right)?))
        };
        match operator {
            Operator::And => both(sides, Condition::and),
            Operator::Or => both(sides, Condition::or),
            Operator::Compare(comparison) => self.comparison(comparison, sides),
            Operator::Arithmetic(operation) => {
                self.doubt_arithmetic(operation, &sides);
                return arithmetic(operation, sides);
            }
        }
        .map(Typed::Condition)
    }

    /// After `tile(...) =` or `room =`, a name is a tile's or a room's, whatever else it may mean.
    fn is_named(&self, subject: &Typed, written: &Expression) -> Option<Condition> {
        let (Typed::Number(value), Term::Name(name)) = (subject, &written.term) else {
            return None;
        };
        match value {
            _ if self.is_variable(name) => None,
            Value::Tile(_) => {
                Some(Condition::OneOf(value.clone(), self.checker.find_tiles(name).ok()?))
            }
            Value::Read(slot) if slot.label == "present_room" => {
                let room = self.checker.known.rooms.get(name)?;
                Some(value.clone().equals(room as i32 + 1))
            }
            _ => None,
        }
    }

    fn doubt_arithmetic(
        &mut self,
        operation: Arithmetic,
        [(left, at_left), (right, at_right)]: &Sides,
    ) {
        let whole =
            |it: &Typed| if let Typed::Number(value) = it { value.constant() } else { None };
        let exact = match (whole(left), operation, whole(right)) {
            (_, Arithmetic::Divide | Arithmetic::Mod, Some(0)) => {
                return self.checker.warn("dividing by 0 gives 0", *at_right);
            }
            (Some(left), Arithmetic::Add, Some(right)) => left + right,
            (Some(left), Arithmetic::Subtract, Some(right)) => left - right,
            (Some(left), Arithmetic::Multiply, Some(right)) => left * right,
            _ => return,
        };
        if !ANY_NUMBER.contains(&exact) {
            let message = format!("in 16 bits this is {}, not {exact}", exact as i16);
            self.checker.warn(message, at_left.to(*at_right));
        }
    }

    fn comparison(
        &mut self,
        comparison: Comparison,
        [(left, at_left), (right, at_right)]: Sides,
    ) -> Parsed<Condition> {
        let equal = match (left, right) {
            (Typed::Actor(left), Typed::Actor(right)) => match (left, right) {
                (actor, Actor::Nobody) | (Actor::Nobody, actor) => {
                    Condition::Alive(actor).negated()
                }
                (left, right) => Condition::Same([left, right].into()),
            },
            (left @ Typed::Place(_), right) | (left, right @ Typed::Place(_)) => {
                self.same_place(left.place(at_left)?, right.place(at_right)?)?
            }
            (Typed::Number(Value::Distance(..)), Typed::Fraction(_))
            | (Typed::Fraction(_), Typed::Number(Value::Distance(..))) => {
                return fail("a distance is compared with a whole number", at_left.to(at_right));
            }
            (Typed::Number(distance @ Value::Distance(..)), Typed::Total(total)) => {
                return Ok(distance.compared(comparison, Value::Clamped(total)));
            }
            (Typed::Total(total), Typed::Number(distance @ Value::Distance(..))) => {
                return Ok(Value::Clamped(total).compared(comparison, distance));
            }
            (Typed::Total(_), Typed::Fraction(_)) | (Typed::Fraction(_), Typed::Total(_)) => {
                return fail("`digits` are compared with a whole number", at_left.to(at_right));
            }
            (left @ Typed::Total(_), right) | (left, right @ Typed::Total(_)) => {
                let difference = left.total(at_left)?.plus(right.total(at_right)?, true);
                return Ok(Condition::CompareTotal(comparison, difference));
            }
            (left @ Typed::Fraction(_), right) | (left, right @ Typed::Fraction(_)) => {
                return compare_fractions(comparison, [(left, at_left), (right, at_right)]);
            }
            (left, right) => {
                return Ok(left.number(at_left)?.compared(comparison, right.number(at_right)?));
            }
        };
        match comparison {
            Comparison::Equal => Ok(equal),
            Comparison::NotEqual => Ok(equal.negated()),
            _ => fail("these can only be compared with `=` and `<>`", at_left.to(at_right)),
        }
    }
}

pub fn arithmetic(
    operation: Arithmetic,
    [(left, at_left), (right, at_right)]: Sides,
) -> Parsed<Typed> {
    use Arithmetic::{Add, Divide, Multiply, Subtract};
    use Typed::Fraction;
    Ok(match (left, operation, right) {
        (left @ Typed::Total(_), Add | Subtract, right)
        | (left, Add | Subtract, right @ Typed::Total(_)) => {
            let sum = left.total(at_left)?.plus(right.total(at_right)?, operation == Subtract);
            checked_total(sum, at_left.to(at_right))?
        }
        (Fraction(left), Multiply, Fraction(right)) => Fraction(left.scaled(right, ONE)),
        (Fraction(left), Divide, Fraction(right)) => Fraction(left.scaled(ONE, right)),
        (Fraction(left), Multiply | Divide, right) => {
            Fraction(left.with(operation, right.number(at_right)?))
        }
        (left, Multiply, Fraction(right)) => Fraction(left.number(at_left)?.with(Multiply, right)),
        (left, Divide, Fraction(right)) => Fraction(left.number(at_left)?.scaled(ONE * ONE, right)),
        (left @ Fraction(_), _, right) | (left, _, right @ Fraction(_)) => {
            Fraction(left.fraction(at_left)?.with(operation, right.fraction(at_right)?))
        }
        (left, _, right) => {
            Typed::Number(left.number(at_left)?.with(operation, right.number(at_right)?))
        }
    })
}

fn checked_total(sum: Total, span: Span) -> Parsed<Typed> {
    if sum.0.len() > MOST_TERMS {
        let message = format!("a sum of `digits` has at most {MOST_TERMS} parts");
        return fail_with_hint(message, span, "add them up in a variable");
    }
    sum.constant().map_or(Ok(Typed::Total(sum)), |sum| Typed::literal(sum.into(), span))
}
