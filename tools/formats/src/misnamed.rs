//! Tells what a file is by its contents, for when its name is wrong.

use crate::error::Fault;
use crate::{Error, Format, Snapshot, screen};

/// What a file that cannot be read as `named` is instead, if that can be told.
pub fn misnamed(file: &[u8], named: Format) -> Option<Error> {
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
    (format != Some(named)).then(|| Fault::Misnamed(what).into())
}
