//! Tapes load from a cold boot on each of Fuse's Spectrums, and play there as they do here.

use std::time::Duration;

use zxkit_emulator::Model;
use zxkit_formats::screen;
use zxkit_playtest::Session;

use super::games::{Game, TICKS, each_case};
use crate::support::{Folder, Ran, Window, wait_until};

pub const REAL_TIME: &str = "--no-traps --no-fastload --no-accelerate-loader --detect-loader";
const PAGING_LOCK: u64 = 1 << 5;
/// Debian's `spectrum-roms`, where Fuse looks for them.
const ROMS: &str = "/usr/share/spectrum-roms";

/// How the loading is begun.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    /// `LOAD ""` on a 48K, and otherwise the menu's loader.
    Usual,
    /// `48 BASIC` from the menu, which locks the paging.
    Basic48,
    /// As an SD-card interface does: the 48K's BASIC with the paging unlocked, and none of the
    /// 128K's variables.
    Usr0,
    /// `128 BASIC` from the menu, and `LOAD ""` letter by letter.
    Basic128,
}

#[derive(Clone, Copy, Debug)]
struct Setup {
    machine: &'static str,
    start: Start,
    options: &'static str,
    kempston: &'static str,
}

fn setups() -> Vec<Setup> {
    use Start::{Basic48, Usr0, Usual};
    let machines = [
        ("48", Usual, "--issue2"),
        ("48", Usual, "--no-issue2"),
        ("128", Usual, ""),
        ("128", Basic48, ""),
        ("128", Usr0, ""),
        ("plus2", Usual, ""),
        ("plus2", Basic48, ""),
        ("plus2a", Usual, ""),
        ("plus2a", Basic48, ""),
        ("plus2a", Usr0, ""),
        ("plus3", Usual, ""),
        ("pentagon", Usr0, ""),
    ];
    let with = |kempston| {
        machines.map(|(machine, start, options)| Setup { machine, start, options, kempston })
    };
    ["--no-kempston", "--kempston"].map(with).concat()
}

/// The model of ours that is like one of Fuse's.
pub fn model_of(machine: &str) -> Model {
    match machine {
        "48" => Model::Spectrum48,
        "128" | "plus2" => Model::Spectrum128,
        "plus2a" | "plus3" => Model::Plus2A,
        _ => Model::Pentagon,
    }
}

/// Runs Fuse under a script for its debugger, and gives the numbers that this prints.
pub fn debug(folder: &Folder, options: &str, script: &str) -> Vec<u64> {
    // A Pentagon's ROMs are in no package. The 128K's stand in, for its disk's too.
    for (name, like) in [("128p-0", "128-0"), ("128p-1", "128-1"), ("trdos", "128-0")] {
        folder.write(&format!("{name}.rom"), std::fs::read(format!("{ROMS}/{like}.rom")).unwrap());
    }
    // Fuse ignores a polite signal when it has stopped to show an error.
    let options = format!("-s KILL 120 fuse-sdl --no-sound --speed 100000 --rate 1000 {options}");
    let mut fuse = folder.command("timeout");
    fuse.env("SDL_VIDEODRIVER", "dummy").env("HOME", folder.path(""));
    fuse.args(options.split_whitespace()).args(["--debugger-command", script]);
    let printed = Ran::of(&mut fuse).succeeds();
    let numbers = printed.lines().filter_map(|line| line.strip_prefix("0x"));
    numbers.map(|hex| u64::from_str_radix(hex, 16).unwrap()).collect()
}

/// Debugger commands that print the first `bytes` of the screen.
pub fn print_screen(bytes: usize) -> String {
    (screen::ADDRESS..).take(bytes).map(|at| format!("print [{at}]\n")).collect()
}

/// Debugger commands that start the 48K's BASIC and type `LOAD ""`, by leaving each key's code
/// where the ROM's keyboard routine would. Their breakpoints are numbered from `first`.
pub fn typing(start: Start, first: usize) -> String {
    let [down, enter, load, quote] = [10_u8, 13, 0xEF, 34];
    let press = |key| format!("set 23560 {key}\nset 23611 [23611] | 32");
    let choice = match start {
        Start::Usual => return String::new(),
        Start::Basic48 => [down, down, down, enter].map(press).to_vec(),
        Start::Basic128 => [down, enter].map(press).to_vec(),
        // The first port is a +2A's alone. A 128K takes it for the second.
        Start::Usr0 => vec!["out 0x1ffd 4\nout 0x7ffd 16\nset z80:pc 0".to_owned()],
    };
    let keyword = if start == Start::Basic128 { &b"LOAD"[..] } else { &[load] };
    let keys = keyword.iter().copied().chain([quote, quote, enter]);
    let loading = (400..).step_by(20).zip(keys.map(press));
    let at_frame = |(number, (frame, commands))| {
        format!(
            "break time 100 if spectrum:frames == {frame}\ncommands {number}\n{commands}\ncontinue\nend\n"
        )
    };
    (first..).zip((150..).step_by(20).zip(choice).chain(loading)).map(at_frame).collect()
}

/// What Fuse has seen of a game.
struct Sighting {
    frames_to_load: u64,
    paging: u64,
    frames_to_play: u64,
    screen: Vec<u8>,
}

