//! Plays a tape, one pulse at a time.

use super::section::MILLISECOND;
use super::{Block, Content, Section, Tape};

/// In milliseconds. A loader may be timing a shorter pause.
const SHORTEST_REST: u16 = 500;

/// A while at one level, which may be no time at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pulse {
    /// Its length, at the 3,500,000 a second of a 48K.
    pub t_states: u32,
    /// The level that the EAR socket is given.
    pub high: bool,
    /// The tape can be stopped here, until something listens for more.
    pub is_rest: bool,
}

/// A place on a tape, by default its start. Every method must be given the same tape.
#[derive(Clone, Copy, Debug, Default)]
pub struct Playhead {
    /// Into the tape's order.
    step: usize,
    pulse: usize,
    /// The level of the next pulse, unless that has one of its own.
    high: bool,
}

impl Playhead {
    /// The next pulse, unless the tape has ended.
    pub fn advance(&mut self, tape: &Tape) -> Option<Pulse> {
        loop {
            let Some(section) = self.section(tape) else {
                // A tape may end without a pause, but its last pulse still needs an edge.
                let last = Pulse { t_states: MILLISECOND, high: self.high, is_rest: false };
                return (std::mem::replace(&mut self.pulse, 1) == 0).then_some(last);
            };
            self.pulse += 1;
            match self.pulse_of(section, self.pulse - 1) {
                Some(pulse) => return Some(pulse),
                None => self.wind_on(),
            }
        }
    }

    /// Whether only silence is left.
    pub fn has_ended(&self, tape: &Tape) -> bool {
        self.step + usize::from(self.is_past_sound(tape)) >= tape.audible
    }

    /// The number of the block that it is in, counting from 1.
    pub fn block_number(&self, tape: &Tape) -> usize {
        tape.order.get(self.step).map_or(tape.sections.len(), |index| index + 1)
    }

    /// Winds on to the next sound. Gives its block, if that is in the ROM's format and still
    /// to come.
    pub fn cue_rom_block<'t>(&mut self, tape: &'t Tape) -> Option<&'t Block> {
        while self.is_past_sound(tape) {
            self.wind_on();
        }
        let section = self.section(tape)?;
        let Content::Data { speed, .. } = &section.content else { return None };
        section.rom_block().filter(|_| self.pulse <= speed.pilot_pulses.into())
    }

    /// Winds past the block that it is in.
    pub fn wind_on(&mut self) {
        (self.step, self.pulse) = (self.step + 1, 0);
    }

    fn section<'t>(&self, tape: &'t Tape) -> Option<&'t Section> {
        tape.order.get(self.step).map(|&index| &tape.sections[index])
    }

    fn is_past_sound(&self, tape: &Tape) -> bool {
        // A pulse is counted as it starts, so the last is over only once the count is beyond it.
        let is_over = |it: &Content| !it.is_audible() || self.pulse > it.pulse_count();
        self.section(tape).is_some_and(|section| is_over(&section.content))
    }

    fn pulse_of(&mut self, section: &Section, index: usize) -> Option<Pulse> {
        let (content, high) = (&section.content, self.high);
        if let Some((length, level)) = content.pulse(index) {
            self.high = level.unwrap_or(!high);
            return Some(Pulse {
                t_states: length.into(),
                high: level.unwrap_or(high),
                is_rest: false,
            });
        }
        // A pause finishes the last pulse with an edge, and goes low a millisecond later.
        let (t_states, high, is_rest) = match (content, index - content.pulse_count()) {
            (Content::Level { high }, 0) => (0, *high, false),
            (Content::Stop { .. }, 0) => (MILLISECOND, high, false),
            (Content::Stop { .. }, 1) => (0, false, true),
            _ if section.pause == 0 => return None,
            (_, 0) => (MILLISECOND, high, false),
            (_, 1) => (section.pause_t_states() - MILLISECOND, false, false),
            (_, 2) => (0, false, section.pause >= SHORTEST_REST),
            _ => return None,
        };
        self.high = high;
        Some(Pulse { t_states, high, is_rest })
    }
}

impl Tape {
    /// Its sound from start to end.
    pub fn pulses(&self) -> impl Iterator<Item = Pulse> {
        let mut playhead = Playhead::default();
        std::iter::from_fn(move || playhead.advance(self))
    }
}
