//! The host's keys, and the Spectrum's keys that they stand for.

use std::collections::{HashMap, HashSet};

use super::HostKey;
use crate::{Input, Key};

/// A tap lasts this many frames, so that a game at 25 Hz sees it too.
pub(super) const SHORTEST_PRESS: u8 = 2;

#[derive(Default)]
pub struct Keyboard {
    held: HashSet<HostKey>,
    pressed: Vec<HostKey>,
    /// For each key, the frames that it is still owed.
    owed: HashMap<HostKey, u8>,
}

impl Keyboard {
    /// The keys that went down, or repeated, before the last picture.
    pub fn pressed(&self) -> &[HostKey] {
        &self.pressed
    }

    pub fn is_held(&self, key: HostKey) -> bool {
        self.held.contains(&key)
    }

    /// The Spectrum's keys for its next frame. The cursor keys are a Kempston joystick or else
    /// the first Sinclair joystick.
    pub fn next_frame(&mut self, kempston: bool) -> Input {
        let keys = self.held.iter().chain(self.owed.keys());
        let input = keys.flat_map(|&key| spectrum_keys(key, kempston)).collect();
        self.owed.retain(|_, frames| {
            *frames -= 1;
            *frames > 0
        });
        input
    }

    pub(super) fn update(&mut self, events: Vec<(HostKey, bool)>) {
        self.pressed.clear();
        for (key, down) in events {
            if !down {
                self.held.remove(&key);
                continue;
            }
            self.pressed.push(key);
            if self.held.insert(key) {
                self.owed.insert(key, SHORTEST_PRESS);
            }
        }
    }
}

fn spectrum_keys(key: HostKey, kempston: bool) -> Vec<Key> {
    let joystick = |switch, sinclair_key| if kempston { switch } else { sinclair_key };
    let own_name = format!("{key:?}");
    let names = match key {
        HostKey::Left => joystick("JoyLeft", "6"),
        HostKey::Right => joystick("JoyRight", "7"),
        HostKey::Down => joystick("JoyDown", "8"),
        HostKey::Up => joystick("JoyUp", "9"),
        HostKey::Tab | HostKey::RightCtrl => joystick("JoyFire", "0"),
        HostKey::LeftShift | HostKey::RightShift => "Caps",
        HostKey::LeftCtrl | HostKey::LeftAlt | HostKey::RightAlt => "Symbol",
        HostKey::Backspace => "Caps 0",
        HostKey::CapsLock => "Caps 2",
        HostKey::Apostrophe => "Symbol P",
        HostKey::Semicolon => "Symbol O",
        HostKey::Comma => "Symbol N",
        HostKey::Period | HostKey::NumPadDot => "Symbol M",
        HostKey::Minus | HostKey::NumPadMinus => "Symbol J",
        HostKey::Slash | HostKey::NumPadSlash => "Symbol V",
        HostKey::Equal => "Symbol L",
        HostKey::NumPadPlus => "Symbol K",
        HostKey::NumPadAsterisk => "Symbol B",
        // Letters, digits, Enter and Space are named alike on both machines.
        _ => own_name.trim_start_matches("Key").trim_start_matches("NumPad"),
    };
    names.split(' ').filter_map(Key::named).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_between_two_pictures_lasts_two_frames() {
        let mut keyboard = Keyboard::default();
        keyboard.update(vec![(HostKey::Key7, true), (HostKey::Key7, false)]);
        let frames = [(); 3].map(|()| keyboard.next_frame(false));
        assert_eq!(frames, ["7", "7", ""].map(Input::from_names));
    }

    #[test]
    fn the_cursor_keys_are_whichever_joystick_is_read() {
        let mut keyboard = Keyboard::default();
        keyboard.update(vec![(HostKey::Up, true), (HostKey::Comma, true), (HostKey::F5, true)]);
        assert_eq!(keyboard.next_frame(true), Input::from_names("JoyUp Symbol N"));
        assert_eq!(keyboard.next_frame(false), Input::from_names("9 Symbol N"));
    }
}
