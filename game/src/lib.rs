//! The compiler: from a game's text to Z80 code and a tape.
//!
//! [`build`] parses a game and the files that it uses, checks them, writes Z80, and links the parts
//! of the runtime that the game needs. It reads only through [`zxkit_source::Files`], writes
//! nothing, and gives the same bytes for the same sources. Its [`Build`] has the tape, the symbols
//! and the warnings. [`analyse`] runs only the stages that read and check, for an editor: it gives
//! the diagnostics, definitions and references of a text that may have mistakes in it.
//!
//! This crate runs nothing. For a tool that does, a `Build` says which addresses to watch,
//! [`inspect`] reads a running game's memory in its author's words, and [`mod@test`] has its tests.
//! [`examples`] has the bundled games, and [`library`] the ready-made actors and phrases.
//!
//! ```
//! use zxkit_source::{MemoryFiles, Sources};
//!
//! let (mut sources, files) = (Sources::default(), MemoryFiles::default());
//! let text = r##"actor Dot { sprite { "#" }; controls }
//!                room space { Dot at 128, 96 }"##;
//! let file = sources.add("dot.zx", text);
//! let build = zxkit_game::build(&mut sources, file, &files).unwrap();
//! assert_eq!(build.first_room(), "space");
//! assert!(build.tape().to_tap().len() > build.assembly().bytes().len());
//!
//! let file = sources.add("slip.zx", &text.replace("Dot at", "Dto at"));
//! let errors = zxkit_game::build(&mut sources, file, &files).err().unwrap();
//! assert!(errors[0].render(&sources).contains("did you mean `Dot`?"));
//! ```

mod addresses;
mod analyse;

mod build;
mod check;
mod effects;
pub mod examples;
mod generate;
mod habits;
pub mod inspect;
pub mod library;
mod memory_map;
mod memory_use;
mod model;
mod overlay;
mod record_address;
mod runtime;
mod slot;
mod syntax;
mod tape;
pub mod test;

pub use analyse::analyse;
pub use build::{Build, build, build_unoptimised, build_with_sprites, rebuild};
pub use generate::{ForcedSprites, PackedScenery, SpriteForm};
pub use memory_map::{MemoryMap, Region, Section};
pub use memory_use::{FullestRoom, MemoryItem, MemoryUse, SlowestRoom};
pub use overlay::{ScriptOverlay, ScriptOverlays};
#[doc(hidden)]
pub use runtime::labels;
pub use slot::{ActorSlot, ActorView};
pub use tape::self_unpacking;
