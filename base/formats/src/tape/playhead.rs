//! Plays a tape, one pulse at a time.

use super::section::MILLISECOND;
use super::signal::{Levels, Place};
use super::{Block, Content, SHORTEST_REST, Section, Stretch, Tape};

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

/// A place on a tape, by default its start on a 48K. Every method must be given the same tape.
#[derive(Clone, Copy, Debug, Default)]
pub struct Playhead {
    /// Into the tape's order.
    step: usize,
    within: Progress,
    levels: Levels,
    ignores_48k_stops: bool,
}

/// How much of a section has been played.
#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    place: Place,
    /// When the last pulse began and when it ends, in T-states from the start of the section.
    began: u64,
    ends: u64,
    stretches_reached: usize,
    /// How many pulses have followed its sound.
    after_sound: u8,
}

impl Playhead {
    /// The start of a tape that plays on where only a 48K should stop.
    pub fn on_128k() -> Self {
        Self { ignores_48k_stops: true, ..Self::default() }
    }

    /// The next pulse, unless the tape has ended.
    pub fn advance(&mut self, tape: &Tape) -> Option<Pulse> {
        while let Some(section) = self.section(tape) {
            match self.pulse_of(section) {
                Some(pulse) => return Some(pulse),
                None => self.leave(section),
            }
        }
        // A tape may end without a pause, but its last pulse still needs an edge.
        let last = Pulse { t_states: MILLISECOND, high: self.levels.closing, is_rest: false };
        (std::mem::replace(&mut self.within.after_sound, 1) == 0).then_some(last)
    }

    /// Whether only silence is left.
    pub fn has_ended(&self, tape: &Tape) -> bool {
        let is_past_sound = self.section(tape).is_some_and(|it| self.stretches_left(it).is_empty());
        self.step + usize::from(is_past_sound) >= tape.audible
    }

    /// The number of the block that it is in, counting from 1.
    pub fn block_number(&self, tape: &Tape) -> usize {
        tape.order.get(self.step).map_or(tape.sections.len(), |index| index + 1)
    }

    /// Winds on to the next sound. Gives its block, if that is in the ROM's format and still
    /// to come.
    pub fn cue_rom_block<'t>(&mut self, tape: &'t Tape) -> Option<&'t Block> {
        loop {
            let section = self.section(tape)?;
            let Some(stretch) = self.stretches_left(section).first() else {
                self.leave(section);
                continue;
            };
            self.wind_to(stretch.start, section);
            let (block, pilot_end) = stretch.rom_block.as_ref()?;
            return (self.within.ends <= *pilot_end).then_some(block);
        }
    }

    /// Winds past the block that it is in. In a recording, that is one of those that it holds.
    pub fn wind_on(&mut self, tape: &Tape) {
        let Some(section) = self.section(tape) else { return };
        match self.stretches_left(section) {
            [stretch, _, ..] => self.wind_to(stretch.end, section),
            _ => self.leave(section),
        }
    }

    fn section<'t>(&self, tape: &'t Tape) -> Option<&'t Section> {
        tape.order.get(self.step).map(|&index| &tape.sections[index])
    }

    /// A stretch is over only once the pulse after its last has begun.
    fn stretches_left<'t>(&self, section: &'t Section) -> &'t [Stretch] {
        &section.stretches[section.stretches.partition_point(|it| it.end <= self.within.began)..]
    }

    fn wind_to(&mut self, time: u64, section: &Section) {
        while self.within.ends < time && self.sound_of(section).is_some() {}
        self.within.began = self.within.began.max(time);
    }

    /// What is left is played unheard, since a loader may depend on the level that it leaves.
    fn leave(&mut self, section: &Section) {
        while self.pulse_of(section).is_some() {}
        (self.step, self.within) = (self.step + 1, Progress::default());
    }

    fn pulse_of(&mut self, section: &Section) -> Option<Pulse> {
        self.sound_of(section).or_else(|| self.silence_after(section))
    }

    fn sound_of(&mut self, section: &Section) -> Option<Pulse> {
        let within = &mut self.within;
        within.began = within.ends;
        if let Some(stretch) = section.stretches.get(within.stretches_reached)
            && stretch.start <= within.ends
        {
            within.stretches_reached += 1;
            if stretch.follows_silence {
                return Some(Pulse { t_states: 0, high: self.levels.last, is_rest: true });
            }
        }
        let (t_states, polarity) = section.content.next_pulse(&mut within.place)?;
        within.ends += u64::from(t_states);
        Some(Pulse { t_states, high: self.levels.play(polarity), is_rest: false })
    }

    /// A pause finishes the last pulse with an edge, and goes low a millisecond later.
    fn silence_after(&mut self, section: &Section) -> Option<Pulse> {
        self.within.began = u64::MAX;
        let closing = self.levels.closing;
        let (t_states, high, is_rest) = match (&section.content, self.within.after_sound) {
            (Content::Level { high }, 0) => (0, *high, false),
            (Content::Stop { only_on_48k: true }, _) if self.ignores_48k_stops => return None,
            (Content::Stop { .. }, 0) => (MILLISECOND, closing, false),
            (Content::Stop { .. }, 1) => (0, false, true),
            (Content::Recording { .. } | Content::Csw(_), _) if section.pause == 0 => {
                self.levels.hold();
                return None;
            }
            _ if section.pause == 0 => return None,
            (_, 0) => (MILLISECOND, closing, false),
            (_, 1) => (section.pause_t_states() - MILLISECOND, false, false),
            (_, 2) => (0, false, section.pause_t_states() >= SHORTEST_REST),
            _ => return None,
        };
        self.within.after_sound += 1;
        self.levels = Levels::steady(high);
        Some(Pulse { t_states, high, is_rest })
    }
}

impl Tape {
    /// Its sound from start to end, without the stops that are only for a 48K.
    pub fn pulses(&self) -> impl Iterator<Item = Pulse> {
        let mut playhead = Playhead::on_128k();
        std::iter::from_fn(move || playhead.advance(self))
    }
}
