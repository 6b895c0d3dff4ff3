//! What can be wrong with a file.

use crate::tape::{MOST_BLOCKS, MOST_MINUTES, MOST_PULSES, MOST_UNPACKED_BYTES};
use crate::{Format, screen};

/// Why a file cannot be read or written. It is displayed in words that can follow the file's name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Error(#[from] Fault);

/// Blocks count from 1.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("the file is empty")]
    Empty,
    #[error("it is really {0}")]
    Misnamed(&'static str),
    #[error("it is {0}")]
    Foreign(&'static str),
    #[error("it does not start as a {0} file does")]
    NoSignature(Format),
    #[error("the file ends inside its header")]
    ShortHeader,
    #[error("{0} cannot be written as a {1} file")]
    WrongFormat(&'static str, Format),

    #[error("block {block} should have {promised} bytes, but the file ends after {found}")]
    Truncated { block: usize, promised: usize, found: usize },
    #[error("block {block} is too short to hold a flag and a checksum")]
    ShortBlock { block: usize },
    #[error("block {block} is damaged: {fault}")]
    BadBlock { block: usize, fault: &'static str },
    #[error("it is version {0} of the format, and only {1} known")]
    Version(u8, &'static str),
    #[error("it has nothing on it to load")]
    Blank,
    #[error("it has more than the limit of {MOST_BLOCKS} blocks")]
    TooManyBlocks,
    #[error("it plays for longer than the limit of {MOST_MINUTES} minutes")]
    TooLong,
    #[error("it has more than the limit of {MOST_PULSES} pulses and samples")]
    TooManyPulses,
    #[error("its CSW pulses unpack to more than the limit of {} MB", MOST_UNPACKED_BYTES >> 20)]
    TooMuchCsw,
    #[error("its loops and jumps go round for ever, or nearly")]
    Endless,
    #[error("block {block} is {kind}, which zxkit cannot play")]
    Unplayable { block: usize, kind: String },
    #[error("block {block} is {kind}, and a .tap file holds only blocks as the ROM saves them")]
    NotForTap { block: usize, kind: String },
    #[error("its sound cannot be read: {0}")]
    BadSound(String),
    #[error("the file is cut short, and some of its sound is missing")]
    SoundCutShort,

    #[error("it has {0} bytes, but a .sna file has 49179, 131103 or 147487")]
    SnaSize(usize),
    #[error("it is damaged: {0}")]
    BadSnapshot(&'static str),
    #[error("it needs {0}, which zxkit does not emulate")]
    OtherHardware(&'static str),
    #[error("it holds {0} bytes, but a screen has {bytes}", bytes = screen::BYTES)]
    ScreenSize(usize),

    #[error("code at ${origin:04X} would overwrite BASIC, which loads it")]
    CodeTooLow { origin: u16 },
    #[error("{bytes} bytes are more than the Spectrum has room for")]
    TooLarge { bytes: usize },
}
