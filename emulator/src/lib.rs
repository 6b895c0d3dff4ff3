//! A ZX Spectrum, its window and its sound. It knows nothing of games.
//!
//! A [`Loader`] takes a tape or a snapshot to the moment when its program starts, and gives the
//! [`Spectrum`]. That runs by the instruction, to a breakpoint or by the frame, with an exact clock
//! in T-states. It can be saved as a [`State`], and held to the [`Rule`]s of real machines. It has
//! sound and a television's picture once [`Spectrum::start_lockstep`] is called, and [`desktop`]
//! shows and plays them.
//!
//! The feature `sound` lets [`desktop::Speaker`] open the host's sound device.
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

mod debugging;
pub mod desktop;
mod hardware;
mod input;
mod journal;
mod loader;
mod machine;
mod picture;
mod probe;
mod spectrum;
mod timing;

pub use debugging::WatchedWrite;
pub use hardware::{Breach, Rule};
pub use input::{Input, KempstonMouse};
pub use journal::Change;
pub use loader::Loader;
pub use picture::Picture;
pub use probe::{Scratch, State, TvFrame};
pub use spectrum::Spectrum;
pub use timing::Timing;
pub use zxkit_formats::{Key, Model};

/// Why a program cannot be loaded, run, shown or heard.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The engines have parted in lockstep. It is a fault of zxkit's, and not of the program's.
    #[error("the two emulators disagree in frame {frame}: {difference}")]
    #[non_exhaustive]
    Divergence {
        /// As [`Spectrum::frame`] counts.
        frame: u64,
        /// What differs, in words.
        difference: String,
    },
    /// A block that the ROM has asked for has the wrong checksum.
    #[error("block {block} of the tape is damaged: its checksum is wrong")]
    DamagedBlock {
        /// Counting from 1.
        block: usize,
    },
    /// BASIC has given up on a file.
    #[error("block {block} of the tape does not load: the Spectrum says \"Tape loading error\"")]
    LoadingError {
        /// Counting from 1.
        block: usize,
    },
    /// The tape cannot be turned into sound.
    #[error(transparent)]
    Unplayable(#[from] zxkit_formats::Error),
    /// A 48K was given a 128K's snapshot.
    #[error("a 128K's snapshot does not run on a 48K")]
    SnapshotNeeds128K,
    /// Loading has failed on a 48K that [wants to be a 128K](Spectrum::wants_128k).
    #[error("{0}. The tape seems to need a 128K")]
    TapeNeeds128K(Box<Error>),
    /// The ROM asks for a block after the last.
    #[error("the tape ended while the Spectrum was still waiting for something to load")]
    TapeEnded,
    /// The host gives no window, for this reason.
    #[error("cannot open a window: {0}")]
    NoWindow(String),
    /// The host gives no sound device, for this reason.
    #[error("cannot play sound: {0}")]
    NoSound(String),
}
