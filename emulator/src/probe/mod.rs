//! The probe: rustzx-z80 on a bus of ours, with registers, an exact clock and no picture or sound.

mod beam;
mod bus;
mod deck;
mod memory;
mod ports;
mod registers;
mod scratch;
mod state;

use rustzx_z80::{Z80, Z80Bus};
use zxkit_formats::Registers;

use crate::Model;
pub(crate) use beam::Beam;
pub use beam::TvFrame;
pub(crate) use bus::Bus;
pub(crate) use deck::Deck;
pub(crate) use memory::PAGING_LOCK;
pub use scratch::Scratch;
pub use state::State;

pub(crate) struct Probe {
    cpu: Z80,
    pub bus: Bus,
    pub breakpoints: Box<[bool; 0x1_0000]>,
    /// The frame in which the present run began.
    run_frame: u64,
    /// Whether the last instruction switched interrupts on, and so holds them off for one more.
    after_ei: bool,
}

impl Probe {
    pub fn new(model: Model) -> Self {
        Self::with_parts(Z80::default(), Bus::new(model))
    }

    fn with_parts(cpu: Z80, bus: Bus) -> Self {
        let breakpoints = vec![false; 0x1_0000].try_into().expect("the length is right");
        Self { cpu, run_frame: bus.frame, bus, breakpoints, after_ei: false }
    }

    pub fn pc(&self) -> u16 {
        self.cpu.regs.get_pc()
    }

    pub fn registers(&mut self) -> Registers {
        registers::read(&mut self.cpu)
    }

    pub fn set_registers(&mut self, registers: &Registers) {
        registers::write(&mut self.cpu, registers);
    }

    /// One instruction, with the entry to an interrupt if one comes before it.
    #[inline]
    pub fn step(&mut self) {
        let were_enabled = self.cpu.regs.get_iff1();
        self.cpu.emulate(&mut self.bus);
        self.after_ei = !were_enabled && self.cpu.regs.get_iff1();
        self.bus.end_frame_if_due();
    }

    pub fn begin_run(&mut self) {
        self.run_frame = self.bus.frame;
    }

    /// Has the run reached the end of its frame, or a breakpoint?
    #[inline]
    pub fn run_is_over(&self) -> bool {
        self.bus.frame != self.run_frame || self.breakpoint().is_some()
    }

    pub fn run(&mut self) {
        self.begin_run();
        self.step();
        while !self.run_is_over() {
            self.step();
        }
    }

    /// The breakpoint whose instruction is next. If an interrupt comes first, the breakpoint
    /// counts on the return from it, and so only once.
    #[inline]
    pub fn breakpoint(&self) -> Option<u16> {
        let interrupted = || self.bus.int_active() && self.cpu.regs.get_iff1() && !self.after_ei;
        let reached = self.breakpoints[usize::from(self.pc())];
        (reached && !self.cpu.is_halted() && !interrupted()).then(|| self.pc())
    }
}
