//! Seeds: tests/cli/tapes/*.tzx
#![no_main]

use zxkit_formats::Format;
use zxkit_fuzz::open;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    open(Format::Tzx, &[b"ZXTape!\x1A\x01\x14", input].concat());
    open(Format::Tzx, input);
});
