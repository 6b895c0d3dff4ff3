//! Runs a built game without a window.
//!
//! - A [`Session`] plays it a tick at a time, and a [`Trace`] lists where its actors went.
//! - [`run_test`] and [`run_plain_test`] give the [`Verdict`] of a written test.
//! - [`Keys`] are what a player pressed, and a [`Replay`] presses them again.
//! - [`find_faults`] watches a game, most often under [`random_keys`], for what none should do.
//! - [`profile`] tells where the time goes.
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
mod shortages;
mod smooth;
mod stopwatch;
mod trace;

pub use keys::{KeyStep, Keys, Replay};
pub use monkey::{Fault, FaultKind, MemoryGuard, find_faults, random_keys};
pub use runner::{Failure, Moment, Scope, Shot, Verdict, run_plain_test, run_test};
pub use session::Session;
pub use trace::Trace;

/// Why a program cannot be played on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It does not load, or the emulator has failed.
    #[error(transparent)]
    Emulator(#[from] zxkit_emulator::Error),
    /// A 48K was given a game that says `machine 128k`.
    #[error("this game says `machine 128k`, and does not run on a 48K")]
    Needs128K,
    /// A tick has gone on for ten seconds.
    #[error("the game has hung: tick {tick} never ends")]
    Hang {
        /// Counting from 1. It is 0 if the game never reaches its first.
        tick: u64,
    },
    /// It has jumped to address 0.
    #[error("the Spectrum has reset")]
    Reset,
}
