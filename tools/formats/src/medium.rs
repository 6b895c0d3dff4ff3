//! The files that a Spectrum can be started from, and how to tell them apart.

use std::fmt;

use crate::{Error, Model, Snapshot, Tape, screen};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Format {
    Tap,
    Tzx,
    Wav,
    Sna,
    Z80,
    Scr,
}

impl Format {
    /// The format that has this extension, which is without its dot and in either letter case.
    pub fn named(extension: &str) -> Option<Self> {
        extension.parse().ok()
    }

    pub fn is_tape(self) -> bool {
        matches!(self, Self::Tap | Self::Tzx | Self::Wav)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, ".{}", <&str>::from(self))
    }
}

/// What a Spectrum is started from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Medium {
    Tape(Tape),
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
    /// Reads a file of any format. A screen becomes a snapshot that shows it.
    pub fn read(format: Format, file: &[u8]) -> Result<Self, Error> {
        let read = match format {
            _ if file.is_empty() => Err(Error::Empty),
            Format::Tap => Tape::from_tap(file).map(Self::Tape),
            Format::Tzx => Tape::from_tzx(file).map(Self::Tape),
            Format::Wav => Tape::from_wav(file).map(Self::Tape),
            Format::Sna => Snapshot::from_sna(file).map(Self::Snapshot),
            Format::Z80 => Snapshot::from_z80(file).map(Self::Snapshot),
            Format::Scr => screen::from_scr(file).map(Snapshot::showing).map(Self::Snapshot),
        };
        read.map_err(|error| misnamed(file, format).unwrap_or(error))
    }

    /// The machine that a snapshot was taken on. A tape does not say, and is taken for a 48K's.
    pub fn model(&self) -> Model {
        if let Self::Snapshot(snapshot) = self { snapshot.model } else { Model::Spectrum48 }
    }

    /// The file, unless that format would lose some of what is to be loaded.
    pub fn write(&self, format: Format) -> Result<Vec<u8>, Error> {
        match (self, format) {
            (Self::Tape(tape), Format::Tap) => tape.check_fits_tap().map(|()| tape.to_tap()),
            (Self::Tape(tape), Format::Tzx) => Ok(tape.to_tzx()),
            (Self::Tape(tape), Format::Wav) => tape.to_wav(),
            (Self::Tape(_), _) => Err(Error::WrongFormat("a tape", format)),
            (Self::Snapshot(snapshot), Format::Sna) => {
                snapshot.check_fits_sna().map(|()| snapshot.to_sna())
            }
            (Self::Snapshot(snapshot), Format::Z80) => Ok(snapshot.to_z80()),
            (Self::Snapshot(snapshot), Format::Scr) => Ok(snapshot.screen().to_vec()),
            (Self::Snapshot(_), _) => Err(Error::WrongFormat("a snapshot", format)),
        }
    }
}

/// What a file that cannot be read as `named` is instead, if that can be told.
pub(crate) fn misnamed(file: &[u8], named: Format) -> Option<Error> {
    let starts = |signature: &[u8]| file.starts_with(signature);
    let is_text = |byte: &u8| !byte.is_ascii_control() || byte.is_ascii_whitespace();
    let (format, what) = match () {
        () if file.is_empty() => return None,
        () if starts(b"ZXTape!") => (Some(Format::Tzx), "a .tzx file"),
        () if starts(b"RIFF") => (Some(Format::Wav), "a .wav file"),
        () if starts(b"PLUS3DOS") => (Some(Format::Scr), "a file from a +3 disk"),
        () if starts(b"PK\x03\x04") => (None, "a ZIP archive: unpack it first"),
        () if starts(b"\x1F\x8B\x08") => (None, "a gzip archive: unpack it first"),
        () if starts(b"\x89PNG") => (None, "a PNG picture"),
        () if starts(b"ZXST") => (None, "a .szx snapshot: save it as .z80"),
        () if starts(b"PZXT") || starts(b"Compressed Square") => {
            (None, "a .pzx or .csw tape: save it as .tzx or .wav")
        }
        () if starts(b"ID3") || starts(b"OggS") || starts(b"fLaC") => {
            (None, "compressed sound: save it as .wav")
        }
        () if starts(b"\x13\0\0") => (Some(Format::Tap), "a .tap file"),
        () if file.iter().all(is_text) => (None, "text"),
        () if Snapshot::from_z80(file).is_ok() => (Some(Format::Z80), "a .z80 snapshot"),
        () if Snapshot::from_sna(file).is_ok() => (Some(Format::Sna), "a .sna snapshot"),
        () if file.len() == screen::BYTES => (Some(Format::Scr), "a .scr screen, by its size"),
        () => return None,
    };
    (format != Some(named)).then_some(Error::Misnamed(what))
}
