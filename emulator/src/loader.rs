//! Loads a tape as a person would: switch on, type `LOAD ""`, press play.

use std::ops::RangeInclusive;

use zxkit_formats::Tape;

use crate::probe::Deck;
use crate::{Error, Input, Model, Spectrum};

/// The ROM's routine that loads a block, and the one through which it returns.
const LD_BYTES: RangeInclusive<u16> = 0x0556..=0x0604;
const SA_LD_RET: u16 = 0x053F;
/// RAM above the system variables. The 128K's ROM runs code of its own below this.
const PROGRAM_AREA: RangeInclusive<u16> = 0x5CCB..=0xFFFF;
const CARRY: u16 = 1;

const BOOT_FRAMES: u64 = 100;
/// The ROM takes a key as pressed again only after five frames without it.
const FRAMES_A_KEY: u64 = 10;
const FRAMES_HELD: u64 = 3;
/// How long a BASIC loader may take to call the code that it has loaded.
const FRAMES_TO_START: u64 = 50;

/// A Spectrum on its way from power-on to a loaded program.
pub struct Loader {
    spectrum: Spectrum,
    real_time: bool,
    /// Whether the tape is BASIC alone, which has started as soon as it has loaded.
    only_basic: bool,
    /// The last frame in which there was typing or loading.
    busy_in: u64,
}

impl Loader {
    /// The Spectrum at the moment when the tape's program starts. The ROM does the loading, but is
    /// handed each block whole.
    pub fn instant(model: Model, tape: Tape) -> Result<Spectrum, Error> {
        let mut loader = Self::new(model, tape, false);
        loader.spectrum.set_breakpoint(*LD_BYTES.start(), true);
        loader.finish()
    }

    /// A loader that plays the tape's sound to the ROM, with both engines in lockstep.
    pub fn real_time(model: Model, tape: Tape) -> Result<Self, Error> {
        let mut loader = Self::new(model, tape, true);
        loader.spectrum.start_lockstep()?;
        Ok(loader)
    }

    /// The Spectrum, to watch while it loads.
    pub fn spectrum(&mut self) -> &mut Spectrum {
        &mut self.spectrum
    }

    /// Runs one frame, or less if the program starts in it. Gives whether it has.
    pub fn run_frame(&mut self) -> Result<bool, Error> {
        let frame = self.spectrum.frame();
        self.type_and_play(frame);
        while self.spectrum.frame() == frame {
            match self.spectrum.run()? {
                Some(address) if PROGRAM_AREA.contains(&address) => return Ok(true),
                Some(_) if self.spectrum.probe().bus.memory.has_basic_rom() => self.hand_block()?,
                _ => {}
            }
        }
        self.basic_has_started()
    }

    /// Runs until the program has started.
    pub fn finish(mut self) -> Result<Spectrum, Error> {
        while !self.run_frame()? {}
        Ok(self.into_spectrum())
    }

    /// Leaves the Spectrum to run by itself, with the rest of the tape playing.
    pub fn into_spectrum(mut self) -> Spectrum {
        let probe = self.spectrum.probe_mut();
        probe.breakpoints.fill(false);
        probe.bus.deck.play(probe.bus.time());
        self.spectrum
    }

    fn new(model: Model, tape: Tape, real_time: bool) -> Self {
        let only_basic = tape.programs().count() * 2 == tape.blocks().len();
        let mut spectrum = Spectrum::new(model);
        spectrum.probe_mut().bus.deck = Deck::new(tape);
        PROGRAM_AREA.for_each(|address| spectrum.set_breakpoint(address, true));
        Self { spectrum, real_time, only_basic, busy_in: 0 }
    }

    fn type_and_play(&mut self, frame: u64) {
        // The 128K's menu opens on its tape loader.
        let is_48k = self.spectrum.model() == Model::Spectrum48;
        let keys: &[&str] =
            if is_48k { &["J", "Symbol P", "Symbol P", "Enter"] } else { &["Enter"] };
        let typing = frame.saturating_sub(BOOT_FRAMES);
        let bus = &mut self.spectrum.probe_mut().bus;
        match keys.get((typing / FRAMES_A_KEY) as usize) {
            Some(keys) => {
                let held = frame >= BOOT_FRAMES && typing % FRAMES_A_KEY < FRAMES_HELD;
                bus.ports.input = Input::from_names(if held { keys } else { "" });
                self.busy_in = frame;
            }
            None if self.real_time => {
                bus.deck.play(bus.time());
                if bus.deck.level(bus.time()).is_some() {
                    self.busy_in = frame;
                }
            }
            None => {}
        }
    }

    /// With no machine code to show it, a program has started once the loading has stopped.
    fn basic_has_started(&self) -> Result<bool, Error> {
        let probe = self.spectrum.probe();
        let idle = probe.bus.frame - self.busy_in;
        let loaded_whole = self.only_basic && probe.bus.deck.has_ended();
        if idle < FRAMES_TO_START && !(loaded_whole && idle > 1) {
            return Ok(false);
        }
        if LD_BYTES.contains(&probe.pc()) { Err(Error::TapeEnded) } else { Ok(true) }
    }

    /// Does the work of LD-BYTES: A is the flag wanted, IX the address and DE the length, and
    /// carry is set to load or clear to verify. It returns with carry set for success.
    fn hand_block(&mut self) -> Result<(), Error> {
        self.busy_in = self.spectrum.frame();
        let probe = self.spectrum.probe_mut();
        let (number, block) = probe.bus.deck.take_block().ok_or(Error::TapeEnded)?;
        let mut registers = probe.registers();
        let loading = registers.af & CARRY != 0;
        let mut succeeded = block.flag() == (registers.af >> 8) as u8;
        if succeeded {
            if !block.checksum_holds() {
                return Err(Error::DamagedBlock { block: number });
            }
            succeeded = block.payload().len() == registers.de.into();
            for &byte in block.payload().iter().take(registers.de.into()) {
                if loading {
                    probe.bus.memory.write(registers.ix, byte);
                } else {
                    succeeded &= probe.bus.memory.read(registers.ix) == byte;
                }
                registers.ix = registers.ix.wrapping_add(1);
                registers.de -= 1;
            }
        }
        registers.af = u16::from(succeeded);
        registers.pc = SA_LD_RET;
        probe.set_registers(&registers);
        Ok(())
    }
}
