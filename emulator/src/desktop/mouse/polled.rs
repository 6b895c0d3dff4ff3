//! The mouse on Windows and macOS, where minifb can only be asked how it is now.

use std::time::{Duration, Instant};

use minifb::MouseButton;

use super::Mouse;
use crate::Error;

/// Often enough to catch a tap on a touchpad.
const POLL: Duration = Duration::from_millis(1);

pub struct Tracker {
    latest: Mouse,
}

impl Tracker {
    pub fn new(_: &minifb::Window) -> Result<Self, Error> {
        Ok(Self { latest: Mouse::default() })
    }

    /// Waits for `deadline`, and gives the states that were seen, in the window's pixels.
    pub fn follow_until(
        &mut self,
        window: &mut minifb::Window,
        deadline: Instant,
    ) -> Result<Vec<Mouse>, Error> {
        let mut states = vec![self.look(window)];
        while Instant::now() < deadline {
            std::thread::sleep(POLL);
            window.update();
            states.push(self.look(window));
        }
        Ok(states)
    }

    fn look(&mut self, window: &mut minifb::Window) -> Mouse {
        let buttons = [MouseButton::Left, MouseButton::Right].map(|it| window.get_mouse_down(it));
        // On Windows minifb reads the place before the buttons, so it may be older than a click.
        if buttons != self.latest.buttons() {
            window.update();
        }
        let [left, right] = buttons;
        self.latest = Mouse { left, right, ..self.latest }.at_last_place(window);
        self.latest
    }
}
