//! Kinds of actor.

use std::collections::BTreeSet;

use zxkit_source::Span;

use super::{Axis, Block, Body, FrameId, Location, Referrer, RoomId, Rule, Slot, Variation};

/// An index into [`super::Game::kinds`].
pub type KindId = usize;

/// The fixed-point 1: speeds and other fractions are counted in 64ths.
pub const ONE: i32 = 64;

/// Stands for the ink of the cells that a sprite is over.
pub const NO_INK: u8 = 0xFF;

/// Of variables. With its other fields, a record must be within reach of an index register.
pub const MOST_BYTES_OF_AN_ACTOR: usize = 48;

pub struct Kind {
    pub name: String,
    /// Its name in its declaration. The statements that the checker adds to it are charged there.
    pub span: Span,
    pub role: Role,
    pub parent: Option<KindId>,
    /// How many records it has.
    pub pool: usize,
    /// Whether those are always its own. If not, it has them only in its `rooms`: see [`super::Plot`].
    pub has_own_pool: bool,
    /// How many of it can be alive at once. Any further records are spares, for a newcomer to take
    /// while a script is still running as one that has been removed.
    pub most_alive: usize,
    /// Whether the author has said how many, and so expects any more to be left out.
    pub is_sized: bool,
    /// The rooms and screens in which there can be one, whoever makes it: a test too.
    pub rooms: BTreeSet<RoomId>,
    /// Those of them that it comes to without a test's help.
    pub usual_rooms: BTreeSet<RoomId>,
    /// Where one may still be referred to when its record is used again.
    pub referrers: Vec<Referrer>,
    pub body: Body,
    pub shape: Shape,
    pub edges: Edges,
    pub grid: Option<u8>,
    pub travels: bool,
    /// How many segments it can have, if it is a node.
    pub links: u8,
    /// For how many ticks a bullet flies.
    pub lasts: Option<u8>,
    pub looks: Vec<Look>,
    /// Those that hold when no state says otherwise.
    pub properties: Properties,
    pub states: Vec<State>,
    pub first_state: usize,
    pub on_spawn: Block,
    /// What it does at the start of every turn, in any state.
    pub timers: Block,
    /// Of these, and of those for tiles, only the first that suits is run.
    pub hits: Vec<Handler<KindId>>,
    pub touches: Vec<Handler<Vec<u8>>>,
    /// The tiles that it can touch from the edge of a room, right behind an exit.
    pub touched_beyond: BTreeSet<u8>,
    /// Its own variables, hidden ones too, and what each starts as.
    pub variables: Vec<(Slot, Vec<u8>)>,
    /// Which of those hold what the code that it shares needs to know of it.
    pub variations: Vec<(Variation, Location)>,
    /// What `restart room` puts back as it came in, besides its place and its motion.
    pub entry_values: Vec<Slot>,
    pub needs: Needs,
}

impl Kind {
    pub fn is_bullet(&self) -> bool {
        self.role == Role::Bullet
    }

    pub fn has_spares(&self) -> bool {
        self.pool > self.most_alive
    }

    pub fn ever_falls(&self) -> bool {
        self.each_properties().any(|properties| properties.gravity != 0)
    }

    pub fn is_dot(&self) -> bool {
        self.is_bullet() && self.looks.is_empty()
    }

    /// Can it be partly or wholly outside the play area?
    pub fn roams(&self) -> bool {
        matches!(self.edges, Edges::Wrap | Edges::Remove | Edges::Open)
    }

    pub fn each_properties(&self) -> impl Iterator<Item = &Properties> + Clone {
        self.states.iter().map(|state| &state.properties).chain([&self.properties])
    }

    /// The properties of one state or, if it is not known which, the kind's own.
    pub fn properties_in(&self, state: Option<usize>) -> Properties {
        state.map_or(self.properties, |state| self.states[state].properties)
    }

    /// The properties of one state or, if it is not known which, of each in turn.
    pub fn each_properties_in(&self, state: Option<usize>) -> impl Iterator<Item = Properties> {
        let states = state.map_or(&self.states[..], |state| &self.states[state..=state]);
        states.iter().map(|state| state.properties)
    }

    pub fn frames(&self) -> impl Iterator<Item = FrameId> {
        self.looks.iter().flat_map(|look| look.facings.iter().flatten().copied())
    }

    /// Does a look change by itself?
    pub fn animates(&self) -> bool {
        self.needs.frame || self.looks.iter().any(|look| look.facings.concat().len() > 1)
    }

    /// Does a look change only while it moves?
    pub fn animates_by_moving(&self) -> bool {
        self.looks.iter().any(|look| look.only_when_moving)
    }

