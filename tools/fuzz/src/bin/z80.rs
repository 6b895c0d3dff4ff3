//! Seeds:
#![no_main]

use zxkit_formats::Format;
use zxkit_fuzz::{Damage, open, snapshot};

/// A packed 48K of zeros, in version 1.
fn oldest() -> Vec<u8> {
    let mut header = [0; 30];
    (header[7], header[12]) = (0x80, 0x20);
    [&header[..], &[0xED, 0xED, 128, 0].repeat(384), &[0, 0xED, 0xED, 0]].concat()
}

libfuzzer_sys::fuzz_target!(|input: (Option<bool>, Damage)| {
    let (is_128k, damage) = input;
    let good = is_128k.map_or_else(oldest, |is_128k| snapshot(is_128k).to_z80());
    open(Format::Z80, &damage.done_to(good));
});
