//! The names of the keys, and where each is wired.

use std::fmt;

/// The keyboard's eight half-rows, each from bit 0, and then the joystick port's bits.
#[rustfmt::skip]
const NAMES: [&str; 45] = [
    "Caps", "Z", "X", "C", "V",
    "A", "S", "D", "F", "G",
    "Q", "W", "E", "R", "T",
    "1", "2", "3", "4", "5",
    "0", "9", "8", "7", "6",
    "P", "O", "I", "U", "Y",
    "Enter", "L", "K", "J", "H",
    "Space", "Symbol", "M", "N", "B",
    "JoyRight", "JoyLeft", "JoyDown", "JoyUp", "JoyFire",
];

/// A key of the Spectrum, or a switch of its joystick. It is displayed as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(u8);

impl Key {
    /// The key with one of [`Self::names`], in either letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::names().position(|known| known.eq_ignore_ascii_case(name)).map(|at| Self(at as u8))
    }

    /// Five times its half-row, plus its bit. The joystick counts as a ninth half-row.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Such as `Q`, `Enter` and `JoyFire`, in the order of their numbers.
    pub fn names() -> impl Iterator<Item = &'static str> + Clone {
        NAMES.into_iter()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(NAMES[usize::from(self.0)])
    }
}
