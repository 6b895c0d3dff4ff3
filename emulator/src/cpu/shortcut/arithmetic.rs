//! Results and their flags.

use rustzx_z80::{
    FLAG_CARRY, FLAG_F3, FLAG_F5, FLAG_HALF_CARRY, FLAG_PV, FLAG_SIGN, FLAG_SUB, FLAG_ZERO,
    RegName16, Regs,
};

/// These are copies of the result's bits.
const UNDOCUMENTED: u8 = FLAG_F3 | FLAG_F5;
/// What rotating A and adding pairs leave alone.
const KEPT: u8 = FLAG_SIGN | FLAG_ZERO | FLAG_PV;

/// `add`, `adc`, `sub`, `sbc`, `and`, `xor`, `or` or `cp`, by its number.
#[inline(always)]
pub fn accumulate(regs: &mut Regs, operation: u8, value: u8) {
    let (a, carry) = (regs.get_acc(), regs.get_flags() & operation & FLAG_CARRY);
    let (result, flags) = match operation {
        0..4 => sum(a, value, carry, operation >= 2),
        4 => logic(a & value, FLAG_HALF_CARRY),
        5 => logic(a ^ value, 0),
        6 => logic(a | value, 0),
        _ => (a, sum(a, value, 0, true).1 & !UNDOCUMENTED | value & UNDOCUMENTED),
    };
    regs.set_acc(result);
    regs.set_flags(flags);
}

/// `inc` or `dec`.
#[inline(always)]
pub fn count(regs: &mut Regs, value: u8, is_down: bool) -> u8 {
    let (result, flags) = sum(value, 1, 0, is_down);
    regs.set_flags(flags & !FLAG_CARRY | regs.get_flags() & FLAG_CARRY);
    result
}

/// `rlca`, `rrca`, `rla` or `rra`, by its number.
#[inline(always)]
pub fn rotate(regs: &mut Regs, operation: u8) {
    let flags = regs.get_flags();
    let (result, carry) = shifted(regs.get_acc(), operation, flags & FLAG_CARRY);
    regs.set_acc(result);
    regs.set_flags(flags & KEPT | result & UNDOCUMENTED | carry);
}

/// `rlc`, `rrc`, `rl`, `rr`, `sla`, `sra`, `sll` or `srl`, by its number.
#[inline(always)]
pub fn shift(regs: &mut Regs, operation: u8, value: u8) -> u8 {
    let (result, carry) = shifted(value, operation, regs.get_flags() & FLAG_CARRY);
    regs.set_flags(logic(result, 0).1 | carry);
    result
}

/// `bit` is the value with all its other bits cleared. The undocumented flags come from `shown`.
#[inline(always)]
pub fn test_bit(regs: &mut Regs, bit: u8, shown: u8) {
    let flags = logic(bit, FLAG_HALF_CARRY).1 & !UNDOCUMENTED | shown & UNDOCUMENTED;
    regs.set_flags(flags | regs.get_flags() & FLAG_CARRY);
}

/// What `ldi` and `ldd` do to BC and the flags, having copied `value`.
#[inline(always)]
pub fn count_copy(regs: &mut Regs, value: u8) {
    let more = if regs.dec_reg_16(RegName16::BC) != 0 { FLAG_PV } else { 0 };
    let hidden = value.wrapping_add(regs.get_acc());
    let kept = regs.get_flags() & (FLAG_SIGN | FLAG_ZERO | FLAG_CARRY);
    regs.set_flags(kept | more | hidden & FLAG_F3 | hidden << 4 & FLAG_F5);
}

/// The result and the carry.
#[inline(always)]
fn shifted(value: u8, operation: u8, carry: u8) -> (u8, u8) {
    let (top, bottom) = (value >> 7, value & 1);
    let incoming = [top, bottom, carry, carry, 0, top, 1, 0][usize::from(operation)];
    match operation & 1 {
        0 => (value << 1 | incoming, top),
        _ => (value >> 1 | incoming << 7, bottom),
    }
}

#[inline(always)]
pub fn add_to_hl(regs: &mut Regs, pair: RegName16) {
    let (hl, value) = (regs.get_hl(), regs.get_reg_16(pair));
    let (result, carry) = hl.overflowing_add(value);
    let half_carry = ((hl ^ value ^ result) >> 8) as u8 & FLAG_HALF_CARRY;
    let copied = (result >> 8) as u8 & UNDOCUMENTED;
    regs.set_flags(regs.get_flags() & KEPT | half_carry | copied | u8::from(carry));
    regs.set_mem_ptr(hl.wrapping_add(1));
    regs.set_hl(result);
}

#[inline(always)]
fn sum(left: u8, right: u8, carry: u8, subtracts: bool) -> (u8, u8) {
    let (wide, amount) = (u16::from(left), u16::from(right) + u16::from(carry));
    let wide = if subtracts { wide.wrapping_sub(amount) } else { wide + amount };
    let (result, carry) = (wide as u8, (wide >> 8) as u8 & FLAG_CARRY);
    let carries_in = left ^ right ^ result;
    let overflow = (carries_in >> 7 ^ carry) * FLAG_PV;
    let sign = if subtracts { FLAG_SUB } else { 0 };
    (result, describe(result) | carries_in & FLAG_HALF_CARRY | overflow | sign | carry)
}

#[inline(always)]
fn logic(result: u8, half_carry: u8) -> (u8, u8) {
    let parity = if result.count_ones().is_multiple_of(2) { FLAG_PV } else { 0 };
    (result, describe(result) | parity | half_carry)
}

#[inline(always)]
fn describe(result: u8) -> u8 {
    result & (FLAG_SIGN | UNDOCUMENTED) | if result == 0 { FLAG_ZERO } else { 0 }
}
