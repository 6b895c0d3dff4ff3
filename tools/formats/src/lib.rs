//! The ZX Spectrum's own files, read and written.
//!
//! ```
//! use zxkit_formats::Tape;
//!
//! let tape = Tape::machine_code("Hello", 0x8000, &[0x18, 0xFE], 0x8000)?;
//! assert_eq!(Tape::from_tap(&tape.to_tap())?, tape);
//! # Ok::<(), zxkit_formats::Error>(())
//! ```

pub mod basic;
mod key;
pub mod screen;
mod snapshot;
mod tape;

pub use key::Key;
pub use snapshot::{BANK_BYTES, Model, Registers, Snapshot};
pub use tape::{Block, Tape};

/// Why a file cannot be read or written.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("the file is empty")]
    Empty,
    #[error("block {block} should have {promised} bytes, but the file ends after {found}")]
    Truncated { block: usize, promised: usize, found: usize },
    #[error("block {block} is too short to hold a flag and a checksum")]
    ShortBlock { block: usize },
    #[error("code at ${origin:04X} would overwrite BASIC, which loads it")]
    CodeTooLow { origin: u16 },
    #[error("{bytes} bytes are more than the Spectrum has room for")]
    TooLarge { bytes: usize },
}
