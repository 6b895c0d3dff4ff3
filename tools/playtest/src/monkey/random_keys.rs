//! Keys pressed at random, in the way of a restless player.

use fastrand::Rng;
use zxkit_emulator::{Input, Key};
use zxkit_game::Build;

use crate::keys::all_keys;
use crate::{KeyStep, Keys};

/// A restless player's keys. The same `seed` gives the same, and fewer `ticks` give the start of
/// them.
pub fn random_keys(build: &Build, seed: u64, ticks: u32) -> Keys {
    let (mut random, mut keys, mut left) = (Rng::with_seed(seed), Keys::default(), ticks);
    while left > 0 {
        keys.push(KeyStep::Input(random_input(build, &mut random)));
        // Taps, and holds that are long enough to cross the screen.
        let longest = random.choice([2, 10, 30, 120]).unwrap_or(1);
        let held = random.u32(1..=longest).min(left);
        keys.push(KeyStep::Ticks(held));
        left -= held;
    }
    keys
}

/// Mostly the players' controls, and now and then any other key but the one that pauses.
fn random_input(build: &Build, random: &mut Rng) -> Input {
    let [first, second] = build.controls();
    // A menu may have chosen a joystick.
    let [kempston, sinclair] =
        [["JoyRight", "JoyLeft", "JoyDown", "JoyUp", "JoyFire"], ["7", "6", "8", "9", "0"]]
            .map(|names| names.map(|name| Key::named(name).expect("a key's name")));
    let [right, left, down, up, fire] = match random.u8(..10) {
        0 => second,
        1 => kempston,
        2 => sinclair,
        _ => first,
    };
    let any: Vec<_> = all_keys().collect();
    let pressed = [
        [Some(right), Some(left), None][random.usize(..3)],
        [Some(down), Some(up), None, None][random.usize(..4)],
        random.bool().then_some(fire),
        // Opposite directions at once.
        (random.u8(..16) == 0).then(|| [right, left, down, up][random.usize(..4)]),
        (random.u8(..4) == 0).then(|| any[random.usize(..any.len())]),
    ];
    pressed.into_iter().flatten().filter(|&key| Some(key) != build.pause_key()).collect()
}