    /// Does the runtime pick its frames?
    pub fn has_look_tables(&self) -> bool {
        self.animates() && !self.looks.is_empty()
    }

    /// Does a look depend on its heading?
    pub fn faces(&self) -> bool {
        self.looks.iter().any(|look| look.facings.len() > 1)
    }

    pub fn is_ever_a_sprite(&self) -> bool {
        !self.looks.is_empty() && self.each_properties().any(|properties| !properties.in_cells)
    }

    pub fn is_ever_in_cells(&self) -> bool {
        !self.looks.is_empty() && self.each_properties().any(|properties| properties.in_cells)
    }

    pub fn variable_bytes(&self) -> usize {
        self.variables.iter().map(|(_, initial)| initial.len()).sum()
    }

    /// How far a hit reaches before and after its centre, its radius aside.
    pub fn hit_box(&self, axis: Axis) -> [i32; 2] {
        match self.shape {
            Shape::Circle(_) => [0, 0],
            _ => [self.body.before(axis), self.body.after(axis)],
        }
    }

    pub fn radius(&self) -> i32 {
        if let Shape::Circle(radius) = self.shape { radius } else { 0 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Actor,
    Bullet,
    /// The game or a room, which has states but no place.
    Script,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Body,
    Circle(i32),
    Pixels,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edges {
    Block,
    Bounce,
    Wrap,
    Remove,
    Open,
}

/// The features that a kind's scripts turn out to use. A game has code for no others.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    pub heading: bool,
    pub bumped: bool,
    pub home: bool,
    pub frame: bool,
    pub invisibility: bool,
    /// A shot may lead it.
    pub trail: bool,
    /// Its speed is read or changed as a variable.
    pub speed: bool,
    pub ink: bool,
    /// For each axis, whether a script adds parts of a pixel to that coordinate.
    pub remainder: [bool; 2],
    /// A script has a move for it.
    pub moves: bool,
    /// The author has written an `on spawn` for it.
    pub has_on_spawn: bool,
    /// One of those moves is not a `jump`.
    pub steps: bool,
    /// It reads a `spawned` that is from an earlier turn, or from before a `blast`.
    pub own_spawned: bool,
    /// Its states can hand over to each other with `goto now` for ever.
    pub hands_over_in_circles: bool,
    /// Another script may move it, whatever its state.
    pub told_to_move: bool,
    /// It is a formation's leader.
    pub leads: bool,
    /// A script makes more of it.
    pub spawned: bool,
    /// For each axis, whether such a bullet is ever fired along it.
    pub flies_on: [bool; 2],
    /// Such a bullet may be fired at any angle.
    pub is_aimed: bool,
    /// The longest step that it is known to make.
    pub top_speed: i32,
}

/// The properties that a state can have of its own.
#[derive(Clone, Copy)]
pub struct Properties {
    pub speed: i32,
    pub rule: Option<Rule>,
    pub gravity: i32,
    pub drift: [i32; 2],
    pub never_reverses: bool,
    pub harmless: bool,
    pub ink: u8,
    pub look: usize,
    pub in_cells: bool,
}

impl Properties {
    pub fn drifts_or_falls(&self) -> bool {
        self.gravity != 0 || self.drift != [0, 0]
    }

    /// Does nothing but the edge of the play area block it?
    pub fn is_unobstructed(&self) -> bool {
        self.rule.is_none()
    }
}

impl Default for Properties {
    fn default() -> Self {
        Self {
            speed: ONE,
            rule: None,
            gravity: 0,
            drift: [0, 0],
            never_reverses: false,
            harmless: false,
            ink: NO_INK,
            look: 0,
            in_cells: false,
        }
    }
}

#[derive(Default)]
pub struct State {
    pub name: String,
    pub properties: Properties,
    pub entry: Block,
    /// What runs in each turn, even during a `wait`: those of every state, and its own.
    pub shared_watchers: Block,
    pub watchers: Block,
    pub body: Block,
}

impl State {
    pub fn blocks(&self) -> [&Block; 4] {
        [&self.entry, &self.shared_watchers, &self.watchers, &self.body]
    }
}

pub struct Handler<T> {
    pub of: T,
    /// The state that it belongs to, if not to all.
    pub state: Option<usize>,
    pub body: Block,
}

/// A sprite's animation.
pub struct Look {
    pub name: String,
    /// Its frames: one list, or one each for right and left, or for those and down and up.
    pub facings: Vec<Vec<FrameId>>,
    pub ticks_a_frame: u8,
    pub plays_once: bool,
    pub only_when_moving: bool,
}
