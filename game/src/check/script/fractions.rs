//! Fractions, and their arithmetic with whole numbers.
//!
//! Fractions alone are worked out in 16 bits. Once a whole number takes part, the arithmetic is
//! that of a [`Total`]. If each whole number is a small constant, as in `vx * 2`, the 16 bits are
//! kept too, and serve where the result is wanted as a fraction.

use zxkit_source::{Parsed, Span};

use super::Typed;
use super::operators::Sides;
use super::typed::WHOLE_FRACTIONS;
use crate::model::{Arithmetic, Comparison, Condition, ONE, Term, Total, Value, common_factor};

/// A literal is exact to six decimal places.
const MILLION: i64 = 1_000_000;

#[derive(Clone)]
pub struct Fraction {
    /// In parts of [`ONE`].
    pub long: Total,
    /// The same in 16 bits, which wrap round. None if a large or unknown whole number took part.
    short: Option<Value>,
    /// A sum of products in 16 bits, with literals rounded to parts. It is right if it fits them.
    rough: Option<Box<Value>>,
    /// Whether only fractions took part.
    pub is_plain: bool,
    /// What a constant was before it was rounded to parts.
    pub ratio: Option<Ratio>,
}

impl From<Value> for Fraction {
    fn from(parts: Value) -> Self {
        let (short, rough) = (Some(parts.clone()), Some(parts.clone().into()));
        Self { long: parts.into(), short, rough, is_plain: true, ratio: None }
    }
}

impl Fraction {
    pub fn literal(number: f64) -> Self {
        let ratio = Ratio::new((number * MILLION as f64).round() as i64, MILLION);
        Self { ratio, ..Value::from(crate::syntax::parts(number)).into() }
    }

    /// In parts of [`ONE`], as a variable takes it.
    pub fn stored(self) -> Value {
        self.short.unwrap_or_else(|| self.long.clamped())
    }

    /// The same for a move, which is far inside a fraction's limits and must be quick.
    pub fn pace(self) -> Value {
        self.rough.as_deref().cloned().unwrap_or_else(|| self.stored())
    }

    pub fn absolute(self) -> Self {
        match self.short.map(|short| Value::Absolute(short.into())) {
            Some(short) if self.is_plain => short.into(),
            short => Self {
                long: self.long.absolute(),
                rough: short.clone().map(Box::new),
                short,
                is_plain: false,
                ratio: None,
            },
        }
    }
}

/// One whole number over another that is positive, in lowest terms.
#[derive(Clone, Copy)]
pub struct Ratio(i64, i64);

impl Ratio {
    /// None if it is too fine or too large for a total to be scaled by it.
    fn new(above: i64, below: i64) -> Option<Self> {
        let common = common_factor(above, below) * below.signum();
        let ratio = Self(above.checked_div(common)?, below / common);
        let in_parts = i64::from(ONE) / common_factor(ONE.into(), ratio.1);
        (ratio.1 <= MILLION && ratio.0.abs() <= i64::from(i32::MAX) / in_parts).then_some(ratio)
    }

    fn with(self, operation: Arithmetic, other: Self) -> Option<Self> {
        let (Self(a, b), Self(c, d)) = (self, other);
        match operation {
            Arithmetic::Add => Self::new(a * d + c * b, b * d),
            Arithmetic::Subtract => Self::new(a * d - c * b, b * d),
            Arithmetic::Multiply => Self::new(a * c, b * d),
            Arithmetic::Divide => Self::new(a * d, b * c),
            _ => None,
        }
    }

    pub fn number(self) -> f64 {
        self.0 as f64 / self.1 as f64
    }

    pub fn is_in_parts(self) -> bool {
        i64::from(ONE) % self.1 == 0
    }
}

/// A side of some arithmetic that has a fraction in it.
struct Side {
    /// As a fraction's, but a whole number is left whole.
    number: Fraction,
    /// What stands for 1 in it.
    unit: i32,
}

impl Side {
    fn new(typed: Typed, span: Span) -> Parsed<Self> {
        let rough =
            if let Typed::Number(value) = &typed { Some(value.clone().into()) } else { None };
        let long = match typed {
            Typed::Fraction(number) => return Ok(Self { number, unit: ONE }),
            Typed::Total(total) if total.constant().is_none() => {
                Typed::Total(total).number(span)?.into()
            }
            whole => whole.total(span)?,
        };
        let short = long.constant().filter(|it| WHOLE_FRACTIONS.contains(it)).map(Value::from);
        let ratio = long.constant().and_then(|it| Ratio::new(it.into(), 1));
        Ok(Self { number: Fraction { long, short, rough, is_plain: false, ratio }, unit: 1 })
    }

    /// The exact ratio of a constant fraction, if it multiplies or divides a whole number.
    fn ratio_for(&self, other: &Self) -> Option<Ratio> {
        let is_wanted = other.unit == 1 || other.number.short.is_none();
        self.number.ratio.filter(|_| self.unit == ONE && is_wanted)
    }

    /// In parts of [`ONE`], once it has been multiplied by one number and divided by another.
    fn scaled(self, above: i64, below: i64) -> Total {
        let above = above * i64::from(ONE / self.unit);
        let common = common_factor(above, below);
        self.number.long.scaled((above / common) as i32, (below / common) as i32)
    }

    fn parts(self) -> Total {
        if self.unit == ONE { self.number.long } else { self.scaled(1, 1) }
    }
}

