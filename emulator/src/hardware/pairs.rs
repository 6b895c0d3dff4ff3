//! The register pairs that can be tainted, and which of them an instruction can touch.

use rustzx_z80::Regs;
use zxkit_formats::Registers;

/// AF, BC, DE, HL, SP, IX, IY, AF', BC', DE' and HL'.
pub type Pairs = [u16; 11];

/// A bit for each of the [`Pairs`].
pub type Set = u16;

pub const AF: Set = 1;
pub const BC: Set = 1 << 1;
pub const DE: Set = 1 << 2;
pub const HL: Set = 1 << 3;
pub const SP: Set = 1 << 4;
pub const IX: Set = 1 << 5;
pub const IY: Set = 1 << 6;
pub const AF_ALT: Set = 1 << 7;
pub const BC_ALT: Set = 1 << 8;
pub const DE_ALT: Set = 1 << 9;
pub const HL_ALT: Set = 1 << 10;
const MAIN: Set = BC | DE | HL;

/// What an instruction that reads memory or a port can have changed, and so what has to be kept
/// before each step in case it has read something tainted.
#[derive(Clone, Copy)]
pub struct Before {
    pub pc: u16,
    af: u16,
    bc: u16,
    de: u16,
    hl: u16,
    pub sp: u16,
    ix: u16,
    pub iy: u16,
}

impl Before {
    #[inline]
    pub fn of(regs: &Regs) -> Self {
        Self {
            pc: regs.get_pc(),
            af: regs.get_af(),
            bc: regs.get_bc(),
            de: regs.get_de(),
            hl: regs.get_hl(),
            sp: regs.get_sp(),
            ix: regs.get_ix(),
            iy: regs.get_iy(),
        }
    }

    /// All the registers as they were, given those `after` an instruction with this [`opcode`].
    pub fn registers(self, after: &Registers, opcode: u8) -> Registers {
        let Self { pc, af, bc, de, hl, sp, ix, iy } = self;
        let [af_alt, bc_alt, de_alt, hl_alt] = after.alternates;
        let alternates = match opcode {
            EX_AF => [after.af, bc_alt, de_alt, hl_alt],
            EXX => [af_alt, after.bc, after.de, after.hl],
            _ => after.alternates,
        };
        Registers { pc, af, bc, de, hl, sp, ix, iy, alternates, ..*after }
    }
}

const EX_AF: u8 = 0x08;
const EXX: u8 = 0xD9;

/// The byte that tells what the instruction at `pc` touches: its first, unless that is a prefix
/// that does nothing before an exchange.
#[inline]
pub fn opcode(pc: u16, read: impl Fn(u16) -> u8) -> u8 {
    match read(pc) {
        0xDD | 0xFD if let exchange @ (EX_AF | EXX) = read(pc.wrapping_add(1)) => exchange,
        first => first,
    }
}

pub fn pairs(registers: &Registers) -> Pairs {
    let &Registers { af, bc, de, hl, sp, ix, iy, alternates: [a, b, c, d], .. } = registers;
    [af, bc, de, hl, sp, ix, iy, a, b, c, d]
}

pub fn differences(one: &Pairs, other: &Pairs) -> Pairs {
    std::array::from_fn(|index| one[index] ^ other[index])
}

pub fn flipped(registers: &Registers, bits: &Pairs) -> Registers {
    let [af, bc, de, hl, sp, ix, iy, alternates @ ..] = differences(&pairs(registers), bits);
    Registers { af, bc, de, hl, sp, ix, iy, alternates, ..*registers }
}

/// Those that are not zero.
pub fn set_of(bits: &Pairs) -> Set {
    bits.iter().rev().fold(0, |set, &bits| set << 1 | Set::from(bits != 0))
}

/// By an instruction's [`opcode`], at least the pairs that it reads or writes.
pub static TOUCHED: [Set; 256] = {
    let (mut table, mut opcode) = ([0; 256], 0);
    while opcode < table.len() {
        table[opcode] = touched(opcode as u8);
        opcode += 1;
    }
    table
};

const fn touched(opcode: u8) -> Set {
    // Two bits of an opcode name a pair, or either half of it. The fourth value may be `(hl)`.
    const NAMED: [Set; 4] = [BC, DE, HL, HL];
    let (first, second) = (NAMED[opcode as usize >> 4 & 3], NAMED[opcode as usize >> 1 & 3]);
    let others = match opcode {
        // nop, halt, jr, jp, di and ei
        0x00 | 0x76 | 0x18 | 0xC3 | 0xF3 | 0xFB => return 0,
        EX_AF => AF_ALT,
        EXX => MAIN | BC_ALT | DE_ALT | HL_ALT,
        0xDD => MAIN | IX,
        0xFD => MAIN | IY,
        0xCB | 0xED | 0xEB => MAIN,
        // djnz
        0x10 => BC,
        // add hl,rr
        0x09 | 0x19 => first | HL,
        0x40..=0x7F => first | second,
        0x80..=0xBF => second,
        _ => first,
    };
    AF | SP | others
}
