//! Which exits may have a wall right behind them. In most maps a room's edge mirrors its
//! neighbour's, so that no traveller can get to a walled stretch, and the game need not look.

use std::collections::BTreeSet;

use crate::model::{
    Axis, Body, Direction, Game, Handler, Passage, Quality, Room, RoomId, Rule, Statement, Tile,
    TileBlock, flag,
};
use crate::runtime::rt;

pub fn find_blockable(game: &mut Game) {
    let (passages, roams) = (game.passages(), game.travellers().any(|kind| kind.roams()));
    for id in 0..game.rooms.len() {
        let is_blockable = |edge: &Edge| passages.iter().any(|&it| edge.may_be_walled(it, roams));
        game.rooms[id].blockable_exits =
            edges(game, id).filter(is_blockable).map(|it| it.side as u8).sum();
    }
}

/// A handler that works on the tile or its place cannot run from another room. It may open a door.
pub fn find_touched(game: &mut Game) {
    let behind: BTreeSet<_> = blockable_edges(game).flat_map(Edge::firm_tiles).collect();
    for id in 0..game.kinds.len() {
        let kind = &game.kinds[id];
        let needs_the_room = |handler: &Handler<_>| {
            game.reach(Some(id), [&handler.body]).iter().any(|it| {
                it.statement.uses(&rt::touched_place.into())
                    || matches!(it.statement, Statement::Change { .. } | Statement::SetTile(..))
            })
        };
        let handlers = kind.touches.iter().filter(|_| kind.travels);
        let (near, far): (Vec<_>, Vec<_>) = handlers.partition(|it| needs_the_room(it));
        let is_far =
            |tile: &u8| behind.contains(tile) && !near.iter().any(|it| it.of.contains(tile));
        game.kinds[id].touched_beyond =
            far.iter().flat_map(|it| it.of.iter().copied()).filter(is_far).collect();
    }
}

/// Where a room meets the next.
pub struct Edge<'g> {
    game: &'g Game,
    pub rooms: [RoomId; 2],
    pub side: Direction,
}

pub fn blockable_edges(game: &Game) -> impl Iterator<Item = Edge<'_>> {
    let all = (0..game.rooms.len()).flat_map(|room| edges(game, room));
    all.filter(|edge| game.rooms[edge.rooms[0]].blockable_exits & edge.side as u8 != 0)
}

fn edges(game: &Game, room: RoomId) -> impl Iterator<Item = Edge<'_>> {
    Direction::NAMES.into_iter().filter_map(move |(_, side)| {
        let beyond =
            game.rooms[room].exits[side.index()].filter(|&it| !game.rooms[it].is_screen)?;
        Some(Edge { game, rooms: [room, beyond], side })
    })
}

impl Edge<'_> {
    /// The axis that it runs along, and the one that crosses it.
    pub fn axes(&self) -> [Axis; 2] {
        if self.side.step()[0] == 0 { [Axis::X, Axis::Y] } else { [Axis::Y, Axis::X] }
    }

    /// The walls and floors that the next room can have along it, and that stay when touched.
    fn firm_tiles(self) -> Vec<u8> {
        let beyond = &self.game.rooms[self.rooms[1]];
        let is_firm = |&tile: &u8| {
            let tile = self.game.tile_in(beyond, tile);
            let bears = self.side == Direction::Down && tile.is(Quality::Platform);
            (tile.is(Quality::Solid) || bears) && !tile.is(Quality::Collectable)
        };
        let cells = (0..self.length()).flat_map(|along| self.cells(Body::POINT, along, true));
        cells.flat_map(|cell| self.outcomes(beyond, cell)).filter(is_firm).collect()
    }

    /// In cells.
    pub fn length(&self) -> usize {
        self.game.settings.area.pixels(self.axes()[0]).count() / 8
    }

    /// The cells that a body is on as it leaves, or as it comes in, so far along the edge.
    pub fn cells(
        &self,
        body: Body,
        along: usize,
        comes_in: bool,
    ) -> impl Iterator<Item = usize> + use<> {
        let (area, [_, across]) = (self.game.settings.area, self.axes());
        let breadth = area.pixels(across).count() / 8;
        let from_start = comes_in == (self.side.step()[across as usize] > 0);
        (0..(body.size(across) as usize).div_ceil(8).min(breadth)).map(move |inwards| {
            let line = if from_start { inwards } else { breadth - 1 - inwards };
            if across == Axis::X { area.cell(line, along) } else { area.cell(along, line) }
        })
    }

    /// Can this tile of the next room keep a traveller out?
    pub fn stops(&self, passage: Passage, tile: u8) -> bool {
        let beyond = &self.game.rooms[self.rooms[1]];
        let tile = self.game.tile_in(beyond, tile);
        let lands = passage.stands_on_floors && self.side == Direction::Down;
        blocks(passage.rule, tile, beyond, tile.lines != [0; 8])
            || lands && tile.flags & flag::PLATFORM != 0
    }

    /// One that `roams` can be at the edge with only a sliver of it in the room.
    fn may_be_walled(&self, passage: Passage, roams: bool) -> bool {
        let [room, beyond] = self.rooms.map(|id| &self.game.rooms[id]);
        let reads_scenery = matches!(passage.rule, Rule::Attribute { .. });
        let is_ladder = |tile: &Tile| tile.flags & flag::LADDER != 0;
        (0..self.length()).any(|along| {
            let near = |cells| self.cells(passage.body, along, false).take(cells);
            let is_shut = !(reads_scenery && room.picture.is_some())
                && near(if roams { 1 } else { usize::MAX }).any(|cell| {
                    self.tiles(room, cell)
                        .all(|it| blocks(passage.rule, it, room, it.lines == [u8::MAX; 8]))
                });
            let ladders_end = passage.stands_on_floors
                && self.side == Direction::Down
                && !near(1).flat_map(|cell| self.tiles(room, cell)).all(is_ladder);
            let mut far =
                self.cells(passage.body, along, true).flat_map(|cell| self.outcomes(beyond, cell));
            let may_block = reads_scenery && beyond.picture.is_some()
                || far.any(|it| {
                    self.stops(passage, it)
                        || ladders_end && is_ladder(self.game.tile_in(beyond, it))
                });
            may_block && !is_shut
        })
    }

    fn tiles(&self, room: &Room, cell: usize) -> impl Iterator<Item = &Tile> {
        self.outcomes(room, cell).into_iter().map(|it| self.game.tile_in(room, it))
    }

    /// All that a cell can have.
    fn outcomes(&self, room: &Room, cell: usize) -> BTreeSet<u8> {
        let (memory, first) = (&self.game.tile_memory, room.cells[cell]);
        let (mut tiles, outcomes) = (BTreeSet::from([first]), &memory.outcomes[usize::from(first)]);
        tiles.extend(memory.written.iter().chain(&outcomes.tiles));
        let ground = self.game.ground(room).into_iter().flat_map(TileBlock::tiles);
        tiles.extend(ground.chain([0]).filter(|_| outcomes.goes));
        tiles
    }
}

fn blocks(rule: Rule, tile: &Tile, room: &Room, has_ink: bool) -> bool {
    match rule {
        Rule::Flag(flag) => tile.flags & flag != 0,
        Rule::Attribute { mask, value, ink_only } => {
            tile.attribute_in(room) & mask == value && (has_ink || !ink_only)
        }
    }
}
