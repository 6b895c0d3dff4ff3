//! Expressions that hold or do not.

use zxkit_formats::Key;

use super::{Actor, KindId, Place, Total, Value};

#[derive(Clone)]
pub enum Condition {
    /// A constant. The code that it rules out is not checked.
    Known(bool),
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
        if let Self::Known(holds) = self { Self::Known(!holds) } else { Self::Not(self.into()) }
    }

    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Known(true), it) | (it @ Self::Known(false), _) | (it, Self::Known(true)) => it,
            sides => Self::And(Box::new(sides.into())),
        }
    }

    pub fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Known(false), it) | (it @ Self::Known(true), _) | (it, Self::Known(false)) => it,
            sides => Self::Or(Box::new(sides.into())),
        }
    }

    /// Whether it holds, if constants settle that.
    pub fn constant(&self) -> Option<bool> {
        match self {
            Self::Known(holds) => Some(*holds),
            Self::Not(inner) => inner.constant().map(|holds| !holds),
            Self::And(sides) | Self::Or(sides) => {
                let settles = matches!(self, Self::Or(_));
                let [one, other] = sides.each_ref().map(Self::constant);
                if [one, other].contains(&Some(settles)) { Some(settles) } else { one.and(other) }
            }
            Self::Compare(comparison, left, right) => {
                Some(comparison.holds(left.constant()?, right.constant()?))
            }
            _ => None,
        }
    }
}

/// A `sees` by the running actor. It sets the actor's `last_seen` if the target is seen.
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
    fn holds(self, left: i32, right: i32) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::Less => left < right,
            Self::LessOrEqual => left <= right,
            Self::Greater => left > right,
            Self::GreaterOrEqual => left >= right,
        }
    }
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
