//! RAM, ROM and paging.

use zxkit_formats::{BANK_BYTES, screen};

use crate::Model;
use crate::machine::roms;

const RAM_BANKS: usize = 8;
const SHADOW_SCREEN: u8 = 1 << 3;
const BASIC_ROM: u8 = 1 << 4;
pub const PAGING_LOCK: u8 = 1 << 5;

#[derive(Clone)]
pub struct Memory {
    /// The RAM banks and then the ROMs.
    bytes: Box<[u8]>,
    /// Where in `bytes` each quarter of the address space starts.
    quarters: [usize; 4],
    contended: [bool; 4],
    screen_start: usize,
    paging: u8,
    model: Model,
}

impl Memory {
    pub fn new(model: Model) -> Self {
        let bytes = [&[0; RAM_BANKS * BANK_BYTES], roms(model)].concat().into();
        let (quarters, contended) = Default::default();
        let mut memory = Self { bytes, quarters, contended, screen_start: 0, paging: 0, model };
        memory.map();
        memory
    }

    #[inline]
    pub fn read(&self, address: u16) -> u8 {
        self.bytes[self.index(address)]
    }

    #[inline]
    pub fn write(&mut self, address: u16, value: u8) {
        if usize::from(address) >= BANK_BYTES {
            self.bytes[self.index(address)] = value;
        }
    }

    #[inline]
    pub fn is_contended(&self, address: u16) -> bool {
        self.contended[usize::from(address >> 14)]
    }

    pub fn is_on_screen(&self, address: u16) -> bool {
        self.index(address).wrapping_sub(self.screen_start) < screen::BYTES
    }

    /// The display file that the ULA shows.
    pub fn screen(&self) -> &[u8] {
        &self.bytes[self.screen_start..][..screen::BYTES]
    }

    /// The 64K that the Z80 sees.
    pub fn visible(&self) -> Vec<u8> {
        self.quarters.map(|start| &self.bytes[start..][..BANK_BYTES]).concat()
    }

    pub fn ram(&self) -> &[u8] {
        &self.bytes[..RAM_BANKS * BANK_BYTES]
    }

    pub fn paging(&self) -> u8 {
        self.paging
    }

    /// A write to port $7FFD.
    pub fn page(&mut self, paging: u8) {
        if self.model != Model::Spectrum48 && self.paging & PAGING_LOCK == 0 {
            self.paging = paging;
            self.map();
        }
    }

    /// Is the ROM with the tape loader paged in?
    pub fn has_basic_rom(&self) -> bool {
        self.model == Model::Spectrum48 || self.paging & BASIC_ROM != 0
    }

    fn map(&mut self) {
        let rom = RAM_BANKS + usize::from(self.paging & BASIC_ROM != 0);
        let banks = [rom, 5, 2, usize::from(self.paging & 7)];
        self.quarters = banks.map(|bank| bank * BANK_BYTES);
        self.contended = banks.map(|bank| bank < RAM_BANKS && bank % 2 == 1);
        self.screen_start = BANK_BYTES * if self.paging & SHADOW_SCREEN == 0 { 5 } else { 7 };
    }

    #[inline]
    fn index(&self, address: u16) -> usize {
        self.quarters[usize::from(address >> 14)] + usize::from(address) % BANK_BYTES
    }
}
