//! Seeds:
#![no_main]

use zxkit_art::Image;
use zxkit_formats::{Format, screen};
use zxkit_fuzz::{Damage, open};

const PLUS3_HEADER_BYTES: usize = 128;

libfuzzer_sys::fuzz_target!(|input: (bool, Damage)| {
    let (has_header, damage) = input;
    let mut good = if has_header { screen::PLUS3_SIGNATURE.to_vec() } else { Vec::new() };
    good.resize(usize::from(has_header) * PLUS3_HEADER_BYTES + screen::BYTES, 0);
    let file = damage.done_to(good);
    open(Format::Scr, &file);
    _ = Image::read(&file);
});
