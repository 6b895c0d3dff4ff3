//! What the handlers of a hit can do to the actors in it.

use super::Effects;
use crate::model::{Game, KindId, Reached, Statement};

impl Game {
    /// May an actor of one kind be somewhere else after it has hit one of another?
    pub fn is_moved_by_hits(&self, id: KindId, other: KindId) -> bool {
        let handlers = [(id, other), (other, id)].into_iter().flat_map(|(one, party)| {
            let suited = self.kinds[one].hits.iter().filter(move |it| self.is_a(party, it.of));
            suited.map(move |it| (Some(one), &it.body[..]))
        });
        !self.kinds[id].is_bullet()
            && self.reach_from(handlers.collect()).iter().any(|it| may_move(it, id))
    }
}

fn may_move(reached: &Reached, id: KindId) -> bool {
    use Statement::*;
    match reached.statement {
        Assembly(_) | Blast(_) | SpawnAll(_) => true,
        Move(_) | Place(_) | Shift(..) => reached.me == Some(id),
        Routine(routine) => {
            routine.effects.intersects(Effects::MOVES | Effects::CHANGES_OTHER_ACTORS)
        }
        // The statements in these are reached too.
        If { .. } | Loop { .. } | Among { .. } | Inlined { .. } | As { .. } | Call(_) => false,
        Break | Return | Exit(_) | Goto { .. } | Remove | Wait(_) | AwaitMove => false,
        Assign(..) | Jump(_) | Spawn { .. } | Fire(_) | LeaveTrail => false,
        Show(_) | SetVisible(_) | SetTile(..) | Change { .. } | Enter { .. } | Restart(_) => false,
        Print(_) | Menu { .. } | Sound(_) | Tune(_) | Silence => false,
    }
}
