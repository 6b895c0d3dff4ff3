//! Every command, on a game that says `machine 128k`.

use zxkit_formats::{Address, Model, Snapshot};
use zxkit_language_tests::support::Game;

use crate::profile::tables;
use crate::support::Folder;

const GAME: &str = include_str!("two_rooms.zx");
/// From the cave into the pond.
const WALK: &str = "hold P; run 40 ticks";

fn folder() -> Folder {
    let folder = Folder::with("two.zx", GAME);
    folder.write("walk.keys", WALK);
    folder
}

fn line_of(text: &str) -> usize {
    GAME.lines().position(|line| line.contains(text)).unwrap() + 1
}

#[test]
fn each_command_chooses_a_128k_and_refuses_a_48k() {
    let folder = folder();
    for line in [
        "run two.zx --headless --frames 20",
        "run two.zx --headless --frames 20 --start-in pond",
        "run two.zx --headless --test room --tick 15",
        "test two.zx",
        "test two.zx --lockstep --seeds 1-2",
        "test two.zx --from-keys walk.keys",
        "monkey two.zx --seeds 1 --ticks 200",
        "monkey two.zx --keys walk.keys",
        "profile two.zx --frames 20",
        "build two.zx -o two.z80",
    ] {
        folder.run(&format!("zxkit {line}")).succeeds();
        let message = folder.run(&format!("zxkit {line} --machine 48k")).fails();
        assert!(message.contains("says `machine 128k`, and does not run on a 48K"), "{message}");
    }
    for machine in ["plus2a", "pentagon"] {
        folder.run(&format!("zxkit test two.zx --machine {machine}")).succeeds();
    }
    folder.run("zxkit run two.zx --headless --frames 9 --save-keys saved.keys").succeeds();
    assert!(folder.text("saved.keys").starts_with("machine 128k\n"));
}

#[test]
fn keys_that_were_saved_on_a_48k_still_play() {
    let folder = folder();
    folder.write("old.keys", format!("machine 48k\n{WALK}"));
    folder.write("old.zx", GAME.replace("machine 128k;", ""));
    folder.run("zxkit run old.zx --headless --keys old.keys --trace old.csv").succeeds();
    let ran = folder.run("zxkit run two.zx --headless --keys old.keys --trace two.csv");
    assert!(ran.stderr.contains("the key file is for a 48K"), "{}", ran.stderr);
    assert_eq!(folder.text("two.csv"), folder.text("old.csv"));
    assert!(folder.text("two.csv").contains("40,Frog,1,"));
}

#[test]
fn it_plays_from_every_file_that_it_is_built_as() {
    let folder = folder();
    // Only the bat moves, and the first room is up within a few frames of any file's start.
    folder.write("still.zx", GAME.replace("move 1, 0", "hops = 0"));
    let expected = folder.screen_of("still.zx", 100);
    for file in ["a.tap", "a.tzx", "a.wav", "a.sna", "a.z80", "packed.tap --compress"] {
        folder.run(&format!("zxkit build still.zx -o {file}")).succeeds();
        let file = file.split(' ').next().unwrap();
        assert!(folder.screen_of(file, 100) == expected, "{file}");
    }
    assert!(folder.screen_of("a.tap --real-time-load", 100) == expected);
    let said = folder.run("zxkit tape convert a.wav -o b.z80").succeeds();
    assert_eq!(said, "b.z80: a snapshot of a 128K\n");
    assert_eq!(Snapshot::from_z80(&folder.read("b.z80")).unwrap().model, Model::Spectrum128);
    assert!(folder.screen_of("b.z80", 100) == expected);
    assert!(folder.run("zxkit tape list a.tap").succeeds().contains("REM 128K only"));

    let ran = folder.run("zxkit run a.tap --machine 48k --headless --frames 9");
    assert!(ran.stderr.contains("this tape is for a 128K"), "{}", ran.stderr);
}

