//! The host's side: a window, its keyboard and pointer, and a loudspeaker.

mod host_key;
mod keyboard;
mod listener;
mod mouse;
mod pointer;
mod speaker;
mod window;

pub use host_key::HostKey;
pub use keyboard::{Keyboard, Stroke};
pub use mouse::Mouse;
pub use pointer::Pointer;
pub use speaker::Speaker;
pub use window::Window;
