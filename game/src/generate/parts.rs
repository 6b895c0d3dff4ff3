//! The pieces that a program is put together from.

use zxkit_source::Span;

use super::code::{Code, Label};
use crate::model::KindId;
use crate::runtime::Symbol;

/// The names that several parts share.
pub const ROUTINES: &str = "routines";
pub const FITTED_ROUTINES: &str = "routines fitted to this game";
/// How the name of a procedure's part starts.
pub const PROCEDURE: &str = "procedure ";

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
    Text,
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
    /// It goes in a bank, and this is to be its far address.
    pub far_label: Option<Label>,
    /// It is left out unless the runtime uses this.
    pub only_for: Option<Symbol>,
    /// The kinds whose scripts it was written for. Such a part must not be changed by the game, as
    /// one copy may serve several.
    pub kinds: Vec<KindId>,
}

impl Part {
    /// One that must be in fast memory.
    pub fn new(group: Group, name: &str, code: Code) -> Self {
        let name = name.to_owned();
        Self {
            group,
            name,
            code,
            is_movable: false,
            far_label: None,
            only_for: None,
            kinds: Vec::new(),
        }
    }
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
