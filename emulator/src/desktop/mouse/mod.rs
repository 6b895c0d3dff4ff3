//! Follows a window's mouse. minifb keeps only its latest state, so X11 is asked for its events,
//! and the other systems are polled.

#[cfg(any(windows, target_os = "macos"))]
mod polled;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

#[cfg(any(windows, target_os = "macos"))]
pub use polled::Tracker;
#[cfg(all(unix, not(target_os = "macos")))]
pub use x11::Tracker;

/// The pointer's place in the picture, which it may have left, and the buttons that are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mouse {
    /// In the picture's pixels, from its left edge.
    pub x: i32,
    /// The same from its top.
    pub y: i32,
    /// Whether the left button is down.
    pub left: bool,
    /// Whether the right button is down.
    pub right: bool,
}

impl Mouse {
    /// At the place in the window that minifb last saw.
    fn at_last_place(self, window: &minifb::Window) -> Self {
        let place = window.get_mouse_pos(minifb::MouseMode::Pass);
        place.map_or(self, |(x, y)| Self { x: x as i32, y: y as i32, ..self })
    }

    fn buttons(self) -> [bool; 2] {
        [self.left, self.right]
    }
}
