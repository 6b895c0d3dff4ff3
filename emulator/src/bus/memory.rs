//! RAM, ROM and paging.

use std::ops::Range;

use zxkit_formats::{BANK_BYTES, screen};

use crate::{Address, Model};

const RAM_BANKS: usize = Address::BANKS;
const SHADOW_SCREEN: u8 = 1 << 3;
pub const BASIC_ROM: u8 = 1 << 4;
pub const PAGING_LOCK: u8 = 1 << 5;
pub const PRINTER_BUFFER: Range<u16> = 0x5B00..0x5C00;
/// Below this are the screen and the ROM's own variables.
pub const BASIC_PROGRAM: u16 = 0x5CCB;
const ALL_BANKS: usize = RAM_BANKS + 2;

#[derive(Clone)]
pub struct Memory {
    /// The RAM banks and then the ROMs.
    bytes: Box<[u8; ALL_BANKS * BANK_BYTES]>,
    /// A bit for each of those that is tainted: it could be different on another Spectrum.
    /// A write clears it.
    tainted: Box<[u8; ALL_BANKS * BANK_BYTES / 8]>,
    /// Where in `bytes` each quarter of the address space starts.
    quarters: [usize; 4],
    contended: [bool; 4],
    screen_start: usize,
    paging: u8,
    /// The banks that a +2A has in place of the ROM and the usual RAM, if it has.
    all_ram: Option<[usize; 4]>,
    model: Model,
}

impl Memory {
    pub fn new(model: Model, roms: &[u8]) -> Self {
        let mut bytes = [&[0; RAM_BANKS * BANK_BYTES], roms].concat();
        bytes.resize(ALL_BANKS * BANK_BYTES, 0);
        let bytes = bytes.try_into().expect("the length is right");
        let (quarters, contended, screen_start, paging, all_ram) = Default::default();
        let tainted = Box::new([0; _]);
        let mut memory =
            Self { bytes, tainted, quarters, contended, screen_start, paging, all_ram, model };
        memory.map();
        memory
    }

    #[inline]
    pub fn read(&self, address: u16) -> u8 {
        self.bytes[self.index(address)]
    }

    #[inline]
    pub fn write(&mut self, address: u16, value: u8) {
        self.store(self.index(address), value);
    }

    /// With the bank that is paged in there. The ROM has none.
    #[inline]
    pub fn resolve(&self, address: u16) -> Address {
        let bank = self.index(address) / BANK_BYTES;
        Address::new(address, (bank < RAM_BANKS).then_some(bank as u8))
    }

    /// Reads a bank whether or not it is paged in.
    #[inline]
    pub fn peek(&self, address: Address) -> u8 {
        self.bytes[self.index_of(address)]
    }

    pub fn poke(&mut self, address: Address, value: u8) {
        self.store(self.index_of(address), value);
    }

    #[inline]
    pub fn is_tainted(&self, address: u16) -> bool {
        let index = self.index(address);
        self.tainted[index / 8] >> (index % 8) & 1 != 0
    }

    pub fn taint(&mut self, address: u16) {
        let index = self.index(address);
        self.tainted[index / 8] |= 1 << (index % 8);
    }

    /// For when the ROM has started: the zeros that it has left in RAM are not to be counted on.
    pub fn taint_free_ram(&mut self) {
        for bank in (0..RAM_BANKS).filter(|&bank| bank != 5) {
            self.tainted[bank * BANK_BYTES / 8..][..BANK_BYTES / 8].fill(0xFF);
        }
        let buffer = PRINTER_BUFFER.filter(|_| self.model == Model::Spectrum48);
        let free: Vec<_> = buffer.chain(BASIC_PROGRAM..0x8000).collect();
        free.into_iter().for_each(|address| self.taint(address));
    }

    #[inline]
    pub fn is_slow_on_some_model(&self, address: u16) -> bool {
        self.resolve(address).is_contended_on_some_model()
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

    pub fn ram_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[..RAM_BANKS * BANK_BYTES]
    }

    pub fn paging(&self) -> u8 {
        self.paging
    }

    pub fn has_banks(&self) -> bool {
        self.model != Model::Spectrum48
    }

    pub fn can_page(&self) -> bool {
        self.has_banks() && self.paging & PAGING_LOCK == 0
    }

    /// A write to port $7FFD.
    pub fn page(&mut self, paging: u8) {
        if self.can_page() {
            self.paging = paging;
            self.map();
        }
    }

    /// A write to a +2A's port $1FFD. It has only the 128K's ROMs here, so bit 2 chooses no other.
    pub fn page_all_ram(&mut self, mode: u8) {
        const BANKS: [[usize; 4]; 4] = [[0, 1, 2, 3], [4, 5, 6, 7], [4, 5, 6, 3], [4, 7, 6, 3]];
        if self.paging & PAGING_LOCK == 0 {
            self.all_ram = (mode & 1 != 0).then(|| BANKS[usize::from(mode >> 1 & 3)]);
            self.map();
        }
    }

    /// Is the ROM with the tape loader paged in?
    pub fn has_basic_rom(&self) -> bool {
        self.model == Model::Spectrum48 || self.paging & BASIC_ROM != 0 && self.all_ram.is_none()
    }

    fn map(&mut self) {
        let rom = RAM_BANKS + usize::from(self.paging & BASIC_ROM != 0);
        let banks = self.all_ram.unwrap_or([rom, 5, 2, usize::from(self.paging & 7)]);
        self.quarters = banks.map(|bank| bank * BANK_BYTES);
        self.contended = banks.map(|bank| match self.model {
            Model::Plus2A => matches!(bank, 4..RAM_BANKS),
            Model::Pentagon => false,
            _ => matches!(bank, 1 | 3 | 5 | 7),
        });
        self.screen_start = BANK_BYTES * if self.paging & SHADOW_SCREEN == 0 { 5 } else { 7 };
    }

    #[inline]
    fn store(&mut self, index: usize, value: u8) {
        if index < RAM_BANKS * BANK_BYTES {
            self.bytes[index] = value;
            self.tainted[index / 8] &= !(1 << (index % 8));
        }
    }

    #[inline]
    fn index_of(&self, address: Address) -> usize {
        address.index_in_ram().unwrap_or_else(|| self.index(address.value))
    }

    #[inline]
    pub fn index(&self, address: u16) -> usize {
        self.quarters[usize::from(address >> 14)] + usize::from(address) % BANK_BYTES
    }
}
