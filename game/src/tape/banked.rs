//! The tape of a game for the 128K: BASIC, a loader, and a block for each part of memory.

use std::ops::Range;

use zxkit_formats::screen::{self, Colour};
use zxkit_formats::{Address, Load, Tape};

use super::{Packer, assemble};
use crate::{Build, MemoryMap, Section};

const MEMORY_BYTES: usize = 0x1_0000;

/// What goes on such a tape.
pub struct Contents<'c> {
    title: &'c str,
    /// A display file, and the border round it.
    picture: Option<(&'c [u8], Colour)>,
    /// The game's bytes. Those that start right after the loader are its code.
    loads: Vec<(Address, Vec<u8>)>,
    /// Memory below $C000 that the game does not need until it starts.
    loader: Range<usize>,
    entry: u16,
}

struct Block {
    bank: u8,
    address: u16,
    bytes: Vec<u8>,
    unpacks_to: Option<u16>,
}

impl<'c> Contents<'c> {
    pub fn of(build: &'c Build) -> Self {
        let settings = &build.game.settings;
        Self {
            title: &settings.title,
            picture: settings.loading_screen.as_deref().map(|bytes| (bytes, settings.border)),
            loads: build.loads(),
            loader: build.memory_map().region(Section::Vectors).range(),
            entry: build.assembly().entry(),
        }
    }

    pub fn tape(mut self, pack: Option<Packer>) -> Tape {
        let lowest =
            self.loads.iter().map(|it| it.0.value).fold(self.loader.start as u16, u16::min);
        // The code comes last, as the others are unpacked from its place.
        self.loads.sort_by_key(|it| usize::from(it.0.value) == self.loader.end);
        let picture = self.picture.map(|(bytes, _)| (screen::ADDRESS.into(), bytes));
        let loads = picture.into_iter().chain(self.loads.iter().map(|it| (it.0, &it.1[..])));
        let blocks: Vec<_> = loads.map(|(place, bytes)| self.block(place, bytes, pack)).collect();
        // The ROM gives a long leader to a flag below 128.
        let blocks: Vec<_> = (0x81..).zip(&blocks).collect();
        let data: Vec<_> = blocks.iter().map(|(flag, block)| (*flag, &block.bytes[..])).collect();
        let border = self.picture.map(|(_, border)| border);
        Tape::for_128k(self.title, lowest, border, &self.loader(&blocks), &data)
            .expect("the memory map leaves room for the loader")
    }

    /// It is packed if that makes it shorter, and there is room to unpack it from.
    fn block(&self, place: Address, bytes: &[u8], pack: Option<Packer>) -> Block {
        let (bank, start) =
            (place.bank().filter(|_| place.quarter() == 3).unwrap_or(0), place.value);
        let packed = pack.map(|pack| pack(bytes)).filter(|packed| packed.len() < bytes.len());
        let buffer =
            packed.as_ref().and_then(|it| self.buffer(start.into(), bytes.len(), it.len()));
        match packed.zip(buffer) {
            Some((bytes, at)) => Block { bank, address: at as u16, bytes, unpacks_to: Some(start) },
            None => Block { bank, address: start, bytes: bytes.to_vec(), unpacks_to: None },
        }
    }

    /// Where to load the `packed` form of `length` bytes that belong at `start`.
    fn buffer(&self, start: usize, length: usize, packed: usize) -> Option<usize> {
        if start != self.loader.end {
            return Some(self.loader.end)
                .filter(|buffer| buffer + packed <= MemoryMap::BANK_START.into());
        }
        // The code is unpacked over its packed form, and must not catch up with what is unread. No
        // stretch of bytes grows by a quarter in packing.
        (start + length + length / 4 <= MEMORY_BYTES).then(|| MEMORY_BYTES - packed)
    }

    fn loader(&self, blocks: &[(u8, &Block)]) -> Load {
        let row = |&(flag, Block { bank, address, bytes, unpacks_to }): &(u8, &Block)| {
            format!(
                " db {flag},{bank}\n dw {address},{},{}\n",
                bytes.len(),
                unpacks_to.unwrap_or(0)
            )
        };
        let (Range { start, end }, entry) = (&self.loader, self.entry);
        let text = format!("LOADER equ {start}\nLOADER_END equ {end}\nENTRY equ {entry}\n");
        let list = ("blocks.asm", blocks.iter().map(row).collect());
        let loader = assemble(&(text + include_str!("banked.asm")), Some(list))
            .expect("the loader fits in its place");
        Load {
            address: loader.origin(),
            bytes: loader.bytes().to_vec(),
            entry: Some(loader.entry()),
        }
    }
}
