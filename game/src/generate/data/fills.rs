//! What is left where a tile has been collected or broken.

use crate::generate::Generator;
use crate::generate::parts::Group;
use crate::model::{Quality, Tile, TileBlock};
use crate::runtime::rt;

const EMPTY: TileBlock = TileBlock { first: 0, size: [1, 1] };

impl Generator<'_> {
    /// Does a tile that goes ever leave anything?
    fn uncovers_fills(&self) -> bool {
        let (game, goes) =
            (self.game, |it: &Tile| it.is(Quality::Collectable) || it.is(Quality::Breakable));
        (game.tiles.iter().any(goes) || self.lays_large_tiles())
            && game.rooms.iter().any(|it| game.ground(it).is_some())
    }

    pub(super) fn fills(&mut self) {
        if !self.uncovers_fills() {
            return;
        }
        let game = self.game;
        self.require(rt::ground_of_cell, true);
        self.table(Group::Rooms, "tiles", |code| {
            code.routine(rt::fills, "From room 1.");
            for room in &game.rooms {
                let area = game.area_of(room);
                let TileBlock { first, size: [columns, rows] } = game.ground(room).unwrap_or(EMPTY);
                code.bytes(&[area.column as u8, columns as u8, area.row as u8, rows as u8, first]);
            }
        });
    }
}
