//! Counts the T-states in which a game works, by the profiler's rule: all but those in a wait or a
//! `halt`. An interrupt is work, even in the middle of those.
//!
//! The profiler looks at every instruction. This uses only breakpoints, so the window keeps its
//! speed.

use zxkit_emulator::Spectrum;
use zxkit_formats::Registers;
use zxkit_game::Build;

use super::Stops;

const HALT: u8 = 0x76;

pub struct Meter {
    waits: [u16; 2],
    /// The last instruction of the interrupt's handler.
    interrupt_ends: u16,
    reading: Reading,
}

#[derive(Default)]
struct Reading {
    work: u64,
    /// When it was last brought up to date.
    time: u64,
    /// The PC and SP with which the wait that is under way will end.
    wait: Option<[u16; 2]>,
    is_halted: bool,
    interrupt: Interrupt,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Interrupt {
    #[default]
    None,
    Running,
    Ending,
}

impl Meter {
    /// Sets the breakpoints that it needs.
    pub fn new(game: &Build, spectrum: &mut Spectrum) -> Self {
        let (waits, interrupt_ends) = (game.waits(), game.inspector().interrupt_ends());
        let halts = game.assembly().stored_instructions().filter(|it| it.2 == [HALT]);
        for address in halts.map(|it| it.1).chain(waits).chain([interrupt_ends]) {
            spectrum.set_breakpoint(address, true);
        }
        Self { waits, interrupt_ends, reading: Reading::default() }
    }

    /// Gives the work since the last call, which is right if the Spectrum ran on from there.
    pub fn take(&mut self) -> u64 {
        std::mem::take(&mut self.reading.work)
    }

    /// The Spectrum has gone to another moment.
    pub fn forget(&mut self, spectrum: &mut Spectrum) {
        self.reading = Reading::default();
        self.waits.iter().for_each(|&wait| spectrum.set_breakpoint(wait, true));
    }

    /// Must it look again after the very next instruction?
    pub fn wants_one_step(&self) -> bool {
        self.reading.interrupt == Interrupt::Ending
    }

    /// Looks at a Spectrum that has stopped, as it does at each breakpoint and each frame's end.
    pub fn look(&mut self, spectrum: &mut Spectrum, stops: &Stops) {
        let (reading, breakpoint) = (&mut self.reading, spectrum.breakpoint());
        let elapsed = spectrum.time() - std::mem::replace(&mut reading.time, spectrum.time());
        if reading.interrupt != Interrupt::None || reading.wait.is_none() && !reading.is_halted {
            reading.work += elapsed;
        }
        reading.interrupt = match reading.interrupt {
            _ if spectrum.interrupt_due().is_some() => Interrupt::Running,
            _ if breakpoint == Some(self.interrupt_ends) => Interrupt::Ending,
            Interrupt::Ending => Interrupt::None,
            unchanged => unchanged,
        };
        reading.is_halted &= reading.interrupt == Interrupt::None;
        let Some(pc) = breakpoint else { return };
        let Registers { sp, .. } = spectrum.registers();
        reading.is_halted = spectrum.peek(pc) == HALT;
        if reading.wait.take_if(|end| *end == [pc, sp]).is_some() {
            self.waits.iter().for_each(|&wait| spectrum.set_breakpoint(wait, true));
        }
        if reading.wait.is_none() && self.waits.contains(&pc) {
            // A wait may loop through its own first instruction, a thousand times a frame.
            spectrum.set_breakpoint(pc, stops.has_breakpoint(pc.into()));
            let returns_to = spectrum.peek_word(sp);
            spectrum.set_breakpoint(returns_to, true);
            reading.wait = Some([returns_to, sp.wrapping_add(2)]);
        }
    }
}
