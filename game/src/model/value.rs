//! Checked expressions.

use std::ops::RangeInclusive;
use std::sync::Arc;

use zxkit_formats::Key;

use super::{Axis, Block, KindId};

pub type Range = RangeInclusive<i32>;

pub const BYTE: Range = 0..=255;
pub const ANY_NUMBER: Range = i16::MIN as i32..=i16::MAX as i32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Type {
    /// One that is kept from the first of these to the second.
    Byte(u8, u8),
    Number,
    Fraction,
    Digits(u8),
    Place,
    /// Of this kind or one built on it, if that is known.
    Actor(Option<KindId>),
}

impl Type {
    pub const BYTE: Self = Self::Byte(0, 255);

    pub fn bytes(self) -> usize {
        match self {
            Self::Byte(..) => 1,
            Self::Digits(_) => 4,
            _ => 2,
        }
    }

    pub fn range(self) -> Range {
        match self {
            Self::Byte(least, most) => least.into()..=most.into(),
            Self::Digits(digits) => 0..=10_i32.pow(digits.into()) - 1,
            _ => ANY_NUMBER,
        }
    }
}

/// Somewhere that a value is kept.
#[derive(Clone)]
pub struct Slot {
    /// The name of its address or, if it has an owner, of its place in the owner's record.
    pub label: String,
    pub of_type: Type,
    pub owner: Option<Box<Actor>>,
    /// Which element of an array it is, from 1, and how many there are.
    pub index: Option<(Box<Value>, usize)>,
}

impl Slot {
    pub fn global(label: impl Into<String>, of_type: Type) -> Self {
        Self { label: label.into(), of_type, owner: None, index: None }
    }

    pub fn of(self, owner: Actor) -> Self {
        Self { owner: Some(owner.into()), ..self }
    }

    pub fn first_element(&self) -> Self {
        Self { index: None, ..self.clone() }
    }

    pub fn read(&self) -> Value {
        Value::Read(self.clone())
    }
}

#[derive(Clone)]
pub enum Actor {
    /// The one whose script this is.
    Me(KindId),
    Nearest(KindId),
    /// The first of a kind that is alive.
    First(KindId),
    /// By its place in its kind's pool, from 1.
    Nth(KindId, Box<Value>),
    Read(Slot),
    Nobody,
}

impl Actor {
    pub fn kind(&self) -> Option<KindId> {
        match *self {
            Self::Me(kind) | Self::Nearest(kind) | Self::First(kind) | Self::Nth(kind, _) => {
                Some(kind)
            }
            Self::Read(Slot { of_type: Type::Actor(kind), .. }) => kind,
            _ => None,
        }
    }
}

/// A pixel of the screen.
#[derive(Clone)]
pub enum Place {
    Actor(Actor),
    Point(Box<[Value; 2]>),
    Read(Slot),
    /// So many pixels along an actor's heading.
    Ahead(Box<Value>, Actor),
    /// The running actor's place in its formation.
    Post,
    Routine(Box<super::Routine>),
}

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
    Routine(Box<super::Routine>),
    /// 1 or 0.
    Truth(Box<Condition>),
    /// As near to a total as a number can be.
    Clamped(Total),
    /// What a value is once some statements have run.
    After(Arc<Block>, Box<Value>),
}

/// A sum that is worked out in 32 bits. Each term says whether it is taken away.
#[derive(Clone)]
pub struct Total(pub Vec<(bool, Term)>);

#[derive(Clone)]
pub enum Term {
    Constant(i32),
    Digits(Slot),
    Value(Value),
    /// A whole number, in the parts that a fraction has.
    InParts(Value),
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

#[derive(Clone)]
pub enum Condition {
    Not(Box<Condition>),
    And(Box<[Condition; 2]>),
    Or(Box<[Condition; 2]>),
    Compare(Comparison, Value, Value),
    /// Compares a total with 0.
    CompareTotal(Comparison, Total),
    /// A byte has one of these bits.
    HasBit(Value, u8),
    /// A byte is one of these.
    OneOf(Value, Vec<u8>),
    /// The actor is in the state with this index.
    InState(Actor, usize),
    OfKind(Actor, KindId),
    Alive(Actor),
    Same(Box<[Actor; 2]>),
    KeyDown(Key),
    AnyKeyDown,
    Pixel(Place),
    Sees(Box<Glance>),
    /// The running actor is known to have a way to a place, or known to have none.
    Way {
        target: Place,
        is_there: bool,
    },
    /// The running actor could not move this far.
    Blocked(Box<[Value; 2]>),
}

/// The running actor's look for something, which sets its `last_seen` if it finds it.
#[derive(Clone)]
pub struct Glance {
    pub target: Place,
    /// A byte.
    pub range: Value,
    /// Its whole angle, in degrees.
    pub cone: Option<i32>,
}

impl Condition {
    pub fn negated(self) -> Self {
        Self::Not(self.into())
    }

    pub fn and(self, other: Self) -> Self {
        Self::And(Box::new([self, other]))
    }

    pub fn or(self, other: Self) -> Self {
        Self::Or(Box::new([self, other]))
    }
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
