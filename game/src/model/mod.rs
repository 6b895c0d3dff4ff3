//! A checked game: every name resolved, and nothing left that could be wrong but its size.
//!
//! The checker spells out timers, loops and the like in plain assignments and conditions, so this
//! is a smaller language than the one that authors write.

mod condition;
mod contact;
mod geometry;
mod kind;
mod memory;
mod passage;
mod place;
mod pools;
mod route;
mod routine;
mod scenery;
mod settings;
mod sound;
mod statement;
mod total;
mod value;
mod variable;
mod variation;
mod walk;

use std::collections::{BTreeMap, BTreeSet};

use zxkit_art::Art;
use zxkit_asm::Mentions;
use zxkit_patterns::Step;
use zxkit_source::{Name, Span, Spanned};

use crate::test::TestStep;
pub use condition::*;
pub use contact::*;
pub use geometry::*;
pub use kind::*;
pub use memory::*;
pub use passage::*;
pub use place::*;
pub use pools::*;
pub use route::*;
pub use routine::*;
pub use scenery::*;
pub use settings::*;
pub use sound::*;
pub use statement::*;
pub use total::*;
pub use value::*;
pub use variable::*;
pub use variation::*;
pub use walk::*;

#[derive(Default)]
pub struct Game {
    pub settings: Settings,
    /// By number, from the empty one. A number that is shared has one of its tiles here, which is
    /// like the rest in all that scripts ask about. See [`Self::tile_in`] for its art and its flags.
    pub tiles: Vec<Tile>,
    pub tile_sets: TileSets,
    pub large_tiles: Vec<LargeTile>,
    pub rooms: Vec<Room>,
    pub doors: Vec<Door>,
    pub tile_memory: TileMemory,
    /// For rooms and for screens, the rows in which what scripts print has to be printed again.
    pub kept_rows: [BTreeSet<usize>; 2],
    /// The code that flags each key that goes down, in the actors with an `on key` for it.
    pub presses: Block,
    /// The rooms that `enter` can lead to before there is a player, and that place none.
    pub rooms_without_player: BTreeSet<RoomId>,
    /// Actors and bullets, and the game and the rooms that have scripts.
    pub kinds: Vec<Kind>,
    /// Where their records are, in the order of their addresses.
    pub plots: Vec<Plot>,
    /// Where an actor whose pool is shared can still be referred to when its room has been left.
    pub lasting_referrers: Vec<Referrer>,
    /// The kind that runs the game's own script.
    pub director: Option<KindId>,
    /// Whether a script or a test has a `restart room`.
    pub restarts_rooms: bool,
    pub globals: Vec<Global>,
    /// Those that the author has declared, of the game and of its kinds.
    pub variables: Vec<Variable>,
    pub procedures: Vec<Procedure>,
    /// By each label in the code that several kinds share.
    pub shared_routines: BTreeMap<String, SharedRoutine>,
    pub frames: Vec<Frame>,
    pub paths: Vec<Path>,
    pub route_queries: Vec<RouteQuery>,
    pub sounds: Vec<Sound>,
    pub tunes: Vec<Tune>,
    pub panel: Panel,
    pub assembly_files: Vec<Span>,
    /// Each label that the author's scripts name.
    pub assembly_names: Vec<Name>,
    /// The labels that the author's assembly names. It may use them in any room.
    pub in_assembly: Mentions,
    pub tests: Vec<Test>,
}

impl Game {
    /// The kinds that can have actors in this game.
    pub fn kinds_in_play(&self) -> impl Iterator<Item = KindId> + Clone {
        (0..self.kinds.len()).filter(|&id| self.kinds[id].pool > 0)
    }

    /// A kind and all that are built on it, but for those that can have no actors.
    pub fn family(&self, head: KindId) -> impl Iterator<Item = KindId> + Clone {
        self.kinds_in_play().filter(move |&id| self.is_a(id, head))
    }

    /// The other kinds that can have actors, and have the same first ancestor as this one.
    pub fn relatives(&self, id: KindId) -> impl Iterator<Item = KindId> + Clone {
        self.family(self.first_ancestor(id)).filter(move |&other| other != id)
    }

    /// Those that have memory of their own.
    pub fn globals_with(&self, life: Life) -> impl Iterator<Item = &Global> {
        self.globals.iter().filter(move |it| it.life == life && it.same_as.is_none())
    }

    /// The labels of those that share this one's memory.
    pub fn aliases_of(&self, global: &Global) -> impl Iterator<Item = &str> {
        let same = self.globals.iter().filter(|it| it.same_as.as_ref() == Some(&global.label));
        same.map(|it| it.label.as_str())
    }

    /// How many records they would have between them, if they were all in one room.
    pub fn family_size(&self, head: KindId) -> usize {
        self.family(head).map(|id| self.kinds[id].pool).sum()
    }

    /// The kinds that can be drawn in cells.
    pub fn stamped_kinds(&self) -> impl Iterator<Item = KindId> + Clone {
        self.kinds_in_play().filter(|&id| self.kinds[id].is_ever_in_cells())
    }

    /// Are the stamps dealt out among those in each room?
    pub fn shares_stamps(&self) -> bool {
        self.stamped_kinds().any(|id| !self.kinds[id].has_own_pool)
    }

