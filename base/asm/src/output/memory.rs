//! The memory that a program fills.

use std::ops::Range;

const PAGE_BYTES: usize = 0x4000;
/// The page that stands in for the ROM.
const LOWEST: u8 = 8;
/// The pages as they are kept: first those that a Spectrum starts with.
const ORDER: [u8; 9] = [LOWEST, 5, 2, 0, 1, 3, 4, 6, 7];
/// Where sjasmplus's Spectrums start with attributes, system variables, a stack and graphics.
const PRESET: [Range<usize>; 4] =
    [0x5800..0x5B00, 0x5C00..0x5D00, 0x5D58..0x5D5C, 0xFF58..0x1_0000];

/// Each byte that a program has put in a Spectrum's memory.
#[derive(Clone)]
pub struct Memory {
    bytes: Vec<Option<u8>>,
    /// Where in `bytes` each quarter of the addresses starts.
    slots: [usize; 4],
}

impl Memory {
    pub(crate) fn new(is_128k: bool) -> Self {
        let pages = if is_128k { ORDER.len() } else { 4 };
        Self {
            bytes: vec![None; pages * PAGE_BYTES],
            slots: [0, 1, 2, 3].map(|it| it * PAGE_BYTES),
        }
    }

    /// Whether the source has `device zxspectrum128`.
    pub fn is_128k(&self) -> bool {
        self.bytes.len() > 0x1_0000
    }

    /// The number of the page that is at $C000.
    pub fn top_page(&self) -> u8 {
        ORDER[self.slots[3] / PAGE_BYTES]
    }

    /// The 16K of a page of RAM, with `None` where nothing was put. It is empty if there is no such
    /// page: a 128K has 0 to 7, and a 48K only 5, 2 and 0.
    pub fn page(&self, page: u8) -> &[Option<u8>] {
        let start = start_of(page);
        self.bytes.get(start..start + PAGE_BYTES).filter(|_| page != LOWEST).unwrap_or_default()
    }

    /// Is there anything outside the pages that a Spectrum starts with?
    pub fn uses_other_pages(&self) -> bool {
        self.bytes[0x1_0000..].iter().any(Option::is_some)
    }

    /// In the pages that a Spectrum starts with: the lowest address that is filled, and the bytes
    /// from there to the highest, with zeros in the gaps.
    pub fn program(&self) -> (u16, Vec<u8>) {
        let extent = self.extent();
        (extent.start as u16, self.bytes[extent].iter().map(|byte| byte.unwrap_or(0)).collect())
    }

    pub(crate) fn extent(&self) -> Range<usize> {
        let bytes = &self.bytes[..0x1_0000];
        let start = bytes.iter().position(Option::is_some).unwrap_or(0);
        start..bytes.iter().rposition(Option::is_some).map_or(0, |last| last + 1)
    }

    pub(crate) fn page_in(&mut self, slot: u8, page: u8) {
        self.slots[usize::from(slot)] = start_of(page);
    }

    /// Gives the first address that had a byte already.
    pub(crate) fn write(&mut self, address: u32, bytes: &[u8]) -> Option<usize> {
        let mut overwritten = None;
        for (address, &byte) in (address as usize..).zip(bytes) {
            let index = self.index(address);
            overwritten = overwritten.or(self.bytes[index].replace(byte).map(|_| address));
        }
        overwritten
    }

    /// Puts zeros where there is nothing yet.
    pub(crate) fn reserve(&mut self, address: u32, count: usize) {
        for address in (address as usize..).take(count) {
            let index = self.index(address);
            self.bytes[index].get_or_insert(0);
        }
    }

    /// The first of these addresses that has nothing here, but is not blank in sjasmplus.
    pub(crate) fn first_preset(&self, mut addresses: Range<usize>) -> Option<usize> {
        addresses.find(|&address| {
            let index = self.index(address);
            self.bytes[index].is_none() && PRESET.iter().any(|preset| preset.contains(&index))
        })
    }

    /// From `start` to the end of memory, in the pages that were put there last.
    pub fn read(&self, start: u16) -> impl Iterator<Item = u8> {
        (start..=u16::MAX).map(|address| self.bytes[self.index(address.into())].unwrap_or(0))
    }

    fn index(&self, address: usize) -> usize {
        self.slots[address / PAGE_BYTES] + address % PAGE_BYTES
    }
}

fn start_of(page: u8) -> usize {
    ORDER.iter().position(|&it| it == page).unwrap_or(ORDER.len()) * PAGE_BYTES
}
