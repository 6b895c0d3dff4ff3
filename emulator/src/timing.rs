//! When things happen in a TV frame.

use std::sync::LazyLock;
use std::time::Duration;

use rustzx_core::zx::machine::ZXMachine;

use crate::Model;

/// How long the ULA holds the interrupt line low, in T-states.
pub(crate) const INTERRUPT_LENGTH: u32 = 32;

/// A model's timing, in T-states.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// From one interrupt to the next.
    pub frame: u32,
    /// One line of the picture, with its border and the beam's return.
    pub line: u32,
    /// From the interrupt to the top left pixel.
    pub first_pixel: u32,
    second: u32,
}

impl Timing {
    /// That of a real Spectrum of this model.
    pub fn of(model: Model) -> Self {
        let specs = core_machine(model).specs();
        Self {
            frame: specs.clocks_frame as u32,
            line: specs.clocks_line as u32,
            first_pixel: specs.clocks_first_pixel as u32,
            second: specs.freq_cpu as u32,
        }
    }

    /// How long a frame lasts, which is about a fiftieth of a second.
    pub fn frame_duration(self) -> Duration {
        Duration::from_secs(self.frame.into()) / self.second
    }
}

pub(crate) fn core_machine(model: Model) -> ZXMachine {
    if model == Model::Spectrum48 { ZXMachine::Sinclair48K } else { ZXMachine::Sinclair128K }
}

/// The delay for contended memory at each T-state of a frame. Past its end there is none.
pub(crate) fn contention(model: Model) -> &'static [u8] {
    fn table(model: Model) -> Vec<u8> {
        let delay = |clock| core_machine(model).contention_clocks(clock) as u8;
        (0..Timing::of(model).frame as usize).map(delay).collect()
    }
    static OF_48K: LazyLock<Vec<u8>> = LazyLock::new(|| table(Model::Spectrum48));
    static OF_128K: LazyLock<Vec<u8>> = LazyLock::new(|| table(Model::Spectrum128));
    if model == Model::Spectrum48 { &OF_48K } else { &OF_128K }
}
