//! A checked game: every name resolved, and nothing left that could be wrong but its size.
//!
//! The checker spells out timers, loops and the like in plain assignments and conditions, so this
//! is a smaller language than the one that authors write.

mod condition;
mod contact;
mod geometry;
mod kind;
mod place;
mod route;
mod routine;
mod scenery;
mod settings;
mod sound;
mod statement;
mod total;
mod value;
mod variable;

use zxkit_art::Art;
use zxkit_patterns::Step;
use zxkit_source::{Span, Spanned};

use crate::test::TestStep;
pub use condition::*;
pub use geometry::*;
pub use kind::*;
pub use place::*;
pub use route::*;
pub use routine::*;
pub use scenery::*;
pub use settings::*;
pub use sound::*;
pub use statement::*;
pub use total::*;
pub use value::*;
pub use variable::*;

#[derive(Default)]
pub struct Game {
    pub settings: Settings,
    /// The first is the empty one.
    pub tiles: Vec<Tile>,
    pub rooms: Vec<Room>,
    /// Actors and bullets, and the game and the rooms that have scripts.
    pub kinds: Vec<Kind>,
    /// The kind that runs the game's own script.
    pub director: Option<KindId>,
    /// Whether a script or a test has a `restart room`.
    pub restarts_rooms: bool,
    pub globals: Vec<Global>,
    /// Those that the author has declared, of the game and of its kinds.
    pub variables: Vec<Variable>,
    pub procedures: Vec<Procedure>,
    pub frames: Vec<Frame>,
    pub paths: Vec<Path>,
    pub journeys: Vec<Journey>,
    pub sounds: Vec<Sound>,
    pub tunes: Vec<Tune>,
    pub panel: Panel,
    pub assembly_files: Vec<Span>,
    pub tests: Vec<Test>,
}

impl Game {
    /// The kinds that there can be any of.
    pub fn kinds_in_play(&self) -> impl Iterator<Item = KindId> + Clone {
        (0..self.kinds.len()).filter(|&id| self.kinds[id].pool > 0)
    }

    /// A kind and all that are built on it, if there can be any of them.
    pub fn family(&self, head: KindId) -> impl Iterator<Item = KindId> + Clone {
        self.kinds_in_play().filter(move |&id| self.is_a(id, head))
    }

    /// How many records they have between them.
    pub fn family_size(&self, head: KindId) -> usize {
        self.family(head).map(|id| self.kinds[id].pool).sum()
    }

    /// How many segments its nodes can have between them, if none joins two.
    pub fn segment_ends(&self) -> usize {
        self.kinds.iter().map(|kind| kind.pool * usize::from(kind.links)).sum()
    }

    pub fn has_ink(&self) -> bool {
        self.kinds.iter().any(|kind| kind.pool > 0 && kind.needs.ink)
    }

    pub fn has_travellers(&self) -> bool {
        self.kinds.iter().any(|kind| kind.pool > 0 && kind.travels)
    }

    /// Has any tile this one of [`flag`]?
    pub fn has_tile_with(&self, flag: u8) -> bool {
        self.tiles.iter().any(|tile| tile.flags & flag != 0)
    }

    pub fn room_called(&self, name: &str) -> Option<RoomId> {
        self.rooms.iter().position(|room| room.name.eq_ignore_ascii_case(name))
    }

    pub fn is_a(&self, kind: KindId, head: KindId) -> bool {
        self.lineage(kind).any(|ancestor| ancestor == head)
    }

    /// A kind, its parent, and so on.
    pub fn lineage(&self, kind: KindId) -> impl Iterator<Item = KindId> {
        std::iter::successors(Some(kind), |&kind| self.kinds[kind].parent)
    }
}

pub struct Procedure {
    pub label: String,
    pub me: Option<KindId>,
    pub body: Block,
    /// Whether it may end the actor's turn, which it says with the carry.
    pub may_end_turn: bool,
    pub may_move: bool,
    pub is_called: bool,
}

/// An index into [`Game::frames`].
pub type FrameId = usize;

/// One picture of a sprite.
pub struct Frame {
    pub art: Art,
    pub label: String,
}

/// Steps that the game plays, in one or more of their mirror images.
pub struct Path {
    pub name: String,
    pub steps: Vec<Step>,
}

/// What is shown beside the play area.
#[derive(Default)]
pub struct Panel {
    /// A whole screen, over which rooms are painted.
    pub picture: Option<Vec<u8>>,
    pub script: Block,
}

pub struct Test {
    pub name: Spanned<String>,
    pub seeds: Option<std::ops::RangeInclusive<u16>>,
    pub room: Option<RoomId>,
    pub steps: Vec<Spanned<TestStep<Expectation, Block>>>,
}

pub struct Expectation {
    pub condition: Condition,
    /// What the condition looks at, to show if it fails.
    pub readings: Vec<Spanned<Reading>>,
}

pub enum Reading {
    Number(Value),
    Fraction(Value),
    Total(Total),
    State(Actor),
}
