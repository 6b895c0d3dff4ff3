//! What is interactive: playing a program in a window.

mod pace;
mod player;
mod run;

pub use player::play;
pub use run::Run;
