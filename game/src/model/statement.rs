//! Checked statements.

use zxkit_patterns::Orientation;
use zxkit_source::{Span, Spanned};

use super::{
    Actor, Condition, Direction, KindId, Place, Placement, RoomId, Route, Routine, Slot, Total,
    Type, Value,
};

pub type Block = Vec<Spanned<Statement>>;

/// In columns and rows.
pub const MENU_SIZE: [usize; 2] = [15, 7];

pub enum Statement {
    Assign(Slot, Stored),
    If {
        condition: Condition,
        then: Block,
        otherwise: Block,
    },
    /// Runs until a `Break`.
    Loop {
        body: Block,
        /// The most times that it can go round, if that is known.
        passes: Option<usize>,
    },
    Break,
    Call(usize),
    Return,
    /// The body of a procedure, written out where it is used.
    Inlined {
        id: usize,
        body: Block,
    },
    /// Goes to the end of the inlined body with this number.
    Exit(usize),
    Goto {
        state: usize,
        now: bool,
    },
    Wait(Value),
    /// Runs a block as other actors. Each kind that they may be has a copy of its own.
    As {
        who: Who,
        bodies: Vec<(KindId, Block)>,
    },
    /// Runs a block with a variable of the game's set to each live actor of a family.
    Among {
        kind: KindId,
        candidate: Slot,
        body: Block,
    },

    Move(Move),
    /// Waits for the next tick if a template has had this one's move.
    AwaitMove,
    Jump(Value),
    Place([Option<Value>; 2]),
    /// The same, but on the axes that are marked the actor keeps its remainder.
    Shift([Option<Value>; 2], [bool; 2]),
    /// Sets `spawned`. The actor starts in this state, if not in its first.
    Spawn {
        kind: KindId,
        state: Option<usize>,
    },
    SpawnAll(Vec<Placement>),
    Remove,
    Fire(Shot),
    /// With this radius, which is a byte.
    Blast(Value),
    /// Notes what a shot needs to lead the running actor.
    LeaveTrail,
    Show(usize),
    SetVisible(bool),

    SetTile(Place, Value),
    /// Each pair is a tile and what it becomes: everywhere, or in the whole of the one at a place.
    Change {
        pairs: Vec<[u8; 2]>,
        at: Option<Place>,
    },
    Print(Print),
    Enter {
        room: RoomId,
        at: Option<Place>,
    },
    Restart(Restart),
    Menu {
        at: [u8; 2],
    },
    Sound(usize),
    Tune(usize),
    Silence,
    Assembly(Span),
    Routine(Box<Routine>),
}

impl Statement {
    /// Is this, or any statement in it that the same actor runs, one that `test` picks?
    pub fn any(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        let mut own = self.inner_blocks().into_iter().filter(|(other, _)| other.is_none());
        test(self) || own.any(|(_, block)| any(block, test))
    }
}

pub fn any(block: &Block, test: &dyn Fn(&Statement) -> bool) -> bool {
    block.iter().any(|statement| statement.value.any(test))
}

pub enum Stored {
    Value(Value),
    Total(Total),
    Place(Place),
    Actor(Actor),
}

impl Stored {
    /// What a variable of this type holds if it is given nothing.
    pub fn nothing(of_type: Type) -> Self {
        match of_type {
            Type::Digits(_) => Self::Total(Total(Vec::new())),
            Type::Place => Self::Place(Place::Point(Box::new([0.into(), 0.into()]))),
            Type::Actor(_) => Self::Actor(Actor::Nobody),
            Type::Byte(..) | Type::Number | Type::Fraction => Self::Value(0.into()),
        }
    }
}

pub enum Who {
    One(Actor),
    /// Those that are alive when it begins.
    Each,
    /// Each in turn, for a block that picks one of them.
    Any,
}

pub enum Move {
    Controls {
        player: usize,
        directions: u8,
    },
    /// As far as the mouse has gone, with no regard to the speed.
    Mouse {
        directions: u8,
    },
    Straight(Direction),
    Ahead,
    /// In fractions, and with no regard to the speed.
    By([Value; 2]),
    Zigzag {
        direction: Direction,
        ticks_a_swing: u8,
    },
    Steer(Place),
    Chase(Place),
    Avoid(Place),
    Route(Route),
    KeepFormation,
    Play(Flight),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flight {
    /// An index into [`super::Game::paths`].
    pub path: usize,
    pub orientation: Orientation,
}

pub struct Shot {
    pub kind: KindId,
    pub from: Place,
    pub aim: Aim,
    /// One bullet is fired for each, turned this many degrees clockwise from the aim.
    pub angles: Vec<Value>,
    pub only_if_clear: bool,
    /// The fewest ticks until it fires again, if it has to reload.
    pub reload: Option<usize>,
    /// What runs if it does fire.
    pub then: Block,
}

impl Shot {
    /// The way that its bullets go, if that is always the same one of the eight.
    pub fn direction(&self) -> Option<Direction> {
        let Aim::Straight(direction) = self.aim else { return None };
        self.angles.iter().all(|it| it.constant() == Some(0)).then_some(direction)
    }
}

pub enum Aim {
    At(Place),
    Leading(Actor),
    Straight(Direction),
    Ahead,
}

pub struct Print {
    pub items: Vec<Printed>,
    pub at: [Value; 2],
    pub attribute: u8,
    /// The bits of that which it takes from a room with colours of its own.
    pub from_room: u8,
    /// Where it last ended, if it is to rub out what it printed beyond its new end.
    pub last_end: Option<Slot>,
}

pub enum Printed {
    /// In the Spectrum's characters.
    Text(Vec<u8>),
    Number(Value),
    Digits(Total, u8),
    /// So many of a character.
    Gauge(Value, u8),
    /// One for each room, and all as long.
    Title(Vec<Vec<u8>>),
}

#[derive(Clone, Copy)]
pub enum Restart {
    Room,
    /// With its tiles as they first were.
    RoomAfresh,
    Game,
}
