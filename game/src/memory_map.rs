//! Where everything in a game goes.

use std::ops::Range;

use zxkit_formats::{Address, Load, screen};

/// What a [`Region`] is for. It is displayed in words, such as `the work area`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[non_exhaustive]
pub enum Section {
    /// The display file.
    #[strum(to_string = "the screen")]
    Screen,
    /// Tables that are made at run time.
    #[strum(to_string = "the tables")]
    Tables,
    /// Data that is too little used for contention to matter, if the code needs its room.
    #[strum(to_string = "the low data")]
    LowData,
    /// The 257 equal bytes of interrupt mode 2, and then the interrupt's own stack.
    #[strum(to_string = "the vector table")]
    Vectors,
    /// The interrupt's handler, the rest of the runtime, the scripts, the sprites and other data.
    #[strum(to_string = "the code")]
    Code,
    /// The stack, the variables and the actors' records.
    #[strum(to_string = "the work area")]
    WorkArea,
    /// A copy of the screen without sprites.
    #[strum(to_string = "the scenery")]
    Scenery,
    /// The address of each line of the screen.
    #[strum(to_string = "the line table")]
    LineTable,
    /// The flags of each cell's tile.
    #[strum(to_string = "the cells' flags")]
    CellFlags,
}

/// The memory that one section has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// What it is for.
    pub section: Section,
    /// Its lowest address. That has no bank if the game never pages there.
    pub start: Address,
    /// Its length, which may be 0.
    pub bytes: usize,
    /// Whether it comes from the tape, and is not made as the game runs.
    pub is_loaded: bool,
    /// Whether it is its end that stays put as it grows.
    grows_down: bool,
}

impl Region {
    /// Its addresses.
    pub fn range(&self) -> Range<usize> {
        self.start.value.into()..usize::from(self.start.value) + self.bytes
    }

    /// Is it slow on any model? No region is partly so.
    pub fn is_contended(&self) -> bool {
        self.start.is_contended_on_some_model()
    }
}

/// A game's regions, which do not overlap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemoryMap {
    regions: Vec<Region>,
}

impl MemoryMap {
    /// The map that a game starts from. The regions that depend on the game are empty, and grow
    /// towards each other in two pairs.
    pub(crate) fn for_48k() -> Self {
        use Section::*;
        const VECTORS: usize = 0x8000;
        /// Each byte of the table is $81.
        const HANDLER: usize = 0x8181;
        const SCENERY: usize = 0xE000;
        const LINE_TABLE: usize = SCENERY + screen::BYTES;
        const CELL_FLAGS: usize = LINE_TABLE + 512;
        let made = |section, range: Range<usize>| Region {
            section,
            start: (range.start as u16).into(),
            bytes: range.len(),
            is_loaded: false,
            grows_down: false,
        };
        let empty = |section, at| made(section, at..at);
        let (screen, above_screen) = (screen::ADDRESS.into(), 0x5B00);
        let regions = vec![
            made(Screen, screen..above_screen),
            // A 128K's BASIC needs the first page, but only until the game starts.
            empty(Tables, above_screen),
            Region { is_loaded: true, grows_down: true, ..empty(LowData, VECTORS) },
            made(Vectors, VECTORS..HANDLER),
            Region { is_loaded: true, ..empty(Code, HANDLER) },
            Region { grows_down: true, ..empty(WorkArea, SCENERY) },
            made(Scenery, SCENERY..LINE_TABLE),
            made(LineTable, LINE_TABLE..CELL_FLAGS),
            made(CellFlags, CELL_FLAGS..0x1_0000),
        ];
        Self { regions }
    }

    /// In the order of their addresses.
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// The one that a section has.
    pub fn region(&self, section: Section) -> &Region {
        &self.regions[self.index_of(section)]
    }

    /// The one that an address is in, unless that is free or in the ROM.
    pub fn region_at(&self, address: Address) -> Option<&Region> {
        let has_it = |region: &&Region| {
            region.range().contains(&address.value.into()) && region.start.may_share_bank(address)
        };
        self.regions.iter().find(has_it)
    }

    /// A section's lowest address.
    pub(crate) fn start(&self, section: Section) -> usize {
        self.region(section).range().start
    }

    /// The addresses that the tape fills. It has one block, so they include any gap between
    /// regions.
    pub(crate) fn loaded(&self) -> Range<usize> {
        let loaded = self.regions.iter().filter(|it| it.is_loaded && it.bytes > 0);
        loaded.map(Region::range).reduce(|all, next| all.start..next.end).unwrap_or_default()
    }

    /// How far down from its end a section can grow, if the one below it has `taken` bytes. That is
    /// negative if they are too many. BASIC needs the lowest memory until the tape has loaded.
    pub(crate) fn room_for(&self, section: Section, taken: usize) -> isize {
        let index = self.index_of(section);
        let (below, region) = (&self.regions[index - 1], &self.regions[index]);
        let floor = if region.is_loaded { Load::LOWEST.into() } else { 0 };
        region.range().end as isize - (below.range().start + taken).max(floor) as isize
    }

    /// Gives a section this many bytes, which the caller has found room for.
    pub(crate) fn resize(&mut self, section: Section, bytes: usize) {
        let index = self.index_of(section);
        let region = &mut self.regions[index];
        if region.grows_down {
            region.start.value = (region.range().end - bytes) as u16;
        }
        region.bytes = bytes;
    }

    fn index_of(&self, section: Section) -> usize {
        self.regions.iter().position(|it| it.section == section).expect("each has a region")
    }
}
