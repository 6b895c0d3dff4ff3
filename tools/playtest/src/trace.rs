//! A table of every live actor and bullet at every tick.

use std::fmt::Write;

use zxkit_emulator::Spectrum;
use zxkit_game::{ActorSlot, ActorView, Build};

/// The CSV `tick,actor,index,x,y,state`, read from the emulated memory.
pub struct Trace<'b> {
    actors: Vec<ActorSlot<'b>>,
    csv: String,
}

impl<'b> Trace<'b> {
    /// One with only its heading.
    pub fn new(build: &'b Build) -> Self {
        let csv = "tick,actor,index,x,y,state\n".to_owned();
        Self { actors: build.actors(), csv }
    }

    /// All that has been added, under the heading.
    pub fn csv(&self) -> &str {
        &self.csv
    }

    /// Adds the rows of a tick that has just ended.
    pub fn add_tick(&mut self, tick: u64, spectrum: &Spectrum) {
        for actor in &self.actors {
            if let Some(ActorView { x, y, state, .. }) =
                actor.read(|address| spectrum.peek(address))
            {
                _ = writeln!(self.csv, "{tick},{},{},{x},{y},{state}", actor.kind, actor.index);
            }
        }
    }
}
