//! Fractions.

use zxkit_source::Parsed;

use super::Typed;
use super::operators::Sides;
use super::typed::WHOLE_FRACTIONS;
use crate::model::{Arithmetic, Comparison, Condition, ONE, Term as Addend, Total};

/// A number that may be too large to be a fraction is compared in 32 bits.
pub fn compare_fractions(comparison: Comparison, sides: Sides) -> Parsed<Condition> {
    let [left, right] = sides.map(|(typed, span)| match typed {
        Typed::Fraction(value) => Ok(Addend::Value(value)),
        other => other.number(span).map(|whole| match whole.is_within(&WHOLE_FRACTIONS) {
            true => Addend::Value(whole.with(Arithmetic::Multiply, ONE)),
            false => Addend::InParts(whole),
        }),
    });
    Ok(match (left?, right?) {
        (Addend::Value(left), Addend::Value(right)) => left.compared(comparison, right),
        (left, right) => {
            Condition::CompareTotal(comparison, Total(vec![(false, left), (true, right)]))
        }
    })
}
