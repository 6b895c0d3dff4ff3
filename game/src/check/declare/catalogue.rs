//! Every tile of a game, and where each is at first, before they have the runtime's numbers.

use std::collections::{BTreeMap, HashMap, HashSet};

use strum::VariantArray;
use zxkit_art::Cell;
use zxkit_source::{Diagnostic, Name, Parsed, Span, Spanned};

use crate::check::fail;
use crate::model::{LargeTile, Quality, Tile, TileBlock, flag};

/// More cells of tiles than a 128K has the memory for.
const MOST_CELLS: usize = 16_384;

/// An index into [`Catalogue::tiles`].
pub type TileId = usize;

#[derive(Default)]
pub struct Catalogue {
    /// The first is the empty one.
    pub tiles: Vec<Tile>,
    pub large_tiles: Vec<LargeTile<TileId>>,
    /// A class in a Tiled map may have several tiles. The first stands for them all.
    pub by_name: BTreeMap<String, Vec<TileId>>,
    /// Those that a `tile` declares.
    pub blocks: HashMap<String, TileBlock<TileId>>,
    pub by_character: HashMap<char, (TileBlock<TileId>, Span)>,
    /// For each of the game's rooms.
    pub rooms: Vec<Layout>,
}

/// What becomes a room's [cells](crate::model::Room::cells) and its fill.
pub struct Layout {
    pub cells: Vec<TileId>,
    pub fill: Option<TileBlock<TileId>>,
}

impl Catalogue {
    pub fn add(&mut self, mut tile: Tile, span: Span) -> Parsed<TileId> {
        if self.tiles.len() > MOST_CELLS {
            return fail(format!("a game can have at most {MOST_CELLS} cells of tiles"), span);
        }
        if tile.is(Quality::Breakable) {
            tile.qualities.push(Quality::Solid);
        }
        for quality in &tile.qualities {
            tile.flags |= match quality {
                Quality::Solid => flag::SOLID,
                Quality::Platform => flag::PLATFORM,
                Quality::Ladder => flag::LADDER,
                Quality::Cover => flag::COVER,
                Quality::Deadly | Quality::Collectable | Quality::Breakable => 0,
            };
        }
        self.tiles.push(tile);
        Ok(self.tiles.len() - 1)
    }

    /// It counts as one thing, unless it is worn away by the cell.
    pub fn add_large(&mut self, large: LargeTile<TileId>) {
        if large.tiles().count() < 2 || self.large_tiles.contains(&large) {
            return;
        }
        for id in large.tiles().skip(1) {
            let tile = &mut self.tiles[id];
            tile.is_counted = tile.is(Quality::Breakable) && !tile.is(Quality::Collectable);
        }
        self.large_tiles.push(large);
    }

    pub fn claim(&mut self, text: &Spanned<String>, block: TileBlock<TileId>) -> Parsed<()> {
        let character = match text.value.parse() {
            Ok('.') => return fail("in a map, `.` is always empty", text.span),
            Ok(character) => character,
            Err(_) => return fail("one character stands for a tile in a map", text.span),
        };
        match self.by_character.insert(character, (block, text.span)) {
            Some((_, first)) => Err(Diagnostic::error(format!("two tiles claim `{character}`"))
                .at(text.span)
                .related(first, "the first")),
            None => Ok(()),
        }
    }

    /// The tiles with this name, and then the others with this quality, if it is either.
    pub fn called(&self, key: &str) -> Option<Vec<TileId>> {
        let mut ids = self.by_name.get(key).cloned();
        if let Some(quality) = Quality::called(key) {
            let ids = ids.get_or_insert_default();
            let named: HashSet<_> = ids.iter().copied().collect();
            let is_new = |id: &TileId| self.tiles[*id].is(quality) && !named.contains(id);
            ids.extend((0..self.tiles.len()).filter(is_new));
        }
        ids
    }

    /// A quality, or a name from a Tiled map, stands for its first tile.
    pub fn find_block(&self, name: &Name) -> Parsed<TileBlock<TileId>> {
        let first = some_tiles(name, self.called(&name.key()), self.by_name.keys())?[0];
        let declared = self.blocks.get(&name.key()).filter(|it| it.first == first);
        Ok(declared.copied().unwrap_or(TileBlock { first, size: [1, 1] }))
    }
}

/// What a name was found to stand for, which must be at least one tile.
pub fn some_tiles<'n, T>(
    name: &Name,
    found: Option<Vec<T>>,
    names: impl Iterator<Item = &'n String>,
) -> Parsed<Vec<T>> {
    match found {
        Some(tiles) if tiles.is_empty() => fail(format!("no tile is {}", name.key()), name.span),
        Some(tiles) => Ok(tiles),
        None => Err(name.unknown("tile", with_qualities(names))),
    }
}

pub fn with_qualities<'n>(
    names: impl Iterator<Item = &'n String>,
) -> impl Iterator<Item = &'n str> {
    names.map(String::as_str).chain(Quality::VARIANTS.iter().map(|&quality| quality.into()))
}

/// A cell's art, and the bits of its attribute that are the room's.
#[derive(Clone, Copy)]
pub struct TileCellArt {
    pub cell: Cell,
    pub from_room: u8,
}

pub fn new_tile(name: &str, art: TileCellArt, qualities: &[Quality]) -> Tile {
    Tile {
        name: name.to_owned(),
        attribute: art.cell.attribute,
        from_room: art.from_room,
        lines: art.cell.lines,
        qualities: qualities.to_vec(),
        flags: 0,
        is_counted: true,
    }
}
