//! The ZX Spectrum's own files, read and written.
//!
//! ```
//! use zxkit_formats::{Format, Medium, Tape};
//!
//! let tape = Medium::from(Tape::machine_code("Hello", 0x8000, &[0x18, 0xFE], 0x8000)?);
//! assert_eq!(Medium::read(Format::Tzx, &tape.write(Format::Tzx)?)?, tape);
//! # Ok::<(), zxkit_formats::Error>(())
//! ```

pub mod basic;
mod error;
mod fields;
mod key;
mod medium;
pub mod screen;
mod snapshot;
mod tape;

pub use error::Error;
pub use key::Key;
pub use medium::{Format, Medium};
pub use snapshot::{BANK_BYTES, Model, Registers, Snapshot};
pub use tape::{Block, Load, Playhead, PlayingTime, Pulse, Tape};
