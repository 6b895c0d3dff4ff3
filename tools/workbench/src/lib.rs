//! What is interactive: playing a program in a window, and seeing and drawing templates.

mod canvas;
mod pace;
mod player;
mod run;
pub mod templates;
mod watch;

pub use player::play;
pub use run::Run;
