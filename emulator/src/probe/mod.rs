//! The probe: rustzx-z80 on a bus of ours, with registers, an exact clock and no picture or sound.

pub(crate) mod aside;
mod ay;
mod beam;
mod bus;
mod deck;
mod listener;
pub(crate) mod memory;
pub(crate) mod memptr;
pub(crate) mod ports;
pub(crate) mod registers;
mod scratch;
pub(crate) mod shortcut;
mod state;

use rustzx_z80::{Z80, Z80Bus};
use zxkit_formats::Registers;

use crate::Model;
use crate::hardware::Watch;
pub(crate) use beam::Beam;
pub use beam::TvFrame;
pub(crate) use bus::Bus;
pub(crate) use deck::Deck;
pub(crate) use memory::PAGING_LOCK;
pub use scratch::Scratch;
pub use state::State;

pub(crate) const ROM_HANDLER: u16 = 0x0038;

pub(crate) struct Probe {
    cpu: Z80,
    pub bus: Bus,
    pub breakpoints: Box<[bool; 0x1_0000]>,
    pub watch: Option<Box<Watch>>,
    /// Where the last step began.
    pub last_pc: u16,
    /// The frame in which the present run began.
    run_frame: u64,
    /// Whether the last instruction switched interrupts on, and so holds them off for one more.
    after_ei: bool,
    /// Whether the next instruction can do without rustzx-z80, interrupts aside.
    may_cut_short: bool,
}

impl Probe {
    pub fn new(model: Model) -> Self {
        Self::with_parts(Z80::default(), Bus::new(model))
    }

    fn with_parts(cpu: Z80, bus: Bus) -> Self {
        let breakpoints = vec![false; 0x1_0000].try_into().expect("the length is right");
        Self {
            cpu,
            run_frame: bus.frame,
            bus,
            breakpoints,
            watch: None,
            last_pc: 0,
            after_ei: false,
            may_cut_short: false,
        }
    }

    pub fn pc(&self) -> u16 {
        self.cpu.regs.get_pc()
    }

    pub fn is_halted(&self) -> bool {
        self.cpu.is_halted()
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
        let may_cut_short = self.may_cut_short && !self.bus.int_active();
        self.last_pc = self.pc();
        match &mut self.watch {
            Some(watch) => watch.step(&mut self.cpu, &mut self.bus, may_cut_short),
            None => {
                let correction = memptr::Correction::before_step(&self.cpu, &self.bus);
                self.cpu.emulate(&mut self.bus);
                correction.apply(&mut self.cpu.regs);
            }
        }
        self.after_ei = !were_enabled && self.cpu.regs.get_iff1();
        if self.bus.deck.was_read_at_rest {
            self.listen_for_loader();
        }
        self.may_cut_short = !self.after_ei && shortcut::may_follow(&self.cpu, &self.bus);
        self.bus.end_frame_if_due();
    }

    /// Takes shortcuts until the run is over or an instruction has none. Gives whether it is over.
    fn sprint(&mut self) -> bool {
        let Self { cpu: Z80 { regs, .. }, bus, breakpoints, .. } = self;
        loop {
            let pc = regs.get_pc();
            if !shortcut::run(bus.memory.read(pc), regs, bus) {
                return false;
            }
            let is_time = bus.clock >= bus.stop_at.min(bus.timing.frame);
            if is_time || breakpoints[usize::from(regs.get_pc())] {
                self.last_pc = pc;
                bus.end_frame_if_due();
                return true;
            }
        }
    }

    pub fn begin_run(&mut self) {
        self.run_frame = self.bus.frame;
    }

    /// Has the run reached the end of its frame, its time to stop or a breakpoint?
    #[inline]
    pub fn run_is_over(&self) -> bool {
        self.bus.frame != self.run_frame
            || self.bus.clock >= self.bus.stop_at
            || self.breakpoint().is_some()
    }

    pub fn run(&mut self) {
        self.begin_run();
        self.step();
        while !self.run_is_over() {
            let may_sprint = self.may_cut_short && self.watch.is_none() && !self.bus.int_active();
            if may_sprint && self.sprint() {
                return;
            }
            self.step();
        }
    }

    /// The breakpoint whose instruction is next. If an interrupt comes first, the breakpoint
    /// counts on the return from it, and so only once.
    #[inline]
    pub fn breakpoint(&self) -> Option<u16> {
        let reached = self.breakpoints[usize::from(self.pc())];
        (reached && !self.cpu.is_halted() && !self.is_interrupted()).then(|| self.pc())
    }

    /// The address of the handler, if an interrupt is next.
    pub fn interrupt_due(&self) -> Option<u16> {
        self.is_interrupted().then(|| handler_of(&self.cpu, |at| self.bus.memory.read(at)))
    }

    /// The stack's top, if the last instruction may have been `push af`.
    #[inline]
    pub fn pushed_flags(&self) -> Option<u16> {
        const PUSH_AF: u8 = 0xF5;
        (self.bus.memory.read(self.pc().wrapping_sub(1)) == PUSH_AF).then(|| self.cpu.regs.get_sp())
    }

    #[inline]
    pub fn is_interrupted(&self) -> bool {
        self.bus.int_active() && self.cpu.regs.get_iff1() && !self.after_ei
    }
}

/// Where an interrupt goes.
pub(crate) fn handler_of(cpu: &Z80, read: impl Fn(u16) -> u8) -> u16 {
    let vector = u16::from_be_bytes([cpu.regs.get_i(), 0xFF]);
    match u8::from(cpu.get_im()) {
        2 => u16::from_le_bytes([read(vector), read(vector.wrapping_add(1))]),
        _ => ROM_HANDLER,
    }
}
