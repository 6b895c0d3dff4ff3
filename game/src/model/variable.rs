//! Variables, and what they can hold.

use super::{ANY_NUMBER, Actor, KindId, Range, Value};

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

/// A variable or a table that has an address of its own.
pub struct Global {
    pub label: String,
    /// What it holds at first. This gives its size too.
    pub initial: Vec<u8>,
    pub life: Life,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Life {
    /// It starts afresh with each game.
    Game,
    /// It lasts as long as the program.
    Program,
}

pub struct Variable {
    pub name: String,
    pub owner: Option<KindId>,
    /// As in a [`Slot`].
    pub label: String,
    pub of_type: Type,
    /// How many elements it has, if it is an array.
    pub length: Option<usize>,
}

impl Variable {
    pub fn bytes(&self) -> usize {
        self.of_type.bytes() * self.length.unwrap_or(1)
    }
}

/// A variable, an array or a field that can refer to actors.
#[derive(Clone)]
pub struct Referrer {
    /// As in a [`Slot`].
    pub label: String,
    /// The kind in each of whose records it is.
    pub owner: Option<KindId>,
    pub length: usize,
}
