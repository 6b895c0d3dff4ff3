//! Each check can fail: a sound game passes, and fails once its memory has been tampered with.

use zxkit_emulator::{Key, Model};
use zxkit_game::labels;

use super::checks::{Verdict, memory};
use super::machine::Machine;
use super::play::Play;
use crate::support::Game;

const GAME: &str = include_str!("sabotage.zx");
/// Nothing of the game is here.
const FREE: u16 = 0x7F00;

/// Holds each key for a tick, with the tampering at the `!`.
fn play(game: &Game, keys: &str, tamper: &dyn Fn(&mut Machine)) -> Verdict {
    let mut play = Play::new(&game.build, GAME, Model::Spectrum48);
    play.tick()?;
    keys.chars().try_for_each(|key| {
        if key == '!' {
            tamper(&mut play.machine);
        }
        *play.machine.spectrum.input() = Key::named(&key.to_string()).into_iter().collect();
        play.tick()
    })
}

#[track_caller]
fn is_noticed(keys: &str, complaint: &str, tamper: impl Fn(&mut Machine)) {
    let game = Game::new(GAME);
    assert_eq!(play(&game, keys, &|_| ()), Ok(()));
    let fault = play(&game, keys, &tamper).expect_err(complaint);
    assert!(fault.contains(complaint), "{fault}");
}

/// Writes at the sum of some symbols.
fn poke(machine: &mut Machine, symbols: &[&str], bytes: &[u8]) {
    let start: u16 = symbols.iter().map(|it| machine.symbol(it)).sum();
    (start..).zip(bytes).for_each(|(at, &byte)| machine.spectrum.poke(at, byte));
}

fn flip(machine: &mut Machine, address: u16, bits: u8) {
    machine.spectrum.poke(address, machine.spectrum.peek(address) ^ bits);
}

fn drop_trait(machine: &mut Machine, kind: &str, name: &str) {
    let traits = machine.symbol(&format!("kind.{kind}")) + machine.symbol(labels::KIND_TRAITS);
    flip(machine, traits, 1 << machine.symbol(name));
}

/// Has the player's turn be this code.
fn take_over(machine: &mut Machine, code: &[u8]) {
    (FREE..).zip(code).for_each(|(at, &byte)| machine.spectrum.poke(at, byte));
    poke(machine, &["pool.You", labels::TURN], &FREE.to_le_bytes());
}

#[test]
fn a_stale_reference_is_noticed() {
    for (keys, name, kind) in [
        ("!FRS", "`foes`", "A"),
        ("!GRS", "`who`", "A"),
        ("!VRS", "`A.mate`", "A"),
        ("!BRS", ".firer`", "C"),
    ] {
        is_noticed(keys, name, |it| drop_trait(it, kind, labels::HAS_REFERRERS));
    }
    is_noticed("!M", "mistaken = 1", |it| drop_trait(it, "A", labels::HAS_SPARES));
}

#[test]
fn a_tile_that_is_back_is_noticed() {
    is_noticed(".O!PP", "is back in column 0, row 0", |it| poke(it, &[labels::CHANGES], &[0]));
}

#[test]
fn an_actor_in_a_wall_is_noticed() {
    is_noticed("!", "moved into a wall", |it| poke(it, &["pool.You", labels::X], &[52, 20]));
    is_noticed("!QQ", "by an exit into a wall", |it| poke(it, &[labels::blockable_sides], &[0]));
}

#[test]
fn an_overfull_pool_is_noticed() {
    is_noticed("!S", "3 of `A` are alive", |it| drop_trait(it, "A", labels::HAS_SPARES));
}

#[test]
fn a_wrong_list_is_noticed() {
    // No tick is run on these, as it would mend the list or be wrecked by it.
    let game = Game::new(GAME);
    let is_noticed = |complaint, words: &[(&[&str], u16)]| {
        let mut play = Play::new(&game.build, GAME, Model::Spectrum48);
        assert_eq!(play.tick(), Ok(()));
        words.iter().for_each(|(at, word)| poke(&mut play.machine, at, &word.to_le_bytes()));
        let fault = play.check().expect_err(complaint);
        assert!(fault.contains(complaint), "{fault}");
    };
    let player = game.address("pool.You");
    let entry = player + game.address(labels::Y);
    is_noticed("in a circle", &[(&["pool.C", labels::NEXT], player)]);
    is_noticed("the turns have $", &[(&["pool.C", labels::STATE], 0)]);
    is_noticed("lost their end", &[(&[labels::last_actor], player)]);
    is_noticed("has no turn", &[(&["pool.You", labels::NEXT], 0), (&[labels::last_actor], player)]);
    is_noticed("outgrown its room", &[(&[labels::draw_order_end], FREE)]);
    is_noticed("the order of drawing has $", &[(&[labels::draw_order], entry + 1)]);
}

#[test]
fn a_stray_write_is_noticed() {
    let game = Game::new(GAME);
    let machine = Play::new(&game.build, GAME, Model::Spectrum48).machine;
    let stretches = [memory::unused(&machine), memory::constant(&machine)].concat();
    assert_eq!(stretches.len(), 8, "the game has them all");
    for (name, range) in stretches {
        is_noticed("!", name, |it| flip(it, range.end - 1, 1));
    }
    is_noticed("!", "the code at", |it| flip(it, it.symbol(labels::start), 1));
    is_noticed("!", "the edge walls", |it| poke(it, &[labels::EDGE_WALLS], &[0x80]));
}

#[test]
fn a_wreck_is_noticed() {
    // jr $
    is_noticed("!", "never ends", |it| take_over(it, &[0x18, 0xFE]));
    // rst 0
    is_noticed("!", "has reset", |it| take_over(it, &[0xC7]));
    // ld a,$40; ld i,a; ld a,$80; ld i,a; ret
    let snow = [0x3E, 0x40, 0xED, 0x47, 0x3E, 0x80, 0xED, 0x47, 0xC9];
    is_noticed("!", "a rule of the hardware", |it| take_over(it, &snow));
}
