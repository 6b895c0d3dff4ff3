//! When things happen in a TV frame. The figures are libspectrum's.

use std::sync::LazyLock;
use std::time::Duration;

use zxkit_formats::screen;

use crate::Model;

/// The part of each line in which the screen is being fetched.
const FETCHING_T_STATES: u32 = 128;

/// A model's timing, in T-states.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// From one interrupt to the next.
    pub frame: u32,
    /// One line of the picture, with its border and the beam's return.
    pub line: u32,
    /// From the interrupt to the top left pixel.
    pub first_pixel: u32,
    /// How long the interrupt line is held low.
    pub interrupt: u32,
    second: u32,
}

impl Timing {
    /// That of a real machine of this model.
    pub fn of(model: Model) -> Self {
        let (line, first_pixel, interrupt, second) = match model {
            Model::Spectrum48 => (224, 14_336, 32, 3_500_000),
            Model::Plus2A => (228, 14_365, 32, 3_546_900),
            Model::Pentagon => (224, 17_988, 36, 3_500_000),
            _ => (228, 14_362, 36, 3_546_900),
        };
        Self { frame: model.frame_t_states(), line, first_pixel, interrupt, second }
    }

    /// How long a frame lasts, which is about a fiftieth of a second.
    pub fn frame_duration(self) -> Duration {
        Duration::from_secs(self.frame.into()) / self.second
    }
}

/// The delay at each T-state of a frame, for a contended address. Past a table's end there is none.
#[derive(Clone, Copy)]
pub(crate) struct Contention {
    /// For a read or a write of memory.
    pub of_memory: &'static [u8],
    /// For a port, and for a cycle that only leaves an address on the bus.
    pub of_other_cycles: &'static [u8],
}

impl Contention {
    pub fn of(model: Model) -> Self {
        const ULA: [u8; 8] = [6, 5, 4, 3, 2, 1, 0, 0];
        const GATE_ARRAY: [u8; 8] = [1, 0, 7, 6, 5, 4, 3, 2];
        static OF_48K: LazyLock<Vec<u8>> = LazyLock::new(|| table(Model::Spectrum48, ULA, 1));
        static OF_128K: LazyLock<Vec<u8>> = LazyLock::new(|| table(Model::Spectrum128, ULA, 1));
        static OF_PLUS_2A: LazyLock<Vec<u8>> =
            LazyLock::new(|| table(Model::Plus2A, GATE_ARRAY, 4));
        let (of_memory, of_other_cycles): (&[u8], &[u8]) = match model {
            Model::Spectrum48 => (&OF_48K, &OF_48K),
            Model::Plus2A => (&OF_PLUS_2A, &[]),
            Model::Pentagon => (&[], &[]),
            _ => (&OF_128K, &OF_128K),
        };
        Self { of_memory, of_other_cycles }
    }
}

/// `pattern` starts `lead` T-states before the first pixel of each line.
fn table(model: Model, pattern: [u8; 8], lead: u32) -> Vec<u8> {
    let Timing { line, first_pixel, .. } = Timing::of(model);
    let delay = |elapsed: u32| match elapsed % line {
        along @ ..FETCHING_T_STATES => pattern[along as usize % pattern.len()],
        _ => 0,
    };
    let top_border = (lead..first_pixel).map(|_| 0);
    top_border.chain((0..screen::HEIGHT as u32 * line).map(delay)).collect()
}
