//! The assembler. No instruction's size depends on its numbers, so one pass over the text gives
//! every address, and a second over the items that it made fills the numbers in.

mod banks;
mod budget;
mod data;
mod dialect;
mod emit;
pub(crate) mod expression;
mod keywords;
mod line;
mod macros;
mod mentions;
mod operands;
pub(crate) mod program;
mod reader;
mod reading;
mod refusal;
mod saves;
mod shorthand;
pub(crate) mod symbols;
mod text;
pub(crate) mod warnings;

use zxkit_source::{Diagnostic, FileId, Files, Sources, Span};

use crate::Assembly;
pub use dialect::Dialect;
pub use mentions::Mentions;
use reader::Reader;
pub use refusal::Refusal;
pub use text::load;

const MAX_ERRORS: usize = 50;

/// A way to assemble. The default is sjasmplus's dialect, with no prelude and no guest.
#[derive(Clone, Debug, Default)]
pub struct Assembler {
    dialect: Dialect,
    prelude: Option<FileId>,
    guest: Option<Span>,
    is_generated: bool,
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

    /// Marks the program as a compiler's, which no one means for sjasmplus. A value that does not
    /// fit is then an error, and is not cut. A guest is still read as any author's source.
    pub fn generated(self) -> Self {
        Self { is_generated: true, ..self }
    }

    /// Marks whole lines of the program as somebody else's. They and what they include may not
    /// move or end the program, and their macros, `define`s and options stay among them.
    pub fn guest(self, lines: Span) -> Self {
        Self { guest: Some(lines), ..self }
    }

    /// Assembles `file`, adding whatever it includes to `sources`.
    pub fn assemble(
        &self,
        sources: &mut Sources,
        file: FileId,
        files: &dyn Files,
    ) -> Result<Assembly, Refusal> {
        let mut reader = Reader::new(sources, files);
        let ours = finish(reader.read(self, file));
        let has_forked = |assembly: &Assembly| assembly.program().symbols.reading.has_forked();
        match ours.as_ref().map_or(true, has_forked) && reader.turn_exact() {
            true => reading::choose(ours, finish(reader.read(self, file))),
            false => ours,
        }
    }
}

fn finish(read: Result<program::Program, Refusal>) -> Result<Assembly, Refusal> {
    emit::emit(read?).map_err(|errors| Refusal { is_late: true, ..errors.into() })
}

/// Assembles `file` in the default way.
pub fn assemble(
    sources: &mut Sources,
    file: FileId,
    files: &dyn Files,
) -> Result<Assembly, Vec<Diagnostic>> {
    Ok(Assembler::default().assemble(sources, file, files)?)
}

fn error_at(span: Span, message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(message).at(span)
}
