//! The effects of the model's statements.

use super::Effects;
use crate::model::{self, Block, Move, Statement};

/// Has any statement that the same actor runs in `block` one of these effects?
pub fn block_has(block: &Block, effects: Effects) -> bool {
    model::any(block, &|statement| statement.effects().intersects(effects))
}

impl Statement {
    pub fn takes_time(&self) -> bool {
        self.effects().contains(Effects::TAKES_TIME)
    }

    pub fn effects(&self) -> Effects {
        const CHANGES: Effects = Effects::CHANGES_VALUES;
        const JUMPS: Effects = Effects::ALWAYS_JUMPS.union(Effects::MAY_JUMP);
        match self {
            Self::If { .. } | Self::Loop { .. } | Self::Among { .. } | Self::Inlined { .. } => {
                Effects::empty()
            }
            Self::Print(_) | Self::Sound(_) | Self::Tune(_) | Self::Silence => Effects::empty(),
            Self::Routine(routine) => routine.effects,

            Self::Break | Self::Return | Self::Exit(_) => JUMPS,
            Self::Goto { .. } | Self::Remove => JUMPS | Effects::CHANGES_STATE | CHANGES,
            Self::Call(_) => Effects::MAY_JUMP | Effects::CHANGES_STATE | CHANGES,
            Self::Wait(_) | Self::Menu { .. } => Effects::TAKES_TIME | CHANGES,
            Self::Move(Move::Play(_)) => {
                Effects::TAKES_TIME | Effects::MOVES | Effects::PLAYS | CHANGES
            }
            Self::Move(_) => Effects::MOVES | CHANGES,

            Self::As { bodies, .. } => {
                let reaches_a_state = Effects::CHANGES_STATE | Effects::CHANGES_OTHER_ACTORS;
                match bodies.iter().any(|(_, body)| block_has(body, reaches_a_state)) {
                    true => Effects::CHANGES_OTHER_ACTORS | CHANGES,
                    false => CHANGES,
                }
            }
            Self::Blast(_) => Effects::CHANGES_OTHER_ACTORS | Effects::RUNS_HANDLERS | CHANGES,
            Self::Restart(_) | Self::SpawnAll(_) => Effects::CHANGES_OTHER_ACTORS | CHANGES,
            Self::Assembly(_) => Effects::CHANGES_OTHER_ACTORS | Effects::MAY_JUMP | CHANGES,

            Self::Assign(..)
            | Self::AwaitMove
            | Self::Jump(_)
            | Self::Place(_)
            | Self::Shift(..)
            | Self::Spawn { .. }
            | Self::Fire(_)
            | Self::LeaveTrail
            | Self::Show(_)
            | Self::SetVisible(_)
            | Self::SetTile(..)
            | Self::Change { .. }
            | Self::Enter { .. } => CHANGES,
        }
    }
}
