//! What is interactive: playing, inspecting and debugging a program, and seeing and drawing
//! [`templates`].
//!
//! A [`Program`] is a game, assembly or a tape, with what is known of its labels and lines. A
//! [`Run`] of it remembers all that was done, so it can be wound back, or recorded when it is over.
//! A [`Player`] shows a run in a window, but a run needs none:
//!
//! ```
//! use zxkit_emulator::Model;
//! use zxkit_game::examples;
//! use zxkit_playtest::Keys;
//! use zxkit_workbench::{Program, Run, Wanted};
//!
//! let (files, mut sources) = (examples::files(), zxkit_source::Sources::default());
//! let file = sources.load(&files, &examples::path("fly").unwrap()).unwrap();
//! let program = Program::of_game(zxkit_game::build(&mut sources, file, &files).unwrap(), &sources);
//!
//! let mut run = Run::new(&program, program.load(Model::Spectrum48)?, &Keys::default())?;
//! run.run_to_tick(2)?;
//! let mut wanted = Wanted::default();
//! wanted.trace = true;
//! assert!(run.into_recording(wanted)?.trace.ends_with("2,Fly,1,4,171,hunt\n"));
//! # Ok::<(), zxkit_emulator::Error>(())
//! ```

mod beam_chart;
mod canvas;
mod film;
mod look;
mod pace;
mod player;
mod program;
mod run;
pub mod templates;
mod watch;

pub use beam_chart::beam_chart;
pub use player::{Player, Rebuild};
pub use program::Program;
pub use run::{Recording, Run, Wanted};
pub use watch::Watch;
