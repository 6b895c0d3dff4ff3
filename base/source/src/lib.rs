//! Source text, spans, diagnostics, and the lexer that games and templates share.
//!
//! [`Sources`] keeps each text that a build reads through [`Files`], and a [`Span`] is a place in
//! one. A parser takes a text's tokens from a [`Cursor`], which goes on after a faulty statement.
//! Whatever is wrong is a [`Diagnostic`], which is rendered with the lines that it points to. An
//! [`Analysis`] holds those, with a text's definitions and references. [`tokenise`] keeps comments
//! and spaces too, for a tool that writes a text out again.
//!
//! ```
//! use zxkit_source::{Cursor, Sources};
//!
//! let mut sources = Sources::default();
//! let file = sources.add("wave.zx", "speed 2\nsped 3\nspeed 4");
//! let mut cursor = Cursor::new(&sources, file);
//! let speeds = cursor.statements(|cursor| {
//!     cursor.expect_word("speed")?;
//!     Ok(cursor.whole_in("a speed", 1..=8)?.value)
//! });
//! assert_eq!(speeds, [2, 4]);
//!
//! let report = cursor.into_errors()[0].render(&sources);
//! assert!(report.contains("wave.zx:2:1") && report.contains("did you mean `speed`?"));
//! ```

mod analysis;
mod cursor;
mod diagnostic;
mod files;
mod lexer;
mod name;
mod sources;

pub use analysis::{Analysis, Definition, Reference, Sort};
pub use cursor::Cursor;
pub use diagnostic::{Diagnostic, Parsed, list_of_choices};
pub use files::{Disk, Files, MemoryFiles, decode};
pub use lexer::{Token, tokenise};
pub use name::Name;
pub use sources::{FileId, Sources, Span, Spanned};
