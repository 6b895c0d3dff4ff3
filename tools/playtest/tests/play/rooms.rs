//! Going from room to room, and what is remembered of them.

use crate::support::passes_its_tests;

#[test]
fn exits() {
    passes_its_tests(include_str!("games/exits.zx"));
}

#[test]
fn travellers() {
    passes_its_tests(include_str!("games/travellers.zx"));
}

#[test]
fn changed_tiles() {
    passes_its_tests(include_str!("games/changes.zx"));
}

#[test]
fn a_tiled_world_and_a_picture() {
    passes_its_tests(include_str!("games/world.zx"));
}
