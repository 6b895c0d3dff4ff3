//! Saved states.

use rustzx_z80::Z80;
use zxkit_formats::{Registers, Snapshot};

use super::Probe;
use crate::Model;
use crate::bus::memory::{BASIC_ROM, PAGING_LOCK};
use crate::bus::{Ay, Bus};
use crate::cpu::registers;

const PREFIXES: [u8; 3] = [0xDD, 0xED, 0xFD];
const SCF_AND_CCF: [u8; 2] = [0x37, 0x3F];

/// A Spectrum at one moment: its registers, memory, ports, clock and tape.
#[derive(Clone)]
pub struct State {
    pub(crate) registers: Registers,
    /// The Z80's hidden address latch, which shows in the flags after `bit n,(hl)`.
    pub(crate) memptr: u16,
    pub(crate) bus: Bus,
}

impl State {
    /// As much of it as a snapshot file can hold.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            model: self.bus.model,
            has_ay_interface: self.bus.model == Model::Spectrum48 && self.bus.ports.has_ay,
            is_issue_2: self.bus.ports.is_issue_2,
            registers: self.registers,
            border: self.bus.ports.ula & 7,
            paging: self.bus.memory.paging(),
            ram: self.bus.memory.ram().to_vec(),
            ay_selected: self.bus.ports.ay.selected,
            ay_registers: self.bus.ports.ay.registers,
            clock: self.bus.clock,
        }
    }

    /// A 128K runs a 48K's snapshot as it does after `48 BASIC` is chosen.
    pub(crate) fn of_snapshot(snapshot: &Snapshot, model: Model, roms: &[u8]) -> Self {
        let mut bus = Bus::new(model, roms);
        bus.memory.ram_mut().copy_from_slice(&snapshot.ram);
        let is_48k = snapshot.model == Model::Spectrum48;
        bus.memory.page(if is_48k { BASIC_ROM | PAGING_LOCK } else { snapshot.paging });
        bus.ports.ula = snapshot.border;
        bus.ports.is_issue_2 = snapshot.is_issue_2 && model == Model::Spectrum48;
        bus.ports.has_ay |= snapshot.has_ay_interface;
        bus.ports.ay = Ay { selected: snapshot.ay_selected, registers: snapshot.ay_registers };
        bus.clock = snapshot.clock;
        Self { registers: snapshot.registers, memptr: 0, bus }
    }
}

impl Probe {
    pub fn from_state(state: &State) -> Self {
        let mut cpu = Z80::default();
        registers::write(&mut cpu, &state.registers);
        cpu.regs.set_mem_ptr(state.memptr);
        Self::with_parts(cpu, state.bus.clone())
    }

    /// Can this moment be put back exactly, in a probe and in the core?
    pub fn is_restorable(&self) -> bool {
        let (pc, sp) = (self.pc(), self.cpu.regs.get_sp());
        let memory = &self.bus.memory;
        // A Z80 cannot be told that it has halted or just run EI, which matters only to an
        // interrupt, nor that it has fetched a prefix, nor what SCF and CCF see of the last flags.
        let hides_nothing = self.bus.clock >= self.bus.timing.interrupt
            && (self.cpu.is_halted() || !self.may_have_fetched_prefix())
            && !SCF_AND_CCF.contains(&memory.read(pc));
        // The core pops PC from a 48K snapshot, and would charge contention for it.
        let stack_is_contended = [1, 2].iter().any(|&n| memory.is_contended(sp.wrapping_sub(n)));
        let pop_is_free =
            self.bus.model != Model::Spectrum48 || !stack_is_contended || self.bus.delay() == 0;
        hides_nothing && pop_is_free
    }

    pub fn state(&mut self) -> State {
        let memptr = self.cpu.regs.get_mem_ptr();
        State { registers: self.registers(), memptr, bus: self.bus.clone() }
    }

    /// A step ends inside an instruction only after two prefixes in a row.
    fn may_have_fetched_prefix(&self) -> bool {
        [1, 2].iter().all(|&n| PREFIXES.contains(&self.bus.memory.read(self.pc().wrapping_sub(n))))
    }
}
