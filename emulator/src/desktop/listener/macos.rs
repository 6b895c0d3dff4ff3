//! Keys on macOS, where minifb tells of neither the layout nor the focus.

use minifb::Key;

use super::log::Log;
use crate::desktop::HostKey;

pub fn press(log: &mut Log<Key>, place: Key) {
    if let Some(key) = HostKey::of(place) {
        log.press(place, key);
    }
}

/// minifb's `is_active` never changes after the first time, but Command+Tab can be foreseen.
pub fn catch_up(log: &mut Log<Key>, window: &mut minifb::Window) {
    if window.is_key_down(Key::LeftSuper) || window.is_key_down(Key::RightSuper) {
        log.release_all();
    }
}
