//! The commonest instructions that have a prefix.

use rustzx_z80::{RegName16, Z80Bus};

use super::{BYTES, Step, arithmetic};

const LDI: u8 = 0xA0;
const LDD: u8 = 0xA8;
/// The three bits that name `(hl)`.
const MEMORY: u8 = 6;

impl<B: Z80Bus> Step<'_, B> {
    #[inline(always)]
    pub(super) fn run_prefixed<const PREFIX: u8>(&mut self) -> bool {
        let opcode = self.bus.read_internal(self.regs.get_pc().wrapping_add(1));
        let (quarter, target, source) = (opcode >> 6, opcode >> 3 & 7, opcode & 7);
        let is_common = match PREFIX {
            0xCB => true,
            0xED => opcode == LDI || opcode == LDD,
            _ => match quarter {
                1 => (target == MEMORY) != (source == MEMORY),
                2 => source == MEMORY,
                _ => false,
            },
        };
        if !is_common {
            return false;
        }
        for _ in 0..2 {
            self.fetch(4);
            self.regs.inc_r();
        }
        self.regs.step_q();
        match PREFIX {
            0xCB => self.on_bits(quarter, target, source),
            0xED => self.copy(if opcode == LDI { 1 } else { -1 }),
            0xDD => self.on_field(RegName16::IX, quarter, target, source),
            _ => self.on_field(RegName16::IY, quarter, target, source),
        }
        true
    }

    /// A shift, `bit`, `res` or `set`.
    #[inline(always)]
    fn on_bits(&mut self, quarter: u8, which: u8, byte: u8) {
        let (value, bit) = (self.get(byte), 1 << which);
        if byte == MEMORY {
            self.bus.wait_no_mreq(self.regs.get_hl(), 1);
        }
        let result = match quarter {
            0 => arithmetic::shift(self.regs, which, value),
            1 => {
                let shown =
                    if byte == MEMORY { (self.regs.get_mem_ptr() >> 8) as u8 } else { value };
                return arithmetic::test_bit(self.regs, value & bit, shown);
            }
            2 => value & !bit,
            _ => value | bit,
        };
        self.set(byte, result);
    }

    #[inline(always)]
    fn copy(&mut self, by: i16) {
        let (from, to) = (self.regs.get_hl(), self.regs.get_de());
        let value = self.bus.read(from, 3);
        self.bus.write(to, value, 3);
        self.bus.wait_loop(to, 2);
        self.regs.set_hl(from.wrapping_add_signed(by));
        self.regs.set_de(to.wrapping_add_signed(by));
        arithmetic::count_copy(self.regs, value);
    }

    /// A load, a store or a sum with `(ix+d)` or `(iy+d)`.
    #[inline(always)]
    fn on_field(&mut self, index: RegName16, quarter: u8, target: u8, source: u8) {
        let (at, offset) = (self.regs.get_pc(), self.fetch(3).cast_signed());
        self.bus.wait_loop(at, 5);
        let address = self.regs.get_reg_16(index).wrapping_add_signed(offset.into());
        self.regs.set_mem_ptr(address);
        if let Some(register) = BYTES[usize::from(source)] {
            return self.bus.write(address, self.regs.get_reg_8(register), 3);
        }
        let value = self.bus.read(address, 3);
        match quarter {
            1 => self.set(target, value),
            _ => arithmetic::accumulate(self.regs, target, value),
        }
    }
}
