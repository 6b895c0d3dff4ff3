//! Arithmetic in 32 bits. Whatever is sure to fit 16 becomes a [`Value`] as it is built.

use super::{ANY_NUMBER, Arithmetic, Bounds, ONE, Slot, Value};

/// A product or a quotient stops at this size, so that two can be added or compared.
const LARGEST_PRODUCT: i64 = (1 << 30) - 1;

/// A sum that is worked out in 32 bits. Each term says whether it is taken away.
#[derive(Clone)]
pub struct Total(pub Vec<(bool, Term)>);

#[derive(Clone)]
pub enum Term {
    Constant(i32),
    Digits(Slot),
    Value(Value),
    Brackets(Total),
    /// The first times the second over the third, with nothing lost on the way.
    Scale(Box<[Total; 3]>),
    Mod(Box<[Total; 2]>),
    Min(Box<[Total; 2]>),
    Max(Box<[Total; 2]>),
    Absolute(Total),
}

impl Term {
    fn bounds(&self) -> Bounds {
        let of = |operation: Arithmetic, sides: &[Total; 2]| {
            operation.bounds(sides[0].bounds(), sides[1].bounds())
        };
        match self {
            Self::Constant(number) => ((*number).into(), (*number).into()),
            Self::Digits(slot) => (0, (*slot.of_type.range().end()).into()),
            Self::Value(value) => value.bounds(),
            Self::Brackets(inner) => inner.bounds(),
            Self::Scale(operands) => {
                let (least, most) = scale_bounds(operands);
                [least, most].map(|it| it.clamp(-LARGEST_PRODUCT, LARGEST_PRODUCT)).into()
            }
            Self::Mod(sides) => of(Arithmetic::Mod, sides),
            Self::Min(sides) => of(Arithmetic::Min, sides),
            Self::Max(sides) => of(Arithmetic::Max, sides),
            Self::Absolute(inner) => match inner.bounds() {
                (least, most) if least == i64::from(i32::MIN) => (least, most.max(i32::MAX.into())),
                (least, most) => (0, least.abs().max(most.abs())),
            },
        }
    }
}

impl Total {
    /// The same arithmetic as a number's, with nothing wrapped round at 16 bits.
    pub fn widened(value: Value) -> Self {
        match value {
            Value::Arithmetic(operation, sides) => {
                let [left, right] = sides.map(Self::widened);
                left.with(operation, right)
            }
            Value::Absolute(inner) => Self::widened(*inner).absolute(),
            other => other.into(),
        }
    }

    pub fn constant(&self) -> Option<i32> {
        let signed = |(negated, term): &(bool, Term)| {
            let size = match term {
                Term::Constant(number) => *number,
                Term::Value(value) => value.constant()?,
                _ => return None,
            };
            Some(if *negated { size.wrapping_neg() } else { size })
        };
        self.0.iter().map(signed).try_fold(0_i32, |sum, term| Some(sum.saturating_add(term?)))
    }

    /// The same as a number, if it is worked out as one.
    pub fn word(&self) -> Option<Value> {
        match &self.0[..] {
            [(false, Term::Value(value))] => Some(value.clone()),
            _ => self.constant().filter(|it| ANY_NUMBER.contains(it)).map(Value::from),
        }
    }

    /// The nearest number.
    pub fn clamped(self) -> Value {
        match self.constant() {
            Some(number) => number.clamp(*ANY_NUMBER.start(), *ANY_NUMBER.end()).into(),
            None => self.word().unwrap_or(Value::Clamped(self)),
        }
    }

    pub fn bounds(&self) -> Bounds {
        let (least, most) = self.0.iter().fold((0, 0), |sum, (negated, term)| {
            if *negated { Arithmetic::Subtract } else { Arithmetic::Add }.bounds(sum, term.bounds())
        });
        let wraps = i32::try_from(least).is_err() || i32::try_from(most).is_err();
        if wraps { (i32::MIN.into(), i32::MAX.into()) } else { (least, most) }
    }

    pub fn plus(mut self, other: Self, negated: bool) -> Self {
        self.0.extend(other.0.into_iter().map(|(minus, term)| (minus != negated, term)));
        self.constant().map_or(self, Self::from)
    }

    /// The same as one term.
    pub fn bracketed(self) -> Self {
        if self.0.len() > 1 { Term::Brackets(self).into() } else { self }
    }

