//! The commonest instructions, each with code of its own. rustzx-z80 decodes an opcode field by
//! field whenever it runs, which takes longer than the work. It still runs all the others, and
//! these must do exactly what it would, down to the hidden registers and the order of bus cycles.

mod arithmetic;
mod prefixed;

use rustzx_z80::{
    FLAG_CARRY, FLAG_PV, FLAG_SIGN, FLAG_ZERO, RegName8, RegName16, Regs, Z80, Z80Bus,
};

use crate::bus::Bus;

/// What three bits of an opcode name. `None` is `(hl)`.
const BYTES: [Option<RegName8>; 8] = {
    use RegName8::*;
    [Some(B), Some(C), Some(D), Some(E), Some(H), Some(L), None, Some(A)]
};
const PAIRS: [RegName16; 4] = [RegName16::BC, RegName16::DE, RegName16::HL, RegName16::SP];
const STACKED_PAIRS: [RegName16; 4] = [RegName16::BC, RegName16::DE, RegName16::HL, RegName16::AF];

/// After a step of rustzx-z80's, is it sure to have kept nothing back for its next? It does when
/// it has halted, and when the last byte that it fetched was DI, EI or a prefix.
pub fn may_follow(cpu: &Z80, bus: &Bus) -> bool {
    let last_byte = bus.memory.read(cpu.regs.get_pc().wrapping_sub(1));
    !cpu.is_halted() && !matches!(last_byte, 0xF3 | 0xFB | 0xDD | 0xED | 0xFD)
}

/// Runs the instruction at PC, which starts with `opcode`, if it is one of these.
#[inline(always)]
pub fn run(opcode: u8, regs: &mut Regs, bus: &mut impl Z80Bus) -> bool {
    let mut step = Step { regs, bus };
    seq_macro::seq!(OPCODE in 0..=255 {
        match opcode {
            #(OPCODE => step.run::<OPCODE>(),)*
        }
    })
}

const fn is_left_out(opcode: u8) -> bool {
    let is_rst = opcode & 0xC7 == 0xC7;
    // daa, cpl, scf, ccf, halt, out, in, ex (sp), di and ei
    is_rst || matches!(opcode, 0x27 | 0x2F | 0x37 | 0x3F | 0x76 | 0xD3 | 0xDB | 0xE3 | 0xF3 | 0xFB)
}

struct Step<'s, B> {
    regs: &'s mut Regs,
    bus: &'s mut B,
}

