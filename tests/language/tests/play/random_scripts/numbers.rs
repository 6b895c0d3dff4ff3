//! What the manual says that arithmetic gives.

use super::tree::Type;

/// Where a product or a quotient stops in 32 bits.
const LARGEST: i128 = (1 << 30) - 1;

#[derive(Clone, Copy)]
pub enum Value {
    /// `wide` is what it comes to in 32 bits, as it does beside `digits` or a fraction.
    Whole {
        narrow: i32,
        wide: i32,
        is_literal: bool,
    },
    Fraction(Fraction),
    Digits(i32),
}

/// In 64ths.
#[derive(Clone, Copy)]
pub struct Fraction {
    wide: i32,
    /// What a `fraction` is given, if only fractions and small constants took part.
    narrow: Option<i32>,
    has_whole: bool,
    /// What a literal was written as, in millionths.
    written: Option<i32>,
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Whole { narrow: number, wide: number, is_literal: false }
    }
}

fn plain(parts: i32) -> Fraction {
    Fraction { wide: parts, narrow: Some(parts), has_whole: false, written: None }
}

impl Value {
    pub fn of(of_type: Type, number: i32) -> Self {
        match of_type {
            Type::Byte | Type::Number => number.into(),
            Type::Fraction => Self::Fraction(plain(number)),
            Type::Digits(_) => Self::Digits(number),
        }
    }

    pub fn literal(of_type: Type, number: i32) -> Self {
        match of_type {
            Type::Fraction => {
                Self::Fraction(Fraction { written: Some(number * 15625), ..plain(number) })
            }
            _ if i16::try_from(number).is_err() => Self::Digits(number),
            _ => Self::Whole { narrow: number, wide: number, is_literal: true },
        }
    }

    pub fn thousandths(number: i32) -> Self {
        let parts = (f64::from(number) * 0.064).round() as i32;
        let parts = if parts == 0 { number.signum() } else { parts };
        Self::Fraction(Fraction { written: Some(number * 1000), ..plain(parts) })
    }

    pub fn whole(self) -> i32 {
        match self {
            Self::Whole { narrow, .. } => narrow,
            _ => self.wide_whole().clamp(-32768, 32767),
        }
    }

    fn wide_whole(self) -> i32 {
        match self {
            Self::Whole { wide, .. } | Self::Digits(wide) => wide,
            Self::Fraction(fraction) => fraction.wide / 64,
        }
    }

    pub fn stored(self, of_type: Type) -> i32 {
        match (of_type, self) {
            (Type::Byte, _) => self.whole().clamp(0, 255),
            (Type::Number, _) => self.whole(),
            (Type::Digits(digits), _) => self.wide_whole().clamp(0, 10_i32.pow(digits) - 1),
            (Type::Fraction, Self::Fraction(it)) => {
                it.narrow.unwrap_or(it.wide.clamp(-32768, 32767))
            }
            (Type::Fraction, _) => 64 * self.whole().clamp(-512, 511),
        }
    }

    pub fn negated(self) -> Self {
        let zero = if let Self::Fraction(_) = self { Self::Fraction(plain(0)) } else { 0.into() };
        operate("-", zero, self)
    }

    pub fn absolute(self) -> Self {
        operate("max", self, self.negated())
    }

    /// Its size in 32 bits, what stands for 1 in that, and its size in 16 if that is ever used.
    fn beside_fraction(self) -> (i128, i128, Option<i128>) {
        match self {
            Self::Fraction(it) => (it.wide.into(), 64, it.narrow.map(Into::into)),
            Self::Whole { wide: small @ -512..=511, is_literal: true, .. } => {
                (small.into(), 1, Some(small.into()))
            }
            _ => (self.wide_whole().into(), 1, None),
        }
    }
}

fn exact(operator: &str, left: i128, right: i128) -> i128 {
    match operator {
        "+" => left + right,
        "-" => left - right,
        "*" => left * right,
        "/" => left.checked_div(right).unwrap_or(0),
        "mod" => left.checked_rem(right).unwrap_or(0),
        "min" => left.min(right),
        _ => left.max(right),
    }
}

fn in_32_bits(operator: &str, number: i128) -> i32 {
    (if let "*" | "/" | "mod" = operator { number.clamp(-LARGEST, LARGEST) } else { number }) as i32
}

/// In 64ths, of two numbers that are each given with what stands for 1 in it.
fn in_parts(operator: &str, (a, a_unit): (i128, i128), (b, b_unit): (i128, i128)) -> i128 {
    let parts =
        |number: i128, unit| if unit == 1 { in_32_bits("*", number * 64).into() } else { number };
    match operator {
        "*" => a * b * 64 / (a_unit * b_unit),
        "/" => exact("/", a * b_unit * 64, b * a_unit),
        _ => exact(operator, parts(a, a_unit), parts(b, b_unit)),
    }
}

fn with_fraction(operator: &str, left: Value, right: Value) -> Fraction {
    let [(a, a_unit, a_narrow), (b, b_unit, b_narrow)] = [left, right].map(Value::beside_fraction);
    let narrow = a_narrow
        .zip(b_narrow)
        .map(|(a, b)| i32::from(in_parts(operator, (a, a_unit), (b, b_unit)) as i16));
    let is_plain = |side| matches!(side, Value::Fraction(Fraction { has_whole: false, .. }));
    if is_plain(left) && is_plain(right) {
        return plain(narrow.unwrap());
    }
    let written = |side| match side {
        Value::Fraction(Fraction { written: Some(it), .. }) => Some((it.into(), 1_000_000)),
        _ => None,
    };
    let one = written(left).filter(|_| operator == "*" && narrow.is_none());
    let other = written(right).filter(|_| matches!(operator, "*" | "/") && narrow.is_none());
    let wide = in_parts(operator, one.unwrap_or((a, a_unit)), other.unwrap_or((b, b_unit)));
    Fraction { wide: in_32_bits(operator, wide), narrow, has_whole: true, written: None }
}

pub fn operate(operator: &str, left: Value, right: Value) -> Value {
    let has_digits = [left, right].iter().any(|it| matches!(it, Value::Digits(_)));
    let has_fraction = [left, right].iter().any(|it| matches!(it, Value::Fraction(_)));
    let [a, b] = [left, right].map(|side| match side {
        Value::Fraction(fraction) => fraction.wide,
        Value::Digits(number) if has_fraction => 64 * number,
        _ if has_fraction => 64 * side.whole(),
        _ if has_digits => side.wide_whole(),
        _ => side.whole(),
    });
    let order = a.wrapping_sub(b).cmp(&0);
    let truth = |holds: bool| Value::from(i32::from(holds));
    let wide = || {
        in_32_bits(operator, exact(operator, left.wide_whole().into(), right.wide_whole().into()))
    };
    match operator {
        "=" => truth(order.is_eq()),
        "<>" => truth(order.is_ne()),
        "<" => truth(order.is_lt()),
        "<=" => truth(order.is_le()),
        ">" => truth(order.is_gt()),
        ">=" => truth(order.is_ge()),
        "and" => truth(a != 0 && b != 0),
        "or" => truth(a != 0 || b != 0),
        _ if has_digits => Value::Digits(wide()),
        _ if has_fraction => Value::Fraction(with_fraction(operator, left, right)),
        _ => {
            let narrow = (exact(operator, a.into(), b.into()) as i16).into();
            Value::Whole { narrow, wide: wide(), is_literal: false }
        }
    }
}
