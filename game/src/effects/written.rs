//! The effects of statements as they are written. Only some can be told so early.

use super::Effects;
use crate::syntax::statement::{Actors, Fighting, Flow, Move, Statement, Strategy, World};

impl Statement {
    /// Has this, or any statement in it that the same actor runs, one of these effects?
    pub fn has(&self, effects: Effects) -> bool {
        self.any(&|statement| statement.effects().intersects(effects))
    }

    /// Which it has of `TAKES_TIME`, `ALWAYS_JUMPS`, `MOVES` and `RUNS_HANDLERS`.
    pub fn effects(&self) -> Effects {
        match self {
            Self::Assign(..) => Effects::empty(),
            Self::Call(_) => Effects::MOVES,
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
                Move::Play(_) | Move::ReturnToFormation => Effects::TAKES_TIME | Effects::MOVES,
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
                | Move::Steering(_) => Effects::MOVES,
            },
            Self::Actors(statement) => match statement {
                Actors::Wave { .. } => Effects::TAKES_TIME,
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
                Fighting::Choose(_) | Fighting::Alert { .. } => Effects::empty(),
            },
            Self::World(statement) => match statement {
                World::Menu(_) => Effects::TAKES_TIME,
                World::Border(_)
                | World::Draw { .. }
                | World::Erase(_)
                | World::Change { .. }
                | World::Enter { .. }
                | World::Restart(_)
                | World::Print(_)
                | World::Sound(_)
                | World::Tune(_)
                | World::Silence
                | World::Assembly(_) => Effects::empty(),
            },
            Self::Strategy(statement) => match statement {
                Strategy::Outline(_) => Effects::TAKES_TIME,
                Strategy::Pass => Effects::ALWAYS_JUMPS,
                Strategy::Decide { .. }
                | Strategy::Reveal { .. }
                | Strategy::View(_)
                | Strategy::Link(_)
                | Strategy::Strike(_)
                | Strategy::Unlink(_) => Effects::empty(),
            },
        }
    }
}
