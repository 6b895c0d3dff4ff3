//! Which exits may have a wall right behind them. In most maps a room's edge mirrors its
//! neighbour's, so that no traveller can get to a walled stretch, and the game need not look.

use std::collections::BTreeSet;

use crate::model::{Axis, Direction, Game, Passage, Room, Rule, Tile, TileBlock, flag};

pub fn find_doubtful(game: &mut Game) {
    let (passages, roams) = (game.passages(), game.travellers().any(|kind| kind.roams()));
    for id in 0..game.rooms.len() {
        let sides = Direction::NAMES.into_iter().map(|(_, side)| side).filter(|&side| {
            let Some(beyond) = game.rooms[id].exits[side.index()] else { return false };
            let edge =
                Edge { game, room: &game.rooms[id], beyond: &game.rooms[beyond], side, roams };
            !edge.beyond.is_screen && passages.iter().any(|&passage| edge.may_be_walled(passage))
        });
        game.rooms[id].doubtful_exits = sides.map(|side| side as u8).sum();
    }
}

struct Edge<'g> {
    game: &'g Game,
    room: &'g Room,
    beyond: &'g Room,
    side: Direction,
    /// Whether a traveller can be at the edge with only a sliver of it in the room.
    roams: bool,
}

impl Edge<'_> {
    fn may_be_walled(&self, passage: Passage) -> bool {
        let area = self.game.settings.area;
        let is_across = self.side.step()[0] != 0;
        let (axis, length, breadth) = if is_across {
            (Axis::X, area.rows, area.columns)
        } else {
            (Axis::Y, area.columns, area.rows)
        };
        let depth = (passage.body.size(axis) as usize).div_ceil(8).min(breadth);
        let goes_forward = self.side.step().iter().sum::<i32>() > 0;
        let cell = |along: usize, inwards: usize, from_start: bool| {
            let across = if from_start { inwards } else { breadth - 1 - inwards };
            if is_across { area.cell(across, along) } else { area.cell(along, across) }
        };
        let lands = passage.stands_on_floors && self.side == Direction::Down;
        let reads_scenery = matches!(passage.rule, Rule::Attribute { .. });

        (0..length).any(|along| {
            let mut near =
                (0..if self.roams { 1 } else { depth }).map(|it| cell(along, it, !goes_forward));
            let is_shut = !(reads_scenery && self.room.picture.is_some())
                && near.any(|cell| {
                    self.tiles(self.room, cell)
                        .all(|it| blocks(passage.rule, it, it.lines == [u8::MAX; 8]))
                });
            let mut far =
                (0..depth).flat_map(|it| self.tiles(self.beyond, cell(along, it, goes_forward)));
            let may_block = reads_scenery && self.beyond.picture.is_some()
                || far.any(|it| {
                    blocks(passage.rule, it, it.lines != [0; 8])
                        || lands && it.flags & flag::PLATFORM != 0
                });
            may_block && !is_shut
        })
    }

    /// All that a cell can have.
    fn tiles(&self, room: &Room, cell: usize) -> impl Iterator<Item = &Tile> {
        let (memory, first) = (&self.game.tile_memory, room.cells[cell]);
        let (mut tiles, outcomes) = (BTreeSet::from([first]), &memory.outcomes[usize::from(first)]);
        tiles.extend(memory.written.iter().chain(&outcomes.tiles));
        let ground = self.game.ground(room).into_iter().flat_map(TileBlock::tiles);
        tiles.extend(ground.chain([0]).filter(|_| outcomes.goes));
        tiles.into_iter().map(|it| &self.game.tiles[usize::from(it)])
    }
}

fn blocks(rule: Rule, tile: &Tile, has_ink: bool) -> bool {
    match rule {
        Rule::Flag(flag) => tile.flags & flag != 0,
        Rule::Attribute { mask, value, ink_only } => {
            tile.attribute & mask == value && (has_ink || !ink_only)
        }
    }
}
