//! The game's tiles for a Tiled map's. Each cell of a large one is a tile of its own, even where
//! two look alike, so that any of them tells where the rest are.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use strum::VariantArray;
use zxkit_art::{Map, MapTile, Value as Setting};
use zxkit_source::Parsed;

use super::catalogue::{TileId, new_tile};
use super::tiles::{EMPTY, MAX_TILES};
use super::worlds::identifier;
use crate::check::Checker;
use crate::model::{LargeTile, Quality};
use crate::syntax::room::{self as written, TileClass};

type Cell = [usize; 2];

/// One of the map's tiles, and which cell it is of a large tile of what size.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct TileCell {
    tile: usize,
    size: [usize; 2],
    index: usize,
    is_first: bool,
}

/// The cells of each tile that is placed, in reading order. A part in another room counts apart.
fn placed_tiles(map: &Map) -> Vec<Vec<Cell>> {
    let (mut placed, (columns, rows)) = (BTreeMap::<_, Vec<_>>::new(), map.room_size);
    for &(across, down) in &map.rooms {
        for at in 0..columns * rows {
            let (column, row) = (across * columns + at % columns, down * rows + at / columns);
            if let Some(part) = map.part_at(column, row) {
                let corner = [row.wrapping_sub(part.row), column.wrapping_sub(part.column)];
                placed.entry((down, across, corner, part.size)).or_default().push([column, row]);
            }
        }
    }
    placed.into_values().collect()
}

fn pieces(map: &Map, cells: &[Cell], is_whole: impl Fn(usize) -> bool) -> Vec<TileCell> {
    let tile = |&[column, row]: &Cell| map.tile_at(column, row).expect("a tile is placed there");
    if cells.len() == 1 || cells.len() > MAX_TILES || !cells.iter().map(tile).any(is_whole) {
        return cells
            .iter()
            .map(|cell| TileCell { tile: tile(cell), ..TileCell::default() })
            .collect();
    }
    let along = |axis: usize| cells.iter().map(move |cell| cell[axis]);
    let [left, top] = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
    let size =
        [(0, left), (1, top)].map(|(axis, first)| along(axis).max().unwrap_or(0) + 1 - first);
    let piece = |cell: &Cell| {
        let index = (cell[1] - top) * size[0] + cell[0] - left;
        TileCell { tile: tile(cell), size, index, is_first: *cell == cells[0] }
    };
    cells.iter().map(piece).collect()
}

impl Checker<'_> {
    /// Gives the game's tile for each column and row of the map that has one.
    pub(super) fn map_tiles(
        &mut self,
        map: &Map,
        world: &written::TiledWorld,
    ) -> Parsed<HashMap<Cell, TileId>> {
        let names: Vec<_> = map.tiles.iter().map(|tile| names_of(tile, world)).collect();
        let placed = placed_tiles(map);
        let cut = |is_whole: &dyn Fn(usize) -> bool| -> Vec<_> {
            placed.iter().map(|cells| pieces(map, cells, is_whole)).collect()
        };
        let distinct = |all: &[Vec<TileCell>]| BTreeSet::from_iter(all.iter().flatten().copied());
        let mut all = cut(&|_| true);
        // Plain scenery can do without, since no script can name one such tile and not another.
        if self.known.catalogue.tiles.len() + distinct(&all).len() > MAX_TILES + 1 {
            let plain = [Quality::Solid, Quality::Platform, Quality::Ladder, Quality::Cover]
                .map(<&str>::from);
            all = cut(&|tile| names[tile].iter().any(|name| !plain.contains(&name.as_str())));
        }

        let mut numbers = BTreeMap::new();
        for piece in distinct(&all) {
            numbers
                .insert(piece, self.map_tile(&map.tiles[piece.tile], &names[piece.tile], world)?);
        }
        for pieces in all.iter().filter(|it| (2..=MAX_TILES).contains(&it[0].size.iter().product()))
        {
            let [columns, rows] = pieces[0].size;
            let mut cells = vec![0; columns * rows];
            pieces.iter().for_each(|piece| cells[piece.index] = numbers[piece]);
            self.known.catalogue.add_large(LargeTile { columns, cells });
        }
        self.put_largest_first();
        let cells = placed.into_iter().flatten().zip(all.iter().flatten().map(|it| numbers[it]));
        Ok(cells.collect())
    }

    /// As a value, a name is its set's first tile. That should be the top left of a whole one.
    fn put_largest_first(&mut self) {
        let catalogue = &mut self.known.catalogue;
        for (_, set) in catalogue.by_name.iter_mut().filter(|(name, _)| *name != EMPTY) {
            let firsts = catalogue.large_tiles.iter().filter_map(|large| {
                let first = large.tiles().next()?;
                Some((large.tiles().count(), set.iter().position(|&it| it == first)?))
            });
            if let Some((_, at)) = firsts.max_by_key(|&(cells, at)| (cells, std::cmp::Reverse(at)))
            {
                set[..=at].rotate_right(1);
            }
        }
    }

    fn map_tile(
        &mut self,
        tile: &MapTile,
        names: &[String],
        world: &written::TiledWorld,
    ) -> Parsed<TileId> {
        let is_named = |word: &str| names.iter().any(|name| name.eq_ignore_ascii_case(word));
        let mut qualities = Quality::VARIANTS.to_vec();
        qualities.retain(|quality| is_named(quality.into()));
        let declared = self.program.tiles.iter().filter(|it| is_named(&it.name.text));
        qualities.extend(declared.flat_map(|it| it.qualities.clone()));

        let name = names.first().cloned().unwrap_or(format!("tile {}", tile.id));
        let new = new_tile(&name, self.pictured(tile.cell), &qualities);
        let number = self.known.catalogue.add(new, world.file.span)?;
        let sets = &mut self.known.catalogue.by_name;
        if names.is_empty() && tile.cell.lines == [0; 8] {
            sets.entry(EMPTY.to_owned()).or_default().push(number);
        }
        // A tile can be given one name in several ways, and must still be counted once.
        for name in BTreeSet::from_iter(names) {
            sets.entry(name.clone()).or_default().insert(0, number);
        }
        Ok(number)
    }
}

fn names_of(tile: &MapTile, world: &written::TiledWorld) -> Vec<String> {
    let mut names = vec![identifier(&tile.class)];
    let switched_on = tile.properties.iter().filter(|it| matches!(it.1, Setting::Bool(true)));
    names.extend(switched_on.map(|(name, _)| identifier(name)));
    for (class, spans) in &world.classes {
        if spans.iter().any(|it| (it.value[0]..=it.value[1]).contains(&(tile.id as usize))) {
            names.push(match class {
                TileClass::Quality(quality) => <&str>::from(quality).to_owned(),
                TileClass::Named(name) => name.key(),
            });
        }
    }
    names.retain(|name| !name.is_empty());
    names
}
