//! What a debugger needs: exact stops, watchpoints, and going back to a saved state.

use super::Spectrum;
use crate::probe::Probe;
use crate::{Address, Error, State};

/// A write to an address that is being watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WatchedWrite {
    /// Where it wrote.
    pub address: Address,
    /// The byte that was there.
    pub old: u8,
    /// The byte that was written, which may be the same.
    pub new: u8,
    /// The address of the instruction that made it.
    pub by: Address,
}

impl Spectrum {
    /// As [`Self::run`], but it also stops after a watched write, and once [`Self::time`] has
    /// reached `time`. It runs at least one instruction.
    pub fn run_until(&mut self, time: u64) -> Result<Option<u16>, Error> {
        let bus = &mut self.probe_mut().bus;
        let frame_start = bus.time() - u64::from(bus.clock);
        bus.stop_at = time.saturating_sub(frame_start).try_into().unwrap_or(u32::MAX);
        bus.watched_write = None;
        let outcome = self.run();
        self.probe_mut().bus.stop_at = u32::MAX;
        outcome
    }

    /// Replaces the addresses whose writes stop [`Self::run_until`]. One with no bank is watched in
    /// any.
    pub fn watch_writes(&mut self, addresses: impl IntoIterator<Item = Address>) {
        self.probe_mut().bus.watched = addresses.into_iter().collect();
    }

    /// The write that stopped the last [`Self::run_until`], if one did.
    pub fn watched_write(&self) -> Option<WatchedWrite> {
        let (address, old, new) = self.probe().bus.watched_write?;
        Some(WatchedWrite { address, old, new, by: self.resolve(self.probe().last_pc) })
    }

    /// The handler of the interrupt that the next step will enter. The entry and the handler's
    /// first instruction are one step, so no breakpoint stops between them.
    pub fn interrupt_due(&self) -> Option<u16> {
        self.probe().interrupt_due()
    }

    /// Whether [`Self::save`] would take the state as it stands, with no running on.
    pub fn can_save(&self) -> bool {
        self.probe().is_restorable()
    }

    /// Goes back to `state`. The breakpoints and watchpoints stay as they are, but lockstep, the
    /// journal and the checking of rules all end.
    pub fn restore(&mut self, state: &State) {
        let mut probe = Probe::from_state(state);
        std::mem::swap(&mut probe.breakpoints, &mut self.probe_mut().breakpoints);
        std::mem::swap(&mut probe.bus.watched, &mut self.probe_mut().bus.watched);
        *self = Self::with_probe(probe);
    }
}
