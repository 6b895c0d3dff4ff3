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

/// The command that a failure's message offers, to show it.
pub fn command_to_see(message: &str) -> &str {
    message.split("to see it: ").nth(1).expect("a command").trim()
}

/// A bundled example, compiled.
pub fn example(name: &str) -> (zxkit_game::Build, zxkit_source::Sources) {
    let (files, mut sources) = (zxkit_game::examples::files(), zxkit_source::Sources::default());
    let file = sources.load(&files, &zxkit_game::examples::path(name).unwrap()).unwrap();
    (zxkit_game::build(&mut sources, file, &files).unwrap(), sources)
}
