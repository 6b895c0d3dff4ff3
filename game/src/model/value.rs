//! Checked expressions.

use std::ops::RangeInclusive;

use super::KindId;

const ANY_NUMBER: RangeInclusive<i32> = i16::MIN as i32..=i16::MAX as i32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Actor {
    /// The one whose script this is.
    Me(KindId),
    Nearest(KindId),
    /// By its index among its kind.
    Placed(KindId, usize),
}

impl Actor {
    pub fn kind(self) -> KindId {
        match self {
            Self::Me(kind) | Self::Nearest(kind) | Self::Placed(kind, _) => kind,
        }
    }
}

#[derive(Clone)]
pub enum Place {
    Actor(Actor),
    Point(Value, Value),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

/// A signed 16-bit number.
#[derive(Clone)]
pub enum Value {
    Constant(i16),
    Coordinate(Actor, Axis),
    Arithmetic(Arithmetic, Box<[Value; 2]>),
    Distance(Box<[Place; 2]>, Rounding),
    /// From 0 to one less than this, which is at most 256.
    Random(u16),
}

/// What becomes of a distance that is not whole. Each comparison has one that keeps it exact.
#[derive(Clone, Copy)]
pub enum Rounding {
    Down,
    Up,
    /// It becomes the lowest number there is, to be equal to no distance.
    Refuse,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Mod,
}

impl Arithmetic {
    pub fn apply(self, left: i16, right: i16) -> i16 {
        match self {
            Self::Add => left.wrapping_add(right),
            Self::Subtract => left.wrapping_sub(right),
            Self::Multiply => left.wrapping_mul(right),
            Self::Divide | Self::Mod if right == 0 => 0,
            Self::Divide => left.wrapping_div(right),
            Self::Mod => left.wrapping_rem(right),
        }
    }
}

impl Value {
    pub fn arithmetic(operation: Arithmetic, left: Self, right: Self) -> Self {
        match (left, right) {
            (Self::Constant(left), Self::Constant(right)) => {
                Self::Constant(operation.apply(left, right))
            }
            (left, right) => Self::Arithmetic(operation, Box::new([left, right])),
        }
    }

    /// Bounds on the value, by which the generator knows when a byte will do.
    pub fn range(&self) -> RangeInclusive<i32> {
        match self {
            Self::Constant(number) => (*number).into()..=(*number).into(),
            Self::Coordinate(_, Axis::X) => 0..=255,
            Self::Coordinate(_, Axis::Y) => 0..=191,
            Self::Random(below) => 0..=i32::from(*below) - 1,
            Self::Distance(..) => ANY_NUMBER,
            Self::Arithmetic(operation, operands) => {
                let [(a, b), (c, d)] = operands.each_ref().map(|it| it.range().into_inner());
                let (least, most) = match operation {
                    Arithmetic::Add => (a + c, b + d),
                    Arithmetic::Subtract => (a - d, b - c),
                    _ if a < 0 || c < 0 => return ANY_NUMBER,
                    Arithmetic::Multiply => (a * c, b * d),
                    Arithmetic::Divide => (0, b / c.max(1)),
                    Arithmetic::Mod => (0, b.min(d)),
                };
                let wraps = !ANY_NUMBER.contains(&least) || !ANY_NUMBER.contains(&most);
                if wraps { ANY_NUMBER } else { least..=most }
            }
        }
    }

    pub fn is_within(&self, limits: &RangeInclusive<i32>) -> bool {
        let range = self.range();
        limits.contains(range.start()) && limits.contains(range.end())
    }
}

#[derive(Clone)]
pub enum Condition {
    Not(Box<Condition>),
    And(Box<[Condition; 2]>),
    Or(Box<[Condition; 2]>),
    Compare(Comparison, Value, Value),
    /// The actor is in the state with this index.
    Is(Actor, usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Comparison {
    /// The comparison that says the same with its sides exchanged.
    pub fn reversed(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::LessOrEqual => Self::GreaterOrEqual,
            Self::Greater => Self::Less,
            Self::GreaterOrEqual => Self::LessOrEqual,
            symmetric => symmetric,
        }
    }
}
