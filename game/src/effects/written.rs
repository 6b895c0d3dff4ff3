//! The effects of statements as they are written. Only some can be told so early.

use super::Effects;
use crate::syntax::statement::{Actors, Fighting, Flow, Goals, Move, Statement, World};

impl Statement {
    /// Which it has of `TAKES_TIME`, `ALWAYS_JUMPS`, `MOVES`, `PLAYS` and `RUNS_HANDLERS`.
    pub fn effects(&self) -> Effects {
        match self {
            // What a phrase does is in its body.
            Self::Assign(..) | Self::Phrase(_) => Effects::empty(),
            Self::Call(..) => Effects::MOVES,
            Self::Flow(flow) => match flow {
                Flow::Wait(_) | Flow::WaitUntil(_) => Effects::TAKES_TIME,
                Flow::Goto { .. } | Flow::Break | Flow::Return(_) => Effects::ALWAYS_JUMPS,
                Flow::Local(_)
                | Flow::If { .. }
                | Flow::While(..)
                | Flow::Repeat(..)
                | Flow::For { .. }
                | Flow::ForEach(..)
                | Flow::Tell(..)
                | Flow::TellAny(..) => Effects::empty(),
            },
            Self::Move(movement) => match movement {
                Move::Play(_) => Effects::TAKES_TIME | Effects::MOVES | Effects::PLAYS,
                Move::ReturnToFormation => Effects::TAKES_TIME | Effects::MOVES,
                Move::Controls { .. }
                | Move::Mouse(_)
                | Move::Straight(_)
                | Move::Ahead
                | Move::By(_)
                | Move::Zigzag(..)
                | Move::Chase(_)
                | Move::Avoid(_)
                | Move::Route(_)
                | Move::KeepFormation
                | Move::Jump(_)
                | Move::Steer(_) => Effects::MOVES,
            },
            Self::Actors(statement) => match statement {
                Actors::Remove(None) => Effects::ALWAYS_JUMPS,
                Actors::Remove(Some(_))
                | Actors::Spawn(_)
                | Actors::Formation(_)
                | Actors::Place { .. }
                | Actors::Fire(_)
                | Actors::Show(_)
                | Actors::Hide => Effects::empty(),
            },
            Self::Fighting(statement) => match statement {
                Fighting::Blast(_) => Effects::RUNS_HANDLERS,
                Fighting::Choose(_) => Effects::empty(),
            },
            Self::World(statement) => match statement {
                World::Menu(_) => Effects::TAKES_TIME,
                World::Routine(_)
                | World::Change { .. }
                | World::Enter { .. }
                | World::Restart(_)
                | World::Print(_)
                | World::Sound(_)
                | World::Tune(_)
                | World::Silence
                | World::Assembly(_) => Effects::empty(),
            },
            Self::Goals(Goals::Pass) => Effects::ALWAYS_JUMPS,
            Self::Goals(Goals::Decide { .. }) => Effects::empty(),
        }
    }
}
