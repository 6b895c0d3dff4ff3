//! The pieces that a program is put together from.

use zxkit_source::Span;

use super::code::Code;
use crate::model::KindId;
use crate::runtime::Symbol;

/// The names that several parts share.
pub const ROUTINES: &str = "routines";
pub const FITTED_ROUTINES: &str = "routines fitted to this game";
pub const PROCEDURES: &str = "procedures";

/// What memory is spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Group {
    Runtime,
    Scripts,
    Sprites,
    Templates,
    Rooms,
    Pictures,
    Sounds,
    Variables,
}

pub struct Part {
    pub group: Group,
    /// What the memory report lists it under. Several parts can have one name.
    pub name: String,
    pub code: Code,
    /// Whether it may go in contended memory.
    pub is_movable: bool,
    /// It is left out unless the runtime uses this.
    pub only_for: Option<Symbol>,
    /// The kinds whose scripts it was written for. Such a part must not be changed by the game, as
    /// one copy may serve several.
    pub kinds: Vec<KindId>,
}

/// Which kind, state and line some code belongs to. One that is `None` depends on the caller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Owner {
    pub kind: Option<KindId>,
    /// Whether several kinds that count as that one run this code.
    pub is_shared: bool,
    pub state: Option<usize>,
    /// A statement, or a line of the author's assembly.
    pub line: Option<Span>,
}

impl Owner {
    pub fn of_kind(kind: KindId) -> Self {
        Self { kind: Some(kind), ..Self::default() }
    }
}
