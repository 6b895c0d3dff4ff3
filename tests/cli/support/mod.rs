//! A folder to run programs in, and a display for their windows.

mod display;
mod folder;

pub use display::{Window, wait_until};
pub use folder::{Folder, Ran};

/// The Fly's three templates, with the numbers of its BASIC listing.
pub const FLY_TEMPLATES: &str = include_str!("../pattern/fly.pat");

/// A small game: one pixel that the player moves.
pub const DOT: &str = r##"game "Dot" { paper blue; ink yellow; border red }
actor Dot {
  sprite { "#" }
  speed 2
  controls
}
room space { Dot at 128, 96 }
"##;
