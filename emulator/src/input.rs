//! The keyboard, and the Kempston joystick and mouse.

use zxkit_formats::Key;

const JOYSTICK_ROW: u8 = 8;

/// A Kempston mouse. Its counts go round, and rise to the right and upwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KempstonMouse {
    across: u8,
    up: u8,
    /// Whether it is down.
    pub left_button: bool,
    /// Whether it is down.
    pub right_button: bool,
}

impl KempstonMouse {
    /// In pixels, to the right and downwards.
    pub fn move_by(&mut self, dx: i32, dy: i32) {
        self.across = self.across.wrapping_add(dx as u8);
        self.up = self.up.wrapping_sub(dy as u8);
    }

    /// The shortest move, to the right and downwards, that gives it these counts after `earlier`.
    pub fn moved_since(self, earlier: Self) -> [i32; 2] {
        let changes = [self.across.wrapping_sub(earlier.across), earlier.up.wrapping_sub(self.up)];
        changes.map(|change| change.cast_signed().into())
    }

    /// What it gives on the port with this high byte.
    pub(crate) fn read(self, selector: u8) -> u8 {
        match (selector & 1 != 0, selector & 4 != 0) {
            (false, _) => !(u8::from(self.left_button) << 1 | u8::from(self.right_button)),
            (true, false) => self.across,
            (true, true) => self.up,
        }
    }
}

/// The keys, and the switches of the Kempston joystick, that are held down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input(u64);

impl Input {
    /// Presses a key, or lets it go.
    pub fn set(&mut self, key: Key, held: bool) {
        self.0 = self.0 & !(1 << key.number()) | u64::from(held) << key.number();
    }

    /// Is it down?
    pub fn is_held(self, key: Key) -> bool {
        self.0 >> key.number() & 1 != 0
    }

    /// The keys with these names, which have spaces between them.
    pub(crate) fn from_names(names: &str) -> Self {
        names.split_whitespace().map(|name| Key::named(name).expect("a key's name")).collect()
    }

    /// Bits 0 to 4 of port $FE, where each 0 in `selector` picks a half-row.
    pub(crate) fn keyboard_bits(self, selector: u8) -> u8 {
        let selected = (0..8).filter(|row| selector >> row & 1 == 0);
        !selected.fold(0, |held, row| held | self.row(row)) & 0x1F
    }

    pub(crate) fn kempston_bits(self) -> u8 {
        self.row(JOYSTICK_ROW)
    }

    fn row(self, row: u8) -> u8 {
        (self.0 >> (5 * row)) as u8 & 0x1F
    }
}

impl FromIterator<Key> for Input {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        Self(keys.into_iter().fold(0, |held, key| held | 1 << key.number()))
    }
}
