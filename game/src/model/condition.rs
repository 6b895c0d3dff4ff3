//! Expressions that hold or do not.

use zxkit_formats::Key;

use super::{Actor, KindId, Place, Total, Value};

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
    /// A key has gone down since this was last asked.
    NewKey,
    /// The running actor is in the turns, and is not resting while a screen is shown.
    TakesTurns,
    Pixel(Place),
    Sees(Box<SightTest>),
    /// The running actor is known to have a way to a place, or known to have none.
    Way {
        target: Place,
        is_there: bool,
    },
    /// The running actor could not move this far.
    Blocked(Box<[Value; 2]>),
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

/// The running actor's look for something, which sets its `last_seen` if it finds it.
#[derive(Clone)]
pub struct SightTest {
    pub target: Place,
    /// A byte.
    pub range: Value,
    /// Its whole angle, in degrees.
    pub cone: Option<i32>,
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
