//! What is left of the text once macros, conditions and includes have had their say.

use zxkit_formats::Address;
use zxkit_source::Span;

use super::expression::Expression;
use super::saves::SaveRequest;
use super::symbols::{SymbolId, Symbols};
use super::warnings::Warnings;
use crate::isa::Instruction;

#[derive(Default)]
pub struct Program {
    pub items: Vec<Item>,
    pub symbols: Symbols,
    pub entry: Option<Expression>,
    pub is_128k: bool,
    /// It has `device zxspectrum48` or `zxspectrum128`.
    pub is_spectrum: bool,
    pub warnings: Warnings,
    /// With `device` or `output`, the same addresses may be meant for several files.
    pub may_overwrite: bool,
}

pub struct Item {
    pub kind: ItemKind,
    /// Where its bytes are put.
    pub address: u32,
    /// The value of `$`, which `disp` can part from the address.
    pub runs_at: u32,
    /// The bank that its bytes are put in, if the source says.
    pub bank: Option<u8>,
    /// Where its bytes are among those of all the items.
    pub code: std::ops::Range<usize>,
    pub span: Span,
    pub comment: Option<Span>,
    /// Its text says all that there is to it: no macro or shorthand had a hand in it.
    pub is_as_written: bool,
    /// A value that is too large is cut with a warning, and not refused.
    pub may_be_cut: bool,
}

#[derive(Clone)]
pub enum ItemKind {
    /// A line with nothing but perhaps a comment.
    Remark,
    Label(SymbolId),
    Equate(SymbolId),
    Origin,
    Instruction(Instruction<Expression>),
    Data(Width, Vec<Expression>),
    Fill {
        count: u32,
        /// With none, memory keeps what it has.
        value: Option<Expression>,
    },
    Binary(Vec<u8>),
    Assertion {
        condition: Expression,
        message: Option<String>,
    },
    Display(Vec<Shown>),
    Warning(String),
    Page {
        slot: u8,
        page: u8,
    },
    Save(Box<SaveRequest>),
    /// The file that the bytes from here on go to as well.
    Output(Option<String>),
    /// The tape that gets them as a block, and its flag.
    TapeOutput(Option<(String, Expression)>),
}

/// In bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    Byte = 1,
    Word = 2,
    ThreeBytes = 3,
    DoubleWord = 4,
}

/// A part of what `display` prints.
#[derive(Clone)]
pub enum Shown {
    Text(String),
    Number(Notation, Expression),
}

#[derive(Clone, Copy)]
pub enum Notation {
    Hexadecimal,
    Decimal,
    Both,
}

impl Item {
    /// Where it runs.
    pub fn place(&self) -> Address {
        Address::new(self.runs_at as u16, self.bank.filter(|_| self.runs_at == self.address))
    }
}

impl ItemKind {
    pub fn size(&self) -> usize {
        match self {
            Self::Instruction(instruction) => {
                instruction.cost().map_or(0, |cost| cost.bytes.into())
            }
            Self::Data(width, values) => *width as usize * values.len(),
            Self::Fill { count, .. } => *count as usize,
            Self::Binary(bytes) => bytes.len(),
            _ => 0,
        }
    }
}
