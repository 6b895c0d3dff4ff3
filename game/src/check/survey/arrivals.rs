//! Rooms that can be entered before a game has its player.

use std::collections::BTreeSet;

use crate::model::{Game, KindId, Restart, Room, RoomId, Statement};

/// `enter` brings the first room's travellers to these, from the title or in a new game.
pub fn rooms_without_player(game: &Game) -> BTreeSet<RoomId> {
    let everything = game.reach_of_all();
    let starts_games =
        everything.iter().any(|it| matches!(it.statement, Statement::Restart(Restart::Game)));
    let placed = game.rooms[game.settings.first_room].placements.iter().map(|it| it.kind);
    let travellers: Vec<_> = placed.filter(|&id| game.kinds[id].travels).collect();
    if travellers.is_empty() || !starts_games && game.settings.title_screen.is_none() {
        return BTreeSet::new();
    }
    let mut players: BTreeSet<_> = game.kinds_in_play().filter(|&id| game.is_player(id)).collect();
    if travellers.iter().all(|it| !players.contains(it)) {
        players.extend(travellers);
    }
    let gives_player = |id: KindId| {
        let made = || game.reach_of(id).into_iter().flat_map(|it| it.statement.makes());
        players.contains(&id) || made().any(|it| players.contains(&it))
    };
    let lacks_player = |room: &Room| {
        !room.placements.iter().map(|it| it.kind).chain(room.script).any(gives_player)
    };
    let entered = everything.iter().filter_map(|it| match *it.statement {
        Statement::Enter { room, .. } => Some(room),
        _ => None,
    });
    let mut rooms: BTreeSet<_> = entered.collect();
    rooms.retain(|&id| !game.rooms[id].is_screen && lacks_player(&game.rooms[id]));
    rooms
}
