//! A folder to run programs in, and a display for their windows.

mod display;
mod folder;

pub use display::{Window, wait_until};
pub use folder::Folder;
