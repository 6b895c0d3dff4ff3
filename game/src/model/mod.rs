//! A checked game: every name resolved, and nothing left that could be wrong but its size.
//!
//! The checker spells out timers, loops and the like in plain assignments and conditions, so this
//! is a smaller language than the one that authors write.

mod contact;
mod geometry;
mod kind;
mod route;
mod routine;
mod scenery;
mod sound;
mod statement;
mod value;

use zxkit_art::Art;
use zxkit_formats::Key;
use zxkit_formats::screen::Colour;
use zxkit_patterns::Step;
use zxkit_source::{Span, Spanned};

use crate::test::TestStep;
pub use geometry::*;
pub use kind::*;
pub use route::*;
pub use routine::*;
pub use scenery::*;
pub use sound::*;
pub use statement::*;
pub use value::*;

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
    pub is_packed_in_haste: bool,
}

impl Game {
    /// A kind and all that are built on it, if there can be any of them.
    pub fn family(&self, head: KindId) -> impl Iterator<Item = KindId> + Clone {
        (0..self.kinds.len()).filter(move |&id| self.is_a(id, head) && self.kinds[id].pool > 0)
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

    pub fn is_a(&self, kind: KindId, head: KindId) -> bool {
        self.lineage(kind).any(|ancestor| ancestor == head)
    }

    /// A kind, its parent, and so on.
    pub fn lineage(&self, kind: KindId) -> impl Iterator<Item = KindId> {
        std::iter::successors(Some(kind), |&kind| self.kinds[kind].parent)
    }
}

pub struct Settings {
    pub title: String,
    pub author: Option<String>,
    /// A display file.
    pub loading_screen: Option<Vec<u8>>,
    pub frames_a_tick: u8,
    pub border: Colour,
    pub colours: Colours,
    /// The colour that it is shown in, if it is.
    pub fog: Option<Colour>,
    pub seed: u16,
    pub area: Area,
    /// For each player: right, left, down, up and fire.
    pub keys: [[Key; 5]; 2],
    pub pause_key: Option<Key>,
    /// The characters from a space up, if they are not the ROM's.
    pub font: Option<Vec<u8>>,
    pub first_room: RoomId,
    pub title_screen: Option<RoomId>,
    /// How many changed cells are remembered in the rooms that the player is not in.
    pub remembered_changes: usize,
    /// In a tick, by the search for routes.
    pub searched_cells: u8,
    /// How many targets can be routed to at once, if the author has said.
    pub remembered_routes: Option<usize>,
}

impl Default for Settings {
    fn default() -> Self {
        let keys = |names: [&str; 5]| names.map(|name| Key::named(name).expect("a key's name"));
        Self {
            title: String::new(),
            author: None,
            loading_screen: None,
            frames_a_tick: 1,
            border: Colour::Black,
            colours: Colours { ink: Colour::White, paper: Colour::Black, bright: false },
            fog: None,
            seed: 0,
            area: Area::SCREEN,
            keys: [keys(["P", "O", "A", "Q", "Space"]), keys(["2", "1", "3", "4", "5"])],
            pause_key: None,
            font: None,
            first_room: 0,
            title_screen: None,
            remembered_changes: 0,
            searched_cells: 32,
            remembered_routes: None,
        }
    }
}

/// A variable or a table that has an address of its own.
pub struct Global {
    pub label: String,
    /// What it holds at first. This gives its size too.
    pub initial: Vec<u8>,
    pub life: Life,
}

pub struct Variable {
    pub name: String,
    pub owner: Option<KindId>,
    /// As in a [`Slot`].
    pub label: String,
    pub of_type: Type,
    /// How many elements it has, if it is an array.
    pub length: Option<usize>,
}

impl Variable {
    pub fn bytes(&self) -> usize {
        self.of_type.bytes() * self.length.unwrap_or(1)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Life {
    /// It starts afresh with each game.
    Game,
    /// It lasts as long as the program.
    Program,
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
