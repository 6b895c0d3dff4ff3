//! What a game remembers of the tiles in the rooms that have been left.

use std::collections::BTreeSet;

use super::{Game, Room};

#[derive(Default)]
pub struct TileMemory {
    /// It is false if no room is ever entered twice, or if the game `remembers 0 changes`.
    pub is_kept: bool,
    /// For each tile.
    pub outcomes: Vec<Outcomes>,
    /// The tiles that `tile(P) =` can leave in any cell, and all that those can become.
    pub written: BTreeSet<u8>,
    /// How many cells can be remembered whose tile is none of their outcomes.
    pub most_writes: usize,
}

/// What a cell that starts as some tile can become, by being collected, broken or changed.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Outcomes {
    /// It can be removed, which leaves the room's ground in its cell.
    pub goes: bool,
    pub tiles: Vec<u8>,
    /// All such cells of a room change together, and are remembered in one byte.
    pub as_one: bool,
}

impl Outcomes {
    pub fn count(&self) -> usize {
        usize::from(self.goes) + self.tiles.len()
    }

    /// What it takes to tell a cell's outcomes apart, and from its first tile.
    pub fn bits_a_cell(&self) -> usize {
        if self.as_one { 0 } else { (self.count() + 1).next_power_of_two().ilog2() as usize }
    }
}

impl TileMemory {
    pub fn is_needed(&self) -> bool {
        self.is_kept && (self.most_writes > 0 || self.outcomes.iter().any(|it| it.count() > 0))
    }

    pub fn changed_as_one(&self) -> impl Iterator<Item = u8> {
        (0..=u8::MAX).zip(&self.outcomes).filter(|(_, it)| it.as_one).map(|(tile, _)| tile)
    }
}

impl Game {
    /// A byte for each tile that changes as one, and then the cells' bits.
    pub fn remembered_bytes(&self, room: &Room) -> usize {
        let memory = &self.tile_memory;
        let bits = |tile: u8| memory.outcomes[usize::from(tile)].bits_a_cell();
        memory.changed_as_one().count()
            + self.first_tiles(room).map(bits).sum::<usize>().div_ceil(8)
    }
}
