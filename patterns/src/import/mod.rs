//! Other programs' paths and numbers, as the text of a `.pat` file.
//!
//! Each function reads one text of a [`Sources`](zxkit_source::Sources). A template that has no name
//! there is called `name`, with a number after it if there are several.

mod basic;
mod csv;
mod listing;
mod numbers;
mod svg;
mod writing;

pub use basic::{Division, basic};
pub use csv::csv;
pub use svg::{svg, svg_warnings};
