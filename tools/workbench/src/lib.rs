//! What is interactive: playing, inspecting and debugging a program in a window, and seeing and
//! drawing templates.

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
pub use player::{Ending, Player, Rebuild};
pub use program::Program;
pub use run::{Recording, Run, Wanted};
pub use watch::Watch;
