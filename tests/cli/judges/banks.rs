//! A game for the 128K loads from its sound on each of Fuse's Spectrums that has banks, and plays
//! there as it does here. The others are told what it needs.

use zxkit_emulator::{Address, Loader, Model};
use zxkit_formats::screen;
use zxkit_game::Build;
use zxkit_language_tests::full_banks;
use zxkit_language_tests::full_games::REALM;
use zxkit_playtest::Session;

use super::fuse::{REAL_TIME, Start, debug, model_of, print_screen, typing};
use super::games::Game;

/// In the first room, and then in the last.
const TICKS_A_ROOM: u64 = 40;
/// Among them is $E600, which a +3's ROM counts down in bank 7.
const BYTES_A_SAMPLE: usize = 256;

fn options(machine: &str, start: Start, file: &str) -> String {
    let auto = if start == Start::Usual { "--auto-load" } else { "--no-auto-load" };
    format!("--machine {machine} {REAL_TIME} {auto} --tape {file}")
}

/// Some bytes of each thing that is loaded, with its last.
fn samples(build: &Build) -> Vec<(Address, u8)> {
    let of_load = |(start, bytes): (Address, Vec<u8>)| {
        let offsets = (0..bytes.len()).step_by(BYTES_A_SAMPLE).chain([bytes.len() - 1]);
        offsets.map(move |at| (Address::new(start.value + at as u16, start.bank()), bytes[at]))
    };
    build.loads().into_iter().flat_map(of_load).collect()
}

fn loads_and_plays(game: &Game, machine: &str, start: Start, file: &str) {
    println!("{} from {file} on a {machine}, by {start:?}", game.name);
    game.write(file);
    let (build, samples) = (&game.build, samples(&game.build));
    let inspector = build.inspector();
    let to_last_room =
        build.rooms().filter_map(|it| inspector.go_to(it, [24, 160])).last().unwrap();

    let peek = |(address, _): &(Address, u8)| {
        format!("out 0x7ffd {}\nprint [{}]\n", 16 + address.bank().unwrap_or(0), address.value)
    };
    let poke = |(address, byte)| format!("set {address} {byte}\n");
    let (peeks, skip) = (samples.iter().map(peek).collect::<String>(), poke(build.title_skip()));
    let (entry, gap) =
        (build.assembly().entry(), format!("{} if z80:im == 2", build.between_ticks()));
    // A 128K's own ROM runs no code there, and the loader's comes before.
    let script = format!(
        "tbreak {entry}\ntbreak {gap}\nignore 2 {TICKS_A_ROOM}\nbreak {gap}\nignore 3 {}\n{}\
         commands 1\nprint ula:mem7ffd\n{peeks}out 0x7ffd 16\n{skip}continue\nend
         commands 2\nprint spectrum:frames\n{}continue\nend
         commands 3\nprint spectrum:frames\n{}exit 0\nend",
        2 * TICKS_A_ROOM,
        typing(start, 4),
        to_last_room.map(poke).concat(),
        print_screen(screen::BYTES),
    );
    let numbers = debug(&game.folder, &options(machine, start, file), &script);
    let (loaded, rest) = numbers[1..].split_at(samples.len());
    let [left, ended, screen @ ..] = rest else { panic!("{numbers:?}") };
    assert_eq!(numbers[0], 16, "the paging");
    for (&(address, ours), &theirs) in samples.iter().zip(loaded) {
        assert_eq!(theirs, u64::from(ours), "at {address}");
    }

    let mut session = Session::start(build, model_of(machine)).unwrap();
    (0..TICKS_A_ROOM).for_each(|_| session.run_tick().unwrap());
    let frame = session.spectrum.frame();
    to_last_room.into_iter().for_each(|(address, byte)| session.spectrum.poke(address, byte));
    (0..TICKS_A_ROOM).for_each(|_| session.run_tick().unwrap());
    let ours = session.spectrum.screen().iter().map(|&byte| u64::from(byte));
    assert!(ours.eq(screen.iter().copied()), "the screens differ");
    assert_eq!(ended - left, session.spectrum.frame() - frame);
}

#[test]
#[ignore = "needs Fuse and the ROMs"]
fn five_full_banks_load_however_the_tape_is_started() {
    use Start::{Basic128, Usr0, Usual};
    let game = Game::generated("album.zx", &full_banks::project());
    for (machine, start, file) in [
        ("128", Basic128, "game.tap"),
        ("128", Usr0, "game.tzx"),
        ("plus2", Usual, "packed.tzx"),
        ("plus2a", Basic128, "game.wav"),
        ("plus2a", Usr0, "game.tap"),
        ("plus3", Usual, "game.tzx"),
    ] {
        loads_and_plays(&game, machine, start, file);
    }
}

#[test]
#[ignore = "needs Fuse and the ROMs"]
fn realm_loads_from_its_sound_and_plays() {
    let game = Game::generated("realm.zx", &REALM.project(1));
    for (machine, start) in
        [("128", Start::Usual), ("plus2a", Start::Usual), ("pentagon", Start::Usr0)]
    {
        loads_and_plays(&game, machine, start, "game.wav");
    }
}

#[test]
#[ignore = "needs Fuse and the ROMs"]
fn without_paging_the_tape_says_what_it_needs() {
    /// The heading of the file that was loaded differs between the ROMs.
    const TOP_LINES: usize = 16;
    let game = Game::generated("album.zx", &full_banks::project());
    game.write("game.tap");
    let mut spectrum = Loader::instant(Model::Spectrum48, game.build.tape()).unwrap();
    spectrum.run_frames(20).unwrap();
    let below_heading = |bytes: Vec<u8>| {
        let line = |y| bytes[screen::line_offset(y)..][..screen::COLUMNS].to_vec();
        (TOP_LINES..screen::HEIGHT).flat_map(line).collect::<Vec<_>>()
    };
    let ours = below_heading(spectrum.screen().to_vec());
    for (machine, start) in
        [("48", Start::Usual), ("128", Start::Basic48), ("plus2a", Start::Basic48)]
    {
        let script = format!(
            "break time 100 if spectrum:frames == 2500\n{}commands 1\n{}exit 0\nend",
            typing(start, 2),
            print_screen(screen::BYTES),
        );
        let theirs = debug(&game.folder, &options(machine, start, "game.tap"), &script);
        let theirs = below_heading(theirs.into_iter().map(|it| it as u8).collect());
        assert!(theirs == ours, "the screens differ on a {machine}");
    }
}
