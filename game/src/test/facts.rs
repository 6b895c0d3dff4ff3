//! What a test could expect of a game as it stands.

use crate::model::{KindId, Role};
use crate::{ActorView, Build};

impl Build {
    /// Conditions in the game's language that hold of its 64K of `memory` between two ticks: its
    /// room, its variables that are numbers, and where or how many its actors are.
    ///
    /// # Panics
    /// It may if `memory` is shorter than that.
    pub fn facts(&self, memory: &[u8]) -> Vec<String> {
        let (game, inspector) = (&self.game, self.inspector());
        let room = inspector.room(memory).map(|name| format!("room = {name}"));
        let is_number = |(_, value): &(&str, String)| value.parse::<f64>().is_ok();
        let numbers = inspector.variables(memory).into_iter().filter(is_number);
        let variables = numbers.map(|(name, value)| format!("{name} = {value}"));

        // A kind's name stands for those that are built on it too.
        let is_alone =
            |&id: &KindId| game.kinds[id].role == Role::Actor && game.family(id).eq([id]);
        let actors = inspector.actors(memory);
        let kinds = (0..game.kinds.len()).filter(is_alone).map(|id| {
            let (name, roams) = (&game.kinds[id].name, game.kinds[id].roams());
            let alive: Vec<_> =
                actors.iter().filter(|it| it.kind == name).map(|it| it.view).collect();
            match alive[..] {
                [ActorView { x, y, .. }] if !roams => format!("{name}.x = {x} and {name}.y = {y}"),
                _ => format!("count({name}) = {}", alive.len()),
            }
        });
        room.into_iter().chain(variables).chain(kinds).collect()
    }
}
