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
    scenes: u64,
    between_ticks: u16,
    scene_changes: u16,
    next_room: u16,
}

impl Session {
    /// Loads the game's tape, and runs it until its first room is up, past any title screen.
    pub fn start(build: &Build, model: Model) -> Result<Self, Error> {
        Self::attach(build, Loader::instant(model, build.tape())?)
    }

    /// The same on a Spectrum that has just loaded the game.
    pub fn attach(build: &Build, mut spectrum: Spectrum) -> Result<Self, Error> {
        let (between_ticks, scene_changes) = (build.between_ticks(), build.scene_changes());
        for address in [between_ticks, scene_changes, build.tick_is_late()] {
            spectrum.set_breakpoint(address, true);
        }
        let (address, first_room) = build.title_skip();
        spectrum.poke(address, first_room);
        let (ticks, late_ticks, scenes, next_room) = (0, 0, 0, build.next_room());
        let mut session =
            Self { spectrum, ticks, late_ticks, scenes, between_ticks, scene_changes, next_room };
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

    /// How many times a room has been painted.
    pub(crate) fn scenes(&self) -> u64 {
        self.scenes
    }

    /// Enters the room that a test has asked for, if it has. That is no tick.
    pub(crate) fn enter_next_room(&mut self) -> Result<(), Error> {
        if self.spectrum.peek(self.next_room) == 0 { Ok(()) } else { self.run_to_gap() }
    }

    fn run_to_gap(&mut self) -> Result<(), Error> {
        let give_up = self.spectrum.frame() + MOST_FRAMES_A_TICK;
        while self.spectrum.frame() < give_up {
            match self.spectrum.run()? {
                Some(address) if address == self.between_ticks => return Ok(()),
                Some(address) if address == self.scene_changes => self.scenes += 1,
                Some(_) => self.late_ticks += 1,
                None => {}
            }
        }
        Err(Error::Hang { tick: self.ticks })
    }
}
