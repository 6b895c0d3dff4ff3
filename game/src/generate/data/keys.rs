//! Where the players' keys are wired.

use zxkit_formats::Key;

use crate::generate::Generator;
use crate::runtime::rt;

pub struct Wiring {
    pub port: u16,
    /// What the port reads when nothing is pressed.
    pub idle: u8,
    pub bit: u8,
}

impl Wiring {
    pub fn of(key: Key) -> Self {
        const KEMPSTON: u16 = 0x1F;
        let (half_row, bit) = (key.number() / 5, 1 << (key.number() % 5));
        match half_row {
            8 => Self { port: KEMPSTON, idle: 0, bit },
            _ => Self { port: !(0x100 << half_row | 1), idle: 0xFF, bit },
        }
    }
}

impl Generator<'_> {
    pub(super) fn keys(&mut self) {
        let tables = [rt::keys_of_player_1, rt::keys_of_player_2];
        for (table, keys) in tables.into_iter().zip(self.game.settings.keys) {
            self.optional_table(table, |code| {
                code.routine(table, "Up, down, left, right and fire.");
                let [right, left, down, up, fire] = keys;
                for Wiring { port, idle, bit } in [up, down, left, right, fire].map(Wiring::of) {
                    let [low, high] = port.to_le_bytes();
                    code.bytes(&[low, high, idle, bit]);
                }
            });
        }
    }
}
