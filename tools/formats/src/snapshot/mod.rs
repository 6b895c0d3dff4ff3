//! A stopped machine.

mod runs;
mod sna;
mod z80;

use crate::screen;

pub const BANK_BYTES: usize = 0x4000;
const BANKS: usize = 8;
/// The banks of a 48K from $4000 up, by the numbers that a 128K gives them.
const BANKS_OF_48K: [usize; 3] = [5, 2, 0];

/// Which Spectrum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[non_exhaustive]
pub enum Model {
    #[default]
    #[strum(to_string = "48K")]
    Spectrum48,
    #[strum(to_string = "128K")]
    Spectrum128,
}

/// The Z80's registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Registers {
    pub af: u16,
    pub bc: u16,
    pub de: u16,
    pub hl: u16,
    /// AF', BC', DE' and HL'.
    pub alternates: [u16; 4],
    pub ix: u16,
    pub iy: u16,
    pub sp: u16,
    pub pc: u16,
    pub i: u8,
    pub r: u8,
    pub interrupts_enabled: bool,
    pub interrupt_mode: u8,
}

/// What a snapshot file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub model: Model,
    pub registers: Registers,
    pub border: u8,
    /// The last value written to port $7FFD.
    pub paging: u8,
    /// Eight banks in order. A 48K has only 5, 2 and 0, where a 128K starts with them.
    pub ram: Vec<u8>,
    pub ay_selected: u8,
    pub ay_registers: [u8; 16],
    /// T-states since the frame's interrupt.
    pub clock: u32,
}

impl Snapshot {
    /// A machine in which everything is 0.
    pub fn blank(model: Model) -> Self {
        let (registers, border, paging, ay_selected, ay_registers, clock) = Default::default();
        let ram = vec![0; BANKS * BANK_BYTES];
        Self { model, registers, border, paging, ram, ay_selected, ay_registers, clock }
    }

    /// A 48K that shows a picture and does nothing.
    pub(crate) fn showing(picture: &[u8; screen::BYTES]) -> Self {
        const JUMP_TO_ITSELF: [u8; 2] = [0x18, 0xFE];
        let mut snapshot = Self::blank(Model::Spectrum48);
        snapshot.bank_mut(5)[..screen::BYTES].copy_from_slice(picture);
        snapshot.bank_mut(2)[..2].copy_from_slice(&JUMP_TO_ITSELF);
        snapshot.registers.pc = 0x8000;
        snapshot
    }

    /// The display file that is being shown.
    pub(crate) fn screen(&self) -> &[u8] {
        const SHADOW_SCREEN: u8 = 1 << 3;
        &self.bank(if self.paging & SHADOW_SCREEN == 0 { 5 } else { 7 })[..screen::BYTES]
    }

    fn bank(&self, bank: usize) -> &[u8] {
        &self.ram[bank * BANK_BYTES..][..BANK_BYTES]
    }

    fn bank_mut(&mut self, bank: usize) -> &mut [u8] {
        &mut self.ram[bank * BANK_BYTES..][..BANK_BYTES]
    }

    fn fill_banks(&mut self, banks: impl IntoIterator<Item = usize>, bytes: &[u8]) {
        for (bank, bytes) in banks.into_iter().zip(bytes.chunks_exact(BANK_BYTES)) {
            self.bank_mut(bank).copy_from_slice(bytes);
        }
    }
}
