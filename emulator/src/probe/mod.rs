//! The probe: rustzx-z80 on a bus of ours, with registers, an exact clock and no picture or sound.

mod breakpoints;
mod state;
#[cfg(test)]
mod tests;

use rustzx_z80::{Z80, Z80Bus};
use zxkit_formats::Registers;

use crate::Model;
use crate::bus::Bus;
use crate::cpu::{handler_of, memptr, registers, shortcut};
use crate::hardware::Checker;
use breakpoints::Breakpoints;
pub use state::State;

pub(crate) struct Probe {
    cpu: Z80,
    pub bus: Bus,
    pub breakpoints: Breakpoints,
    pub checker: Option<Box<Checker>>,
    /// Where the last step began.
    pub last_pc: u16,
    /// The frame in which the present run began.
    run_frame: u64,
    /// Whether the last instruction switched interrupts on, and so holds them off for one more.
    after_ei: bool,
    /// Whether the next instruction can do without rustzx-z80, interrupts aside.
    may_take_shortcut: bool,
}

impl Probe {
    pub fn new(model: Model, roms: &[u8]) -> Self {
        Self::with_parts(Z80::default(), Bus::new(model, roms))
    }

    fn with_parts(cpu: Z80, bus: Bus) -> Self {
        Self {
            cpu,
            run_frame: bus.frame,
            bus,
            breakpoints: Breakpoints::new(),
            checker: None,
            last_pc: 0,
            after_ei: false,
            may_take_shortcut: false,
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
        let may_take_shortcut = self.may_take_shortcut && !self.bus.int_active();
        self.last_pc = self.pc();
        match &mut self.checker {
            Some(checker) => checker.step(&mut self.cpu, &mut self.bus, may_take_shortcut),
            None => {
                let correction = memptr::Correction::before_step(&self.cpu, &self.bus);
                self.cpu.emulate(&mut self.bus);
                correction.apply(&mut self.cpu.regs);
            }
        }
        self.after_ei = !were_enabled && self.cpu.regs.get_iff1();
        if self.bus.deck.was_read_at_rest {
            self.bus.listen_for_loader(&self.cpu.regs);
        }
        self.may_take_shortcut = !self.after_ei && shortcut::may_follow(&self.cpu, &self.bus);
        self.bus.end_frame_if_due();
    }

    /// Takes shortcuts until the run is over or an instruction has none. Gives whether it is over.
    fn run_shortcuts(&mut self) -> bool {
        let Self { cpu: Z80 { regs, .. }, bus, breakpoints, .. } = self;
        loop {
            let pc = regs.get_pc();
            if !shortcut::run(bus.memory.read(pc), regs, bus) {
                return false;
            }
            let is_time = bus.clock >= bus.stop_at.min(bus.timing.frame);
            if is_time || breakpoints.has(regs.get_pc(), &bus.memory) {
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
            let is_plain =
                self.may_take_shortcut && self.checker.is_none() && !self.bus.int_active();
            if is_plain && self.run_shortcuts() {
                return;
            }
            self.step();
        }
    }

    /// The breakpoint whose instruction is next. If an interrupt comes first, the breakpoint
    /// counts on the return from it, and so only once.
    #[inline]
    pub fn breakpoint(&self) -> Option<u16> {
        let reached = self.breakpoints.has(self.pc(), &self.bus.memory);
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
