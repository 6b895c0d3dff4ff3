//! The compiler as an author meets it: text in, and a build or messages out.

mod analysis;
mod examples;
mod limits;
mod memory_map;
mod messages;
mod spellings;
mod support;
mod tools;
