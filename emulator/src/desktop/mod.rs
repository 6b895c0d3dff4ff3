//! The host's side: a window, its keyboard, and a loudspeaker.

mod keyboard;
mod pointer;
mod speaker;
mod window;

pub use keyboard::{Keyboard, Stroke};
pub use minifb::Key as HostKey;
pub use pointer::Pointer;
pub use speaker::Speaker;
pub use window::{Mouse, Window};
