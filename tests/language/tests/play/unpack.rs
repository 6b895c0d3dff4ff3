//! The runtime's unpacker against the `zx0` crate's packer, and against the compiler's hasty one.

use fastrand::Rng;
use zxkit_emulator::{Loader, Model};
use zxkit_formats::screen::Colour;
use zxkit_formats::{Load, Registers, Tape, screen};
use zxkit_game::{labels, self_unpacking};
use zxkit_source::MemoryFiles;

use crate::support::{Builder, Game};

const PACKED: u16 = 0x0100;
const STACK: u16 = 0x0100;
const UNTOUCHED: u8 = 0xA5;

/// Noise, runs, and repeats from near and far.
pub fn random_data(length: usize, random: &mut Rng) -> Vec<u8> {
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
pub fn random_data_comes_out_as_it_went_in() {
    let game = Game::new("room bare { }");
    let pc = game.address(labels::unpack);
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

#[test]
fn a_picture_that_is_packed_in_haste_is_the_same_picture() {
    for seed in 0..6 {
        let picture = random_data(screen::BYTES, &mut Rng::with_seed(seed));
        let text = b"room hall { picture \"hall.scr\" }".to_vec();
        let files = MemoryFiles::from_iter([("game.zx", text), ("hall.scr", picture)]);
        let builders: [Builder; 2] = [
            |sources, root, files| zxkit_game::rebuild(sources, root, files, &Default::default()),
            zxkit_game::build,
        ];
        let [hasty, usual] =
            builders.map(|build| Game::load("game.zx".as_ref(), &files, build).unwrap());
        let screen = |game: &Game| game.start(Model::Spectrum48).spectrum.screen().to_vec();
        assert!(hasty.build.tape() != usual.build.tape(), "seed {seed} was not hurried");
        assert!(screen(&hasty) == screen(&usual), "seed {seed} comes out wrong");
    }
}

#[test]
fn a_picture_that_is_packed_by_columns_is_the_same_picture() {
    let random = &mut Rng::with_seed(1);
    let mut picture = vec![0; screen::BITMAP_BYTES];
    for cell in 0..768 {
        let is_drawn = random.u8(..3) == 0;
        for y in (8 * (cell / 32)..).take(8).filter(|_| is_drawn) {
            picture[screen::line_offset(y) + cell % 32] = random.u8(..);
        }
        picture.push(random.u8(..128));
    }
    for heading in ["", "game { machine 128k }"] {
        let text = format!("{heading}\nroom hall {{ picture \"hall.scr\" }}").into_bytes();
        let files = MemoryFiles::from_iter([("game.zx", text), ("hall.scr", picture.clone())]);
        let game = Game::load("game.zx".as_ref(), &files, zxkit_game::build).unwrap();
        assert!(game.has(labels::unpack_columns));
        assert!(game.start(Model::Spectrum128).spectrum.screen() == picture, "{heading}");
    }
}

/// The packed bytes lie under the end of the unpacked ones, with no byte to spare between them.
#[test]
fn a_packed_tape_unpacks_over_itself() {
    const LOWEST: u16 = 24_000;
    for seed in 0..24 {
        let random = &mut Rng::with_seed(seed);
        let mut bytes = random_data(random.usize(1..=1500), random);
        // Noise at the end is what makes the unpacker catch up with its input.
        bytes.extend(std::iter::repeat_with(|| random.u8(..)).take(seed as usize % 3 * 150));
        let address = if seed % 4 == 0 { LOWEST } else { random.u16(LOWEST..0xD800) };
        let code = Load { address, bytes, entry: Some(address) };
        let mut picture = random_data(400, random);
        picture.extend(std::iter::repeat_with(|| random.u8(..)).take(screen::BYTES - 400));
        let picture = Load { address: screen::ADDRESS, bytes: picture, entry: None };
        let packed_picture = (seed < 2).then(|| self_unpacking(&picture, address).unwrap());

        let shown = Some((packed_picture.as_ref().unwrap_or(&picture), Colour::Red));
        let packed = self_unpacking(&code, address).unwrap();
        let tape = Tape::with_loader("packed", address, shown, &packed).unwrap();
        let model = [Model::Spectrum48, Model::Spectrum128][seed as usize / 4 % 2];
        let mut spectrum = Loader::instant(model, tape).unwrap();
        spectrum.set_breakpoint(address, true);
        assert!((0..500).any(|_| spectrum.run().unwrap().is_some()), "seed {seed} never starts");
        let memory = spectrum.scratch().memory;
        assert!(memory[address.into()..].starts_with(&code.bytes), "seed {seed} comes out wrong");
        assert!(spectrum.screen() == picture.bytes, "seed {seed} spoils the picture");
    }
}
