//! Seeds:
#![no_main]

use zxkit_formats::{Format, Tape};
use zxkit_fuzz::{Damage, open};

libfuzzer_sys::fuzz_target!(|input: (Damage, &[u8])| {
    let (damage, file) = input;
    let good = Tape::machine_code("good", 0x8000, &[0xC9], 0x8000).unwrap();
    open(Format::Tap, &damage.done_to(good.to_tap()));
    open(Format::Tap, file);
});
