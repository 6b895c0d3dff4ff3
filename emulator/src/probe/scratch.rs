//! A throwaway copy of memory, to run a routine on without disturbing the machine.

use rustzx_z80::{Z80, Z80Bus};
use zxkit_formats::Registers;

use super::registers;

/// Where a routine returns to. No code can stand there and do anything.
const RETURN_ADDRESS: u16 = 0xFFFF;

/// 64K that is all RAM, with no ports, interrupts or contention.
pub struct Scratch {
    pub memory: Vec<u8>,
    t_states: u64,
}

impl Scratch {
    pub(crate) fn new(memory: Vec<u8>) -> Self {
        Self { memory, t_states: 0 }
    }

    /// Calls the routine at `registers.pc`. Gives the registers on its return and the T-states
    /// that it took, or nothing if it takes more than `limit`.
    pub fn call(&mut self, registers: Registers, limit: u64) -> Option<(Registers, u64)> {
        let mut cpu = Z80::default();
        let sp = registers.sp.wrapping_sub(2);
        registers::write(&mut cpu, &Registers { sp, ..registers });
        self.write_word(sp, RETURN_ADDRESS, 0);
        self.t_states = 0;
        while cpu.regs.get_pc() != RETURN_ADDRESS {
            if self.t_states > limit {
                return None;
            }
            cpu.emulate(self);
        }
        Some((registers::read(&mut cpu), self.t_states))
    }
}

impl Z80Bus for Scratch {
    fn read_internal(&mut self, address: u16) -> u8 {
        self.memory[usize::from(address)]
    }

    fn write_internal(&mut self, address: u16, value: u8) {
        self.memory[usize::from(address)] = value;
    }

    fn wait_mreq(&mut self, _address: u16, t_states: usize) {
        self.wait_internal(t_states);
    }

    fn wait_no_mreq(&mut self, _address: u16, t_states: usize) {
        self.wait_internal(t_states);
    }

    fn wait_internal(&mut self, t_states: usize) {
        self.t_states += t_states as u64;
    }

    fn read_io(&mut self, _port: u16) -> u8 {
        self.wait_internal(4);
        0xFF
    }

    fn write_io(&mut self, _port: u16, _value: u8) {
        self.wait_internal(4);
    }

    fn read_interrupt(&mut self) -> u8 {
        0xFF
    }

    fn int_active(&self) -> bool {
        false
    }

    fn nmi_active(&self) -> bool {
        false
    }

    fn reti(&mut self) {}

    fn halt(&mut self, _halted: bool) {}

    fn pc_callback(&mut self, _address: u16) {}
}
