//! The tape recorder. It rests between blocks, and plays when a loader listens.

use std::sync::Arc;

use zxkit_formats::{Block, Playhead, Tape};

use super::loader_detector::LoaderDetector;

#[derive(Clone, Default)]
pub struct Deck {
    tape: Arc<Tape>,
    playhead: Playhead,
    high: bool,
    /// When the pulse ends, if the tape is playing.
    next_edge: Option<u64>,
    /// Whether the last instruction read the tape's port while there was more to play.
    pub was_read_at_rest: bool,
    pub(super) detector: LoaderDetector,
}

impl Deck {
    pub fn new(tape: Tape, is_48k: bool) -> Self {
        let playhead = if is_48k { Playhead::default() } else { Playhead::on_128k() };
        Self { tape: Arc::new(tape), playhead, ..Self::default() }
    }

    pub fn play(&mut self, now: u64) {
        self.next_edge.get_or_insert(now);
    }

    pub fn has_ended(&self) -> bool {
        self.playhead.has_ended(&self.tape)
    }

    /// Counting from 1.
    pub fn block_number(&self) -> usize {
        self.playhead.block_number(&self.tape)
    }

    /// The next sound, if it is a block in the ROM's format.
    pub fn cue_block(&mut self) -> Option<Block> {
        self.playhead.cue_rom_block(&self.tape).cloned()
    }

    /// Stops the tape after the block that it is in.
    pub fn wind_on(&mut self) {
        self.playhead.wind_on(&self.tape);
        self.next_edge = None;
    }

    /// What the Z80 hears, if the tape is playing.
    pub fn read(&mut self, now: u64) -> Option<bool> {
        let level = self.level(now);
        self.was_read_at_rest = level.is_none() && !self.has_ended();
        level
    }

    /// Plays on to `now`, and gives the level then, if the tape is still playing.
    pub fn level(&mut self, now: u64) -> Option<bool> {
        while let Some(edge) = self.next_edge
            && edge <= now
        {
            let pulse = self.playhead.advance(&self.tape).filter(|pulse| !pulse.is_rest);
            self.next_edge = pulse.map(|pulse| edge + u64::from(pulse.t_states));
            self.high = pulse.is_some_and(|pulse| pulse.high);
        }
        self.next_edge.map(|_| self.high)
    }
}
