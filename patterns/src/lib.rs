//! Movement templates: from text to steps to tables.
//!
//! A [`Template`] is a path that a sprite flies, as one [`Step`] for each tick. [`Templates::read`]
//! works out those of a file, and a language that has templates among its own statements gathers
//! them in [`Definitions`]. A [`Table`] is steps as the bytes that a Z80 plays. [`import`] and
//! [`export`] convert from and to other programs' forms, and a [`Draft`] writes a [`Drawing`] into
//! a file's text. [`analyse`] is for an editor, and works on a text with mistakes in it. Files are
//! read only through [`zxkit_source::Files`], and none is written.
//!
//! ```
//! use zxkit_patterns::{Step, Templates};
//! use zxkit_source::{MemoryFiles, Sources};
//!
//! let mut sources = Sources::default();
//! let file = sources.add("hop.pat", "template hop { speed 5; line 6, -8 }");
//! let templates = Templates::read(&mut sources, file, &MemoryFiles::default()).unwrap();
//! assert_eq!(templates.own()[0].steps(), [Step { dx: 3, dy: -4 }; 2]);
//! ```

mod definitions;
mod drawing;
pub mod export;
mod flight;
pub mod import;
mod resolve;
mod step;
mod svg;
mod syntax;
mod template;
mod templates;

pub use definitions::Definitions;
pub use drawing::{Draft, Drawing};
pub use step::{Orientation, Step, Table};
pub use template::{Figures, Template};
pub use templates::{Templates, analyse};

/// The most steps that a template can have.
pub const MAX_STEPS: usize = 4096;
/// The most templates that a file, or a game, can have.
const MAX_TEMPLATES: usize = 1000;
/// The most pixels that a step can cover on each axis.
const MAX_STEP: i32 = 127;
