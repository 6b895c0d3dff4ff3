//! Pictures of templates, a window that animates them, and an editor.

mod animation;
mod editor;
mod plot;
mod sheet;
mod svg;
mod viewer;

use std::time::{Duration, Instant};

pub use editor::{Store, edit};
pub use sheet::Sheet;
pub use viewer::view;

const TICK: Duration = Duration::from_millis(20);

/// The ticks since `start`, and the moment of the next.
fn clock(start: Instant) -> (usize, Instant) {
    let ticks = start.elapsed().div_duration_f64(TICK) as u32;
    (ticks as usize, start + TICK * (ticks + 1))
}
