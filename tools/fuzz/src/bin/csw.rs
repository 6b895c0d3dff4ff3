//! Seeds:
#![no_main]

use zxkit_formats::Format;
use zxkit_fuzz::open;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    open(Format::Csw, &[b"Compressed Square Wave\x1A", input].concat());
    // As a block of RLE at 44,100 samples a second.
    let length = (input.len() as u32 + 10).to_le_bytes();
    let block = [&b"\x18"[..], &length, b"\0\0\x44\xAC\0\x01\0\0\0\0", input].concat();
    open(Format::Tzx, &[b"ZXTape!\x1A\x01\x14", &block[..]].concat());
});
