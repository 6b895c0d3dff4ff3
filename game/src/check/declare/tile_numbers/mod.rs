//! Gives tiles the numbers that the runtime knows them by, which are bytes.
//!
//! Up to 255 are numbered in order. With more, tiles that no script can tell apart share numbers,
//! and each room has a set that says which of them a number stands for there. Scripts are then
//! compiled against the numbers, and need not know.

mod classes;
mod mentions;
mod sets;

use std::collections::BTreeSet;

use zxkit_source::{Diagnostic, Parsed};

use super::catalogue::{Catalogue, TileId};
use super::tiles::MAX_TILES;
use crate::check::Checker;
use crate::model::{LargeTile, TileBlock, TileSets};
use classes::Classes;
pub use mentions::Mentions;

/// How many numbers there are, with the empty tile's.
const NUMBERS: usize = MAX_TILES + 1;
/// How many of the tiles that take the most places an error names.
const MOST_LISTED: usize = 5;

struct Numbering {
    /// For each number, a tile that it stands for somewhere.
    examples: Vec<TileId>,
    /// Those below it stand for the same tile in every room.
    first_shared: usize,
    /// What the others stand for in each set.
    sets: Vec<Vec<Option<TileId>>>,
    set_of_room: Vec<usize>,
    /// For each tile, its own number and those of all that are like it to a script.
    numbers_like: Vec<Vec<u8>>,
    large_tiles: Vec<LargeTile>,
}

impl Numbering {
    /// Any that do not fit are left out.
    fn in_order(catalogue: &Catalogue) -> Self {
        let byte = |id: TileId| u8::try_from(id).ok();
        let large = |it: &LargeTile<TileId>| {
            let cells = it.cells.iter().copied().map(byte).collect::<Option<_>>()?;
            Some(LargeTile { columns: it.columns, cells })
        };
        let count = catalogue.tiles.len();
        Self {
            examples: (0..count.min(NUMBERS)).collect(),
            first_shared: count.min(NUMBERS),
            sets: Vec::new(),
            set_of_room: vec![0; catalogue.rooms.len()],
            numbers_like: (0..count).map(|id| vec![byte(id).unwrap_or(u8::MAX)]).collect(),
            large_tiles: catalogue.large_tiles.iter().filter_map(large).collect(),
        }
    }

    /// The number of each of the catalogue's tiles in a set. Those that it lacks are empty.
    fn numbers_in(&self, set: usize) -> Vec<u8> {
        let own = self.sets.get(set).into_iter().flatten().copied();
        let all = self.examples[..self.first_shared].iter().copied().map(Some).chain(own);
        let mut numbers = vec![0; self.numbers_like.len()];
        for (number, id) in (0..=u8::MAX).zip(all) {
            id.into_iter().for_each(|id| numbers[id] = number);
        }
        numbers
    }

    /// The first of `ids` has the first of them.
    fn numbers_like(&self, ids: &[TileId]) -> Vec<u8> {
        let own = |id: &TileId| self.examples[..self.first_shared].iter().position(|it| it == id);
        let first = ids.first().and_then(own).map(|it| it as u8);
        let like = ids.iter().flat_map(|&id| &self.numbers_like[id]).copied();
        let mut seen = [false; NUMBERS];
        let is_new = |number: &u8| !std::mem::replace(&mut seen[usize::from(*number)], true);
        first.into_iter().chain(like).filter(is_new).collect()
    }
}

impl Checker<'_> {
    pub(super) fn number_tiles(&mut self) {
        let catalogue = std::mem::take(&mut self.known.catalogue);
        self.known.tiles.share_numbers = catalogue.tiles.len() > NUMBERS;
        let shared = self.known.tiles.share_numbers.then(|| self.share_numbers(&catalogue));
        let shared = shared.and_then(|it| self.report(it));
        let numbering = shared.unwrap_or_else(|| Numbering::in_order(&catalogue));

        let named = catalogue.by_name.iter();
        self.known.tiles.sets =
            named.map(|(name, ids)| (name.clone(), numbering.numbers_like(ids))).collect();
        for (id, layout) in catalogue.rooms.iter().enumerate() {
            let (room, set) = (&mut self.game.rooms[id], numbering.set_of_room[id]);
            let numbers = numbering.numbers_in(set);
            room.tile_set = set;
            room.cells = layout.cells.iter().map(|&id| numbers[id]).collect();
            room.fill = layout.fill.map(|it| TileBlock { first: numbers[it.first], size: it.size });
        }
        let tile = |id: TileId| catalogue.tiles[id].clone();
        let set = |ids: &Vec<Option<TileId>>| ids.iter().map(|id| id.map(tile)).collect();
        self.game.tiles = numbering.examples.iter().copied().map(tile).collect();
        self.game.tile_sets = TileSets {
            first_shared: numbering.first_shared,
            sets: numbering.sets.iter().map(set).collect(),
        };
        self.game.large_tiles = numbering.large_tiles;
    }

    fn share_numbers(&self, catalogue: &Catalogue) -> Parsed<Numbering> {
        let mut rooms = Vec::new();
        for (room, layout) in self.game.rooms.iter().zip(&catalogue.rooms) {
            let fill = layout.fill.into_iter().flat_map(|it| it.first..it.first + it.cells());
            let ids: BTreeSet<_> = layout.cells.iter().copied().chain(fill).collect();
            let count = ids.range(1..).count();
            if let (true, Some(span)) = (count > MAX_TILES, room.span) {
                let has = format!("`{}` has {count} different cells of tiles", room.name);
                let message = format!("{has}, and a room can have at most {MAX_TILES}");
                return Err(Diagnostic::error(message).at(span));
            }
            rooms.push(ids);
        }
        let mentions = &self.known.tiles.allowed;
        let attempt =
            |keeps_whole| sets::share(&Classes::new(catalogue, mentions, keeps_whole), &rooms);
        // A large tile that is plain scenery has to be whole only for a script that writes over it.
        let whole = mentions.lays_tiles.then(|| attempt(true).ok()).flatten();
        whole.map_or_else(|| attempt(false), Ok).map_err(|it| self.too_few_numbers(&it))
    }

    fn too_few_numbers(&self, lack: &sets::Lack) -> Diagnostic {
        let room = &self.game.rooms[lack.fullest_room];
        let (name, cells) = (&room.name, lack.numbers - 1);
        let message =
            format!("`{name}` needs places for {cells} cells of tiles, and a room has {MAX_TILES}");
        let listed = lack.takers.iter().take(MOST_LISTED);
        let listed: Vec<_> = listed.map(|(what, places)| format!("{places} for {what}")).collect();
        let others = match lack.takers.len() - listed.len() {
            0 => String::new(),
            count => format!(", and no more for each of {count} others"),
        };
        let hint = format!(
            "every room keeps places for the tiles that scripts and tests name, that break, or \
             that are a large `fill`: {}{others}. Give tiles that behave alike one name, or a \
             quality such as `deadly`",
            listed.join(", ")
        );
        room.span.into_iter().fold(Diagnostic::error(message).hint(hint), Diagnostic::at)
    }
}
