//! The runtime's unpacker against the `zx0` crate's packer.

use fastrand::Rng;
use zxkit_emulator::Model;
use zxkit_formats::{Registers, screen};

use crate::support::Game;

const PACKED: u16 = 0x0100;
const STACK: u16 = 0x0100;
const UNTOUCHED: u8 = 0xA5;

/// Noise, runs, and repeats from near and far.
fn random_data(length: usize, random: &mut Rng) -> Vec<u8> {
    let (mut data, longest) = (vec![random.u8(..)], [3, 20, 700][random.usize(..3)]);
    while data.len() < length {
        let distance = [0, 1, random.usize(1..=data.len())][random.usize(..3)];
        for _ in 0..random.usize(1..=longest) {
            data.push(if distance == 0 { random.u8(..) } else { data[data.len() - distance] });
        }
    }
    data.truncate(length);
    data
}

#[test]
fn random_data_comes_out_as_it_went_in() {
    let game = Game::new("room bare { }");
    let pc = game.build.assembly().symbol("unpack").unwrap();
    let session = game.start(Model::Spectrum48);
    for seed in 0..120 {
        let random = &mut Rng::with_seed(seed);
        let length = match seed {
            ..8 => seed as usize + 1,
            8..16 => screen::BYTES,
            _ => random.usize(1..=768),
        };
        let data = random_data(length, random);
        let packed = zx0::Compressor::new().quick_mode(seed % 4 > 0).compress(&data).output;

        let (mut scratch, start) = (session.spectrum.scratch(), usize::from(screen::ADDRESS));
        scratch.memory[PACKED.into()..][..packed.len()].copy_from_slice(&packed);
        scratch.memory[start..=start + length].fill(UNTOUCHED);
        let (hl, de) = (PACKED, screen::ADDRESS);
        let registers = Registers { pc, hl, de, sp: STACK, ..Registers::default() };
        assert!(scratch.call(registers, 10_000_000).is_some(), "seed {seed} never ends");
        assert!(scratch.memory[start..][..length] == data, "seed {seed} comes out wrong");
        assert_eq!(scratch.memory[start + length], UNTOUCHED, "seed {seed} comes out too long");
    }
}
