//! The ZX Spectrum's own files, read and written.
//!
//! A [`Medium`] is what a Spectrum is started from, and is read from or written as any [`Format`]
//! that can hold it. It is either a [`Snapshot`] of a stopped machine, or a [`Tape`], which can be
//! made from code or BASIC and is played by a [`Playhead`]. [`screen`] and [`basic`] know how those
//! lie in memory, and [`Key`] how the keyboard is wired. An [`Address`] is a place in one of the
//! banks of that memory. Nothing here opens a file.
//!
//! ```
//! use zxkit_formats::{Format, Medium, Tape, basic};
//!
//! let tape = Tape::machine_code("Hello", 0x8000, &[0x18, 0xFE], 0x8000)?;
//! let loader: String = tape.programs().map(basic::list).collect();
//! assert_eq!(loader, "10 CLEAR 32767: LOAD \"\" CODE : RANDOMIZE USR 32768\n");
//!
//! // Record it as sound, and listen to that.
//! let heard = Medium::read(Format::Wav, &tape.to_wav()?)?;
//! assert_eq!(heard.write(Format::Tap)?, tape.to_tap());
//! # Ok::<(), zxkit_formats::Error>(())
//! ```

mod address;
pub mod basic;
mod error;
mod fields;
mod foreign;
mod key;
mod medium;
mod misnamed;
mod model;
pub mod screen;
mod snapshot;
mod tape;

pub use address::Address;
pub use error::Error;
pub use foreign::refuse_foreign;
pub use key::Key;
pub use medium::{Format, Medium};
pub use model::Model;
pub use snapshot::{BANK_BYTES, Registers, Snapshot};
pub use tape::{Block, Load, Playhead, PlayingTime, Pulse, Tape};
