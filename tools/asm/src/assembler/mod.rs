//! The assembler. No instruction's size depends on its numbers, so one pass over the text gives
//! every address, and a second over the items that it made fills the numbers in.

mod directives;
mod emit;
pub(crate) mod expression;
mod lexer;
mod line;
mod macros;
mod operands;
mod reader;
pub(crate) mod symbols;

use zxkit_source::{Diagnostic, FileId, Files, Sources, Span};

use crate::Assembly;
use crate::isa::Instruction;
use expression::Expression;
use symbols::SymbolId;

/// Assembles `file`, adding whatever it includes to `sources`.
pub fn assemble(
    sources: &mut Sources,
    file: FileId,
    files: &dyn Files,
) -> Result<Assembly, Vec<Diagnostic>> {
    emit::emit(reader::read(sources, file, files)?)
}

/// What is left of the text once macros, conditions and includes have had their say.
pub(crate) struct Program {
    pub items: Vec<Item>,
    pub symbols: symbols::Symbols,
    pub entry: Option<Expression>,
}

pub(crate) struct Item {
    pub kind: ItemKind,
    pub address: u32,
    pub span: Span,
    pub comment: Option<Span>,
}

pub(crate) enum ItemKind {
    /// A line with nothing but perhaps a comment.
    Remark,
    Label(SymbolId),
    Equate(SymbolId),
    Origin,
    Instruction(Instruction<Expression>),
    Bytes(Vec<Expression>),
    Words(Vec<Expression>),
    Fill {
        count: u32,
        value: Expression,
    },
    Binary(Vec<u8>),
    Assertion {
        condition: Expression,
        message: Option<String>,
    },
}

impl ItemKind {
    pub fn size(&self) -> usize {
        match self {
            Self::Instruction(instruction) => {
                instruction.cost().map_or(0, |cost| cost.bytes.into())
            }
            Self::Bytes(bytes) => bytes.len(),
            Self::Words(words) => 2 * words.len(),
            Self::Fill { count, .. } => *count as usize,
            Self::Binary(bytes) => bytes.len(),
            _ => 0,
        }
    }
}
