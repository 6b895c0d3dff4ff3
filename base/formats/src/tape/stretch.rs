//! The parts of a section that a loader can use. A recording may have many, with silence or noise
//! between them.

use super::signal::{Levels, Place};
use super::{Block, Content, MOST_T_STATES, Section, recognise};

/// So that listening takes a moment at most. Sound that is not listened to still plays.
const MOST_HEARD_ON_A_TAPE: u64 = 1 << 25;
const MOST_HEARD_IN_A_RECORDING: usize = 1 << 24;
/// More than the ROM's longest block has.
const MOST_HEARD_IN_GENERALIZED_DATA: u64 = 1 << 21;

/// Times are in T-states from the start of its section.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stretch {
    pub start: u64,
    pub end: u64,
    /// Its block, if the ROM could have saved that, and when the pilot tone is over.
    pub rom_block: Option<(Block, u64)>,
    /// The tape can wait before it.
    pub follows_silence: bool,
}

impl Stretch {
    /// All of the sound, if there is any.
    pub fn whole(content: &Content) -> Option<Self> {
        let rom_block = match (content, content.rom_block()) {
            (Content::Data { speed, .. }, Some(block)) => {
                Some((block.clone(), u64::from(speed.pilot) * u64::from(speed.pilot_pulses)))
            }
            _ => None,
        };
        let is_audible = content.pulse_count() > 0 || matches!(content, Content::Unplayable(_));
        is_audible.then(|| Self { end: content.t_states(), rom_block, ..Self::default() })
    }

    pub fn block(&self) -> Option<&Block> {
        self.rom_block.as_ref().map(|(block, _)| block)
    }
}

/// Finds the stretches of the sections that do not say what their sound means.
pub fn listen_to(sections: &mut [Section]) {
    let mut allowance = MOST_HEARD_ON_A_TAPE;
    for Section { content, stretches, .. } in sections {
        let work = match (&*content, content.pulse_count()) {
            (Content::Recording { .. }, samples) => samples / 8,
            (Content::Csw(_), pulses) => pulses,
            (Content::Generalized(_), pulses @ ..MOST_HEARD_IN_GENERALIZED_DATA) => pulses,
            _ => continue,
        };
        if work <= allowance && content.t_states() <= MOST_T_STATES {
            allowance -= work;
            let heard = between_edges(content).map(|pulses| recognise::stretches(&pulses));
            if let Some(heard) = heard.filter(|heard| !heard.is_empty()) {
                *stretches = heard;
            }
        }
    }
}

/// The T-states from each edge to the next, unless there are too many.
fn between_edges(content: &Content) -> Option<Vec<u32>> {
    let (mut place, mut levels) = (Place::default(), Levels::default());
    let (mut lengths, mut was_high) = (vec![0_u32], false);
    while let Some((length, polarity)) = content.next_pulse(&mut place) {
        let high = levels.play(polarity);
        if length == 0 {
            continue;
        }
        match lengths.last_mut() {
            Some(last) if high == was_high && last.checked_add(length).is_some() => *last += length,
            _ => lengths.push(length),
        }
        was_high = high;
        if lengths.len() > MOST_HEARD_IN_A_RECORDING {
            return None;
        }
    }
    Some(lengths)
}