fn play(Game { folder, build, .. }: &Game, options: &str, typing: &str) -> Sighting {
    let (address, first_room) = build.title_skip();
    // A loading screen's unpacker may run at the same addresses.
    let gap = format!("{} if z80:im == 2", build.between_ticks());
    // A snapshot is at the first instruction already, which is `di`.
    let start = build.assembly().entry() + 1;
    let peeks = print_screen(screen::BYTES);
    let script = format!(
        "tbreak {start} if z80:iff1 == 0\ntbreak {gap}\nbreak {gap}\nignore 3 {TICKS}\n{typing}commands 1
         print spectrum:frames\nprint ula:mem7ffd\nset {address} {first_room}\ncontinue\nend
         commands 2\nprint spectrum:frames\ncontinue\nend
         commands 3\nprint spectrum:frames\n{peeks}exit 0\nend"
    );
    let numbers = debug(folder, options, &script);
    let [frames_to_load, paging, first, last, ref screen @ ..] = numbers[..] else {
        panic!("{numbers:?}")
    };
    let screen = screen.iter().map(|&byte| byte as u8).collect();
    Sighting { frames_to_load, paging, frames_to_play: last - first, screen }
}

#[track_caller]
fn assert_is_as_here(seen: &Sighting, game: &Game, machine: &str) {
    let mut session = Session::start(&game.build, model_of(machine)).unwrap();
    let started = session.spectrum.frame();
    (0..TICKS).for_each(|_| session.run_tick().unwrap());
    assert!(seen.screen == session.spectrum.screen(), "the screens differ");
    assert_eq!(seen.frames_to_play, session.spectrum.frame() - started);
}

#[test]
#[ignore = "needs Fuse and the ROMs"]
fn a_tape_loads_in_real_time_and_plays() {
    let files = [&["game.tap", "game.tzx", "game.wav"][..], &["packed.tap", "packed.wav"]];
    each_case(&setups(), files, |game, &Setup { machine, start, options, kempston }, file| {
        let auto = if start == Start::Usual { "--auto-load" } else { "--no-auto-load" };
        let options = format!("--machine {machine} {options} {kempston} {REAL_TIME} {auto}");
        let seen = play(game, &format!("{options} --tape {file}"), &typing(start, 4));
        assert_is_as_here(&seen, game, machine);
        assert_eq!(seen.paging & PAGING_LOCK != 0, start == Start::Basic48);

        let list = game.folder.run(&format!("zxkit tape convert {file} -o timed.tzx")).succeeds();
        let tape = zxkit_formats::Tape::from_tzx(&game.folder.read("timed.tzx")).unwrap();
        // Booting, typing and unpacking are the rest, and a 128K's tape runs a little fast.
        let frames_a_second = if machine == "pentagon" { 49 } else { 50 };
        let (theirs, ours) = (seen.frames_to_load / frames_a_second, tape.playing_time().seconds());
        assert!((ours - 3..ours + 15).contains(&theirs), "{theirs} s there, but {list}");
    });
}

#[test]
#[ignore = "needs Fuse and the ROMs"]
fn a_snapshot_plays() {
    let game = Game::example("fly");
    // Fuse takes a 128K's `.sna` for a Pentagon's.
    for (file, ours, machine) in [
        ("a.sna", "48", "48"),
        ("a.z80", "48", "48"),
        ("b.z80", "128", "128"),
        ("b.sna", "128", "pentagon"),
    ] {
        game.folder.run(&format!("zxkit build fly -o {file} --machine {ours}")).succeeds();
        let seen = play(&game, &format!("--machine {machine} --snapshot {file}"), "");
        assert_is_as_here(&seen, &game, machine);
    }
}

/// Fuse's joystick is on the host's Q, A, O and P, so the game's own keys are others.
const STEERED: &str = r##"game { border magenta; keys right X, left Z, up K, down M }
actor Dot {
  sprite { "#" }
  speed 4
  controls
  if x > 140 and y = 96 { border green }
}
room space { Dot at 128, 96; on key B { enter title } }
screen title { menu at 8, 8; start game }
"##;

#[test]
#[ignore = "needs Fuse, the ROMs, Xvfb and xdotool"]
fn real_keys_and_a_kempston_joystick_steer_a_game() {
    let folder = Folder::new();
    folder.write("game.zx", STEERED);
    folder.run("zxkit build game.zx").succeeds();
    for (options, choice, right) in [
        ("--machine 48 --issue2 --no-kempston", "1", "x"),
        ("--machine 48 --no-issue2 --kempston", "1", "x"),
        ("--machine plus2 --kempston --joystick-keyboard-output 2", "3", "p"),
    ] {
        let line = format!("env HOME=. fuse-sdl --no-sound --auto-load {options} --tape game.tap");
        let window = Window::open(&folder, &line);
        let border = || window.picture().pixels()[0].to_be_bytes().map(|gun| gun > 0);
        wait_until("the menu is up", || border() == [false, true, false, true]);
        wait_until(&format!("the dot has gone right with {options}"), || {
            for key in ["b", choice, "0", right] {
                for action in ["keydown", "keyup"] {
                    window.xdotool(&format!("{action} {key}"));
                    std::thread::sleep(Duration::from_millis(150));
                }
            }
            border() == [false, false, true, false]
        });
    }
}
