//! A ZX Spectrum, its window and its sound. It knows nothing of games.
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

pub use debugging::Write;
pub use hardware::{Breach, Rule};
pub use input::{Input, KempstonMouse};
pub use journal::Change;
pub use loader::Loader;
pub use picture::Picture;
pub use probe::{Scratch, State, TvFrame};
pub use spectrum::Spectrum;
pub use timing::Timing;
pub use zxkit_formats::{Key, Model};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("the two emulators disagree in frame {frame}: {difference}")]
    Divergence { frame: u64, difference: String },
    #[error("block {block} of the tape is damaged: its checksum is wrong")]
    DamagedBlock { block: usize },
    #[error("block {block} of the tape does not load: the Spectrum says \"Tape loading error\"")]
    LoadingError { block: usize },
    #[error(transparent)]
    Unplayable(#[from] zxkit_formats::Error),
    #[error("a 128K's snapshot does not run on a 48K")]
    SnapshotNeeds128K,
    #[error("the tape ended while the Spectrum was still waiting for something to load")]
    TapeEnded,
    #[error("cannot open a window: {0}")]
    NoWindow(String),
    #[error("cannot play sound: {0}")]
    NoSound(String),
}