/// Gives too, for each side, whether the result is free of its rounding to parts.
pub fn arithmetic(operation: Arithmetic, sides: Sides) -> Parsed<(Fraction, [bool; 2])> {
    use Arithmetic::{Divide, Multiply};
    let [left, right] = sides.map(|(typed, span)| Side::new(typed, span));
    let (left, right) = (left?, right?);
    let short = short_arithmetic(operation, &left, &right);
    let ratio = left.number.ratio.zip(right.number.ratio).and_then(|(a, b)| a.with(operation, b));
    let mut is_exact = [ratio.is_some(); 2];
    if left.number.is_plain
        && right.number.is_plain
        && let Some(short) = short
    {
        return Ok((Fraction { ratio, ..short.into() }, is_exact));
    }
    let rough = rough_arithmetic(operation, &left, &right);
    let long = match (operation, left.ratio_for(&right), right.ratio_for(&left)) {
        (Multiply | Divide, _, Some(Ratio(above, below))) => {
            is_exact[1] = true;
            if operation == Multiply {
                left.scaled(above, below)
            } else {
                left.scaled(below, above)
            }
        }
        (Multiply, Some(Ratio(above, below)), _) => {
            is_exact[0] = true;
            right.scaled(above, below)
        }
        (Multiply, ..) => left.number.long.scaled(right.number.long, left.unit * right.unit / ONE),
        (Divide, ..) => left.number.long.scaled(ONE * right.unit / left.unit, right.number.long),
        _ => left.parts().with(operation, right.parts()),
    };
    let (short, rough) = match long.constant() {
        Some(_) => (long.word(), long.word()),
        None => (short.clone(), short.or(rough)),
    };
    Ok((Fraction { long, short, rough: rough.map(Box::new), is_plain: false, ratio }, is_exact))
}

fn short_arithmetic(operation: Arithmetic, left: &Side, right: &Side) -> Option<Value> {
    use Arithmetic::{Divide, Multiply};
    let (one, other) = (left.number.short.clone()?, right.number.short.clone()?);
    Some(match (left.unit, operation, right.unit) {
        (ONE, Multiply, ONE) => one.scaled(other, ONE),
        (_, Multiply, _) | (ONE, Divide, 1) => one.with(operation, other),
        (unit, Divide, _) => one.scaled(ONE * ONE / unit, other),
        (1, ..) => one.with(Multiply, ONE).with(operation, other),
        (.., 1) => one.with(operation, other.with(Multiply, ONE)),
        _ => one.with(operation, other),
    })
}

fn rough_arithmetic(operation: Arithmetic, left: &Side, right: &Side) -> Option<Value> {
    use Arithmetic::{Add, Multiply, Subtract};
    let has_whole = left.unit != right.unit;
    let [one, other] = [left, right].map(|Side { number, unit }| match (operation, *unit) {
        // A whole number alone may well be too large, as in `move far + 0.5, 0`.
        (Add | Subtract, 1) => Some(number.short.clone()?.with(Multiply, ONE)),
        (Add | Subtract, _) | (Multiply, 1) => number.rough.as_deref().cloned(),
        (Multiply, _) if has_whole => match number.ratio.zip(number.long.constant()) {
            Some((ratio, parts)) if is_far_off(ratio.number(), parts) => None,
            _ => number.rough.as_deref().cloned(),
        },
        _ => None,
    });
    Some(one?.with(operation, other?))
}

/// Is a number more than a tenth away from the parts that it is rounded to?
pub fn is_far_off(written: f64, parts: i32) -> bool {
    (f64::from(parts) / f64::from(ONE) - written).abs() > written.abs() / 10.0
}

/// What may be too large for 16 bits is compared in 32.
pub fn compare_fractions(comparison: Comparison, sides: Sides) -> Parsed<Condition> {
    let [left, right] = sides.map(|(typed, span)| match typed {
        Typed::Fraction(fraction) => Ok(fraction.long),
        Typed::Total(total) => Ok(total.scaled(ONE, 1)),
        other => other.number(span).map(|whole| Total::from(whole).scaled(ONE, 1)),
    });
    let (left, right) = (left?, right?);
    Ok(match (left.word(), right.word()) {
        (Some(left), Some(right)) => left.compared(comparison, right),
        _ => Condition::CompareTotal(comparison, left.plus(right, true)),
    })
}

/// How much more `parts` is than a whole number, which is struck out of the sum if it is in it.
pub fn excess(mut parts: Total, whole: &Value) -> Total {
    let in_parts = whole.clone().with(Arithmetic::Multiply, ONE);
    if let Some(Value::Arithmetic(operation, sides)) = parts.word() {
        match (operation, *sides) {
            (Arithmetic::Add, [first, rest] | [rest, first]) if first.is_same(&in_parts) => {
                return rest.into();
            }
            (Arithmetic::Subtract, [first, rest]) if first.is_same(&in_parts) => {
                return Total::from(0).with(operation, rest.into());
            }
            _ => {}
        }
    }
    let is_it = |(is_taken_away, term): &(bool, Term)| match term {
        _ if *is_taken_away => false,
        Term::Value(value) => value.is_same(&in_parts),
        Term::Scale(operands) => {
            let scaled = match &operands[0].0[..] {
                [(false, Term::Digits(slot))] => Some(slot.read()),
                _ => operands[0].word(),
            };
            scaled.is_some_and(|it| it.is_same(whole))
                && [&operands[1], &operands[2]].map(Total::constant) == [Some(ONE), Some(1)]
        }
        _ => false,
    };
    match parts.0.iter().position(is_it) {
        Some(index) => {
            parts.0.remove(index);
            parts
        }
        None => parts.with(Arithmetic::Subtract, Total::from(whole.clone()).scaled(ONE, 1)),
    }
}