#[test]
fn its_source_assembles_to_the_same_memory_and_its_symbols_have_banks() {
    let folder = folder();
    for _ in 0..2 {
        folder.run("zxkit build two.zx -o two.z80 --asm two.asm --sym two.sym").succeeds();
    }
    folder.run("zxkit asm two.asm -o again.z80 --sym again.sym").succeeds();
    let [built, again] =
        ["two.z80", "again.z80"].map(|it| Snapshot::from_z80(&folder.read(it)).unwrap());
    let build = Game::new(GAME).build;
    assert!(build.loads().iter().any(|it| it.0.other_bank().is_some()));
    for (start, bytes) in build.loads() {
        for snapshot in [&built, &again] {
            let byte = |value: u16| {
                let bank = start.bank().or(Address::FIRST_BANKS[Address::from(value).quarter()]);
                snapshot.ram[Address::new(value, bank).index_in_ram().unwrap()]
            };
            let found = (start.value..=u16::MAX).take(bytes.len()).map(byte);
            assert!(found.eq(bytes.iter().copied()), "at {start}");
        }
    }
    assert!(folder.screen_of("two.asm", 3) == folder.screen_of("again.z80", 3));

    // A test of the tape reads a label's own bank, while bank 0 is paged in.
    let (label, place) = build.labels().find(|it| it.0 == "banked.room.pond").unwrap();
    let line = format!("{label} EQU ${:04X} ; in bank 1\n", place.value);
    assert!(folder.text("two.sym").contains(&line), "{line}");
    let byte = built.ram[place.index_in_ram().unwrap()];
    let steps = format!("run 60 frames; expect byte({label}) = {byte}");
    assert_ne!(byte, built.ram[Address::new(place.value, Some(0)).index_in_ram().unwrap()]);
    folder.write("two.test", format!("test \"banks\" {{ {steps} }}"));
    folder.run("zxkit build two.zx").succeeds();
    folder.run("zxkit test two.tap --sym two.sym").succeeds();
}

#[test]
fn a_profile_names_the_scripts_of_each_room_as_it_does_on_a_48k() {
    let folder = folder();
    folder.write("old.zx", GAME.replace("machine 128k;", ""));
    let [banked, plain] = ["two.zx", "old.zx"].map(|game| {
        let line = format!("zxkit profile {game} --keys walk.keys --machine pentagon --all");
        folder.run(&line).succeeds().replace("old.zx", "two.zx")
    });
    for (table, word) in [
        ("routine", "actor.Bat"),
        ("routine", "actor.Frog"),
        ("line", "flaps + 1"),
        ("line", "hops + 3"),
    ] {
        let most =
            |report| tables(report)[table].iter().find(|it| it.0.contains(word)).unwrap().1[2];
        assert_eq!(most(&banked), most(&plain), "{word}");
    }
}

#[test]
fn a_broken_rule_is_shown_in_the_script_of_the_room_where_it_was_broken() {
    let folder = folder();
    let reading = "ticks = ticks + 1; asm { ld a,$7F : in a,($FE) : ld (var.row),a }";
    let game = GAME.replace("ticks = ticks + 1", reading).replace("var hops", "var row; var hops");
    // The room has changed by the end of the tick.
    folder.write(
        "two.zx",
        game.replace(
            "flaps + 1",
            "flaps + 1; if row != 0 and row < 200 { enter pond } else { enter pond at 9, 9 }",
        ),
    );
    for command in ["test two.zx", "monkey two.zx --keys walk.keys"] {
        let ran = folder.run(&format!("zxkit {command}"));
        let line = format!("{} |   flaps = flaps + 1; if row", line_of("flaps + 1"));
        assert!(
            ran.stderr.contains(&line) && ran.stderr.contains("this depends on it"),
            "{}",
            ran.stderr
        );
    }
}

#[test]
fn the_monkey_names_the_script_that_is_written_over() {
    let folder = folder();
    let scribble = "ticks = ticks + 1; if hops = 9 { asm { ld hl,actor.Frog.main_1 : inc (hl) } }";
    folder.write("two.zx", GAME.replace("ticks = ticks + 1", scribble));
    let ran = folder.run("zxkit monkey two.zx --keys walk.keys");
    assert!(
        ran.stdout.contains("write into code") && ran.stdout.contains("actor.Frog"),
        "{}{}",
        ran.stdout,
        ran.stderr
    );
}
