//! Tests that run compiled games. They are one binary, as linking is slow.

mod fly;
mod smooth;
mod sprites;
mod support;
