//! Copies registers out of and into rustzx-z80.

use rustzx_z80::{Regs, Z80};
use zxkit_formats::Registers;

pub fn read(cpu: &mut Z80) -> Registers {
    let interrupt_mode = cpu.get_im().into();
    let regs = &mut cpu.regs;
    let pairs = |regs: &Regs| [regs.get_af(), regs.get_bc(), regs.get_de(), regs.get_hl()];
    // Its getters for H' and L' return H and L.
    swap_sets(regs);
    let alternates = pairs(regs);
    swap_sets(regs);
    let [af, bc, de, hl] = pairs(regs);
    Registers {
        af,
        bc,
        de,
        hl,
        alternates,
        ix: regs.get_ix(),
        iy: regs.get_iy(),
        sp: regs.get_sp(),
        pc: regs.get_pc(),
        i: regs.get_i(),
        r: regs.get_r(),
        interrupts_enabled: regs.get_iff1(),
        interrupt_mode,
    }
}

pub fn write(cpu: &mut Z80, from: &Registers) {
    cpu.set_im(from.interrupt_mode);
    let regs = &mut cpu.regs;
    for [af, bc, de, hl] in [from.alternates, [from.af, from.bc, from.de, from.hl]] {
        swap_sets(regs);
        regs.set_af(af);
        regs.set_bc(bc);
        regs.set_de(de);
        regs.set_hl(hl);
    }
    regs.set_ix(from.ix);
    regs.set_iy(from.iy);
    regs.set_sp(from.sp);
    regs.set_pc(from.pc);
    regs.set_i(from.i);
    regs.set_r(from.r);
    regs.set_iff1(from.interrupts_enabled);
    regs.set_iff2(from.interrupts_enabled);
}

fn swap_sets(regs: &mut Regs) {
    regs.exx();
    regs.swap_af_alt();
}
