//! A checked game: every name resolved, and nothing left that could be wrong but its size.

mod value;

use std::ops::RangeInclusive;

use zxkit_art::Art;
use zxkit_formats::screen::{self, Colour};
use zxkit_patterns::{Orientation, Step};
use zxkit_source::{Span, Spanned};

use crate::test::TestStep;
pub use value::{Actor, Arithmetic, Axis, Comparison, Condition, Place, Rounding, Value};

pub struct Game {
    pub title: String,
    pub frames_a_tick: u8,
    pub border: Colour,
    pub seed: u16,
    /// The first is the empty one.
    pub tiles: Vec<Tile>,
    pub kinds: Vec<Kind>,
    pub paths: Vec<Path>,
    pub room: Room,
    pub tests: Vec<Test>,
}

pub struct Tile {
    pub name: String,
    pub attribute: u8,
    pub lines: [u8; 8],
}

/// An index into [`Game::kinds`].
pub type KindId = usize;

pub struct Kind {
    pub name: String,
    pub sprite: Option<Art>,
    pub states: Vec<State>,
    /// How many of it the room has.
    pub placed: usize,
}

impl Kind {
    pub fn body(&self) -> Body {
        let size = |art: &Art| Body { width: art.width() as i32, height: art.height() as i32 };
        self.sprite.as_ref().map_or(Body { width: 1, height: 1 }, size)
    }
}

/// The box that an actor fills.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Body {
    pub width: i32,
    pub height: i32,
}

impl Body {
    /// Where its centre can be with all of it on the screen.
    pub fn limits(self, axis: Axis) -> RangeInclusive<i32> {
        let (size, screen) = match axis {
            Axis::X => (self.width, screen::WIDTH as i32),
            Axis::Y => (self.height, screen::HEIGHT as i32),
        };
        size / 2..=screen - size + size / 2
    }
}

pub struct State {
    pub name: String,
    /// In 256ths of a pixel a tick.
    pub speed: u16,
    pub body: Block,
}

pub type Block = Vec<Spanned<Statement>>;

pub enum Statement {
    Border(Colour),
    Goto(usize),
    If { condition: Condition, then: Block, otherwise: Block },
    Move(Move),
    Wait(Value),
}

pub enum Move {
    Chase(Place),
    Controls(Vec<Direction>),
    /// One of these, at random.
    Play(Vec<Flight>),
}

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// Steps that the game plays, in one or more of their mirror images.
pub struct Path {
    pub name: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy)]
pub struct Flight {
    /// An index into [`Game::paths`].
    pub path: usize,
    pub orientation: Orientation,
}

#[derive(Default)]
pub struct Room {
    pub name: String,
    /// The tile in each cell, in reading order.
    pub cells: Vec<u8>,
    pub placements: Vec<Placement>,
}

pub struct Placement {
    pub kind: KindId,
    /// Which of its kind it is, from 0.
    pub index: usize,
    pub at: [i32; 2],
    pub span: Span,
}

pub struct Test {
    pub name: Spanned<String>,
    pub steps: Vec<Spanned<TestStep<Expectation, Action>>>,
}

pub struct Expectation {
    pub condition: Condition,
    /// What the condition looks at, to show if it fails.
    pub readings: Vec<Spanned<Reading>>,
}

pub enum Reading {
    Value(Value),
    State(Actor),
}

pub enum Action {
    Place { actor: Actor, x: Value, y: Value },
}
