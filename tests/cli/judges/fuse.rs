//! Tapes load from a cold boot on each of Fuse's Spectrums, and play there as they do here.

use std::path::Path;
use std::time::Duration;

use zxkit_emulator::Model;
use zxkit_formats::screen;
use zxkit_playtest::Session;

use super::games::{Game, TICKS, each_case};
use crate::support::{Folder, Ran, Window, wait_until};

const REAL_TIME: &str = "--no-traps --no-fastload --no-accelerate-loader --detect-loader";
const PAGING_LOCK: u64 = 1 << 5;

#[derive(Clone, Copy, Debug)]
struct Setup {
    machine: &'static str,
    /// Whether `48 BASIC` is chosen from the menu, and not its loader.
    in_48_basic: bool,
    options: &'static str,
    kempston: &'static str,
}

fn setups() -> Vec<Setup> {
    let machines = [
        ("48", false, "--issue2"),
        ("48", false, "--no-issue2"),
        ("128", false, ""),
        ("128", true, ""),
        ("plus2", false, ""),
        ("plus2", true, ""),
        ("plus2a", false, "--phantom-typist-mode Keyword"),
    ];
    let with = |kempston| {
        machines.map(|(machine, in_48_basic, options)| Setup {
            machine,
            in_48_basic,
            options,
            kempston,
        })
    };
    ["--no-kempston", "--kempston"].map(with).concat()
}

/// Fuse is packaged without ROMs. SkoolKit has them, but for the +2A's: the 48K's stands in.
fn copy_roms(folder: &Folder) {
    let script = "import skoolkit; print(skoolkit.__path__[0])";
    let package = Ran::of(folder.command("python3").args(["-c", script])).succeeds();
    let rom = |name| std::fs::read(Path::new(package.trim()).join("resources").join(name)).unwrap();
    for name in ["48.rom", "128-0.rom", "128-1.rom", "plus2-0.rom", "plus2-1.rom"] {
        folder.write(name, rom(name));
    }
    (0..4).for_each(|page| folder.write(&format!("plus3-{page}.rom"), rom("48.rom")));
}

/// Debugger commands that choose `48 BASIC` and type `LOAD ""`, by leaving each key's code where
/// the ROM's keyboard routine would. Their breakpoints are numbered from `first`.
fn typing_in_48_basic(first: usize) -> String {
    let [down, enter, load, quote] = [10, 13, 0xEF, 34];
    let menu = (100..).step_by(20).zip([down, down, down, enter]);
    let keys = menu.chain((300..).step_by(20).zip([load, quote, quote, enter]));
    let press = |(number, (frame, key))| {
        format!(
            "break time 0 if spectrum:frames == {frame}\ncommands {number}
             set 23560 {key}\nset 23611 [23611] | 32\ncontinue\nend\n"
        )
    };
    (first..).zip(keys).map(press).collect()
}

/// What Fuse has seen of a game.
struct Sighting {
    frames_to_load: u64,
    paging: u64,
    frames_to_play: u64,
    screen: Vec<u8>,
}

fn play(Game { folder, build, .. }: &Game, options: &str, typing: &str) -> Sighting {
    copy_roms(folder);
    let (address, first_room) = build.title_skip();
    // A loading screen's unpacker may run at the same addresses.
    let gap = format!("{} if z80:im == 2", build.between_ticks());
    // A snapshot is at the first instruction already, which is `di`.
    let start = build.assembly().entry() + 1;
    let peeks: String =
        (screen::ADDRESS..).take(screen::BYTES).map(|at| format!("print [{at}]\n")).collect();
    let script = format!(
        "tbreak {start} if z80:iff1 == 0\ntbreak {gap}\nbreak {gap}\nignore 3 {TICKS}\n{typing}commands 1
         print spectrum:frames\nprint ula:mem7ffd\nset {address} {first_room}\ncontinue\nend
         commands 2\nprint spectrum:frames\ncontinue\nend
         commands 3\nprint spectrum:frames\n{peeks}exit 0\nend"
    );
    // Fuse ignores a polite signal when it has stopped to show an error.
    let options = format!("-s KILL 120 fuse-sdl --no-sound --speed 100000 --rate 1000 {options}");
    let mut fuse = folder.command("timeout");
    fuse.env("SDL_VIDEODRIVER", "dummy").env("HOME", folder.path(""));
    fuse.args(options.split_whitespace()).args(["--debugger-command", &script]);
    let printed = Ran::of(&mut fuse).succeeds();
    let numbers = printed.lines().filter_map(|line| line.strip_prefix("0x"));
    let numbers: Vec<_> = numbers.map(|hex| u64::from_str_radix(hex, 16).unwrap()).collect();
    let [frames_to_load, paging, first, last, ref screen @ ..] = numbers[..] else {
        panic!("{printed}")
    };
    let screen = screen.iter().map(|&byte| byte as u8).collect();
    Sighting { frames_to_load, paging, frames_to_play: last - first, screen }
}

#[track_caller]
fn assert_is_as_here(seen: &Sighting, game: &Game, machine: &str) {
    let model = if machine == "48" { Model::Spectrum48 } else { Model::Spectrum128 };
    let mut session = Session::start(&game.build, model).unwrap();
    let started = session.spectrum.frame();
    (0..TICKS).for_each(|_| session.run_tick().unwrap());
    assert!(seen.screen == session.spectrum.screen(), "the screens differ");
    assert_eq!(seen.frames_to_play, session.spectrum.frame() - started);
}

#[test]
#[ignore = "needs Fuse, and SkoolKit for its ROMs"]
fn a_tape_loads_in_real_time_and_plays() {
    let files = [&["game.tap", "game.tzx", "game.wav"][..], &["packed.tap", "packed.wav"]];
    each_case(
        &setups(),
        files,
        |game, &Setup { machine, in_48_basic, options, kempston }, file| {
            let (start, typing) = match in_48_basic {
                true => ("--no-auto-load", typing_in_48_basic(4)),
                false => ("--auto-load", String::new()),
            };
            let options = format!("--machine {machine} {options} {kempston} {REAL_TIME} {start}");
            let seen = play(game, &format!("{options} --tape {file}"), &typing);
            assert_is_as_here(&seen, game, machine);
            assert_eq!(seen.paging & PAGING_LOCK != 0, in_48_basic);

            let list =
                game.folder.run(&format!("zxkit tape convert {file} -o timed.tzx")).succeeds();
            let tape = zxkit_formats::Tape::from_tzx(&game.folder.read("timed.tzx")).unwrap();
            // Booting, typing and unpacking are the rest, and a 128K's tape runs a little fast.
            let (theirs, ours) = (seen.frames_to_load / 50, tape.playing_time().seconds());
            assert!((ours - 3..ours + 15).contains(&theirs), "{theirs} s there, but {list}");
        },
    );
}

#[test]
#[ignore = "needs Fuse, and SkoolKit for its ROMs"]
fn a_snapshot_plays() {
    let game = Game::example("fly");
    // Fuse takes a 128K's `.sna` for a Pentagon's, and has no ROM for that.
    for (file, machine) in [("a.sna", "48"), ("a.z80", "48"), ("b.z80", "128")] {
        game.folder.run(&format!("zxkit build fly -o {file} --machine {machine}")).succeeds();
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
#[ignore = "needs Fuse, SkoolKit for its ROMs, Xvfb and xdotool"]
fn real_keys_and_a_kempston_joystick_steer_a_game() {
    let folder = Folder::new();
    copy_roms(&folder);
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
