//! Tiles, rooms, and what blocks a move.

use strum::VariantArray;
use zxkit_formats::screen::{self, Colour};

use super::{Game, KindId, Slot};

#[derive(Clone, Copy)]
pub struct Colours {
    pub ink: Colour,
    pub paper: Colour,
    pub bright: bool,
}

impl Colours {
    pub fn attribute(self) -> u8 {
        screen::attribute(self.ink, self.paper, self.bright)
    }
}

/// The parts of an attribute.
pub mod colour_bits {
    pub const INK: u8 = 0x07;
    pub const PAPER: u8 = 0x38;
    pub const BRIGHT: u8 = 0x40;
    pub const ALL: u8 = INK | PAPER | BRIGHT;
}

#[derive(Clone, Copy)]
pub struct RoomColours {
    pub cells: Colours,
    pub border: Colour,
}

#[derive(Clone)]
pub struct Tile {
    pub name: String,
    /// In a room with no colours of its own.
    pub attribute: u8,
    /// The [`colour_bits`] that it takes from a room that has them.
    pub from_room: u8,
    pub lines: [u8; 8],
    pub qualities: Vec<Quality>,
    /// Those of [`flag`].
    pub flags: u8,
    /// Whether `count` and `total` count it. They count a large tile by its first cell.
    pub is_counted: bool,
}

impl Tile {
    pub fn is(&self, quality: Quality) -> bool {
        self.qualities.contains(&quality)
    }

    pub fn attribute_in(&self, room: &Room) -> u8 {
        let own = self.attribute & !self.from_room;
        room.colours.map_or(self.attribute, |it| own | it.cells.attribute() & self.from_room)
    }
}

/// In a game with too many tiles for each to have a number, what the shared numbers stand for.
#[derive(Default)]
pub struct TileSets {
    pub first_shared: usize,
    /// Each has a place for every number from that one.
    pub sets: Vec<Vec<Option<Tile>>>,
}

impl Game {
    /// A number that the room's set has no use for can still be written there, and is then the
    /// same as in [`Self::tiles`].
    pub fn tile_in(&self, room: &Room, number: u8) -> &Tile {
        let TileSets { first_shared, sets } = &self.tile_sets;
        let place = usize::from(number).checked_sub(*first_shared);
        let own = place.and_then(|place| sets[room.tile_set][place].as_ref());
        own.unwrap_or(&self.tiles[usize::from(number)])
    }

    /// With its number. One that is in several sets comes as often.
    pub fn every_tile(&self) -> impl Iterator<Item = (u8, &Tile)> {
        let TileSets { first_shared, sets } = &self.tile_sets;
        let shared = sets.iter().flat_map(|set| (0..=u8::MAX).skip(*first_shared).zip(set));
        let shared = shared.filter_map(|(number, tile)| Some((number, tile.as_ref()?)));
        (0..=u8::MAX).zip(&self.tiles).chain(shared)
    }

    /// Gives a [`flag`] to each tile that passes a test of its number and itself.
    pub fn flag_tiles(&mut self, flag: u8, test: impl Fn(u8, &Tile) -> bool) {
        let TileSets { first_shared, sets } = &mut self.tile_sets;
        let shared = sets.iter_mut().flat_map(|set| (0..=u8::MAX).skip(*first_shared).zip(set));
        let shared = shared.filter_map(|(number, tile)| Some((number, tile.as_mut()?)));
        let all = (0..=u8::MAX).zip(&mut self.tiles).chain(shared);
        all.filter(|(number, tile)| test(*number, tile)).for_each(|(_, tile)| tile.flags |= flag);
    }

    pub fn has_tile_sets(&self) -> bool {
        self.tile_sets.first_shared < self.tiles.len()
    }

    pub fn has_room_colours(&self) -> bool {
        self.rooms.iter().any(|room| room.colours.is_some())
    }

    pub fn colours_of(&self, room: &Room) -> Colours {
        room.colours.map_or(self.settings.colours, |it| it.cells)
    }
}

