//! What is left where a tile has been collected or broken.

use crate::generate::Generator;
use crate::generate::parts::Group;
use crate::model::{Area, Game, Quality, Room, Tile, TileBlock, flag};

const EMPTY: TileBlock = TileBlock { first: 0, size: [1, 1] };

impl Generator<'_> {
    /// Does a tile that goes ever leave anything?
    pub(in crate::generate) fn uncovers_fills(&self) -> bool {
        let (game, goes) =
            (self.game, |it: &Tile| it.is(Quality::Collectable) || it.is(Quality::Breakable));
        game.tiles.iter().any(goes) && game.rooms.iter().any(|it| ground(game, it).is_some())
    }

    pub(super) fn fills(&mut self) {
        if !self.uncovers_fills() {
            return;
        }
        let game = self.game;
        self.part(Group::Runtime, "routines", |it| it.code.directive("assert uncover_fill"));
        self.table(Group::Rooms, "tiles", |code| {
            code.routine("fills", "From room 1.");
            for room in &game.rooms {
                let area = if room.is_screen { Area::SCREEN } else { game.settings.area };
                let TileBlock { first, size: [columns, rows] } =
                    ground(game, room).unwrap_or(EMPTY);
                code.bytes(&[area.column as u8, columns as u8, area.row as u8, rows as u8, first]);
            }
        });
    }
}

/// A room's fill, unless that is itself something to dig through or to touch.
fn ground(game: &Game, room: &Room) -> Option<TileBlock> {
    let flags = |fill: &TileBlock| game.tiles[usize::from(fill.first)].flags;
    room.fill.filter(|fill| flags(fill) & (flag::SOLID | flag::TOUCHY) == 0)
}
