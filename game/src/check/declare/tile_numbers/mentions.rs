//! What the scripts and the tests need of the tiles' numbers.
//!
//! Only checking a script shows which of its names mean tiles, and that takes numbers. So a game
//! whose tiles share numbers is checked again until they allow for all that it mentions.

use std::collections::BTreeSet;

#[derive(Clone, Default, PartialEq)]
pub struct Mentions {
    /// Of tiles and of qualities, in lower case.
    pub names: BTreeSet<String>,
    /// Whether there is a `tile(P) =` or a `change`.
    pub lays_tiles: bool,
}