/// What a `tile` declares: a tile for each cell of its art, numbered in reading order.
#[derive(Clone, Copy)]
pub struct TileBlock<Number = u8> {
    pub first: Number,
    /// In columns and rows.
    pub size: [usize; 2],
}

impl<Number> TileBlock<Number> {
    pub fn cells(&self) -> usize {
        self.size[0] * self.size[1]
    }
}

impl TileBlock {
    pub fn tiles(self) -> impl Iterator<Item = u8> {
        (self.first..=u8::MAX).take(self.cells())
    }
}

impl TileBlock<usize> {
    /// The one so far from the top left, where the block is laid again and again.
    pub fn at(self, across: usize, down: usize) -> usize {
        let [columns, rows] = self.size;
        self.first + down % rows * columns + across % columns
    }
}

/// A tile of several cells, which is touched, taken and laid as one thing.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct LargeTile<Number = u8> {
    pub columns: usize,
    /// In reading order. The empty tile stands for a cell that is no part of it.
    pub cells: Vec<Number>,
}

impl<Number: Copy + Default + PartialEq> LargeTile<Number> {
    pub fn size(&self) -> [usize; 2] {
        [self.columns, self.cells.len() / self.columns]
    }

    pub fn tiles(&self) -> impl Iterator<Item = Number> {
        self.cells.iter().copied().filter(|&tile| tile != Number::default())
    }
}

#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Quality {
    Solid,
    Platform,
    Ladder,
    Deadly,
    Collectable,
    Breakable,
    Cover,
}

impl Quality {
    /// `word` is in lower case.
    pub fn called(word: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|&it| <&str>::from(it) == word)
    }
}

/// The bits that the runtime keeps for each cell, so that a question about it takes one look.
pub mod flag {
    pub const SOLID: u8 = 1;
    pub const PLATFORM: u8 = 2;
    pub const LADDER: u8 = 4;
    /// Either of those.
    pub const FLOOR: u8 = PLATFORM | LADDER;
    pub const COVER: u8 = 8;
    /// Some actor has an `on touch` for it.
    pub const HAS_ON_TOUCH: u8 = 16;
    /// One for each different `tiles except`.
    pub const SPARE: [u8; 3] = [32, 64, 128];
}

/// What blocks a move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// Cells with this flag.
    Flag(u8),
    /// Cells whose attribute has `value` in the bits of `mask`, or only their ink.
    Attribute { mask: u8, value: u8, ink_only: bool },
}

impl Rule {
    pub fn is_by_pixel(self) -> bool {
        matches!(self, Self::Attribute { ink_only: true, .. })
    }
}

/// An index into [`super::Game::rooms`].
pub type RoomId = usize;

#[derive(Default)]
pub struct Room {
    pub name: String,
    /// Where it is named.
    pub span: Option<zxkit_source::Span>,
    /// A screen has no panel and no travellers, and the game's script rests in it.
    pub is_screen: bool,
    /// The tile in each cell of the whole screen, in reading order.
    pub cells: Vec<u8>,
    pub fill: Option<TileBlock>,
    /// An index into [`TileSets::sets`], if the game has any.
    pub tile_set: usize,
    pub colours: Option<RoomColours>,
    /// A whole screen, shown in place of the tiles.
    pub picture: Option<Vec<u8>>,
    pub script: Option<KindId>,
    pub placements: Vec<Placement>,
    /// In the order of [`super::Direction::index`].
    pub exits: [Option<RoomId>; 4],
    /// The sides, as a heading's bits, whose exits may have a wall or a floor right behind them.
    pub blockable_exits: u8,
}

pub struct Placement {
    pub kind: KindId,
    pub at: [i32; 2],
    /// The actor's variables that do not start as its kind's do.
    pub values: Vec<(Slot, Vec<u8>)>,
    /// Its formation's leader, and its place from there.
    pub post: Option<(KindId, [i32; 2])>,
}
