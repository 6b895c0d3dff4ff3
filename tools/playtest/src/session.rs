//! A game that is stopped between two ticks.

use zxkit_emulator::{Loader, Model, Spectrum};
use zxkit_game::Build;

use crate::Error;

/// Ten seconds.
const MOST_FRAMES_A_TICK: u64 = 500;

pub struct Session {
    pub spectrum: Spectrum,
    ticks: u64,
    late_ticks: u64,
    between_ticks: u16,
}

impl Session {
    /// Loads the game's tape, and runs it until its room is up.
    pub fn start(build: &Build, model: Model) -> Result<Self, Error> {
        Self::attach(build, Loader::instant(model, build.tape())?)
    }

    /// The same on a Spectrum that has just loaded the game.
    pub fn attach(build: &Build, mut spectrum: Spectrum) -> Result<Self, Error> {
        spectrum.set_breakpoint(build.between_ticks(), true);
        spectrum.set_breakpoint(build.tick_is_late(), true);
        let mut session =
            Self { spectrum, ticks: 0, late_ticks: 0, between_ticks: build.between_ticks() };
        session.run_to_gap()?;
        Ok(session)
    }

    pub fn run_tick(&mut self) -> Result<(), Error> {
        self.ticks += 1;
        self.run_to_gap()
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// How many of them missed their frame.
    pub fn late_ticks(&self) -> u64 {
        self.late_ticks
    }

    fn run_to_gap(&mut self) -> Result<(), Error> {
        let give_up = self.spectrum.frame() + MOST_FRAMES_A_TICK;
        while self.spectrum.frame() < give_up {
            match self.spectrum.run()? {
                Some(address) if address == self.between_ticks => return Ok(()),
                Some(_) => self.late_ticks += 1,
                None => {}
            }
        }
        Err(Error::Hang { tick: self.ticks })
    }
}
