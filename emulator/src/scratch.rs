//! A throwaway copy of memory, to run a routine on without disturbing the machine.

use rustzx_z80::{Z80, Z80Bus};
use zxkit_formats::Registers;

use super::aside::{Aside, Surroundings};
use super::registers;

/// Where a routine returns to. No code can stand there and do anything.
const RETURN_ADDRESS: u16 = 0xFFFF;

/// 64K that is all RAM, with no ports, interrupts or contention.
#[non_exhaustive]
pub struct Scratch {
    /// A byte for each of the 65,536 addresses. It must keep that length.
    pub memory: Vec<u8>,
}

impl Scratch {
    /// Calls the routine at `registers.pc`. Gives the registers on its return and the T-states
    /// that it took, or nothing if it takes more than `limit`.
    pub fn call(&mut self, registers: Registers, limit: u64) -> Option<(Registers, u64)> {
        let mut cpu = Z80::default();
        let sp = registers.sp.wrapping_sub(2);
        registers::write(&mut cpu, &Registers { sp, ..registers });
        let mut bus = Aside::new(self);
        bus.write_word(sp, RETURN_ADDRESS, 0);
        while cpu.regs.get_pc() != RETURN_ADDRESS {
            if bus.t_states > limit {
                return None;
            }
            cpu.emulate(&mut bus);
        }
        Some((registers::read(&mut cpu), bus.t_states))
    }
}

impl Surroundings for Scratch {
    fn read(&self, address: u16) -> u8 {
        self.memory[usize::from(address)]
    }

    fn write(&mut self, address: u16, value: u8) {
        self.memory[usize::from(address)] = value;
    }
}
