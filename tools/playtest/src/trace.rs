//! A table of every live actor and bullet at every tick.

use std::fmt::Write;

use zxkit_emulator::Spectrum;
use zxkit_game::{ActorSlot, ActorView, Build};

/// The CSV `tick,actor,index,x,y,state`, read from the emulated memory.
pub struct Trace<'b> {
    actors: Vec<ActorSlot<'b>>,
    between_ticks: u16,
    /// Gaps passed so far. The first comes before tick 1.
    gaps: u64,
    csv: String,
}

impl<'b> Trace<'b> {
    pub fn new(build: &'b Build) -> Self {
        let csv = "tick,actor,index,x,y,state\n".to_owned();
        Self { actors: build.actors(), between_ticks: build.between_ticks(), gaps: 0, csv }
    }

    /// Runs the game for one frame, and adds any tick that ends in it.
    pub fn run_frame(&mut self, spectrum: &mut Spectrum) -> Result<(), zxkit_emulator::Error> {
        spectrum.set_breakpoint(self.between_ticks, true);
        let frame = spectrum.frame();
        while spectrum.frame() == frame {
            if spectrum.run()? == Some(self.between_ticks) {
                self.add_tick(spectrum);
            }
        }
        Ok(())
    }

    pub fn csv(&self) -> &str {
        &self.csv
    }

    fn add_tick(&mut self, spectrum: &Spectrum) {
        let tick = self.gaps;
        self.gaps += 1;
        for actor in self.actors.iter().filter(|_| tick > 0) {
            if let Some(ActorView { x, y, state, .. }) =
                actor.read(|address| spectrum.peek(address))
            {
                _ = writeln!(self.csv, "{tick},{},{},{x},{y},{state}", actor.kind, actor.index);
            }
        }
    }
}
