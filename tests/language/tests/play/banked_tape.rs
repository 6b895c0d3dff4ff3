//! The tape of a game for the 128K, from switching on to the game's first instruction.

use std::sync::LazyLock;

use zxkit_emulator::{Address, Loader, Model, Rule, Spectrum};
use zxkit_formats::{BANK_BYTES, Load, Medium, Tape, screen};
use zxkit_game::Build;
use zxkit_language_tests::full_banks;
use zxkit_language_tests::full_games::{Platformer, REALM};
use zxkit_playtest::Session;

use crate::support::{Game, run_to};

const FONT: u16 = 0x3D00;

static ALBUM: LazyLock<Game> = LazyLock::new(|| full_banks::project().build().unwrap());
/// Its banks and its code pack well, unlike the album's.
static LAND: LazyLock<Game> = LazyLock::new(|| {
    let small = Platformer { across: 6, down: 2, tile_sets: 4, kinds: 4, pictures: 1, ..REALM };
    small.project(1).build().unwrap()
});

#[track_caller]
fn assert_is_loaded(build: &Build, spectrum: &mut Spectrum) {
    run_to(spectrum, build.assembly().entry());
    spectrum.set_breakpoint(build.assembly().entry(), false);
    for (start, bytes) in build.loads() {
        let address = |offset| Address::new(start.value + offset, start.bank());
        let found = (0..bytes.len() as u16).map(|offset| spectrum.peek(address(offset)));
        assert!(found.eq(bytes), "what is at {start} differs");
    }
    assert_eq!(spectrum.resolve(0xC000).bank(), Some(0));
}

/// What is printed on the screen in the ROM's letters.
fn words_on(spectrum: &Spectrum) -> String {
    let letter = |cell: usize| {
        let (column, top) = (cell % screen::COLUMNS, cell / screen::COLUMNS * 8);
        let is_drawn = |letter: &u8| {
            let pixels = |line| spectrum.screen()[screen::line_offset(top + line) + column];
            let shape = |line| spectrum.peek(FONT + 8 * u16::from(letter - b' ') + line);
            (0..8).map(pixels).eq((0..8).map(shape))
        };
        (b' '..=b'~').find(is_drawn).map_or('?', char::from)
    };
    (0..screen::COLUMNS * screen::ROWS).map(letter).collect()
}

/// The blocks of a `.tap` file, each with its length.
fn blocks_of(tape: &Tape) -> Vec<Vec<u8>> {
    let file = tape.to_tap();
    let mut rest = &file[..];
    let next = || {
        let length = u16::from_le_bytes(*rest.first_chunk()?);
        rest.split_off(..2 + usize::from(length)).map(<[u8]>::to_vec)
    };
    std::iter::from_fn(next).collect()
}

#[test]
fn every_bank_is_loaded_on_every_model_and_no_rule_is_broken() {
    let banks = ALBUM.build.loads().into_iter().filter_map(|it| it.0.other_bank());
    assert_eq!(Vec::from_iter(banks), [1, 3, 4, 6, 7]);
    let tapes = [
        (&ALBUM.build, ALBUM.build.tape()),
        (&ALBUM.build, ALBUM.build.usual_tape()),
        (&LAND.build, LAND.build.usual_tape()),
        (&LAND.build, LAND.build.compressed_tape()),
    ];
    for (build, tape) in tapes {
        assert_eq!(Medium::from(tape.clone()).model(), Model::Spectrum128);
        for &model in build.models() {
            let mut spectrum = Loader::instant(model, tape.clone()).unwrap();
            spectrum.check_rules(Rule::ALL);
            assert_is_loaded(build, &mut spectrum);
            let mut session = Session::attach(build, spectrum).unwrap();
            session.run_tick().unwrap();
            assert_eq!(session.spectrum.breach(), None, "on a {model}");
        }
    }
}

#[test]
fn each_way_of_packing_makes_the_tape_shorter() {
    let build = &LAND.build;
    let times =
        [build.compressed_tape(), build.usual_tape(), build.tape()].map(|it| it.playing_time());
    assert!(times[0] < times[1] && times[1] < times[2], "{times:?}");
}

#[test]
fn the_loading_screen_is_up_until_the_game_starts() {
    let mut spectrum = Loader::instant(Model::Spectrum128, ALBUM.build.usual_tape()).unwrap();
    assert_is_loaded(&ALBUM.build, &mut spectrum);
    let picture = zxkit_source::Files::read(&full_banks::project().files(), "0.scr".as_ref());
    assert!(spectrum.screen() == picture.unwrap());
    assert_eq!(spectrum.border(), screen::Colour::Blue);
}

#[test]
fn a_48k_is_told_what_the_game_needs() {
    let mut spectrum = Loader::instant(Model::Spectrum48, LAND.build.usual_tape()).unwrap();
    spectrum.run_frames(20).unwrap();
    let words = words_on(&spectrum);
    assert!(words.contains("This game needs a 128K Spectrum") && words.contains("0 OK"), "{words}");
    let refusal = Session::start(&LAND.build, Model::Spectrum48).err().unwrap();
    assert_eq!(refusal.to_string(), "this game says `machine 128k`, and does not run on a 48K");
}

/// The second of the loader's blocks is cut short, and the tape is wound back to before the first.
#[test]
fn after_an_error_the_tape_can_be_wound_back() {
    const BASIC_AND_LOADER: usize = 4;
    let blocks = blocks_of(&LAND.build.usual_tape());
    let (before, [second, ..]) = blocks.split_at(BASIC_AND_LOADER + 1) else { panic!("too few") };
    let scrap = [&[20, 0], &second[2..22]].concat();
    let file = [before.concat(), scrap, blocks[2..].concat()].concat();
    let mut spectrum = Loader::instant(Model::Spectrum128, Tape::from_tap(&file).unwrap()).unwrap();
    assert_is_loaded(&LAND.build, &mut spectrum);
    assert!(words_on(&spectrum).starts_with("Tape error: rewind a little"));
}

/// A real tape does not wait. A block has a second of silence and two of leader before it, of which
/// the ROM needs less than one and a half. Short repeats are the slowest data to unpack.
#[test]
fn a_full_bank_is_unpacked_before_the_next_block_has_to_be_heard() {
    const A_SECOND_AND_A_HALF: u64 = 5_250_000;
    let mut random = fastrand::Rng::with_seed(3);
    let bytes: Vec<_> = std::iter::repeat_with(|| random.u8(..40)).take(BANK_BYTES / 4).collect();
    let load = Load { address: 0xC000, bytes, entry: Some(0x8000) };
    let packed = zxkit_game::self_unpacking(&load, 0x8000).unwrap();
    let tape = Tape::with_loader("slow", 0x8000, None, &packed).unwrap();
    let mut spectrum = Loader::instant(Model::Spectrum128, tape).unwrap();
    let began = spectrum.time();
    // A bank has four times as much, and its contention adds less than a half.
    assert!(6 * (run_to(&mut spectrum, 0x8000) - began) < A_SECOND_AND_A_HALF);
}
