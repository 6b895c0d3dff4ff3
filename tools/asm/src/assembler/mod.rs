//! The assembler. No instruction's size depends on its numbers, so one pass over the text gives
//! every address, and a second over the items that it made fills the numbers in.

mod budget;
mod data;
mod dialect;
mod emit;
pub(crate) mod expression;
mod keywords;
mod line;
mod macros;
mod operands;
pub(crate) mod program;
mod reader;
mod saves;
mod shorthand;
pub(crate) mod symbols;
mod text;

use zxkit_source::{Diagnostic, FileId, Files, Sources, Span};

use crate::Assembly;
pub use dialect::Dialect;

const MAX_ERRORS: usize = 50;

/// A way to assemble. The default is sjasmplus's dialect, with no prelude and no guest.
#[derive(Clone, Debug, Default)]
pub struct Assembler {
    dialect: Dialect,
    prelude: Option<FileId>,
    guest: Option<Span>,
}

impl Assembler {
    /// The dialect of the program and its prelude. An `include` may name another.
    pub fn dialect(self, dialect: Dialect) -> Self {
        Self { dialect, ..self }
    }

    /// Reads this file before the program.
    pub fn prelude(self, file: FileId) -> Self {
        Self { prelude: Some(file), ..self }
    }

    /// Marks whole lines of the program as somebody else's. They and what they include may not
    /// move or end the program, and their macros and `define`s stay among them.
    pub fn guest(self, lines: Span) -> Self {
        Self { guest: Some(lines), ..self }
    }

    /// Assembles `file`, adding whatever it includes to `sources`. A refusal has at least one
    /// error, and gives up after about fifty.
    pub fn assemble(
        &self,
        sources: &mut Sources,
        file: FileId,
        files: &dyn Files,
    ) -> Result<Assembly, Vec<Diagnostic>> {
        emit::emit(reader::read(self, sources, file, files)?)
    }
}

/// Assembles `file` in the default way.
pub fn assemble(
    sources: &mut Sources,
    file: FileId,
    files: &dyn Files,
) -> Result<Assembly, Vec<Diagnostic>> {
    Assembler::default().assemble(sources, file, files)
}

fn error_at(span: Span, message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(message).at(span)
}
