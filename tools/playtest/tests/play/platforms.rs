//! Gravity, jumps, platforms and ladders, and touching tiles.

use crate::support::passes_its_tests;

#[test]
fn falling_and_jumping() {
    passes_its_tests(include_str!("games/jumps.zx"));
}

#[test]
fn climbing() {
    passes_its_tests(include_str!("games/ladders.zx"));
}

#[test]
fn touching_tiles() {
    passes_its_tests(include_str!("games/touches.zx"));
}
