//! Loads a tape as a person would: switch on, type `LOAD ""`, press play.
//!
//! A program has started at the first instruction in RAM after the last of its loading. A tape may
//! hold more, such as later levels, so that is known only once nothing has listened for a while.

mod rom;
mod typist;

use std::ops::RangeInclusive;

use zxkit_formats::{Medium, Tape};

use crate::bus::Deck;
use crate::bus::memory::BASIC_PROGRAM;
use crate::machine::roms;
use crate::{Error, Model, Spectrum, State};
use rom::{LD_BYTES, SA_LD_RET};
use typist::{BOOT_FRAMES, Typist};

/// RAM above the system variables. The 128K's ROM runs code of its own below this.
const PROGRAM_AREA: RangeInclusive<usize> = BASIC_PROGRAM as usize..=0xFFFF;
/// How long a BASIC loader may take to call the code that it has loaded.
const FRAMES_TO_START: u64 = 50;
/// How long any loader may take to ask for more of the tape.
const FRAMES_TO_LOAD_MORE: u64 = 250;

/// A Spectrum on its way from power-on to a loaded program.
pub struct Loader {
    spectrum: Spectrum,
    typist: Typist,
    real_time: bool,
    /// Whether the tape is BASIC alone, which has started as soon as it has loaded.
    only_basic: bool,
    /// The last frame in which there was typing or loading.
    busy_in: u64,
    /// Whether code in RAM has run since the ROM last began to load.
    has_left_rom: bool,
    /// Where the program started, should it load no more.
    start: Option<State>,
    /// Whether the ROM is loading the data of a file for BASIC, which gives up if that fails.
    is_loading_file: bool,
}

impl Loader {
    /// The Spectrum at the moment when the program starts. The ROM is handed each of its blocks
    /// whole, and any other loader is played the sound.
    pub fn instant(model: Model, medium: impl Into<Medium>) -> Result<Spectrum, Error> {
        match medium.into() {
            Medium::Tape(tape) => Self::new(model, tape, false)?.finish(),
            Medium::Snapshot(it) if model == Model::Spectrum48 && it.model != model => {
                Err(Error::SnapshotNeeds128K)
            }
            Medium::Snapshot(it) => {
                Ok(Spectrum::from_state(&State::of_snapshot(&it, model, roms(model))))
            }
        }
    }

    /// A loader that plays the tape's sound to the ROM, with both engines in lockstep.
    pub fn real_time(model: Model, tape: Tape) -> Result<Self, Error> {
        let mut loader = Self::new(model, tape, true)?;
        loader.spectrum.start_lockstep()?;
        Ok(loader)
    }

    /// The Spectrum, to watch while it loads.
    pub fn spectrum(&mut self) -> &mut Spectrum {
        &mut self.spectrum
    }

    /// Runs one frame, or less if the program starts in it. Gives whether it has.
    pub fn run_frame(&mut self) -> Result<bool, Error> {
        self.load_for_a_frame().map_err(|error| match self.spectrum.wants_128k() {
            true => Error::TapeNeeds128K(Box::new(error)),
            false => error,
        })
    }

    /// Runs until the program has started.
    pub fn finish(mut self) -> Result<Spectrum, Error> {
        while !self.run_frame()? {}
        Ok(self.into_spectrum())
    }

    /// Leaves the Spectrum to run by itself. The rest of the tape plays if it is listened for.
    pub fn into_spectrum(mut self) -> Spectrum {
        self.spectrum.probe_mut().breakpoints.set_range(0..=0xFFFF, false);
        self.spectrum
    }

    fn new(model: Model, tape: Tape, real_time: bool) -> Result<Self, Error> {
        tape.check_playable()?;
        let (only_basic, typist) = (tape.is_only_basic(), Typist::new(model, &tape));
        let mut spectrum = Spectrum::new(model);
        spectrum.probe_mut().bus.ports.wants_128k = model == Model::Spectrum48 && tape.needs_128k();
        spectrum.probe_mut().bus.deck = Deck::new(tape, model == Model::Spectrum48);
        spectrum.set_breakpoint(*LD_BYTES.start(), true);
        spectrum.set_breakpoint(SA_LD_RET, true);
        let mut loader = Self {
            spectrum,
            typist,
            real_time,
            only_basic,
            busy_in: 0,
            has_left_rom: false,
            start: None,
            is_loading_file: false,
        };
        loader.set_has_left_rom(false);
        Ok(loader)
    }

    fn load_for_a_frame(&mut self) -> Result<bool, Error> {
        let frame = self.spectrum.frame();
        self.type_and_watch_tape(frame);
        while self.spectrum.frame() == frame {
            let Some(address) = self.spectrum.run()? else { continue };
            if PROGRAM_AREA.contains(&address.into()) {
                if self.deck().has_ended() {
                    return Ok(true);
                }
                self.set_has_left_rom(true);
                self.start = Some(self.spectrum.probe_mut().state());
            } else if self.spectrum.probe().bus.memory.has_basic_rom() {
                self.follow_rom(address)?;
            }
        }
        self.has_settled()
    }

    fn deck(&mut self) -> &mut Deck {
        &mut self.spectrum.probe_mut().bus.deck
    }

    fn set_has_left_rom(&mut self, has_left: bool) {
        self.has_left_rom = has_left;
        self.spectrum.probe_mut().breakpoints.set_range(PROGRAM_AREA, !has_left);
    }

    fn note_loading(&mut self) {
        (self.busy_in, self.start) = (self.spectrum.frame(), None);
    }

    fn type_and_watch_tape(&mut self, frame: u64) {
        let now = self.spectrum.time();
        if frame == BOOT_FRAMES {
            self.spectrum.probe_mut().bus.memory.taint_free_ram();
        }
        if let Some(keys) = self.typist.keys_in(frame) {
            *self.spectrum.input() = keys;
            self.busy_in = frame;
        } else if self.deck().level(now).is_some() && !self.deck().has_ended() {
            self.note_loading();
        } else if self.start.is_none() && !self.deck().has_ended() {
            self.start = Some(self.spectrum.probe_mut().state());
        }
    }

    /// With no jump into RAM to show it, a program has started once the loading has stopped.
    fn has_settled(&mut self) -> Result<bool, Error> {
        let (idle, has_ended) = (self.spectrum.frame() - self.busy_in, self.deck().has_ended());
        let is_in_loader = LD_BYTES.contains(&self.spectrum.probe().pc());
        let patience = match has_ended {
            false => FRAMES_TO_LOAD_MORE,
            true if is_in_loader => FRAMES_TO_START,
            true if self.only_basic || self.has_left_rom => 2,
            true => FRAMES_TO_START,
        };
        if idle < patience {
            return Ok(false);
        } else if has_ended && is_in_loader && !self.has_left_rom {
            return Err(Error::TapeEnded);
        }
        // Whoever has watched it load has seen those frames already.
        if let Some(start) = self.start.take().filter(|_| !self.real_time) {
            self.spectrum = Spectrum::from_state(&start);
        }
        Ok(true)
    }
}
