//! The numbers in generated code, which the assembler works out.

use std::fmt;
use std::ops::Add;

use super::Label;
use crate::model::Location;
use crate::runtime::Symbol;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Number {
    Decimal(i32),
    /// It is written in hexadecimal.
    Bits(u8),
    /// Likewise.
    Word(u16),
    /// The address of the line that it is on.
    Here,
    Named(Label),
    /// Two or more, none of which is a sum. So sums of the same terms are equal.
    Sum(Vec<Number>),
    Binary(Operator, Box<[Number; 2]>),
    Low(Box<Number>),
    High(Box<Number>),
}

/// From the tightest to the loosest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::Display)]
pub enum Operator {
    #[strum(to_string = "*")]
    Times,
    #[strum(to_string = "+")]
    Plus,
    #[strum(to_string = "<<")]
    ShiftLeft,
    #[strum(to_string = "^")]
    Xor,
    #[strum(to_string = "|")]
    Or,
}

impl Operator {
    pub fn of(self, left: impl Into<Number>, right: impl Into<Number>) -> Number {
        let (left, right) = (left.into(), right.into());
        match self {
            Self::Plus => Number::Sum([left.terms(), right.terms()].concat()),
            _ => Number::Binary(self, Box::new([left, right])),
        }
    }
}

pub fn low(number: impl Into<Number>) -> Number {
    Number::Low(Box::new(number.into()))
}

pub fn high(number: impl Into<Number>) -> Number {
    Number::High(Box::new(number.into()))
}

/// The value that has the named bits that are wanted.
pub fn flags<const N: usize>(bits: [(Symbol, bool); N]) -> Number {
    let wanted = bits.into_iter().filter(|bit| bit.1).map(|bit| Operator::ShiftLeft.of(1, bit.0));
    wanted.reduce(|all, bit| Operator::Or.of(all, bit)).unwrap_or(0.into())
}

/// The word that has these in its low byte and its high one, as a place has x and y.
pub fn word_of([low, high]: [i32; 2]) -> Number {
    Operator::Times.of(high as u8, 256) + low as u8
}

impl Number {
    /// What is added up to make it, which may be only itself.
    pub fn terms(&self) -> &[Self] {
        if let Self::Sum(terms) = self { terms } else { std::slice::from_ref(self) }
    }

    pub fn labels(&self) -> Vec<&Label> {
        match self {
            Self::Decimal(_) | Self::Bits(_) | Self::Word(_) | Self::Here => Vec::new(),
            Self::Named(label) => vec![label],
            Self::Sum(terms) => terms.iter().flat_map(Self::labels).collect(),
            Self::Binary(_, sides) => sides.iter().flat_map(Self::labels).collect(),
            Self::Low(inner) | Self::High(inner) => inner.labels(),
        }
    }

    pub fn renamed(&self, rename: &mut dyn FnMut(&Label) -> Label) -> Self {
        match self {
            Self::Decimal(_) | Self::Bits(_) | Self::Word(_) | Self::Here => self.clone(),
            Self::Named(label) => Self::Named(rename(label)),
            Self::Sum(terms) => Self::Sum(terms.iter().map(|it| it.renamed(rename)).collect()),
            Self::Binary(operator, sides) => {
                Self::Binary(*operator, Box::new(sides.each_ref().map(|it| it.renamed(rename))))
            }
            Self::Low(inner) => low(inner.renamed(rename)),
            Self::High(inner) => high(inner.renamed(rename)),
        }
    }

    /// Writes it as an operand of `outer`, or with none, of `low` or `high`.
    fn write_under(&self, outer: Option<Operator>, f: &mut fmt::Formatter) -> fmt::Result {
        let own = match self {
            Self::Sum(_) => Some(Operator::Plus),
            Self::Binary(operator, _) => Some(*operator),
            _ => None,
        };
        if own > outer { write!(f, "({self})") } else { write!(f, "{self}") }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Decimal(number) => write!(f, "{number}"),
            Self::Bits(bits) => write!(f, "${bits:02X}"),
            Self::Word(word) => write!(f, "${word:04X}"),
            Self::Here => f.write_str("$"),
            Self::Named(label) => label.fmt(f),
            Self::Sum(terms) => terms.iter().enumerate().try_for_each(|(index, term)| {
                if index > 0 && !matches!(term, Self::Decimal(..0)) {
                    f.write_str("+")?;
                }
                term.write_under(Some(Operator::Plus), f)
            }),
            Self::Binary(operator, sides) => {
                sides[0].write_under(Some(*operator), f)?;
                operator.fmt(f)?;
                sides[1].write_under(Some(*operator), f)
            }
            Self::Low(inner) => f.write_str("low ").and_then(|()| inner.write_under(None, f)),
            Self::High(inner) => f.write_str("high ").and_then(|()| inner.write_under(None, f)),
        }
    }
}

macro_rules! numbers_from {
    ($($value:ident: $type:ty => $number:expr),+) => {
        $(impl From<$type> for Number {
            fn from($value: $type) -> Self {
                $number
            }
        })+
    };
}

numbers_from! {
    number: i32 => Self::Decimal(number),
    number: u8 => Self::Decimal(number.into()),
    number: usize => Self::Decimal(number as i32),
    number: &Number => number.clone(),
    label: Label => Self::Named(label),
    label: &Label => Self::Named(label.into()),
    symbol: Symbol => Self::Named(symbol.into()),
    location: &Location => Self::Named(location.into())
}

macro_rules! sums_from {
    ($($type:ty),+) => {
        $(impl<T: Into<Number>> Add<T> for $type {
            type Output = Number;

            fn add(self, other: T) -> Number {
                Operator::Plus.of(self, other)
            }
        })+
    };
}

sums_from!(Number, Label, Symbol);
