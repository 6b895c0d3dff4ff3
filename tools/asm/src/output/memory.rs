//! The memory that a program fills, and the files that it asks to have made of that.

use std::ops::Range;

use zxkit_source::Span;

const PAGE_BYTES: usize = 0x4000;
/// The page that stands in for the ROM.
const LOWEST: u8 = 8;
/// The pages as they are kept: first those that a Spectrum starts with.
const ORDER: [u8; 9] = [LOWEST, 5, 2, 0, 1, 3, 4, 6, 7];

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

    pub fn is_128k(&self) -> bool {
        self.bytes.len() > 0x1_0000
    }

    /// The page at $C000.
    pub fn top_page(&self) -> u8 {
        ORDER[self.slots[3] / PAGE_BYTES]
    }

    /// One of the eight pages of RAM. A 48K has only 5, 2 and 0.
    pub fn page(&self, page: u8) -> &[Option<u8>] {
        let start = start_of(page);
        self.bytes.get(start..start + PAGE_BYTES).unwrap_or_default()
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

    /// From `start` to the end of memory.
    pub(crate) fn read(&self, start: u16) -> impl Iterator<Item = u8> {
        (start..=u16::MAX).map(|address| self.bytes[self.index(address.into())].unwrap_or(0))
    }

    fn index(&self, address: usize) -> usize {
        self.slots[address / PAGE_BYTES] + address % PAGE_BYTES
    }
}

fn start_of(page: u8) -> usize {
    ORDER.iter().position(|&it| it == page).unwrap_or(ORDER.len()) * PAGE_BYTES
}

/// A file that a source asks for.
#[non_exhaustive]
pub struct Save {
    /// As it was written, and so not to be trusted.
    pub path: String,
    pub span: Span,
    pub content: Saved,
}

pub enum Saved {
    /// The whole file.
    Bytes(Vec<u8>),
    /// A block with no header, to add to a tape.
    Block {
        flag: u8,
        bytes: Vec<u8>,
    },
    /// A header with this kind, name and parameters, and then its block, to add to a tape.
    File {
        kind: u8,
        name: String,
        bytes: Vec<u8>,
        parameters: [u16; 2],
    },
    /// A tape that loads and starts the program.
    Tape {
        memory: Memory,
        entry: u16,
    },
    Snapshot {
        memory: Memory,
        entry: u16,
    },
}
