//! The table of tiles, and the sets that fill its shared part.

use crate::generate::Generator;
use crate::generate::parts::Group;
use crate::model::{Game, Room, Tile};
use crate::runtime::{Symbol, rt};

pub fn constants(game: &Game) -> [(Symbol, usize); 5] {
    [
        (rt::TILE_KINDS, game.tiles.len()),
        (rt::FIRST_SHARED_TILE, game.tile_sets.first_shared),
        (rt::TILE_BYTES, Entries::of(game).bytes()),
        (rt::HAS_TILE_SETS, game.has_tile_sets().into()),
        (rt::HAS_ROOM_COLOURS, game.has_room_colours().into()),
    ]
}

/// What a game's tiles have besides an attribute and eight lines.
#[derive(Clone, Copy)]
struct Entries {
    have_flags: bool,
    take_colours: bool,
}

impl Entries {
    fn of(game: &Game) -> Self {
        Self { have_flags: game.has_tile_sets(), take_colours: game.has_room_colours() }
    }

    fn bytes(self) -> usize {
        9 + usize::from(self.have_flags) + usize::from(self.take_colours)
    }

    fn entry(self, tile: &Tile) -> Vec<u8> {
        let art = [tile.attribute].into_iter().chain(tile.lines);
        let flags = self.have_flags.then_some(tile.flags);
        art.chain(flags).chain(self.take_colours.then_some(tile.from_room)).collect()
    }
}

/// As far as the last number that the room can have.
pub fn tile_set(game: &Game, room: &Room) -> Vec<u8> {
    let (entries, first) = (Entries::of(game), game.tile_sets.first_shared);
    let places = (0..=u8::MAX).skip(first).zip(&game.tile_sets.sets[room.tile_set]);
    let mut bytes = vec![0];
    for (index, (number, tile)) in places.enumerate() {
        if tile.is_some() || game.tile_memory.written.contains(&number) {
            bytes.resize(index * entries.bytes(), 0);
            bytes.extend(entries.entry(game.tile_in(room, number)));
        }
    }
    bytes
}

impl Generator<'_> {
    pub(super) fn tiles(&mut self) {
        let (game, entries) = (self.game, Entries::of(self.game));
        self.require(rt::load_tile_set, game.has_tile_sets());
        self.require(rt::colour_tiles, game.has_room_colours());
        let (own, shared) = game.tiles.split_at(game.tile_sets.first_shared);
        self.table(Group::Rooms, "tiles", |code| {
            code.routine(rt::tiles, "Each tile starts with an attribute and eight lines.");
            for tile in own {
                code.comment(&tile.name);
                code.bytes(&entries.entry(tile));
            }
            if !shared.is_empty() {
                code.comment("The room's set");
                code.bytes(&vec![0; shared.len() * entries.bytes()]);
            }
            code.routine(rt::tile_flags, "For each tile.");
            code.bytes(&game.tiles.iter().map(|tile| tile.flags).collect::<Vec<_>>());
        });
    }
}
