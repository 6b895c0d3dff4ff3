//! What can go wrong.

/// Why a program cannot be loaded, run, shown or heard.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The engines have parted in lockstep. It is a fault of zxkit's, and not of the program's.
    #[error("the two emulators disagree in frame {frame}: {difference}")]
    #[non_exhaustive]
    Divergence {
        /// As [`Spectrum::frame`](crate::Spectrum::frame) counts.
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
    /// Loading has failed on a 48K that [wants to be a 128K](crate::Spectrum::wants_128k).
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