impl<B: Z80Bus> Step<'_, B> {
    #[inline(always)]
    fn run<const OPCODE: u8>(&mut self) -> bool {
        if const { is_left_out(OPCODE) } {
            return false;
        } else if const { matches!(OPCODE, 0xCB | 0xDD | 0xED | 0xFD) } {
            return self.run_prefixed::<OPCODE>();
        }
        self.fetch(4);
        self.regs.inc_r();
        self.regs.step_q();
        // Each test is of constants, so that the compiler never sees the other branches.
        if const { OPCODE < 0x40 } {
            self.first_quarter::<OPCODE>();
        } else if const { OPCODE < 0x80 } {
            let value = self.get(OPCODE & 7);
            self.set(OPCODE >> 3 & 7, value);
        } else if const { OPCODE < 0xC0 } {
            let value = self.get(OPCODE & 7);
            arithmetic::accumulate(self.regs, OPCODE >> 3 & 7, value);
        } else {
            self.last_quarter::<OPCODE>();
        }
        true
    }

    #[inline(always)]
    fn first_quarter<const OPCODE: u8>(&mut self) {
        let (target, pair) = (OPCODE >> 3 & 7, PAIRS[usize::from(OPCODE >> 4 & 3)]);
        match OPCODE {
            0x00 => {}
            0x08 => self.regs.swap_af_alt(),
            0x10 => {
                self.think(1);
                let is_taken = self.regs.dec_reg_8(RegName8::B) != 0;
                self.jump_relative(is_taken);
            }
            0x18 => self.jump_relative(true),
            0x20 | 0x28 | 0x30 | 0x38 => self.jump_relative(self.holds(target & 3)),
            0x01 | 0x11 | 0x21 | 0x31 => {
                let word = self.fetch_word();
                self.regs.set_reg_16(pair, word);
            }
            0x09 | 0x19 | 0x29 | 0x39 => {
                self.think(7);
                arithmetic::add_to_hl(self.regs, pair);
            }
            0x02 | 0x12 | 0x32 => {
                let address =
                    if OPCODE == 0x32 { self.fetch_word() } else { self.regs.get_reg_16(pair) };
                let a = self.regs.get_acc();
                self.bus.write(address, a, 3);
                self.regs.set_mem_ptr(u16::from_le_bytes([address.wrapping_add(1) as u8, a]));
            }
            0x0A | 0x1A | 0x3A => {
                let address =
                    if OPCODE == 0x3A { self.fetch_word() } else { self.regs.get_reg_16(pair) };
                self.regs.set_acc(self.bus.read(address, 3));
                self.regs.set_mem_ptr(address.wrapping_add(1));
            }
            0x22 | 0x2A => {
                let address = self.fetch_word();
                match OPCODE {
                    0x22 => self.bus.write_word(address, self.regs.get_hl(), 3),
                    _ => _ = self.regs.set_hl(self.bus.read_word(address, 3)),
                }
                self.regs.set_mem_ptr(address.wrapping_add(1));
            }
            _ if const { OPCODE & 7 == 3 } => {
                self.think(2);
                let by = if OPCODE & 8 == 0 { 1 } else { -1 };
                self.regs.set_reg_16(pair, self.regs.get_reg_16(pair).wrapping_add_signed(by));
            }
            _ if const { OPCODE & 6 == 4 } => {
                let value = self.get(target);
                if BYTES[usize::from(target)].is_none() {
                    self.bus.wait_no_mreq(self.regs.get_hl(), 1);
                }
                let result = arithmetic::count(self.regs, value, OPCODE & 1 != 0);
                self.set(target, result);
            }
            _ if const { OPCODE & 7 == 6 } => {
                let value = self.fetch(3);
                self.set(target, value);
            }
            _ => arithmetic::rotate(self.regs, target),
        }
    }

    #[inline(always)]
    fn last_quarter<const OPCODE: u8>(&mut self) {
        let (which, pair) = (OPCODE >> 3 & 7, STACKED_PAIRS[usize::from(OPCODE >> 4 & 3)]);
        match OPCODE {
            0xC9 => self.go_back(),
            0xD9 => self.regs.exx(),
            0xE9 => _ = self.regs.set_pc(self.regs.get_hl()),
            0xEB => {
                let (de, hl) = (self.regs.get_de(), self.regs.get_hl());
                self.regs.set_de(hl);
                self.regs.set_hl(de);
            }
            0xF9 => {
                self.think(2);
                self.regs.set_sp(self.regs.get_hl());
            }
            _ if const { OPCODE == 0xCD || OPCODE & 7 == 4 } => {
                let address = self.fetch_word();
                self.regs.set_mem_ptr(address);
                if OPCODE == 0xCD || self.holds(which) {
                    self.bus.wait_no_mreq(self.regs.get_pc().wrapping_sub(1), 1);
                    self.push(self.regs.get_pc());
                    self.regs.set_pc(address);
                }
            }
            _ if const { OPCODE & 7 == 0 } => {
                self.think(1);
                if self.holds(which) {
                    self.go_back();
                }
            }
            _ if const { OPCODE & 7 == 1 } => {
                let word = self.pop();
                self.regs.set_reg_16(pair, word);
            }
            _ if const { OPCODE & 7 == 5 } => {
                self.think(1);
                self.push(self.regs.get_reg_16(pair));
            }
            _ if const { OPCODE & 7 == 6 } => {
                let value = self.fetch(3);
                arithmetic::accumulate(self.regs, which, value);
            }
            _ => {
                let address = self.fetch_word();
                self.regs.set_mem_ptr(address);
                if OPCODE == 0xC3 || self.holds(which) {
                    self.regs.set_pc(address);
                }
            }
        }
    }

    #[inline(always)]
    fn fetch(&mut self, t_states: usize) -> u8 {
        let pc = self.regs.get_pc();
        self.regs.set_pc(pc.wrapping_add(1));
        self.bus.read(pc, t_states)
    }

    #[inline(always)]
    fn fetch_word(&mut self) -> u16 {
        u16::from_le_bytes([self.fetch(3), self.fetch(3)])
    }

    /// Cycles in which the refresh address stays on the bus.
    #[inline(always)]
    fn think(&mut self, t_states: usize) {
        self.bus.wait_loop(self.regs.get_ir(), t_states);
    }

    #[inline(always)]
    fn get(&mut self, byte: u8) -> u8 {
        match BYTES[usize::from(byte)] {
            Some(register) => self.regs.get_reg_8(register),
            None => self.bus.read(self.regs.get_hl(), 3),
        }
    }

    #[inline(always)]
    fn set(&mut self, byte: u8, value: u8) {
        match BYTES[usize::from(byte)] {
            Some(register) => _ = self.regs.set_reg_8(register, value),
            None => self.bus.write(self.regs.get_hl(), value, 3),
        }
    }

    #[inline(always)]
    fn holds(&self, condition: u8) -> bool {
        let flag = [FLAG_ZERO, FLAG_CARRY, FLAG_PV, FLAG_SIGN][usize::from(condition >> 1)];
        (self.regs.get_flags() & flag != 0) == (condition & 1 != 0)
    }

    #[inline(always)]
    fn jump_relative(&mut self, is_taken: bool) {
        let (at, offset) = (self.regs.get_pc(), self.fetch(3).cast_signed());
        if is_taken {
            self.bus.wait_loop(at, 5);
            self.go_to(self.regs.get_pc().wrapping_add_signed(offset.into()));
        }
    }

    #[inline(always)]
    fn go_to(&mut self, address: u16) {
        self.regs.set_pc(address);
        self.regs.set_mem_ptr(address);
    }

    #[inline(always)]
    fn go_back(&mut self) {
        let address = self.pop();
        self.go_to(address);
    }

    #[inline(always)]
    fn push(&mut self, word: u16) {
        let [low, high] = word.to_le_bytes();
        self.bus.write(self.regs.dec_sp(), high, 3);
        self.bus.write(self.regs.dec_sp(), low, 3);
    }

    #[inline(always)]
    fn pop(&mut self) -> u16 {
        let sp = self.regs.get_sp();
        self.regs.set_sp(sp.wrapping_add(2));
        u16::from_le_bytes([self.bus.read(sp, 3), self.bus.read(sp.wrapping_add(1), 3)])
    }
}
