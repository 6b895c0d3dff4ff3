//! Checks, as a program runs, the rules that let one tape work on every Spectrum.

mod dry_run;
mod interrupts;
mod logging_bus;
mod pairs;
mod ports;
mod rules;
mod taint;

use rustzx_z80::Z80;
use zxkit_formats::Registers;

use crate::bus::Bus;
use crate::bus::memory::PRINTER_BUFFER;
use crate::bus::ports::SPEAKER;
use crate::cpu::{ROM_HANDLER, handler_of, memptr, registers, shortcut};
use crate::{Address, Model};
use interrupts::TABLE_BYTES;
use logging_bus::{LoggingBus, PortAccess, StepLog};
use pairs::{Before, TOUCHED};
use rules::Findings;
pub use rules::{Breach, Rule};
use taint::{Instruction, Taint};

/// Runs the probe's steps for it, and checks each.
pub(crate) struct Checker {
    findings: Findings,
    log: StepLog,
    taint: Taint,
    /// Whether all code has to keep time.
    pub is_timed: bool,
    player_has_pressed: bool,
    /// The address that I points to.
    table: u16,
    /// What the program has last asked for, even of a 48K.
    bank: u8,
    speaker: u8,
    /// The instructions to blame, should these turn out to be wrong.
    table_changed_by: Option<Address>,
    iy_changed_by: Option<Address>,
    paged_by: Option<Address>,
}

impl Checker {
    pub fn new(rules: &[Rule], &Registers { i, pc, .. }: &Registers, bus: &Bus) -> Self {
        let mut findings = Findings { rules: rules.to_vec(), breach: None };
        // A 128K's ROM writes there itself.
        if bus.model == Model::Spectrum48
            && let Some(address) = PRINTER_BUFFER.into_iter().find(|&it| !bus.memory.is_tainted(it))
        {
            findings.report(
                Rule::PrinterBuffer,
                format!("the loader has written to ${address:04X}"),
                [],
            );
        }
        Self {
            taint: Taint::at_entry(pc, &bus.memory, &findings),
            findings,
            log: StepLog::default(),
            is_timed: false,
            player_has_pressed: false,
            table: u16::from(i) << 8,
            bank: bus.memory.paging() & 7,
            speaker: bus.ports.ula & SPEAKER,
            table_changed_by: None,
            iy_changed_by: None,
            paged_by: None,
        }
    }

    pub fn breach(&self) -> Option<&Breach> {
        self.findings.breach.as_ref()
    }

    /// Runs one step. Most need no more than the few comparisons here.
    #[inline]
    pub fn step(&mut self, cpu: &mut Z80, bus: &mut Bus, may_take_shortcut: bool) {
        let (mut before, could_be_interrupted) = (Before::of(&cpu.regs), cpu.regs.get_iff1());
        let mut opcode = pairs::opcode(before.pc, |at| bus.memory.read(at));
        self.log.clear();
        let mut logging = LoggingBus { bus, log: &mut self.log };
        if !(may_take_shortcut && shortcut::run(opcode, &mut cpu.regs, &mut logging)) {
            let correction = memptr::Correction::before_step(cpu, logging.bus);
            cpu.emulate(&mut logging);
            correction.apply(&mut cpu.regs);
        }
        if self.log.offered_interrupt() && could_be_interrupted {
            (before.pc, before.sp) =
                (handler_of(cpu, |at| bus.memory.read(at)), before.sp.wrapping_sub(2));
            opcode = pairs::opcode(before.pc, |at| bus.memory.read(at));
            self.log.forget_push();
            self.check_interrupt(cpu, bus, before.pc);
        }
        let pc = before.pc;
        let touches_taint = TOUCHED[usize::from(opcode)] & self.taint.pairs != 0;
        if touches_taint || !self.log.is_ordinary() {
            self.check_ports_and_taint(cpu, bus, before, opcode, touches_taint);
        }
        if self.log.writes().iter().any(|it| it.address.wrapping_sub(self.table) < TABLE_BYTES) {
            self.table_changed_by = Some(bus.memory.resolve(pc));
        }
        if cpu.regs.get_i() != (self.table >> 8) as u8 {
            self.check_vector_page(cpu.regs.get_i(), bus.memory.resolve(pc));
        }
        if cpu.regs.get_iy() != before.iy {
            self.iy_changed_by = Some(bus.memory.resolve(pc));
        }
        if pc == ROM_HANDLER {
            self.check_rom_handler(before.iy);
        }
        if self.is_timed && bus.memory.is_slow_on_some_model(pc) {
            let place = bus.memory.resolve(pc);
            let complaint = "code that has to keep time runs in contended memory";
            self.findings.report(Rule::ContendedCode, complaint, [Some((place, "is there"))]);
        }
    }

    #[inline(never)]
    fn check_ports_and_taint(
        &mut self,
        cpu: &mut Z80,
        bus: &mut Bus,
        before: Before,
        opcode: u8,
        touches_taint: bool,
    ) {
        let (port_value, port_taint) = match self.log.port() {
            Some(PortAccess::Read { port, value }) => {
                (value, self.check_read(port, value, before.pc, bus))
            }
            Some(PortAccess::Write { port, value }) => {
                self.check_write(port, value, before, bus);
                (0, None)
            }
            None => (0, None),
        };
        if touches_taint || port_taint.is_some() || self.log.read_tainted_memory() {
            let registers = before.registers(&registers::read(cpu), opcode);
            let instruction =
                Instruction { registers, opcode, log: &self.log, port_value, port_taint };
            self.taint.follow(&instruction, &mut bus.memory, &mut self.findings);
        }
    }
}
