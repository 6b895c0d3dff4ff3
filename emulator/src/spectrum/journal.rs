//! What is done to a Spectrum from outside. Done again at the same times, it repeats a run exactly.

use std::sync::mpsc::{Receiver, Sender, channel};

use super::Spectrum;
use crate::{Address, Input, KempstonMouse};

/// Something that is done to a Spectrum from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// From now on, the keys and the mouse are like this.
    Controls(Input, KempstonMouse),
    /// As by [`Spectrum::poke`].
    Poke {
        /// Where it writes.
        address: Address,
        /// What it writes.
        value: u8,
    },
    /// As by [`Spectrum::unplug_mouse`].
    UnplugMouse,
}

pub(super) struct Journal {
    reader: Sender<(u64, Change)>,
    controls: Change,
}

impl Spectrum {
    /// From now on, tells of each change with the [`Self::time`] at which it was made.
    pub fn keep_journal(&mut self) -> Receiver<(u64, Change)> {
        let (reader, changes) = channel();
        self.journal = Some(Journal { reader, controls: self.controls() });
        changes
    }

    /// The keys and the mouse as they are now.
    pub fn controls(&self) -> Change {
        let ports = &self.probe().bus.ports;
        Change::Controls(ports.input, ports.mouse)
    }

    /// Makes a change, such as one from another Spectrum's journal.
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Controls(input, mouse) => (*self.input(), *self.mouse()) = (input, mouse),
            Change::Poke { address, value } => self.poke(address, value),
            Change::UnplugMouse => self.unplug_mouse(),
        }
    }

    pub(super) fn note(&self, change: Change) {
        if let Some(journal) = &self.journal {
            _ = journal.reader.send((self.time(), change));
        }
    }

    /// The controls are changed in place, so they are looked at before each run.
    pub(super) fn note_controls(&mut self) {
        let controls = self.controls();
        let last = self.journal.as_mut().map(|it| std::mem::replace(&mut it.controls, controls));
        if last.is_some_and(|last| last != controls) {
            self.note(controls);
        }
    }
}

/// A last change of the controls has no run after it.
impl Drop for Spectrum {
    fn drop(&mut self) {
        // A panic in mid-run leaves no probe to look at.
        if self.journal.is_some() && !std::thread::panicking() {
            self.note_controls();
        }
    }
}
