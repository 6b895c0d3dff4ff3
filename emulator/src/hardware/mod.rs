//! Checks, as a program runs, the rules that let one tape work on every Spectrum.

mod doubts;
mod interrupts;
mod pairs;
mod ports;
mod rules;
mod tap;
mod twin;

use rustzx_z80::Z80;
use zxkit_formats::Registers;

use crate::probe::memory::PRINTER_BUFFER;
use crate::probe::ports::SPEAKER;
use crate::probe::{Bus, ROM_HANDLER, handler_of, memptr, registers, shortcut};
use crate::{Model, Spectrum};
use doubts::{Doubts, Instruction};
use interrupts::TABLE_BYTES;
use pairs::{Before, TOUCHED};
use rules::Findings;
pub use rules::{Breach, Rule};
use tap::{Log, PortAccess, Tap};

impl Spectrum {
    /// Starts to check these rules, on a Spectrum that has just loaded its program. A breach does
    /// not stop it: ask [`Self::breach`].
    pub fn check_rules(&mut self, rules: &[Rule]) {
        let registers = self.registers();
        let probe = self.probe_mut();
        probe.watch =
            (!rules.is_empty()).then(|| Box::new(Watch::new(rules, &registers, &probe.bus)));
    }

    /// From now on, all code is held to [`Rule::ContendedCode`].
    pub fn expect_steady_timing(&mut self) {
        self.probe_mut().watch.iter_mut().for_each(|watch| watch.is_timed = true);
    }

    /// The first breach of a rule that is being checked.
    pub fn breach(&self) -> Option<&Breach> {
        self.probe().watch.as_ref()?.findings.breach.as_ref()
    }
}

pub(crate) struct Watch {
    findings: Findings,
    log: Log,
    doubts: Doubts,
    is_timed: bool,
    player_has_pressed: bool,
    /// The address that I points to.
    table: u16,
    /// What the program has last asked for, even of a 48K.
    bank: u8,
    speaker: u8,
    /// The instructions to blame, should these turn out to be wrong.
    table_changed_by: Option<u16>,
    iy_changed_by: Option<u16>,
    paged_by: Option<u16>,
}

impl Watch {
    fn new(rules: &[Rule], &Registers { i, pc, .. }: &Registers, bus: &Bus) -> Self {
        let mut findings = Findings { rules: rules.to_vec(), breach: None };
        // A 128K's ROM writes there itself.
        if bus.model == Model::Spectrum48
            && let Some(address) =
                PRINTER_BUFFER.into_iter().find(|&it| !bus.memory.is_doubtful(it))
        {
            findings.report(
                Rule::PrinterBuffer,
                format!("the loader has written to ${address:04X}"),
                [],
            );
        }
        Self {
            doubts: Doubts::at_entry(pc, &findings),
            findings,
            log: Log::default(),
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

    /// Runs one step. Most need no more than the few comparisons here.
    #[inline]
    pub fn step(&mut self, cpu: &mut Z80, bus: &mut Bus, may_cut_short: bool) {
        let (mut before, could_be_interrupted) = (Before::of(&cpu.regs), cpu.regs.get_iff1());
        let mut opcode = pairs::opcode(before.pc, |at| bus.memory.read(at));
        self.log.clear();
        let mut tap = Tap { bus, log: &mut self.log };
        if !(may_cut_short && shortcut::run(opcode, &mut cpu.regs, &mut tap)) {
            let correction = memptr::Correction::before_step(cpu, tap.bus);
            cpu.emulate(&mut tap);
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
        let touches_doubt = TOUCHED[usize::from(opcode)] & self.doubts.pairs != 0;
        if touches_doubt || !self.log.is_ordinary() {
            self.look_closely(cpu, bus, before, opcode, touches_doubt);
        }
        if self.log.writes().iter().any(|it| it.address.wrapping_sub(self.table) < TABLE_BYTES) {
            self.table_changed_by = Some(pc);
        }
        if cpu.regs.get_i() != (self.table >> 8) as u8 {
            self.check_vector_page(cpu.regs.get_i(), pc);
        }
        if cpu.regs.get_iy() != before.iy {
            self.iy_changed_by = Some(pc);
        }
        if pc == ROM_HANDLER {
            self.check_rom_handler(before.iy);
        }
        if self.is_timed && bus.memory.is_slow_on_some_model(pc) {
            let complaint = "code that has to keep time runs in contended memory";
            self.findings.report(Rule::ContendedCode, complaint, [Some((pc, "is there"))]);
        }
    }

    #[inline(never)]
    fn look_closely(
        &mut self,
        cpu: &mut Z80,
        bus: &mut Bus,
        before: Before,
        opcode: u8,
        touches_doubt: bool,
    ) {
        let (port_value, port_doubt) = match self.log.port() {
            Some(PortAccess::Read { port, value }) => {
                (value, self.check_read(port, value, before.pc, bus))
            }
            Some(PortAccess::Write { port, value }) => {
                self.check_write(port, value, before, bus);
                (0, None)
            }
            None => (0, None),
        };
        if touches_doubt || port_doubt.is_some() || self.log.read_doubtful_memory() {
            let registers = before.registers(&registers::read(cpu), opcode);
            let instruction =
                Instruction { registers, opcode, log: &self.log, port_value, port_doubt };
            self.doubts.follow(&instruction, &mut bus.memory, &mut self.findings);
        }
    }
}
