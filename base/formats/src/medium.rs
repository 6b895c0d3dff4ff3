//! The files that a Spectrum can be started from.

use std::fmt;

use crate::error::Fault;
use crate::misnamed::misnamed;
use crate::{Error, Model, Snapshot, Tape, foreign, screen};

/// A kind of file. It is displayed as its extension, with the dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A tape of blocks as the ROM saves them, with no timings.
    Tap,
    /// A tape with its timings, which suits any loader.
    Tzx,
    /// A tape as sound.
    Wav,
    /// A snapshot with neither the clock nor the AY.
    Sna,
    /// A snapshot that keeps all of a [`Snapshot`].
    Z80,
    /// A display file alone.
    Scr,
    /// A tape as the lengths of its pulses in samples. It is only read.
    Csw,
    /// A tape as pulses and bits, with their timings. It is only read.
    Pzx,
}

impl Format {
    const ALL: [Self; 8] =
        [Self::Tap, Self::Tzx, Self::Wav, Self::Csw, Self::Pzx, Self::Sna, Self::Z80, Self::Scr];

    /// The format that has this extension, which is without its dot and in either letter case.
    pub fn named(extension: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// Whether it is read as a [`Medium::Tape`].
    pub fn is_tape(self) -> bool {
        matches!(self, Self::Tap | Self::Tzx | Self::Wav | Self::Csw | Self::Pzx)
    }

    fn extension(self) -> &'static str {
        match self {
            Self::Tap => "tap",
            Self::Tzx => "tzx",
            Self::Wav => "wav",
            Self::Csw => "csw",
            Self::Pzx => "pzx",
            Self::Sna => "sna",
            Self::Z80 => "z80",
            Self::Scr => "scr",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, ".{}", self.extension())
    }
}

/// What a Spectrum is started from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Something to load into a machine that has just been switched on.
    Tape(Tape),
    /// A machine that goes on from where it stopped.
    Snapshot(Snapshot),
}

impl From<Tape> for Medium {
    fn from(tape: Tape) -> Self {
        Self::Tape(tape)
    }
}

impl From<Snapshot> for Medium {
    fn from(snapshot: Snapshot) -> Self {
        Self::Snapshot(snapshot)
    }
}

impl Medium {
    /// Reads a file of any format. A screen becomes a snapshot that shows it. If the file is of
    /// another format, the error says which.
    pub fn read(format: Format, file: &[u8]) -> Result<Self, Error> {
        let read = match format {
            _ if file.is_empty() => Err(Fault::Empty.into()),
            // Almost anything can pass for blocks with wrong checksums.
            Format::Tap if foreign::by_signature(file).is_some() => {
                Tape::from_tap(file).and_then(|tape| tape.check_sums().map(|()| tape.into()))
            }
            Format::Tap => Tape::from_tap(file).map(Self::Tape),
            Format::Tzx => Tape::from_tzx(file).map(Self::Tape),
            Format::Wav => Tape::from_wav(file).map(Self::Tape),
            Format::Csw => Tape::from_csw(file).map(Self::Tape),
            Format::Pzx => Tape::from_pzx(file).map(Self::Tape),
            Format::Sna => Snapshot::from_sna(file).map(Self::Snapshot),
            Format::Z80 => Snapshot::from_z80(file).map(Self::Snapshot),
            Format::Scr => screen::from_scr(file).map(|it| Snapshot::showing(&it.display).into()),
        };
        read.map_err(|error| misnamed(file, format).unwrap_or(error))
    }

    /// The machine that a snapshot was taken on. A tape is taken for a 48K's unless it
    /// [says otherwise](Tape::is_for_128k).
    pub fn model(&self) -> Model {
        match self {
            Self::Snapshot(snapshot) => snapshot.model,
            Self::Tape(tape) if tape.is_for_128k() => Model::Spectrum128,
            Self::Tape(_) => Model::Spectrum48,
        }
    }

    /// The file, unless that format would lose some of what is to be loaded.
    pub fn write(&self, format: Format) -> Result<Vec<u8>, Error> {
        match (self, format) {
            (Self::Tape(tape), Format::Tap) => tape.check_fits_tap().map(|()| tape.to_tap()),
            (Self::Tape(tape), Format::Tzx) => Ok(tape.to_tzx()),
            (Self::Tape(tape), Format::Wav) => tape.to_wav(),
            (Self::Tape(_), _) => Err(Fault::WrongFormat("a tape", format).into()),
            (Self::Snapshot(snapshot), Format::Sna) => {
                snapshot.check_fits_sna().map(|()| snapshot.to_sna())
            }
            (Self::Snapshot(snapshot), Format::Z80) => Ok(snapshot.to_z80()),
            (Self::Snapshot(snapshot), Format::Scr) => Ok(snapshot.screen().to_vec()),
            (Self::Snapshot(_), _) => Err(Fault::WrongFormat("a snapshot", format).into()),
        }
    }
}
