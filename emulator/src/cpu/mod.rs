//! What is added to rustzx-z80: quicker instructions, corrections, and a bus with no timing.

pub mod memptr;
pub mod plain_bus;
pub mod registers;
pub mod shortcut;

use rustzx_z80::Z80;

pub const ROM_HANDLER: u16 = 0x0038;

/// Where an interrupt goes.
pub fn handler_of(cpu: &Z80, read: impl Fn(u16) -> u8) -> u16 {
    let vector = u16::from_be_bytes([cpu.regs.get_i(), 0xFF]);
    match u8::from(cpu.get_im()) {
        2 => u16::from_le_bytes([read(vector), read(vector.wrapping_add(1))]),
        _ => ROM_HANDLER,
    }
}
