//! The host's keys, and the Spectrum's keys that they stand for.

use std::collections::{HashMap, HashSet};

use super::HostKey;
use crate::{Input, Key};

/// A tap lasts this many frames, so that a game at 25 Hz sees it too.
pub(super) const SHORTEST_PRESS: u8 = 2;

/// What was done at the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stroke {
    /// A key went down, or repeated.
    Down(HostKey),
    /// A key came up.
    Up(HostKey),
    /// What the host's own layout makes of a key.
    Typed(char),
}

/// The host's keyboard, as a [`Window`](super::Window) has seen it.
#[derive(Default)]
pub struct Keyboard {
    strokes: Vec<Stroke>,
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

    /// All that was done before the last picture, in order.
    pub fn strokes(&self) -> &[Stroke] {
        &self.strokes
    }

    /// Is a key that stands for one of the Spectrum's down, other than a shift?
    pub fn is_playing(&self) -> bool {
        let shifts = Input::from_names("Caps Symbol");
        let mut keys =
            self.held.iter().chain(self.owed.keys()).flat_map(|&key| spectrum_keys(key, false));
        keys.any(|key| !shifts.is_held(key))
    }

    /// Keeps the taps so far from the Spectrum, as they were meant for something else.
    pub fn forget_taps(&mut self) {
        self.owed.clear();
    }

    /// Was it down when the last picture was shown?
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

    pub(super) fn update(&mut self, strokes: Vec<Stroke>) {
        self.pressed.clear();
        for &stroke in &strokes {
            match stroke {
                Stroke::Down(key) => {
                    self.pressed.push(key);
                    if self.held.insert(key) {
                        self.owed.insert(key, SHORTEST_PRESS);
                    }
                }
                Stroke::Up(key) => _ = self.held.remove(&key),
                Stroke::Typed(_) => {}
            }
        }
        self.strokes = strokes;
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
        keyboard.update(vec![Stroke::Down(HostKey::Key7), Stroke::Up(HostKey::Key7)]);
        let frames = [(); 3].map(|()| keyboard.next_frame(false));
        assert_eq!(frames, ["7", "7", ""].map(Input::from_names));
    }

    #[test]
    fn the_cursor_keys_are_whichever_joystick_is_read() {
        let mut keyboard = Keyboard::default();
        keyboard.update([HostKey::Up, HostKey::Comma, HostKey::F5].map(Stroke::Down).into());
        assert_eq!(keyboard.next_frame(true), Input::from_names("JoyUp Symbol N"));
        assert_eq!(keyboard.next_frame(false), Input::from_names("9 Symbol N"));
    }
}
