//! Runs a built game without a window: tick by tick, under its own tests, or into a trace or a profile.
//!
//! ```
//! use zxkit_emulator::Model;
//! use zxkit_game::examples;
//! use zxkit_playtest::Session;
//!
//! let (files, mut sources) = (examples::files(), zxkit_source::Sources::default());
//! let file = sources.load(&files, &examples::path("fly").unwrap()).unwrap();
//! let build = zxkit_game::build(&mut sources, file, &files).unwrap();
//!
//! let mut session = Session::start(&build, Model::Spectrum48)?;
//! session.run_tick()?;
//! let fly = build.actors()[1].read(|address| session.spectrum.peek(address)).unwrap();
//! assert_eq!((fly.x, fly.y, fly.state), (3, 172, "hunt"));
//! # Ok::<(), zxkit_playtest::Error>(())
//! ```

mod keys;
mod monkey;
pub mod profile;
mod runner;
mod session;
mod smooth;
mod stopwatch;
mod trace;

pub use keys::{KeyStep, Keys, Replay};
pub use monkey::{Fault, FaultKind, find_faults, random_keys};
pub use runner::{Failure, Moment, Shot, Verdict, run_plain_test, run_test};
pub use session::Session;
pub use trace::Trace;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    Emulator(#[from] zxkit_emulator::Error),
    #[error("the game has hung: tick {tick} never ends")]
    Hang { tick: u64 },
    #[error("the Spectrum has reset")]
    Reset,
}
