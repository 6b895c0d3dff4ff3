//! The tape recorder.

use std::sync::Arc;

use zxkit_formats::{Block, Tape};

#[derive(Clone, Default)]
pub struct Deck {
    tape: Arc<Tape>,
    block: usize,
    next_pulse: usize,
    high: bool,
    /// When the level next changes, if the tape is playing.
    next_edge: Option<u64>,
}

impl Deck {
    pub fn new(tape: Tape) -> Self {
        Self { tape: Arc::new(tape), ..Self::default() }
    }

    pub fn play(&mut self, now: u64) {
        self.next_edge.get_or_insert(now);
    }

    pub fn has_ended(&self) -> bool {
        self.block >= self.tape.blocks().len()
    }

    /// Winds past the next block, and gives it with its number, counting from 1.
    pub fn take_block(&mut self) -> Option<(usize, Block)> {
        let block = self.tape.blocks().get(self.block)?.clone();
        self.block += 1;
        Some((self.block, block))
    }

    /// Plays on to `now`, and gives the level then, if the tape is still playing.
    pub fn level(&mut self, now: u64) -> Option<bool> {
        while let Some(edge) = self.next_edge
            && edge <= now
        {
            match self.tape.blocks().get(self.block).map(|block| block.pulse(self.next_pulse)) {
                Some(Some(length)) => {
                    self.next_edge = Some(edge + u64::from(length));
                    self.next_pulse += 1;
                    self.high = !self.high;
                }
                Some(None) => (self.block, self.next_pulse) = (self.block + 1, 0),
                None => self.next_edge = None,
            }
        }
        self.next_edge.map(|_| self.high)
    }
}
