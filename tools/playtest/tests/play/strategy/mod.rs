//! Goals, fog and networks.

mod fog;
mod networks;

use crate::support::passes_its_tests;

#[test]
fn goals() {
    passes_its_tests(include_str!("goals.zx"));
}

#[test]
fn segments() {
    passes_its_tests(include_str!("segments.zx"));
}

#[test]
fn turns_to_outline() {
    passes_its_tests(include_str!("turns.zx"));
}
