//! Tiles, rooms, and what blocks a move.

use zxkit_formats::screen::{self, Colour};

use super::{KindId, Slot};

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

#[derive(Clone)]
pub struct Tile {
    pub name: String,
    pub attribute: u8,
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
}

/// What a `tile` declares: a tile for each cell of its art, numbered in reading order.
#[derive(Clone, Copy)]
pub struct TileBlock {
    pub first: u8,
    /// In columns and rows.
    pub size: [usize; 2],
}

impl TileBlock {
    pub fn cells(self) -> usize {
        self.size[0] * self.size[1]
    }

    pub fn tiles(self) -> impl Iterator<Item = u8> {
        (self.first..=u8::MAX).take(self.cells())
    }

    /// The one so far from the top left, where the block is laid again and again.
    pub fn at(self, across: usize, down: usize) -> u8 {
        let [columns, rows] = self.size;
        self.first + (down % rows * columns + across % columns) as u8
    }
}

/// A tile of several cells, which is touched, taken and laid as one thing.
#[derive(Clone, PartialEq, Eq)]
pub struct LargeTile {
    pub columns: usize,
    /// In reading order. The empty tile stands for a cell that is no part of it.
    pub cells: Vec<u8>,
}

impl LargeTile {
    pub fn size(&self) -> [usize; 2] {
        [self.columns, self.cells.len() / self.columns]
    }

    pub fn tiles(&self) -> impl Iterator<Item = u8> {
        self.cells.iter().copied().filter(|&tile| tile != 0)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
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
