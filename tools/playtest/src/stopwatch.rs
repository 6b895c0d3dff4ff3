//! Times a program's work and its routines, an instruction at a time.

use zxkit_emulator::{Error, Spectrum};
use zxkit_formats::Registers;

const HALT: u8 = 0x76;

pub struct Stopwatch {
    waits: Vec<Timer>,
    routines: Vec<Timer>,
    /// The T-states that were spent neither halted nor in one of the waits.
    work: u64,
    /// PC and SP once the interrupt that has broken into a wait is over. It is work all the same.
    interrupted: Option<[u16; 2]>,
}

struct Timer {
    entry: u16,
    call: Option<Call>,
    /// Of the calls that have returned.
    longest: Option<u64>,
}

struct Call {
    began: u64,
    /// PC and SP once it has returned.
    back_at: [u16; 2],
}

impl Stopwatch {
    pub fn new(waits: impl Iterator<Item = u16>) -> Self {
        Self {
            waits: waits.map(Timer::new).collect(),
            routines: Vec::new(),
            work: 0,
            interrupted: None,
        }
    }

    /// Starts to time a routine, and gives the number of its timer.
    pub fn time_routine(&mut self, entry: u16) -> usize {
        self.routines.push(Timer::new(entry));
        self.routines.len() - 1
    }

    /// Runs an instruction, and gives the breakpoint that is next.
    pub fn step(&mut self, spectrum: &mut Spectrum) -> Result<Option<u16>, Error> {
        let (began, Registers { pc, sp, .. }) = (spectrum.time(), spectrum.registers());
        for timer in self.waits.iter_mut().chain(&mut self.routines) {
            if timer.call.is_none() && pc == timer.entry {
                let back_at = [spectrum.peek_word(sp), sp.wrapping_add(2)];
                timer.call = Some(Call { began, back_at });
            }
        }
        let is_waiting = self.waits.iter().any(|wait| wait.call.is_some());
        if is_waiting && spectrum.interrupt_due().is_some() {
            self.interrupted = Some([pc, sp]);
        }
        spectrum.step()?;
        let after = spectrum.registers();
        let is_halted = after.pc == pc && spectrum.peek(pc) == HALT;
        if !is_halted && (!is_waiting || self.interrupted.is_some()) {
            self.work += spectrum.time() - began;
        }
        self.interrupted.take_if(|back_at| *back_at == [after.pc, after.sp]);
        for timer in self.waits.iter_mut().chain(&mut self.routines) {
            if let Some(call) = timer.call.take_if(|call| call.back_at == [after.pc, after.sp]) {
                timer.longest = timer.longest.max(Some(spectrum.time() - call.began));
            }
        }
        Ok(spectrum.breakpoint())
    }

    /// The work since this was last called.
    pub fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }

    pub fn longest_call(&self, timer: usize) -> Option<u64> {
        self.routines[timer].longest
    }
}

impl Timer {
    fn new(entry: u16) -> Self {
        Self { entry, call: None, longest: None }
    }
}
