//! Tapes load from a cold boot in SkoolKit and in Fuse, and play there as they do here.

use std::path::Path;

use zxkit_emulator::{Model, Timing};
use zxkit_formats::screen;
use zxkit_game::{Build, examples};
use zxkit_playtest::Session;
use zxkit_source::Sources;

use crate::support::{Folder, Ran};

/// Long enough for the fly to make some random choices.
const TICKS: u64 = 250;

/// Judges each tape, as `game.tap`, on each machine.
fn each_case(judge: impl Fn(&Folder, &Build, Model, &str)) {
    for name in ["fly", "swarm"] {
        let folder = Folder::new();
        folder.run(&format!("zxkit build {name} -o game.tap")).succeeds();
        let (files, mut sources) = (examples::files(), Sources::default());
        let file = sources.load(&files, &examples::path(name).unwrap()).unwrap();
        let build = zxkit_game::build(&mut sources, file, &files).unwrap();
        for (model, machine) in [(Model::Spectrum48, "48"), (Model::Spectrum128, "128")] {
            println!("{name} on the {model}");
            judge(&folder, &build, model, machine);
        }
    }
}

fn screen_addresses() -> impl Iterator<Item = u16> {
    (screen::ADDRESS..).take(screen::BYTES)
}

#[test]
#[ignore = "needs SkoolKit"]
fn a_tape_loads_and_plays_in_skoolkit() {
    each_case(|folder, build, model, machine| {
        let (gap, frame) = (build.between_ticks(), u64::from(Timing::of(model).frame));
        // From the first gap between ticks, for half a frame short of the time, and on to a gap.
        let time = TICKS * frame - frame / 2;
        for line in [
            format!("tap2sna.py -c machine={machine} -c fast-load=0 game.tap loaded.szx"),
            format!("trace.py --cmio --stop {gap} loaded.szx first.szx"),
            format!("trace.py --cmio --max-tstates {time} first.szx later.szx"),
            format!("trace.py --cmio --stop {gap} later.szx last.szx"),
        ] {
            folder.run(&line).succeeds();
        }
        let peeks = folder.run("snapinfo.py --peek 16384-23295 last.szx").succeeds();
        let value = |line: &str| line.split_whitespace().nth(2).unwrap().parse().unwrap();
        let theirs: Vec<u8> = peeks.lines().map(value).collect();

        let mut session = Session::start(build, model).unwrap();
        let end = session.spectrum.time() + time;
        while session.spectrum.time() < end {
            session.run_tick().unwrap();
        }
        assert!(theirs == session.spectrum.screen(), "the screens differ");
    });
}

/// Fuse is packaged without ROMs, and SkoolKit has them.
fn copy_roms(folder: &Folder) {
    let script = "import skoolkit; print(skoolkit.__path__[0])";
    let package = Ran::of(folder.command("python3").args(["-c", script])).succeeds();
    for name in ["48.rom", "128-0.rom", "128-1.rom"] {
        let rom = Path::new(package.trim()).join("resources").join(name);
        folder.write(name, std::fs::read(rom).unwrap());
    }
}

#[test]
#[ignore = "needs Fuse, and SkoolKit for its ROMs"]
fn a_tape_loads_and_plays_in_fuse() {
    each_case(|folder, build, model, machine| {
        copy_roms(folder);
        let gap = build.between_ticks();
        let peeks: String = screen_addresses().map(|at| format!("print [{at}]\n")).collect();
        let script = format!(
            "tbreak {gap}\nbreak {gap}\nignore 2 {TICKS}
             commands 1\nprint spectrum:frames\ncontinue\nend
             commands 2\nprint spectrum:frames\n{peeks}exit 0\nend"
        );
        // Fuse ignores a polite signal when it has stopped to show an error.
        let options = format!(
            "-s KILL 60 fuse-sdl --machine {machine} --no-sound --speed 100000 --auto-load \
             --tape game.tap --debugger-command"
        );
        let mut fuse = folder.command("timeout");
        fuse.env("SDL_VIDEODRIVER", "dummy").env("HOME", folder.path(""));
        let printed = Ran::of(fuse.args(options.split(' ')).arg(script)).succeeds();
        let numbers = printed.lines().filter_map(|line| line.strip_prefix("0x"));
        let numbers: Vec<_> = numbers.map(|hex| u64::from_str_radix(hex, 16).unwrap()).collect();
        let [first_frame, last_frame, theirs @ ..] = &numbers[..] else { panic!("{printed}") };

        let mut session = Session::start(build, model).unwrap();
        let started = session.spectrum.frame();
        (0..TICKS).for_each(|_| session.run_tick().unwrap());
        assert_eq!(last_frame - first_frame, session.spectrum.frame() - started);
        let ours = session.spectrum.screen().iter().map(|&byte| u64::from(byte));
        assert!(ours.eq(theirs.iter().copied()), "the screens differ");
    });
}
