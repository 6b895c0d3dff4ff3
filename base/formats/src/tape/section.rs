//! The sections that a tape is made of, and the sound of each.

use super::csw::Csw;
use super::signal::{Place, Polarity};
use super::tzx::Generalized;
use super::{Block, SECOND, Stretch};

pub const MILLISECOND: u32 = SECOND as u32 / 1000;

/// What the TZX format calls a block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub content: Content,
    /// The milliseconds of silence after it.
    pub pause: u16,
    /// In order. It has none if it makes no sound.
    pub stretches: Vec<Stretch>,
    /// As a `.tzx` file has it, so that writing one loses nothing.
    pub tzx: Vec<u8>,
}

/// Lengths are in T-states, and jumps in sections from this one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// The first `bits` of a block.
    Data {
        block: Block,
        bits: usize,
        speed: Speed,
    },
    Tone {
        length: u16,
        count: u16,
    },
    Pulses(Vec<u16>),
    /// The level after each `period`, as the first `count` bits of `samples`.
    Recording {
        period: u16,
        samples: Vec<u8>,
        count: usize,
    },
    Csw(Csw),
    Generalized(Box<Generalized>),
    Silence,
    Stop {
        only_on_48k: bool,
    },
    Level {
        high: bool,
    },
    Jump(i16),
    LoopStart(u16),
    LoopEnd,
    Calls(Vec<i16>),
    Return,
    /// Words for the reader, which make no sound.
    Note(String),
    /// Which machines the tape suits, in words.
    Hardware {
        text: String,
        rules_out_48k: bool,
    },
    /// With what kind of block it is.
    Unplayable(String),
}

/// How a block's bytes sound: a pilot tone, two pulses to synchronise, and two for each bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    pub pilot: u16,
    pub pilot_pulses: u16,
    pub sync: Option<[u16; 2]>,
    /// The pulse for a 0, and for a 1.
    pub bits: [u16; 2],
}

impl Speed {
    pub const ROM: Self =
        Self { pilot: 2168, pilot_pulses: 3223, sync: Some([667, 735]), bits: [855, 1710] };

    /// A header has a longer pilot tone.
    pub fn of_rom_for(block: &Block) -> Self {
        if block.flag() < 0x80 { Self { pilot_pulses: 8063, ..Self::ROM } } else { Self::ROM }
    }

    /// Whether it differs from the ROM's by no more than one tape recorder does from another.
    pub fn is_like_roms(&self) -> bool {
        let lengths = |speed: &Self| [speed.pilot, speed.bits[0], speed.bits[1]];
        let is_near = |(own, rom): (u16, u16)| own.abs_diff(rom) <= rom / 7;
        self.sync.is_some() && lengths(self).into_iter().zip(lengths(&Self::ROM)).all(is_near)
    }

    fn lead_pulses(&self) -> usize {
        usize::from(self.pilot_pulses) + self.sync.map_or(0, |sync| sync.len())
    }
}

impl Section {
    /// Its own block at whatever speed, or the ROM's blocks that have been heard in it.
    pub fn blocks(&self) -> Vec<&Block> {
        match &self.content {
            Content::Data { block, .. } => vec![block],
            _ => self.stretches.iter().filter_map(Stretch::block).collect(),
        }
    }

    pub fn pause_t_states(&self) -> u32 {
        u32::from(self.pause) * MILLISECOND
    }
}

impl Content {
    /// Its block, if it is one that the ROM could have saved.
    pub fn rom_block(&self) -> Option<&Block> {
        let Self::Data { block, bits, speed } = self else { return None };
        (block.is_whole_for_rom(*bits) && speed.is_like_roms()).then_some(block)
    }

    pub fn pulse_count(&self) -> u64 {
        match self {
            Self::Data { bits, speed, .. } => (speed.lead_pulses() + 2 * bits) as u64,
            Self::Tone { count, .. } => u64::from(*count),
            Self::Pulses(lengths) => lengths.len() as u64,
            Self::Recording { count, .. } => *count as u64,
            Self::Csw(csw) => csw.pulse_count,
            Self::Generalized(block) => block.pulse_count,
            _ => 0,
        }
    }

    /// The length and level of the pulse at a place, which is moved past it.
    pub fn next_pulse(&self, place: &mut Place) -> Option<(u32, Polarity)> {
        let index = place.index;
        let (length, polarity) = match self {
            Self::Csw(csw) => return Some((csw.next_pulse(place)?, Polarity::Usual)),
            Self::Generalized(block) => return block.next_pulse(place),
            _ if index as u64 >= self.pulse_count() => return None,
            Self::Data { block, speed, .. } => {
                let length = match index.checked_sub(speed.lead_pulses()) {
                    Some(pulse) => speed.bits[usize::from(bit(&block.0, pulse / 2))],
                    None if index < speed.pilot_pulses.into() => speed.pilot,
                    None => speed.sync?[index - usize::from(speed.pilot_pulses)],
                };
                (length, Polarity::Usual)
            }
            Self::Tone { length, .. } => (*length, Polarity::Usual),
            Self::Pulses(lengths) => (lengths[index], Polarity::Usual),
            Self::Recording { period, samples, .. } => {
                (*period, Polarity::Forced { high: bit(samples, index) })
            }
            _ => return None,
        };
        place.index += 1;
        Some((length.into(), polarity))
    }

    /// The sum of its pulses.
    pub fn t_states(&self) -> u64 {
        let times = |length: u16, count: usize| u64::from(length) * count as u64;
        let sum = |lengths: &[u16]| lengths.iter().copied().map(u64::from).sum::<u64>();
        match self {
            Self::Data { block, bits, speed } => {
                let whole = block.0[..bits / 8].iter().map(|byte| byte.count_ones() as usize);
                let rest = (bits / 8 * 8..*bits).filter(|&at| bit(&block.0, at));
                let ones = whole.sum::<usize>() + rest.count();
                times(speed.pilot, speed.pilot_pulses.into())
                    + sum(&speed.sync.unwrap_or_default())
                    + 2 * (times(speed.bits[0], bits - ones) + times(speed.bits[1], ones))
            }
            Self::Tone { length, .. } | Self::Recording { period: length, .. } => {
                u64::from(*length) * self.pulse_count()
            }
            Self::Pulses(lengths) => sum(lengths),
            Self::Csw(csw) => csw.t_states,
            Self::Generalized(block) => block.t_states,
            _ => 0,
        }
    }
}

/// The highest bit of a byte is its first.
pub fn bit(bytes: &[u8], index: usize) -> bool {
    bytes[index / 8] & 0x80 >> (index % 8) != 0
}
