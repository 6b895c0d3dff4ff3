//! Times a program's work and its routines, an instruction at a time.

use zxkit_emulator::{Address, Error, Spectrum};
use zxkit_formats::Registers;

use crate::profile::Activity;
use crate::profile::calls::Calls;
use crate::profile::step::Stepper;

pub struct Stopwatch {
    stepper: Stepper,
    calls: Calls,
    routines: Vec<Timer>,
    /// The T-states that a profile would count as work.
    work: u64,
}

struct Timer {
    entry: Address,
    call: Option<TimedCall>,
    /// Of the calls that have returned.
    longest: Option<u64>,
}

struct TimedCall {
    began: u64,
    /// PC and SP once it has returned.
    back_at: [u16; 2],
}

impl Stopwatch {
    /// From now on, `spectrum` is to run only by [`Self::step`].
    pub fn new(waits: Vec<(Address, Activity)>, spectrum: &mut Spectrum) -> Self {
        let (stepper, calls) = (Stepper::new(spectrum), Calls::new(waits));
        Self { stepper, calls, routines: Vec::new(), work: 0 }
    }

    /// Starts to time a routine, and gives the number of its timer.
    pub fn time_routine(&mut self, entry: Address) -> usize {
        self.routines.push(Timer { entry, call: None, longest: None });
        self.routines.len() - 1
    }

    /// Runs an instruction, and gives the breakpoint that is next.
    pub fn step(&mut self, spectrum: &mut Spectrum) -> Result<Option<u16>, Error> {
        let (began, Registers { pc, sp, .. }) = (spectrum.time(), self.stepper.registers);
        for timer in &mut self.routines {
            if timer.call.is_none() && spectrum.resolve(pc).matches(timer.entry) {
                let back_at = [spectrum.peek_word(sp), sp.wrapping_add(2)];
                timer.call = Some(TimedCall { began, back_at });
            }
        }
        let step = self.stepper.step(spectrum)?;
        if self.calls.enter(&step) == Activity::Work {
            self.work += step.t_states;
        }
        self.calls.leave(&step);
        for timer in &mut self.routines {
            if let Some(call) = timer.call.take_if(|call| call.back_at == step.after) {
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
