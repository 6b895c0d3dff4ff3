//! Tells what a file is by its contents, for when its name is wrong.

use crate::error::Fault;
use crate::tape::{CSW_SIGNATURE, PZX_SIGNATURE, is_wav};
use crate::{Error, Format, Snapshot, foreign, screen};

/// What a file that cannot be read as `named` is instead, if that can be told.
pub fn misnamed(file: &[u8], named: Format) -> Option<Error> {
    let starts = |signature: &[u8]| file.starts_with(signature);
    let is_text = |byte: &u8| !byte.is_ascii_control() || byte.is_ascii_whitespace();
    let (format, what) = match () {
        () if file.is_empty() => return None,
        () if starts(b"ZXTape!") => (Some(Format::Tzx), "a .tzx file"),
        () if is_wav(file) => (Some(Format::Wav), "a .wav file"),
        () if starts(CSW_SIGNATURE) => (Some(Format::Csw), "a .csw file"),
        () if starts(PZX_SIGNATURE) => (Some(Format::Pzx), "a .pzx file"),
        () if starts(b"PLUS3DOS") => (Some(Format::Scr), "a file from a +3 disk"),
        () if starts(b"\x89PNG") => (None, "a PNG picture"),
        () if let Some(what) = foreign::by_signature(file) => (None, what),
        () if starts(b"\x13\0\0") => (Some(Format::Tap), "a .tap file"),
        () if file.iter().all(is_text) => (None, "text"),
        () if Snapshot::from_z80(file).is_ok() => (Some(Format::Z80), "a .z80 snapshot"),
        () if Snapshot::from_sna(file).is_ok() => (Some(Format::Sna), "a .sna snapshot"),
        () if file.len() == screen::BYTES => (Some(Format::Scr), "a .scr screen, by its size"),
        () => return None,
    };
    (format != Some(named)).then(|| Fault::Misnamed(what).into())
}
