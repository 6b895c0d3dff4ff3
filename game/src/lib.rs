//! The compiler: from a game's text to Z80 code and a tape.
//!
//! ```
//! use zxkit_source::{MemoryFiles, Sources};
//!
//! let text = r##"actor Dot { sprite { "#" }; controls }
//!                room space { Dot at 128, 96 }"##;
//! let mut sources = Sources::default();
//! let file = sources.add("dot.zx", text);
//! let build = zxkit_game::build(&mut sources, file, &MemoryFiles::default()).unwrap();
//! assert_eq!(build.tape().blocks().len(), 4);
//! ```

pub mod behaviours;
mod build;
mod check;
pub mod examples;
mod generate;
mod habits;
pub mod inspect;
mod memory_use;
mod model;
mod slot;
mod syntax;
mod tape;
pub mod test;

pub use build::{Build, build, build_in_haste, build_unoptimised};
pub use memory_use::{MemoryItem, MemoryUse};
pub use slot::{ActorSlot, ActorView};
pub use tape::self_unpacking;
