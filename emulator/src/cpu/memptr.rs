//! Corrects MEMPTR, the Z80's hidden address latch, where rustzx-z80 has it wrong. It shows in bits
//! 3 and 5 of the flags after `bit n,(hl)`.

use rustzx_z80::{Regs, Z80, Z80Bus};

use super::handler_of;
use crate::bus::Bus;

/// What is to be put right, once the next instruction has run.
pub struct Correction([Option<Due>; 2]);

#[derive(Clone, Copy)]
enum Due {
    /// `ld (nn),a` and `out (n),a` leave A in the high byte.
    Store { next: u16 },
    /// `inir`, `indr`, `otir` and `otdr` leave the address of their second byte, if they repeat.
    Repeat { at: u16 },
}

impl Correction {
    /// The next instruction is at PC, or else it is the first of an interrupt's handler.
    #[inline]
    pub fn before_step(cpu: &Z80, bus: &Bus) -> Self {
        let read = |address| bus.memory.read(address);
        let handler = (bus.int_active() && cpu.regs.get_iff1()).then(|| handler_of(cpu, read));
        Self([Due::at(cpu.regs.get_pc(), read), handler.and_then(|at| Due::at(at, read))])
    }

    #[inline]
    pub fn apply(self, regs: &mut Regs) {
        for due in self.0.into_iter().flatten() {
            match due {
                Due::Store { next } if regs.get_pc() == next => {
                    regs.set_mem_ptr(u16::from_le_bytes([
                        regs.get_mem_ptr() as u8,
                        regs.get_acc(),
                    ]));
                }
                Due::Repeat { at } if regs.get_pc() == at => {
                    _ = regs.set_mem_ptr(at.wrapping_add(1))
                }
                _ => {}
            }
        }
    }
}

impl Due {
    #[inline]
    fn at(start: u16, read: impl Fn(u16) -> u8) -> Option<Self> {
        let at = start.wrapping_add(matches!(read(start), 0xDD | 0xFD).into());
        match read(at) {
            0x32 => Some(Self::Store { next: at.wrapping_add(3) }),
            0xD3 => Some(Self::Store { next: at.wrapping_add(2) }),
            0xED if read(at.wrapping_add(1)) & 0xF6 == 0xB2 => Some(Self::Repeat { at }),
            _ => None,
        }
    }
}
