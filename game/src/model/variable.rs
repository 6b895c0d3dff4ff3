//! Variables, and what they can hold.

use super::{ANY_NUMBER, Actor, Block, KindId, Range, Value};
use crate::runtime::Symbol;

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

/// What names an address or, in a slot that has an owner, a place in the owner's record.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Location {
    /// The label of one that the author declared, or that the checker made for a script.
    Variable(String),
    Runtime(Symbol),
    /// A label in the game's own assembly.
    Assembly(String),
}

impl Location {
    pub fn label(&self) -> &str {
        match self {
            Self::Variable(label) | Self::Assembly(label) => label,
            Self::Runtime(symbol) => symbol.name(),
        }
    }
}

impl From<String> for Location {
    fn from(label: String) -> Self {
        Self::Variable(label)
    }
}

impl From<Symbol> for Location {
    fn from(symbol: Symbol) -> Self {
        Self::Runtime(symbol)
    }
}

impl PartialEq<Symbol> for Location {
    fn eq(&self, symbol: &Symbol) -> bool {
        *self == Self::Runtime(*symbol)
    }
}

/// Somewhere that a value is kept.
#[derive(Clone)]
pub struct Slot {
    pub location: Location,
    pub of_type: Type,
    pub owner: Option<Box<Actor>>,
    /// Which element of an array it is, from 1, and how many there are.
    pub index: Option<(Box<Value>, usize)>,
}

impl Slot {
    pub fn global(location: impl Into<Location>, of_type: Type) -> Self {
        Self { location: location.into(), of_type, owner: None, index: None }
    }

    pub fn of(self, owner: Actor) -> Self {
        Self { owner: Some(owner.into()), ..self }
    }

    /// The same variable, read once `block` has run. It is taken for an array of one, whose index
    /// runs the block, so that it can stand wherever a variable can.
    pub fn after(self, block: Block) -> Self {
        Self { index: Some((Value::After(block.into(), Box::new(1.into())).into(), 1)), ..self }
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
    /// Whether a kind's script keeps a value here only until it returns.
    pub is_temporary: bool,
    /// The label of the one whose memory it shares, which is its twin in a related kind.
    pub same_as: Option<String>,
}

impl Global {
    pub fn new(slot: &Slot, initial: Vec<u8>, life: Life) -> Self {
        let label = slot.location.label().to_owned();
        Self { label, initial, life, is_temporary: false, same_as: None }
    }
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
    /// Of its [`Location`].
    pub label: String,
    pub of_type: Type,
    /// How many elements it has, if it is an array.
    pub length: Option<usize>,
}

impl Variable {
    pub fn is_at(&self, location: &Location) -> bool {
        matches!(location, Location::Variable(label) if *label == self.label)
    }

    pub fn bytes(&self) -> usize {
        self.of_type.bytes() * self.length.unwrap_or(1)
    }
}

/// A variable, an array or a field that can refer to actors.
#[derive(Clone)]
pub struct Referrer {
    pub location: Location,
    /// The kind in each of whose records it is.
    pub owner: Option<KindId>,
    pub length: usize,
}
