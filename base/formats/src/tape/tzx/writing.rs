//! Makes sections, by writing each as a `.tzx` file would have it.

use super::notes::latin_1;
use super::{ARCHIVE_INFO, LEVEL, PAUSE, PULSES, PURE_DATA, RECORDING, STANDARD, STOP_ON_48K};
use super::{HARDWARE, TEXT, TONE, TURBO};
use crate::fields::{Fields, bytes_of};
use crate::tape::section::Speed;
use crate::tape::{Block, Section};

impl Section {
    /// With the second of silence that follows.
    pub fn as_the_rom_saves(block: Block) -> Self {
        Self::standard(&block, 1000)
    }

    /// The block has 65,535 bytes at most.
    pub fn standard(Block(bytes): &Block, pause: u16) -> Self {
        Self::written(STANDARD, &[&words([pause, bytes.len() as u16]), bytes])
    }

    /// The first `bits` of a block, which reach into its last byte and are fewer than 2^27. They
    /// have a pilot tone only if they have pulses to synchronise.
    pub fn data(block: &Block, bits: usize, speed: Speed, pause: u16) -> Self {
        let [zero, one] = speed.bits;
        let (kind, lengths) = match speed.sync {
            _ if speed == Speed::of_rom_for(block) && block.is_whole_for_rom(bits) => {
                return Self::standard(block, pause);
            }
            Some([first, second]) => {
                (TURBO, words([speed.pilot, first, second, zero, one, speed.pilot_pulses]))
            }
            None => (PURE_DATA, words([zero, one])),
        };
        Self::written(kind, &[&lengths, &[last_bits(bits)], &words([pause]), &counted(&block.0)])
    }

    pub fn tone(length: u16, count: u16) -> Self {
        Self::written(TONE, &[&words([length, count])])
    }

    /// There are 255 at most.
    pub fn pulses(lengths: &[u16]) -> Self {
        Self::written(PULSES, &[&[lengths.len() as u8], &words(lengths.iter().copied())])
    }

    /// There are fewer than 2^27 levels.
    pub fn recording(period: u16, levels: &[bool]) -> Self {
        let bit = |(at, &high): (usize, &bool)| u8::from(high) << (7 - at);
        let samples: Vec<u8> =
            levels.chunks(8).map(|it| it.iter().enumerate().map(bit).sum()).collect();
        let last_bits = last_bits(levels.len());
        Self::written(RECORDING, &[&words([period, 0]), &[last_bits], &counted(&samples)])
    }

    /// It lasts a millisecond at least.
    pub fn silence(milliseconds: u16) -> Self {
        Self::written(PAUSE, &[&words([milliseconds])])
    }

    pub fn stop(only_on_48k: bool) -> Self {
        if only_on_48k { Self::written(STOP_ON_48K, &[&[0; 4]]) } else { Self::silence(0) }
    }

    pub fn level(high: bool) -> Self {
        Self::written(LEVEL, &[&[1, 0, 0, 0, high.into()]])
    }

    pub fn text(text: &str) -> Self {
        let text = latin_1(text);
        Self::written(TEXT, &[&[text.len() as u8], &text])
    }

    /// Each text has its subject's number. There are 255 at most.
    pub fn archive_info(texts: &[(u8, &str)]) -> Self {
        let mut body = vec![texts.len() as u8];
        for (subject, text) in texts.iter().map(|&(subject, text)| (subject, latin_1(text))) {
            body.extend([subject, text.len() as u8].into_iter().chain(text));
        }
        Self::written(ARCHIVE_INFO, &[&words([body.len() as u16]), &body])
    }

    /// A list of hardware that rules out the 16K and the 48K, and has the later Spectrums.
    pub fn only_for_128k() -> Self {
        const COMPUTER: u8 = 0;
        const MAKES_USE_OF: u8 = 1;
        const DOES_NOT_RUN: u8 = 3;
        let small = [0, 1, 2].map(|machine| [COMPUTER, machine, DOES_NOT_RUN]);
        let large = [3, 4, 5, 8].map(|machine| [COMPUTER, machine, MAKES_USE_OF]);
        let count = (small.len() + large.len()) as u8;
        Self::written(HARDWARE, &[&[count], small.as_flattened(), large.as_flattened()])
    }

    fn written(kind: u8, fields: &[&[u8]]) -> Self {
        let tzx = [&[kind], &fields.concat()[..]].concat();
        Self::read(&mut Fields(&tzx), 1, &mut 0).expect("it has all its fields")
    }
}

fn words(words: impl IntoIterator<Item = u16>) -> Vec<u8> {
    bytes_of(words).collect()
}

/// After their count, in three bytes.
fn counted(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u32).to_le_bytes()[..3], bytes].concat()
}

fn last_bits(bits: usize) -> u8 {
    ((bits + 7) % 8 + 1) as u8
}
