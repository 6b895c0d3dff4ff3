//! A stopped machine.

mod runs;
mod sna;
mod z80;

use crate::error::Fault;
use crate::{Address, Model, screen};

/// The size of a bank of RAM, which is a quarter of the Z80's addresses.
pub const BANK_BYTES: usize = 0x4000;
const BANKS: usize = Address::BANKS;
/// The banks of a 48K from $4000 up, by the numbers that a 128K gives them.
const BANKS_OF_48K: [usize; 3] = [5, 2, 0];

/// The Z80's registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Registers {
    /// A in the high byte, and the flags in the low.
    pub af: u16,
    /// B in the high byte, and C in the low.
    pub bc: u16,
    /// D in the high byte, and E in the low.
    pub de: u16,
    /// H in the high byte, and L in the low.
    pub hl: u16,
    /// AF', BC', DE' and HL'.
    pub alternates: [u16; 4],
    /// The first index register.
    pub ix: u16,
    /// The second index register, which the ROM needs to be $5C3A.
    pub iy: u16,
    /// The address of the last word pushed.
    pub sp: u16,
    /// The address of the next instruction.
    pub pc: u16,
    /// The high byte of the address of the vector, in interrupt mode 2.
    pub i: u8,
    /// The refresh counter, of which the low seven bits count.
    pub r: u8,
    /// Both flip-flops, IFF1 and IFF2.
    pub interrupts_enabled: bool,
    /// 0, 1 or 2.
    pub interrupt_mode: u8,
}

impl Registers {
    fn check_interrupt_mode(&self) -> Result<(), Fault> {
        match self.interrupt_mode {
            0..=2 => Ok(()),
            _ => Err(Fault::BadSnapshot("its interrupt mode is not 0, 1 or 2")),
        }
    }
}

/// What a snapshot file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// On a 48K, `paging` is 0, and so are the AY's fields unless it has one.
    pub model: Model,
    /// Whether a 48K has an AY, on an interface with the 128K's ports.
    pub has_ay_interface: bool,
    /// Whether a 48K is an issue 2, whose tape input hears its own tape output.
    pub is_issue_2: bool,
    /// As they are between two instructions.
    pub registers: Registers,
    /// The number of its colour, from 0 to 7.
    pub border: u8,
    /// The last value written to port $7FFD.
    pub paging: u8,
    /// Eight banks in order, or writing a file panics. A 48K uses only 5, 2 and 0, which a 128K
    /// starts with.
    pub ram: Vec<u8>,
    /// Which of the AY's registers port $FFFD has chosen, from 0 to 15.
    pub ay_selected: u8,
    /// The sound chip's settings, by their numbers.
    pub ay_registers: [u8; 16],
    /// T-states since the frame's interrupt.
    pub clock: u32,
}

impl Snapshot {
    /// A machine in which everything is 0.
    pub fn blank(model: Model) -> Self {
        Self {
            model,
            has_ay_interface: false,
            is_issue_2: false,
            registers: Registers::default(),
            border: 0,
            paging: 0,
            ram: vec![0; BANKS * BANK_BYTES],
            ay_selected: 0,
            ay_registers: [0; 16],
            clock: 0,
        }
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
