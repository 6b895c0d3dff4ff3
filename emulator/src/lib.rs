//! A ZX Spectrum, its window and its sound. It knows nothing of games.
//!
//! A [`Loader`] takes a tape or a snapshot to the moment when its program starts, and gives the
//! [`Spectrum`]. That runs by the instruction, to a breakpoint or by the frame, with an exact clock
//! in T-states. It can be saved as a [`State`], and held to the [`Rule`]s of real machines. It has
//! sound and a television's picture once [`Spectrum::start_lockstep`] is called, and the
//! module `desktop` shows and plays them.
//!
//! That module comes with the feature `window`, and the feature `sound` lets its `Speaker` open the
//! host's sound device. With neither, the crate asks nothing of its host, and runs as WebAssembly.
//!
//! ```
//! use zxkit_emulator::{Loader, Model};
//! use zxkit_formats::Tape;
//!
//! // ld a,2 : out (254),a : jr $
//! let tape = Tape::machine_code("red", 0x8000, &[0x3E, 2, 0xD3, 0xFE, 0x18, 0xFE], 0x8000)?;
//! let mut spectrum = Loader::instant(Model::Spectrum48, tape)?;
//! assert_eq!(spectrum.registers().pc, 0x8000);
//! spectrum.run_frames(1)?;
//! assert_eq!(spectrum.border(), zxkit_formats::screen::Colour::Red);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each group of modules uses only the groups above it.
mod error;
mod input;
mod picture;
mod timing;

mod bus;

mod cpu;

mod hardware;
mod scratch;

mod probe;

mod machine;

mod spectrum;

#[cfg(feature = "window")]
pub mod desktop;
mod loader;

pub use bus::TvFrame;
pub use error::Error;
pub use hardware::{Breach, Rule};
pub use input::{Input, KempstonMouse};
pub use loader::Loader;
pub use picture::Picture;
pub use probe::State;
pub use scratch::Scratch;
pub use spectrum::{Change, Spectrum, WatchedWrite};
pub use timing::Timing;
pub use zxkit_formats::{Address, Key, Model};
