//! Tapes. Each is kept as a `.tzx` file keeps it, since that holds all that the other formats can.

mod block;
mod catalogue;
mod csw;
mod files;
mod header;
mod order;
mod playhead;
mod pzx;
mod recognise;
mod section;
mod signal;
mod stretch;
mod tap;
mod tzx;
mod wav;

use std::fmt;

use crate::Error;
use crate::error::Fault;
pub use block::Block;
pub(crate) use csw::{MOST_UNPACKED_BYTES, SIGNATURE as CSW_SIGNATURE};
pub use files::Load;
pub use playhead::{Playhead, Pulse};
pub(crate) use pzx::SIGNATURE as PZX_SIGNATURE;
use section::{Content, Section};
use stretch::Stretch;
pub(crate) use wav::is_wav;

pub(crate) const MOST_BLOCKS: usize = 50_000;
/// Both sides of a C90.
pub(crate) const MOST_MINUTES: u64 = 90;
const MOST_T_STATES: u64 = MOST_MINUTES * 60 * SECOND;
/// Pulses of no length take time to play, though not on the tape.
pub(crate) const MOST_PULSES: u64 = 1 << 28;
/// In the T-states of a 48K, which measure everything on a tape.
const SECOND: u64 = 3_500_000;
/// A loader may be timing a shorter silence.
const SHORTEST_REST: u32 = SECOND as u32 / 2;

/// What is on a tape, which may have 50,000 blocks and play for 90 minutes. It is displayed as a
/// catalogue. The default has nothing on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tape {
    sections: Vec<Section>,
    /// The indexes of the sections as they are played, with loops and jumps followed.
    order: Vec<usize>,
    /// How much of the order is over once only silence is left.
    audible: usize,
}

impl Tape {
    fn new(sections: Vec<Section>) -> Result<Self, Error> {
        if sections.len() > MOST_BLOCKS {
            return Err(Fault::TooManyBlocks.into());
        }
        let order = order::playing_order(&sections)?;
        let last = order.iter().rposition(|&index| !sections[index].stretches.is_empty());
        let mut tape = Self { audible: last.ok_or(Fault::Blank)? + 1, sections, order };
        let pulses = tape.played().map(|(_, it)| it.content.pulse_count());
        if tape.time_to(tape.order.len()) > MOST_T_STATES {
            return Err(Fault::TooLong.into());
        } else if pulses.fold(0, u64::saturating_add) > MOST_PULSES {
            return Err(Fault::TooManyPulses.into());
        }
        stretch::listen_to(&mut tape.sections);
        Ok(tape)
    }

    /// The blocks of bytes, at whatever speed, in the order in which they lie.
    pub fn blocks(&self) -> Vec<&Block> {
        self.sections.iter().flat_map(Section::blocks).collect()
    }

    /// The BASIC programs on the tape, without their variables.
    pub fn programs(&self) -> impl Iterator<Item = &[u8]> {
        let blocks = self.blocks();
        (1..blocks.len()).filter_map(move |at| blocks[at - 1].header()?.program_in(blocks[at]))
    }

    /// Whether it holds BASIC programs and nothing else.
    pub fn is_only_basic(&self) -> bool {
        let stretches: usize = self.sections.iter().map(|it| it.stretches.len()).sum();
        stretches == 2 * self.programs().count()
    }

    /// Whether its BASIC has a 128K's keyword, or its list of hardware rules out a 48K.
    pub fn needs_128k(&self) -> bool {
        self.programs().any(crate::basic::needs_128k)
            || self
                .sections
                .iter()
                .any(|it| matches!(it.content, Content::Hardware { rules_out_48k: true, .. }))
    }

    /// From the first sound to the end of the last.
    pub fn playing_time(&self) -> PlayingTime {
        PlayingTime(self.time_to(self.audible))
    }

    /// Refuses the first block in the ROM's format whose checksum is wrong.
    pub fn check_sums(&self) -> Result<(), Error> {
        let is_damaged =
            |it: &Section| it.content.rom_block().is_some_and(|it| !it.checksum_holds());
        self.sections.iter().position(is_damaged).map_or(Ok(()), |index| {
            Err(Fault::BadBlock { block: index + 1, fault: "its checksum is wrong" }.into())
        })
    }

    /// Refuses the first block whose sound cannot be made.
    pub fn check_playable(&self) -> Result<(), Error> {
        self.played().try_for_each(|(block, section)| match &section.content {
            Content::Unplayable(kind) => {
                Err(Fault::Unplayable { block, kind: kind.clone() }.into())
            }
            _ => Ok(()),
        })
    }

    /// The T-states of so many steps of the order, without the last one's pause.
    fn time_to(&self, steps: usize) -> u64 {
        let sounds: Vec<u64> = self.sections.iter().map(|it| it.content.t_states()).collect();
        let (mut time, mut pause) = (0, 0);
        for (number, section) in self.played().take(steps) {
            time = sounds[number - 1].saturating_add(pause).saturating_add(time);
            pause = section.pause_t_states().into();
        }
        time
    }

    /// Each section with its number, as they are played.
    fn played(&self) -> impl Iterator<Item = (usize, &Section)> {
        self.order.iter().map(|&index| (index + 1, &self.sections[index]))
    }
}

/// How long a tape takes. It is displayed as `2 min 5 s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayingTime(u64);

impl PlayingTime {
    /// Rounded to the nearest.
    pub fn seconds(self) -> u64 {
        (self.0 + SECOND / 2) / SECOND
    }
}

impl fmt::Display for PlayingTime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.seconds() / 60, self.seconds() % 60) {
            (0, seconds) => write!(f, "{seconds} s"),
            (minutes, seconds) => write!(f, "{minutes} min {seconds} s"),
        }
    }
}
