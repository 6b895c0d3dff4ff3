//! Expressions that stand for a number.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Actor, Axis, Block, Comparison, Condition, KindId, Place, Routine, Slot, Total, Type};

pub type Range = RangeInclusive<i32>;

pub const BYTE: Range = 0..=255;
pub const ANY_NUMBER: Range = i16::MIN as i32..=i16::MAX as i32;

/// A signed 16-bit number.
#[derive(Clone)]
pub enum Value {
    Constant(i16),
    Read(Slot),
    /// Of a place, or of an actor wherever it is. The range is what is known of it.
    Coordinate(Place, Axis, Range),
    Arithmetic(Arithmetic, Box<[Value; 2]>),
    /// The first times the second over the third, with nothing lost on the way.
    Scale(Box<[Value; 3]>),
    Absolute(Box<Value>),
    /// In 256ths, of so many degrees.
    Sine(Box<Value>),
    Distance(Box<[Place; 2]>, Rounding),
    /// From 0 to one less than this.
    Random(Box<Value>),
    Count(KindId),
    Attribute(Place),
    Tile(Place),
    Routine(Box<Routine>),
    /// 1 or 0.
    Truth(Box<Condition>),
    /// As near to a total as a number can be.
    Clamped(Total),
    /// What a value is once some statements have run.
    After(Arc<Block>, Box<Value>),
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
    Min,
    Max,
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
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        }
    }

    fn range(self, left: Range, right: Range) -> Range {
        let [(a, b), (c, d)] = [left, right].map(Range::into_inner);
        let (least, most) = match self {
            Self::Add => (a + c, b + d),
            Self::Subtract => (a - d, b - c),
            Self::Min => (a.min(c), b.min(d)),
            Self::Max => (a.max(c), b.max(d)),
            _ if a < 0 || c < 0 => return ANY_NUMBER,
            Self::Multiply => (a * c, b * d),
            Self::Divide => (0, b / c.max(1)),
            Self::Mod => (0, b.min((d - 1).max(0))),
        };
        let wraps = !ANY_NUMBER.contains(&least) || !ANY_NUMBER.contains(&most);
        if wraps { ANY_NUMBER } else { least..=most }
    }
}

impl Value {
    pub fn with(self, operation: Arithmetic, right: impl Into<Self>) -> Self {
        match (self, operation, right.into()) {
            (Self::Constant(left), _, Self::Constant(right)) => {
                Self::Constant(operation.apply(left, right))
            }
            (left, Arithmetic::Add | Arithmetic::Subtract, Self::Constant(0)) => left,
            (left, _, right) => Self::Arithmetic(operation, Box::new([left, right])),
        }
    }

    pub fn scaled(self, times: impl Into<Self>, over: impl Into<Self>) -> Self {
        match [self, times.into(), over.into()] {
            [Self::Constant(a), Self::Constant(b), Self::Constant(c)] => {
                let quotient = (i32::from(a) * i32::from(b)).checked_div(c.into());
                Self::Constant(quotient.unwrap_or(0) as i16)
            }
            operands => Self::Scale(Box::new(operands)),
        }
    }

    pub fn compared(self, comparison: Comparison, right: impl Into<Self>) -> Condition {
        Condition::Compare(comparison, self, right.into())
    }

    pub fn equals(self, right: impl Into<Self>) -> Condition {
        self.compared(Comparison::Equal, right)
    }

    pub fn not_zero(self) -> Condition {
        self.compared(Comparison::NotEqual, 0)
    }

    pub fn constant(&self) -> Option<i32> {
        if let Self::Constant(number) = *self { Some(number.into()) } else { None }
    }

    /// Bounds on the value, by which the generator knows when a byte will do.
    pub fn range(&self) -> Range {
        match self {
            Self::Constant(number) => (*number).into()..=(*number).into(),
            // Nobody's variables are all 0.
            Self::Read(Slot { of_type: Type::Byte(_, most), owner: Some(owner), .. })
                if !matches!(**owner, Actor::Me(_)) =>
            {
                0..=(*most).into()
            }
            Self::Read(slot) => slot.of_type.range(),
            Self::Coordinate(_, _, range) => range.clone(),
            Self::Arithmetic(operation, sides) => {
                operation.range(sides[0].range(), sides[1].range())
            }
            Self::Absolute(inner) => match inner.range().into_inner() {
                (least, _) if least == *ANY_NUMBER.start() => ANY_NUMBER,
                (least, most) => 0..=least.abs().max(most.abs()),
            },
            Self::Sine(_) => -256..=256,
            Self::Random(below) => 0..=(*below.range().end() - 1).max(0),
            Self::Count(_) | Self::Attribute(_) | Self::Tile(_) | Self::Routine(_) => BYTE,
            Self::Truth(_) => 0..=1,
            Self::After(_, value) => value.range(),
            Self::Scale(_) | Self::Distance(..) | Self::Clamped(_) => ANY_NUMBER,
        }
    }

    /// Is it sure that working it out changes nothing?
    pub fn is_pure(&self) -> bool {
        let is_known =
            |actor: &Actor| matches!(actor, Actor::Me(_) | Actor::Nearest(_) | Actor::First(_));
        match self {
            Self::Constant(_) | Self::Count(_) => true,
            Self::Read(Slot { owner, index, .. }) => {
                owner.as_deref().is_none_or(is_known) && index.iter().all(|it| it.0.is_pure())
            }
            Self::Coordinate(Place::Actor(actor), ..) => is_known(actor),
            Self::Arithmetic(_, sides) => sides.iter().all(Self::is_pure),
            Self::Absolute(inner) | Self::Sine(inner) => inner.is_pure(),
            _ => false,
        }
    }

    /// What is sure to hold it.
    pub fn smallest_type(&self) -> Type {
        if self.is_within(&BYTE) { Type::BYTE } else { Type::Number }
    }

    pub fn is_within(&self, limits: &Range) -> bool {
        let range = self.range();
        limits.contains(range.start()) && limits.contains(range.end())
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Constant(number as i16)
    }
}
