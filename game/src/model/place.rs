//! Expressions that stand for an actor or a place.

use std::sync::Arc;

use super::{Block, KindId, Routine, Slot, Type, Value};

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
    Routine(Box<Routine>),
    /// What a variable holds once some statements have run. [`NOWHERE`] there is nobody's place.
    Result(Arc<Block>, Box<Slot>),
}

/// As a word, a place whose y is 255.
pub const NOWHERE: i32 = -1;

impl Place {
    /// Can it be that of an actor who is not alive?
    pub fn may_be_nobodys(&self) -> bool {
        !matches!(self, Self::Actor(Actor::Me(_)) | Self::Point(_) | Self::Read(_))
    }
}
