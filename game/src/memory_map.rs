//! Where everything in a game goes.

use std::ops::Range;
use std::sync::LazyLock;

use zxkit_formats::{Address, BANK_BYTES, Load, screen};

/// The banks that a 48K lacks.
const OTHER_BANKS: [u8; 5] = [1, 3, 4, 6, 7];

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
    /// Data that is too little used for contention to matter, if the code needs its room. In a
    /// game that would not otherwise fit, any data, and even the variables and the records.
    #[strum(to_string = "the low data")]
    LowData,
    /// The 257 equal bytes of interrupt mode 2, and then the interrupt's own stack.
    #[strum(to_string = "the vector table")]
    Vectors,
    /// The interrupt's handler, the rest of the runtime, the scripts, the sprites and other data.
    /// A game with banks has its stack here too.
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
    /// Where a game with banks runs the scripts that only some of its rooms have.
    #[strum(to_string = "the room's scripts")]
    Overlays,
    /// What is kept in one of a 128K's other banks. A game with banks has five such regions.
    #[strum(to_string = "the banked data")]
    Bank,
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
    /// Where banks are paged in.
    pub(crate) const BANK_START: u16 = (0x1_0000 - BANK_BYTES) as u16;

    /// The map that a game starts from. The regions that depend on the game are empty.
    pub(crate) fn new(has_banks: bool) -> Self {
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
        let mut regions = vec![
            made(Screen, screen..above_screen),
            // A 128K's BASIC needs the first page, but only until the game starts.
            empty(Tables, above_screen),
            Region { is_loaded: true, grows_down: true, ..empty(LowData, VECTORS) },
            made(Vectors, VECTORS..HANDLER),
            Region { is_loaded: true, ..empty(Code, HANDLER) },
            Region { grows_down: true, ..empty(Overlays, SCENERY) },
            Region { grows_down: true, ..empty(WorkArea, SCENERY) },
            made(Scenery, SCENERY..LINE_TABLE),
            made(LineTable, LINE_TABLE..CELL_FLAGS),
            made(CellFlags, CELL_FLAGS..0x1_0000),
        ];
        let bank = |number| Region {
            start: Address::new(Self::BANK_START, Some(number)),
            is_loaded: true,
            ..empty(Bank, 0)
        };
        regions.extend(OTHER_BANKS.into_iter().filter(|_| has_banks).map(bank));
        Self { regions }
    }

    /// In the order of their addresses, and then those in other banks.
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// The one that a section has, or the first. It is empty if the game has no such section.
    pub fn region(&self, section: Section) -> &Region {
        static NO_BANK: LazyLock<Region> =
            LazyLock::new(|| *MemoryMap::new(true).region(Section::Bank));
        self.regions.iter().find(|it| it.section == section).unwrap_or_else(|| &NO_BANK)
    }

    /// The one that an address is in, unless that is free or in the ROM. An address with no bank
    /// is taken to be in one that a Spectrum starts with.
    pub fn region_at(&self, address: Address) -> Option<&Region> {
        let has_it = |region: &&Region| {
            region.range().contains(&address.value.into())
                && region.start.other_bank() == address.other_bank()
        };
        self.regions.iter().find(has_it)
    }

    pub(crate) fn has_banks(&self) -> bool {
        self.banks().next().is_some()
    }

    /// The numbers of the banks that have a region of their own.
    pub(crate) fn banks(&self) -> impl Iterator<Item = u8> {
        self.regions.iter().filter_map(|it| it.start.bank())
    }

    /// A section's lowest address.
    pub(crate) fn start(&self, section: Section) -> usize {
        self.region(section).range().start
    }

    /// The addresses that the tape fills outside the other banks. It has one block for them, so
    /// they include any gap between regions.
    pub(crate) fn loaded(&self) -> Range<usize> {
        let unbanked = self.regions.iter().filter(|it| it.section != Section::Bank);
        let loaded = unbanked.filter(|it| it.is_loaded && it.bytes > 0);
        loaded.map(Region::range).reduce(|all, next| all.start..next.end).unwrap_or_default()
    }

    /// The bytes that the code, the overlays and the work area share.
    pub(crate) fn fast_bytes(&self) -> usize {
        self.start(Section::Scenery) - self.start(Section::Code)
    }

    /// What the tables leave for low data, which is negative if they are too large themselves.
    /// BASIC needs the lowest memory until the tape has loaded.
    pub(crate) fn room_for_low_data(&self, table_bytes: usize) -> isize {
        let floor = (self.start(Section::Tables) + table_bytes).max(Load::LOWEST.into());
        self.start(Section::Vectors) as isize - floor as isize
    }

    /// Gives a section this many bytes, which the caller has found room for.
    pub(crate) fn resize(&mut self, section: Section, bytes: usize) {
        let region = self.region_mut(|it| it.section == section);
        if region.grows_down {
            region.start.value = (region.range().end - bytes) as u16;
        }
        region.bytes = bytes;
        // The overlays end where the work area starts.
        let work_area = self.start(Section::WorkArea);
        let overlays = self.region_mut(|it| it.section == Section::Overlays);
        overlays.start.value = (work_area - overlays.bytes) as u16;
    }

    pub(crate) fn resize_bank(&mut self, bank: u8, bytes: usize) {
        self.region_mut(|it| it.start.bank() == Some(bank)).bytes = bytes;
    }

    fn region_mut(&mut self, is_it: impl Fn(&Region) -> bool) -> &mut Region {
        self.regions.iter_mut().find(|it| is_it(it)).expect("the map has it")
    }
}
