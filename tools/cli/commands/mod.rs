//! One file for each command.

pub mod asm;
pub mod behaviour;
pub mod build;
pub mod completions;
pub mod monkey;
pub mod new;
pub mod pattern;
pub mod profile;
pub mod run;
pub mod tape;
pub mod test;