    pub fn with(self, operation: Arithmetic, right: Self) -> Self {
        if let (Some(left), Some(right)) = (self.word(), right.word())
            && fits_a_number(operation.bounds(left.bounds(), right.bounds()))
        {
            return left.with(operation, right).into();
        }
        match (operation, self.constant().zip(right.constant())) {
            (Arithmetic::Add, _) => self.plus(right, false),
            (Arithmetic::Subtract, _) => self.plus(right, true),
            (Arithmetic::Multiply, _) => self.scaled(right, 1),
            (Arithmetic::Divide, _) => self.scaled(1, right),
            (Arithmetic::Mod, Some((left, right))) => left.checked_rem(right).unwrap_or(0).into(),
            (Arithmetic::Min, Some((left, right))) => left.min(right).into(),
            (Arithmetic::Max, Some((left, right))) => left.max(right).into(),
            (Arithmetic::Mod, None) => Term::Mod([self, right].into()).into(),
            (Arithmetic::Min, None) => Term::Min([self, right].into()).into(),
            (Arithmetic::Max, None) => Term::Max([self, right].into()).into(),
        }
    }

    pub fn absolute(self) -> Self {
        match (self.constant(), self.word()) {
            (Some(number), _) => number.wrapping_abs().into(),
            (_, Some(value)) if value.range().start() > ANY_NUMBER.start() => {
                Value::Absolute(value.into()).into()
            }
            _ => Term::Absolute(self).into(),
        }
    }

    /// Rounded towards zero. A factor that is a constant is put second.
    pub fn scaled(self, times: impl Into<Self>, over: impl Into<Self>) -> Self {
        let mut operands = [self, times.into(), over.into()];
        match operands.each_ref().map(Self::constant) {
            [Some(first), Some(times), Some(over)] => {
                let exact = (i64::from(first) * i64::from(times)).checked_div(over.into());
                return (exact.unwrap_or(0).clamp(-LARGEST_PRODUCT, LARGEST_PRODUCT) as i32).into();
            }
            [Some(_), None, _] => operands.swap(0, 1),
            _ => {}
        }
        if let [_, Some(times), Some(over)] = operands.each_ref().map(Self::constant) {
            let common = common_factor(times.into(), over.into());
            [operands[1], operands[2]] =
                [times, over].map(|it| Self::from((i64::from(it) / common) as i32));
        }
        match operands.each_ref().map(Self::word) {
            [Some(first), Some(times), Some(over)] if fits_a_number(scale_bounds(&operands)) => {
                scaled_words(first, times, over).into()
            }
            _ => Term::Scale(operands.into()).into(),
        }
    }

    /// The whole part of so many parts of [`ONE`]. One division serves for two if it can.
    pub fn whole_part(self) -> Self {
        if let [(false, Term::Scale(operands))] = &self.0[..]
            && is_within_limit(scale_bounds(operands))
        {
            let [first, times, over] = (**operands).clone();
            match (times.constant(), over.constant().and_then(|it| it.checked_mul(ONE))) {
                (_, Some(over)) => return first.scaled(times, over),
                (Some(times), _) if times % ONE == 0 => return first.scaled(times / ONE, over),
                _ => {}
            }
        }
        self.scaled(1, ONE)
    }
}

/// The quickest way to a result that is sure to fit a number.
fn scaled_words(first: Value, times: Value, over: Value) -> Value {
    let product_fits = fits_a_number(Arithmetic::Multiply.bounds(first.bounds(), times.bounds()));
    let unless_one = |value: Value, operation, by: Value| match by.constant() {
        Some(1) => value,
        _ => value.with(operation, by),
    };
    match (times.constant(), over.constant()) {
        _ if product_fits => {
            unless_one(unless_one(first, Arithmetic::Multiply, times), Arithmetic::Divide, over)
        }
        (Some(times @ -511..=511), Some(over @ 1..)) if ONE % over == 0 => {
            first.scaled(times * (ONE / over), ONE)
        }
        _ => first.scaled(times, over),
    }
}

fn scale_bounds(operands: &[Total; 3]) -> Bounds {
    let [first, times, over] = operands.each_ref().map(Total::bounds);
    Arithmetic::Divide.bounds(Arithmetic::Multiply.bounds(first, times), over)
}

fn fits_a_number((least, most): Bounds) -> bool {
    i16::try_from(least).is_ok() && i16::try_from(most).is_ok()
}

/// Is a product with these bounds sure not to be stopped at the limit?
pub fn is_within_limit((least, most): Bounds) -> bool {
    -LARGEST_PRODUCT <= least && most <= LARGEST_PRODUCT
}

/// The greatest, or 1 for two zeros.
pub fn common_factor(one: i64, other: i64) -> i64 {
    if other == 0 { one.abs().max(1) } else { common_factor(other, one % other) }
}

impl From<Term> for Total {
    fn from(term: Term) -> Self {
        Self(vec![(false, term)])
    }
}

impl From<Value> for Total {
    fn from(value: Value) -> Self {
        Term::Value(value).into()
    }
}

impl From<i32> for Total {
    fn from(number: i32) -> Self {
        Term::Constant(number).into()
    }
}
