//! Arithmetic, comparisons, `and` and `or`.

use zxkit_source::{Parsed, Span};

use super::fractions::{self, compare_fractions};
use super::typed::Overflow;
use super::{Scope, Typed};
use crate::check::{fail, fail_with_hint};
use crate::model::{ANY_NUMBER, Actor, Arithmetic, Comparison, Condition, Total, Value};
use crate::runtime::rt;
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
        let first = self.operand(left)?;
        // The other side may name an argument that was left out.
        if let (Operator::And, Typed::Condition(Condition::Known(false)))
        | (Operator::Or, Typed::Condition(Condition::Known(true))) = (operator, &first)
        {
            return Ok(first);
        }
        if let Operator::Compare(comparison @ (Comparison::Equal | Comparison::NotEqual)) = operator
            && let Some(equal) = self.is_named(&first, right)
        {
            return Ok(Typed::Condition(if comparison == Comparison::Equal {
                equal
            } else {
                equal.negated()
            }));
        }
        let mut sides = [(first, left.span), (self.operand(right)?, right.span)];
        let has_digits = sides.iter().any(|it| matches!(it.0, Typed::Total(_)));
        if !matches!(operator, Operator::Arithmetic(_)) {
            sides = sides.map(|(typed, span)| match typed {
                Typed::Overflow(_) if has_digits => (typed, span),
                _ => (self.rounded(typed, span), span),
            });
        }
        let both = |[(left, at_left), (right, at_right)]: Sides, join: fn(_, _) -> _| {
            Ok(join(left.condition(at_left)?, right.condition(at_right)?))
        };
        match operator {
            Operator::And => both(sides, Condition::and),
            Operator::Or => both(sides, Condition::or),
            Operator::Compare(comparison) => self.comparison(comparison, sides),
            Operator::Arithmetic(operation) => return self.arithmetic(operation, sides),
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
            Value::Read(slot) if slot.location == rt::present_room => {
                let room = self.checker.known.rooms.resolve(name)?;
                Some(value.clone().equals(room as i32 + 1))
            }
            _ => None,
        }
    }

    pub(super) fn arithmetic(&mut self, operation: Arithmetic, sides: Sides) -> Parsed<Typed> {
        use Arithmetic::{Add, Divide, Mod, Subtract};
        if let (Divide | Mod, (Typed::Number(Value::Constant(0)), span)) = (operation, &sides[1]) {
            self.checker.warn("dividing by 0 gives 0", *span);
        }
        let has = |suits: fn(&Typed) -> bool| sides.iter().any(|it| suits(&it.0));
        if matches!(operation, Add | Subtract) && has(|it| matches!(it, Typed::Total(_))) {
            let [(left, at_left), (right, at_right)] = sides;
            let sum = self
                .addend(left, at_left)?
                .plus(self.addend(right, at_right)?, operation == Subtract);
            checked_total(sum, at_left.to(at_right))
        } else if has(|it| matches!(it, Typed::Fraction(_))) {
            let (result, is_exact) = fractions::arithmetic(operation, sides.clone())?;
            for ((typed, span), _) in sides.iter().zip(is_exact).filter(|it| !it.1) {
                self.lint_fraction(typed, *span);
            }
            Ok(Typed::Fraction(result))
        } else {
            whole_arithmetic(operation, sides)
        }
    }

    /// A part of a sum of `digits`.
    pub(super) fn addend(&mut self, typed: Typed, span: Span) -> Parsed<Total> {
        self.lint_fraction(&typed, span);
        if let Typed::Fraction(fraction) = &typed {
            self.lint_count(fraction, span);
        }
        match typed {
            Typed::Total(total) => Ok(total),
            other => other.total(span).map(Total::bracketed),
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
            (Typed::Total(_), Typed::Fraction(fraction))
            | (Typed::Fraction(fraction), Typed::Total(_))
                if fraction.is_plain =>
            {
                return fail("`digits` are compared with a whole number", at_left.to(at_right));
            }
            (left @ Typed::Fraction(_), right) | (left, right @ Typed::Fraction(_)) => {
                return compare_fractions(comparison, [(left, at_left), (right, at_right)]);
            }
            (left @ Typed::Total(_), right) | (left, right @ Typed::Total(_)) => {
                let difference = left.total(at_left)?.plus(right.total(at_right)?, true);
                return Ok(Condition::CompareTotal(comparison, difference));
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

fn whole_arithmetic(
    operation: Arithmetic,
    [(left, at_left), (right, at_right)]: Sides,
) -> Parsed<Typed> {
    let span = at_left.to(at_right);
    let narrow = left.clone().number(at_left)?.with(operation, right.clone().number(at_right)?);
    let earlier = [&left, &right].into_iter().find_map(|side| match side {
        Typed::Overflow(overflow) => Some(overflow.cause),
        _ => None,
    });
    if earlier.is_none() && narrow.constant().is_none() {
        return Ok(Typed::Number(narrow));
    }
    let wide = left.total(at_left)?.with(operation, right.total(at_right)?);
    let too_large = wide.constant().filter(|it| !ANY_NUMBER.contains(it));
    Ok(match earlier.or(too_large.map(|exact| (exact, span))) {
        Some(cause) => Typed::Overflow(Overflow { narrow, wide, cause }),
        None => Typed::Number(narrow),
    })
}

fn checked_total(sum: Total, span: Span) -> Parsed<Typed> {
    if sum.0.len() > MOST_TERMS {
        let message = format!("a sum of `digits` has at most {MOST_TERMS} parts");
        return fail_with_hint(message, span, "add them up in a variable");
    }
    sum.constant().map_or(Ok(Typed::Total(sum)), |sum| Typed::literal(sum.into(), span))
}
