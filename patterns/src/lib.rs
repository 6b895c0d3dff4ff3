//! Movement templates: from text to steps to tables.

mod step;
mod syntax;

pub use step::{Orientation, Step, Table};
pub use syntax::{Definitions, Template};
