//! Hears a window's keys. minifb tells of them differently on each system, and of some not at all,
//! so each system has its own `Listener`. Each takes events, as polling would lose a short tap.

#[cfg(any(windows, target_os = "macos"))]
mod callback;
#[cfg(not(target_os = "macos"))]
mod layout;
mod log;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

#[cfg(any(windows, target_os = "macos"))]
pub use callback::Listener;
#[cfg(target_os = "macos")]
use macos as system;
#[cfg(windows)]
use windows as system;
#[cfg(all(unix, not(target_os = "macos")))]
pub use x11::Listener;
