//! What the core asks of its host.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use rustzx_core::host::{self, BufferCursor, FrameBufferSource};
use rustzx_core::zx::video::colors::{ZXBrightness, ZXColor};
use zxkit_formats::screen::Colour;

use super::Machine;
use crate::probe::Probe;

pub struct Host;

impl host::Host for Host {
    type Context = Context;
    type TapeAsset = BufferCursor<Vec<u8>>;
    type FrameBuffer = Canvas;
    type EmulationStopwatch = NoStopwatch;
    type IoExtender = PortRead;
    type DebugInterface = Hook;
}

pub struct Context;

impl host::HostContext<Host> for Context {
    fn frame_buffer_context(&self) {}
}

pub struct NoStopwatch;

impl host::Stopwatch for NoStopwatch {
    fn new() -> Self {
        Self
    }

    fn measure(&self) -> Duration {
        Duration::ZERO
    }
}

/// A colour's number for each pixel, plus 8 if it is bright.
pub struct Canvas {
    width: usize,
    pixels: Vec<u8>,
}

impl Canvas {
    pub fn rgb(&self, x: usize, y: usize) -> [u8; 3] {
        let pixel = self.pixels[y * self.width + x];
        Colour::from_bits(pixel).rgb(pixel >= 8)
    }
}

impl host::FrameBuffer for Canvas {
    type Context = ();

    fn new(width: usize, height: usize, _source: FrameBufferSource, (): ()) -> Self {
        Self { width, pixels: vec![0; width * height] }
    }

    fn set_color(&mut self, x: usize, y: usize, colour: ZXColor, brightness: ZXBrightness) {
        self.pixels[y * self.width + x] = colour as u8 | (brightness as u8) << 3;
    }
}

/// What the probe read from a port in the instruction that the core is now running.
///
/// A port is claimed only then: a claimed write would be hidden from the ULA.
#[derive(Clone, Default)]
pub struct PortRead(Rc<Cell<Option<u8>>>);

impl PortRead {
    /// Takes the probe one instruction ahead.
    #[inline]
    pub fn lead(&self, probe: &mut Probe) {
        probe.bus.ports.last_read = None;
        probe.step();
        self.0.set(probe.bus.ports.last_read);
    }
}

impl host::IoExtender for PortRead {
    fn extends_port(&self, _port: u16) -> bool {
        self.0.get().is_some()
    }

    fn read(&mut self, _port: u16) -> u8 {
        self.0.take().unwrap_or(0xFF)
    }

    fn write(&mut self, _port: u16, _value: u8) {}
}

/// Decides after each of the core's instructions whether it stops.
pub enum Hook {
    Step,
    Reach(u16),
    Follow { probe: Box<Probe>, port_read: PortRead, one_step: bool, diverged_at: Option<u16> },
}

impl host::DebugInterface for Hook {
    #[inline]
    fn check_pc_breakpoint(&mut self, pc: u16) -> bool {
        match self {
            Self::Step => true,
            Self::Reach(address) => pc == *address,
            Self::Follow { probe, port_read, one_step, diverged_at } => {
                *diverged_at = (pc != probe.pc()).then_some(pc);
                let stops = *one_step
                    || diverged_at.is_some()
                    || probe.run_is_over()
                    || probe.pushed_flags().is_some()
                    || !Machine::can_follow(probe);
                if !stops {
                    port_read.lead(probe);
                }
                stops
            }
        }
    }
}
