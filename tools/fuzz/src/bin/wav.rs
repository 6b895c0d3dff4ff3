//! Seeds:
//!
//! The input chooses runs of equal pulses, which is what tones and bits are, and then some damage.
#![no_main]

use zxkit_formats::Format;
use zxkit_fuzz::{Damage, open};

/// In samples: a zero, a one, the pilot tone, the sync pulses, and some that are none of those.
const PULSES: [usize; 8] = [5, 11, 14, 4, 1, 8, 30, 400];
const MOST_SAMPLES: usize = 60_000;
/// Mono, in 8 bits, at 22,050 samples a second.
const FORMAT: &[u8] = b"WAVEfmt \x10\0\0\0\x01\0\x01\0\x22\x56\0\0\x22\x56\0\0\x01\0\x08\0data";

libfuzzer_sys::fuzz_target!(|input: (Vec<(u8, u8)>, Damage)| {
    let (runs, damage) = input;
    let run = |&(kind, count): &(u8, u8)| {
        let count = usize::from(count) * if kind < 128 { 1 } else { 4 };
        std::iter::repeat_n(PULSES[usize::from(kind) % PULSES.len()], count)
    };
    let levels = runs.iter().flat_map(run).zip([0x20, 0xE0].into_iter().cycle());
    let samples = levels.flat_map(|(length, level)| std::iter::repeat_n(level, length));
    let samples: Vec<u8> = samples.take(MOST_SAMPLES).collect();
    let [whole, data] =
        [FORMAT.len() + 4, 0].map(|more| ((more + samples.len()) as u32).to_le_bytes());
    open(Format::Wav, &damage.done_to([b"RIFF", &whole, FORMAT, &data, &samples].concat()));
});
