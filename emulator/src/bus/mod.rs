//! Everything round the Z80, and the time that each access to it takes.

mod ay;
mod beam;
mod deck;
mod loader_detector;
pub mod memory;
pub mod ports;

use rustzx_z80::Z80Bus;

use crate::timing::Contention;
use crate::{Address, Model, Timing};
pub use ay::Ay;
pub use beam::{Beam, TvFrame};
pub use deck::Deck;
use memory::Memory;
use ports::Ports;

#[derive(Clone)]
pub struct Bus {
    pub model: Model,
    pub timing: Timing,
    pub memory: Memory,
    pub ports: Ports,
    pub deck: Deck,
    pub beam: Option<Box<Beam>>,
    pub frame: u64,
    /// T-states since the frame's interrupt.
    pub clock: u32,
    /// A run stops once the clock has reached this.
    pub stop_at: u32,
    /// A write to one of these stops a run, and is noted with its old and new values.
    pub watched: Vec<Address>,
    pub watched_write: Option<(Address, u8, u8)>,
    contention: Contention,
}

impl Bus {
    /// `roms` are the model's, one after the other.
    pub fn new(model: Model, roms: &[u8]) -> Self {
        Self {
            model,
            timing: Timing::of(model),
            memory: Memory::new(model, roms),
            ports: Ports::new(model),
            deck: Deck::default(),
            beam: None,
            frame: 0,
            clock: 0,
            stop_at: u32::MAX,
            watched: Vec::new(),
            watched_write: None,
            contention: Contention::of(model),
        }
    }

    /// T-states since power was switched on.
    #[inline]
    pub fn time(&self) -> u64 {
        self.frame * u64::from(self.timing.frame) + u64::from(self.clock)
    }

    #[inline]
    pub fn end_frame_if_due(&mut self) {
        if self.clock >= self.timing.frame {
            if let Some(beam) = &mut self.beam {
                beam.end_frame(self.memory.screen());
            }
            self.clock -= self.timing.frame;
            self.frame += 1;
        }
    }

    /// How long the ULA would now hold up an access to contended memory.
    #[inline]
    pub fn delay(&self) -> u32 {
        self.delay_in(self.contention.of_memory)
    }

    #[inline]
    fn delay_in(&self, table: &[u8]) -> u32 {
        table.get(self.clock as usize).map_or(0, |&delay| delay.into())
    }

    /// The same for any other cycle.
    #[inline]
    fn other_delay(&self) -> u32 {
        self.delay_in(self.contention.of_other_cycles)
    }

    /// Lets the beam see the screen as it is, before it changes.
    fn advance_beam(&mut self) {
        if let Some(beam) = &mut self.beam {
            beam.advance(self.clock, self.timing, self.memory.screen());
        }
    }

    #[inline(never)]
    fn notice_write(&mut self, address: u16, value: u8) {
        if self.memory.is_on_screen(address) {
            self.advance_beam();
        }
        let place = self.memory.resolve(address);
        if self.watched.iter().any(|it| it.matches(place)) {
            self.watched_write.get_or_insert((place, self.memory.read(address), value));
            self.stop_at = 0;
        }
    }

    #[inline(never)]
    fn wait_contended(&mut self, t_states: usize) {
        (0..t_states).for_each(|_| self.clock += self.other_delay() + 1);
    }

    /// The two T-states of a port access between its first and its last.
    fn wait_for_port(&mut self, port: u16) {
        if port & 1 == 0 {
            self.clock += self.other_delay() + 2;
        } else {
            self.wait_loop(port, 2);
            self.wait_no_mreq(port, 0);
        }
    }
}

impl Z80Bus for Bus {
    #[inline(always)]
    fn read(&mut self, address: u16, t_states: usize) -> u8 {
        self.wait_mreq(address, t_states);
        self.read_internal(address)
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8, t_states: usize) {
        self.wait_mreq(address, t_states);
        self.write_internal(address, value);
    }

    #[inline(always)]
    fn wait_loop(&mut self, address: u16, t_states: usize) {
        match self.memory.is_contended(address) {
            true => self.wait_contended(t_states),
            false => self.clock += t_states as u32,
        }
    }

    #[inline]
    fn read_internal(&mut self, address: u16) -> u8 {
        self.memory.read(address)
    }

    #[inline]
    fn write_internal(&mut self, address: u16, value: u8) {
        if self.beam.is_some() || !self.watched.is_empty() {
            self.notice_write(address, value);
        }
        self.memory.write(address, value);
    }

    #[inline]
    fn wait_mreq(&mut self, address: u16, t_states: usize) {
        if self.memory.is_contended(address) {
            self.clock += self.delay();
        }
        self.clock += t_states as u32;
    }

    #[inline]
    fn wait_no_mreq(&mut self, address: u16, t_states: usize) {
        if self.memory.is_contended(address) {
            self.clock += self.other_delay();
        }
        self.clock += t_states as u32;
    }

    #[inline]
    fn wait_internal(&mut self, t_states: usize) {
        self.clock += t_states as u32;
    }

    fn read_io(&mut self, port: u16) -> u8 {
        self.wait_no_mreq(port, 1);
        self.wait_for_port(port);
        let value = self.read_port(port);
        self.clock += 1;
        value
    }

    fn write_io(&mut self, port: u16, value: u8) {
        self.wait_no_mreq(port, 1);
        self.write_port(port, value);
        self.wait_for_port(port);
        self.clock += 1;
    }

    fn read_interrupt(&mut self) -> u8 {
        0xFF
    }

    #[inline]
    fn int_active(&self) -> bool {
        self.clock < self.timing.interrupt
    }

    fn nmi_active(&self) -> bool {
        false
    }

    fn reti(&mut self) {}

    fn halt(&mut self, _halted: bool) {}

    fn pc_callback(&mut self, _address: u16) {}
}
