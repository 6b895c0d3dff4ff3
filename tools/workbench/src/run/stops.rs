//! The player's breakpoints and watchpoints.

use std::collections::BTreeMap;

use zxkit_emulator::{Address, Spectrum, WatchedWrite};
use zxkit_game::Build;
use zxkit_source::Diagnostic;

use super::Run;
use crate::Program;

/// Why a run has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Breakpoint(Address),
    /// An interrupt is about to enter a handler that has a breakpoint.
    Interrupt(Address),
    Write(WatchedWrite),
    /// The instruction that was being stepped over has ended.
    SteppedOver,
}

/// Each is kept by the words that it was asked for in, so it can be found again in a new build.
#[derive(Clone, Default)]
pub struct Stops {
    pub breakpoints: BTreeMap<String, Vec<Address>>,
    pub watchpoints: BTreeMap<String, Vec<Address>>,
    /// The address after an instruction that is being stepped over, and the SP before it.
    pub step_over: Option<(u16, u16)>,
}

impl Stops {
    pub fn has_breakpoint(&self, address: Address) -> bool {
        self.breakpoints.values().flatten().any(|it| it.matches(address))
    }

    /// An actor's variable is watched at all the addresses that it can have, but in this room some of
    /// those may be another kind's.
    fn is_watching(&self, address: Address, spectrum: &Spectrum, game: Option<&Build>) -> bool {
        let Some(inspector) = game.map(Build::inspector) else { return true };
        let mut places =
            self.watchpoints.iter().filter(|it| it.1.iter().any(|it| it.matches(address)));
        places.any(|(place, _)| {
            let present = inspector.present_bytes_of(place.trim(), |at| spectrum.peek(at));
            present.contains(&address.value) || inspector.bytes_of(place.trim()).is_empty()
        })
    }

    pub(super) fn reached(&self, program: &Program, spectrum: &mut Spectrum) -> Option<Stop> {
        let (next, handler) = (spectrum.breakpoint(), spectrum.interrupt_due());
        let write = spectrum
            .watched_write()
            .filter(|it| self.is_watching(it.address, spectrum, program.game()));
        let stop_at = |pc: u16| {
            let mut places = self.breakpoints.values().flatten();
            places
                .any(|&it| program.is_at(it, pc.into(), spectrum))
                .then(|| program.stored(pc, spectrum))
        };
        let breakpoint = next.and_then(stop_at).map(Stop::Breakpoint);
        let interrupt = handler.and_then(stop_at).map(Stop::Interrupt);
        // A routine that calls itself passes the same address deeper in the stack.
        let is_over = self.step_over.is_some_and(|(after, sp)| {
            next == Some(after) && spectrum.registers().sp.wrapping_sub(sp).cast_signed() >= 0
        });
        write.map(Stop::Write).or(breakpoint).or(interrupt).or(is_over.then_some(Stop::SteppedOver))
    }
}

impl Run<'_> {
    /// Has a [`Player`](crate::Player) stop before the code at a place, as
    /// [`Program::locate`](crate::Program::locate) reads it.
    pub fn break_at(&mut self, place: &str) -> Result<(), Diagnostic> {
        let addresses = self.program.locate(place)?;
        for &address in &addresses {
            self.spectrum.set_breakpoint(self.program.overlays.running(address), true);
        }
        self.stops.breakpoints.insert(place.to_owned(), addresses);
        Ok(())
    }

    /// The same after each write to a variable or an address.
    pub fn watch(&mut self, place: &str) -> Result<(), Diagnostic> {
        self.stops.watchpoints.insert(place.to_owned(), self.program.locate_data(place)?);
        self.set_watchpoints();
        Ok(())
    }

    /// Would it stop at the code that is at `address` just now?
    pub(crate) fn stops_at(&self, address: Address) -> bool {
        let mut places = self.stops.breakpoints.values().flatten();
        places.any(|&it| self.program.is_at(it, address, &self.spectrum))
    }

    /// What is at `address` just now, as [`Program::describe`] has it.
    pub(crate) fn describe(&self, address: impl Into<Address>) -> String {
        self.program.describe(self.program.stored(address, &self.spectrum))
    }

    /// Sets another run's stops, and gives the places that this program lacks. Those are kept, for
    /// the next build may have them again.
    pub(crate) fn take_stops(&mut self, stops: &Stops) -> Vec<String> {
        let mut lost = Vec::new();
        for place in stops.breakpoints.keys() {
            if self.break_at(place).is_err() {
                self.stops.breakpoints.insert(place.clone(), Vec::new());
                lost.push(place.clone());
            }
        }
        for place in stops.watchpoints.keys() {
            if self.watch(place).is_err() {
                self.stops.watchpoints.insert(place.clone(), Vec::new());
                lost.push(place.clone());
            }
        }
        lost
    }

    /// Removes the stops whose words and addresses are `unwanted`, and says how many there were.
    pub(crate) fn clear(&mut self, unwanted: impl Fn(&str, &[Address]) -> bool) -> usize {
        let Stops { breakpoints, watchpoints, .. } = &mut self.stops;
        let remove = |stops: &mut BTreeMap<String, Vec<Address>>| {
            stops.extract_if(.., |place, addresses| unwanted(place, addresses)).count()
        };
        let removed = remove(breakpoints) + remove(watchpoints);
        self.set_watchpoints();
        removed
    }

    fn set_watchpoints(&mut self) {
        let places = self.stops.watchpoints.values().flatten();
        self.spectrum.watch_writes(places.map(|&it| self.program.overlays.running(it)));
    }

    /// Has the run stop after the next instruction, which is this long, whatever it calls.
    pub(crate) fn stop_after(&mut self, length: u16) {
        let registers = self.spectrum.registers();
        let after = registers.pc.wrapping_add(length);
        self.spectrum.set_breakpoint(after, true);
        self.stops.step_over = Some((after, registers.sp));
    }
}
