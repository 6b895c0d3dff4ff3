//! Which rooms each kind can be in.

use std::collections::BTreeSet;

use crate::model::{Game, KindId};

/// For each kind, the kinds that its scripts make.
pub fn made_by_each(game: &Game) -> Vec<BTreeSet<KindId>> {
    let made = |id| game.reach_of(id).iter().flat_map(|it| it.statement.makes()).collect();
    (0..game.kinds.len()).map(made).collect()
}

pub fn find_rooms(game: &mut Game, made: &[BTreeSet<KindId>]) {
    let mut waiting = Vec::new();
    for (id, room) in game.rooms.iter().enumerate() {
        let director = game.director.filter(|_| !room.is_screen);
        let placed = room.placements.iter().map(|it| it.kind);
        waiting.extend(placed.chain(room.script).chain(director).map(|kind| (kind, id)));
    }
    while let Some((kind, room)) = waiting.pop() {
        if !game.kinds[kind].rooms.insert(room) {
            continue;
        }
        waiting.extend(made[kind].iter().map(|&other| (other, room)));
        if game.kinds[kind].travels {
            let rooms = (0..game.rooms.len()).filter(|&id| !game.rooms[id].is_screen);
            waiting.extend(rooms.map(|room| (kind, room)));
        }
    }
}