    /// There is one for each of their records.
    pub fn stamps(&self) -> usize {
        match self.shares_stamps() {
            true => self.most_records(self.stamped_kinds()).max(1),
            false => self.stamped_kinds().map(|id| self.kinds[id].pool).sum(),
        }
    }

    /// Can an actor be made in the tick in which another of its kind is removed?
    pub fn reuses_records(&self) -> bool {
        let everything = self.reach_of_all();
        let removed = everything.iter().filter(|it| matches!(it.statement, Statement::Remove));
        let removed: BTreeSet<_> = removed.filter_map(|it| it.me).collect();
        everything.iter().flat_map(|it| it.statement.makes()).any(|id| {
            let kind = &self.kinds[id];
            !kind.is_bullet() && (removed.contains(&id) || kind.edges == Edges::Remove)
        })
    }

    /// How many segments its nodes can have between them, if none joins two.
    pub fn segment_ends(&self) -> usize {
        self.kinds.iter().map(|kind| kind.pool * usize::from(kind.links)).sum()
    }

    pub fn has_exits(&self) -> bool {
        self.rooms.iter().any(|room| room.exits.iter().any(Option::is_some))
    }

    /// Can a room of some sort be entered in the course of a game, and so perhaps for a second time?
    pub fn can_enter_again(&self, is_meant: impl Fn(&Room) -> bool) -> bool {
        let enters = |it: &Reached| matches!(it.statement, &Statement::Enter { room, .. } if is_meant(&self.rooms[room]));
        self.restarts_rooms || self.has_exits() || self.reach_of_all().iter().any(enters)
    }

    /// The cells that a room's tiles can be in.
    pub fn area_of(&self, room: &Room) -> Area {
        if room.is_screen { Area::SCREEN } else { self.settings.area }
    }

    /// The tile in each of those at first, in reading order.
    pub fn first_tiles<'r>(&self, room: &'r Room) -> impl Iterator<Item = u8> + use<'r> {
        let area = self.area_of(room);
        (0..area.rows)
            .flat_map(move |row| &room.cells[area.cell(0, row)..][..area.columns])
            .copied()
    }

    /// A room's fill, unless that is itself something to dig through or to touch.
    pub fn ground(&self, room: &Room) -> Option<TileBlock> {
        let flags = |fill: &TileBlock| self.tile_in(room, fill.first).flags;
        room.fill.filter(|fill| flags(fill) & (flag::SOLID | flag::HAS_ON_TOUCH) == 0)
    }

    /// The large tile that this is a cell of.
    pub fn large_tile_with(&self, tile: u8) -> Option<&LargeTile> {
        self.large_tiles.iter().find(|large| large.tiles().any(|it| it == tile))
    }

    /// Does a script work this kind with the keys, a joystick or the mouse?
    pub fn is_player(&self, id: KindId) -> bool {
        self.reach_of(id).iter().any(|it| {
            matches!(it.statement, Statement::Move(Move::Controls { .. } | Move::Mouse { .. }))
                && it.me == Some(id)
        })
    }

    pub fn has_ink(&self) -> bool {
        self.kinds.iter().any(|kind| kind.pool > 0 && kind.needs.ink)
    }

    pub fn has_travellers(&self) -> bool {
        self.travellers().next().is_some()
    }

    /// Does any tile have this [`flag`]?
    pub fn has_tile_with(&self, flag: u8) -> bool {
        self.every_tile().any(|(_, tile)| tile.flags & flag != 0)
    }

    pub fn room_called(&self, name: &str) -> Option<RoomId> {
        self.rooms.iter().position(|room| room.name.eq_ignore_ascii_case(name))
    }

    pub fn is_a(&self, kind: KindId, head: KindId) -> bool {
        self.lineage(kind).any(|ancestor| ancestor == head)
    }

    /// It may be the kind itself.
    pub fn first_ancestor(&self, kind: KindId) -> KindId {
        self.lineage(kind).last().unwrap_or(kind)
    }

    /// Do its actors stay when the room changes?
    pub fn outlives_rooms(&self, kind: KindId) -> bool {
        self.kinds[kind].travels || self.director == Some(kind)
    }

    /// Can shared code call it as a [`Variation`]? One that runs as other actors cannot, as it
    /// might come back to that code, whose temporary variables are shared too.
    pub fn can_vary(&self, procedure: &Procedure) -> bool {
        let runs_as_others = |it: &Reached| matches!(it.statement, Statement::As { .. });
        procedure.me.is_some()
            && !self.reach(procedure.me, [&procedure.body]).iter().any(runs_as_others)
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
    /// Where its parameters and its result are.
    pub passed: Vec<Slot>,
    /// Whether it may end the actor's turn, which it says with the carry.
    pub may_end_turn: bool,
    pub may_move: bool,
    pub is_called: bool,
}

impl Procedure {
    /// Without its kind's, and in lower case.
    pub fn name(&self) -> String {
        self.label.rsplit('.').next().unwrap_or_default().to_lowercase()
    }
}

pub struct SharedRoutine {
    /// The nearest kind that all who run it count as.
    pub ancestor: KindId,
    /// The label that the first of them has for the same place.
    pub original: String,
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
    Actor(Actor),
    /// A number that stands for one of these, from 0.
    Named(Value, Vec<String>),
}
