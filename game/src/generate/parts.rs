//! The pieces that a program is put together from.

use super::code::Code;

/// What memory is spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Group {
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
    /// Whose it is. Several parts can have one name.
    pub name: String,
    pub code: Code,
    /// Whether it may go in contended memory.
    pub is_movable: bool,
}
