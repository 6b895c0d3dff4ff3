//! Source text, spans, diagnostics, and the lexer that games and templates share.
//!
//! ```
//! use zxkit_source::{Cursor, Sources};
//!
//! let mut sources = Sources::default();
//! let file = sources.add("wave.zx", "speed fast");
//! let mut cursor = Cursor::new(&sources, file);
//! assert!(cursor.eat_word("speed"));
//! let error = cursor.number().unwrap_err();
//! assert!(error.render(&sources).contains("wave.zx:1:7"));
//! ```

mod cursor;
mod diagnostic;
mod files;
mod lexer;
mod sources;

pub use cursor::{Cursor, Name, Parsed};
pub use diagnostic::{Diagnostic, list_of_choices};
pub use files::{Disk, Files, MAX_FILE_BYTES, MemoryFiles, decode};
pub use lexer::Token;
pub use sources::{FileId, Sources, Span, Spanned};
