//! Expressions that stand for a number.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Actor, Axis, Block, Comparison, Condition, KindId, Place, Routine, Slot, Total, Type};

pub type Range = RangeInclusive<i32>;
/// The least and the most, with room for a product of totals.
pub type Bounds = (i64, i64);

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

/// How a distance that is not whole is rounded. Each comparison picks the way that keeps it exact.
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

    /// Bounds on the result, if nothing wraps round.
    pub fn bounds(self, (a, b): Bounds, (c, d): Bounds) -> Bounds {
        let extremes = |all: &[i64]| {
            all.iter().fold((i64::MAX, i64::MIN), |(l, m), &it| (l.min(it), m.max(it)))
        };
        match self {
            Self::Add => (a + c, b + d),
            Self::Subtract => (a - d, b - c),
            Self::Min => (a.min(c), b.min(d)),
            Self::Max => (a.max(c), b.max(d)),
            Self::Multiply => extremes(&[a * c, a * d, b * c, b * d]),
            Self::Divide => {
                // A quotient is largest for the divisors that are nearest to 0.
                let divisors = [c, d, 1.clamp(c, d), (-1).clamp(c, d), 0.clamp(c, d)];
                let quotients = divisors.map(|by| [a, b].map(|it| it.checked_div(by).unwrap_or(0)));
                extremes(quotients.as_flattened())
            }
            Self::Mod => {
                let most = (c.abs().max(d.abs()) - 1).max(0);
                (a.clamp(-most, 0), b.clamp(0, most))
            }
        }
    }
}

/// Bounds that are past 16 bits say nothing of a number, which wraps round.
fn wrapped((least, most): Bounds) -> Range {
    match (i16::try_from(least), i16::try_from(most)) {
        (Ok(least), Ok(most)) => least.into()..=most.into(),
        _ => ANY_NUMBER,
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
                wrapped(operation.bounds(sides[0].bounds(), sides[1].bounds()))
            }
            Self::Scale(operands) => {
                let [first, times, over] = operands.each_ref().map(Self::bounds);
                wrapped(Arithmetic::Divide.bounds(Arithmetic::Multiply.bounds(first, times), over))
            }
            Self::Absolute(inner) => match inner.range().into_inner() {
                (least, _) if least == *ANY_NUMBER.start() => ANY_NUMBER,
                (least, most) => 0..=least.abs().max(most.abs()),
            },
            Self::Sine(_) => -256..=256,
            Self::Random(below) => 0..=(*below.range().end() - 1).max(0),
            Self::Routine(routine) if routine.gives_word => ANY_NUMBER,
            Self::Count(_) | Self::Attribute(_) | Self::Tile(_) | Self::Routine(_) => BYTE,
            Self::Truth(_) => 0..=1,
            Self::After(_, value) => value.range(),
            Self::Distance(..) | Self::Clamped(_) => ANY_NUMBER,
        }
    }

    pub fn bounds(&self) -> Bounds {
        let (least, most) = self.range().into_inner();
        (least.into(), most.into())
    }

    /// Is it sure that the two read the same variable or coordinate, or are the same constant?
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Constant(one), Self::Constant(other)) => one == other,
            (Self::Read(one), Self::Read(other)) => is_same_slot(one, other),
            (
                Self::Coordinate(Place::Actor(one), axis, _),
                Self::Coordinate(Place::Actor(other), other_axis, _),
            ) => axis == other_axis && is_same_actor(one, other),
            (Self::Arithmetic(operation, one), Self::Arithmetic(other_operation, other)) => {
                operation == other_operation
                    && one[0].is_same(&other[0])
                    && one[1].is_same(&other[1])
            }
            _ => false,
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

    /// The smallest type that is sure to hold it.
    pub fn smallest_type(&self) -> Type {
        if self.is_within(&BYTE) { Type::BYTE } else { Type::Number }
    }

    pub fn is_within(&self, limits: &Range) -> bool {
        let range = self.range();
        limits.contains(range.start()) && limits.contains(range.end())
    }
}

fn is_same_slot(one: &Slot, other: &Slot) -> bool {
    one.location == other.location
        && one.owner.iter().zip(&other.owner).all(|(one, other)| is_same_actor(one, other))
        && one.index.iter().zip(&other.index).all(|(one, other)| one.0.is_same(&other.0))
}

fn is_same_actor(one: &Actor, other: &Actor) -> bool {
    match (one, other) {
        (Actor::Me(kind), Actor::Me(other))
        | (Actor::Nearest(kind), Actor::Nearest(other))
        | (Actor::First(kind), Actor::First(other)) => kind == other,
        (Actor::Nth(kind, nth), Actor::Nth(other, other_nth)) => {
            kind == other && nth.is_same(other_nth)
        }
        (Actor::Read(one), Actor::Read(other)) => is_same_slot(one, other),
        _ => false,
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Constant(number as i16)
    }
}
