//! The names in generated code.

use std::fmt;

use zxkit_asm::Assembly;

use crate::model::{Location, Variable};
use crate::runtime::Symbol;

/// Makes a [`Label::Global`] as `format!` would. It links nothing, whatever it spells.
macro_rules! label {
    ($($format:tt)+) => {
        $crate::generate::code::Label::Global(format!($($format)+))
    };
}

/// The compiler's own have a dot in them, and so cannot be the runtime's or an author's.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Label {
    /// Code that uses it has the runtime link it.
    Runtime(Symbol),
    /// It is private to the routine that it is in.
    Local(String),
    Global(String),
    /// A script's variable, which no interrupt changes.
    Variable(String),
    /// The first record of a kind.
    Pool(String),
}

impl Label {
    pub fn name(&self) -> &str {
        match self {
            Self::Runtime(symbol) => symbol.name(),
            Self::Local(name) | Self::Global(name) | Self::Variable(name) | Self::Pool(name) => {
                name
            }
        }
    }

    pub fn is_local(&self) -> bool {
        matches!(self, Self::Local(_))
    }

    /// Its value, if the program has it.
    pub fn value_in(&self, program: &Assembly) -> Option<u16> {
        program.symbol(self.name())
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl From<Symbol> for Label {
    fn from(symbol: Symbol) -> Self {
        Self::Runtime(symbol)
    }
}

impl From<&Self> for Label {
    fn from(label: &Self) -> Self {
        label.clone()
    }
}

impl From<&Variable> for Label {
    fn from(variable: &Variable) -> Self {
        Self::Variable(variable.label.clone())
    }
}

impl From<&Location> for Label {
    fn from(location: &Location) -> Self {
        match location {
            Location::Variable(name) => Self::Variable(name.clone()),
            Location::Assembly(name) => Self::Global(name.clone()),
            Location::Runtime(symbol) => Self::Runtime(*symbol),
        }
    }
}
