//! What is done to a Spectrum from outside. Doing it again at the same times repeats a run exactly.

use std::sync::mpsc::{Receiver, Sender, channel};

use crate::{Input, KempstonMouse, Spectrum};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Controls(Input, KempstonMouse),
    Poke { address: u16, value: u8 },
}

pub(crate) struct Journal {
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

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Controls(input, mouse) => (*self.input(), *self.mouse()) = (input, mouse),
            Change::Poke { address, value } => self.poke(address, value),
        }
    }

    pub(crate) fn note(&self, change: Change) {
        if let Some(journal) = &self.journal {
            _ = journal.reader.send((self.time(), change));
        }
    }

    /// The controls are changed in place, so they are looked at before each run.
    pub(crate) fn note_controls(&mut self) {
        let controls = self.controls();
        let last = self.journal.as_mut().map(|it| std::mem::replace(&mut it.controls, controls));
        if last.is_some_and(|last| last != controls) {
            self.note(controls);
        }
    }
}
