//! What sets one Spectrum apart from another, as a program finds it.

use std::collections::BTreeSet;

use zxkit_emulator::{Loader, Model};
use zxkit_formats::{Snapshot, Tape};

use crate::support::Folder;

/// It leaves this many findings at the top of the screen.
pub const QUIRKS: (&str, usize) = (include_str!("quirks.asm"), 21);
pub const NO_MOUSE: &str = include_str!("no-mouse.zx");

#[test]
fn the_ay_memptr_the_interrupt_and_the_ports_are_as_on_the_real_machine() {
    let folder = Folder::with("quirks.asm", QUIRKS.0);
    let ay = [255, 15, 255, 15, 255, 15, 31, 63, 31, 31, 31, 255, 255, 15, 0xBF, 255];
    // In 50 frames, an interrupt of 36 T-states is taken a second time in about half.
    let machines =
        [("128k", [75, 0xFF, 0, 0]), ("plus2a", [50, 0xBF, 1, 1]), ("pentagon", [74, 0xBF, 0, 1])];
    for (machine, rest) in machines {
        let screen = folder.screen_of(&format!("quirks.asm --machine {machine}"), 60);
        assert_eq!(screen[..QUIRKS.1], [&ay[..], &[0], &rest].concat(), "{machine}");
    }
    // The second engine has few of these quirks, and still ends the same.
    folder.write("quirks.test", "test \"t\" { run 60 frames; expect byte($4011) > 50 }");
    folder
        .run("zxkit test quirks.asm --machine 128k --lockstep --allow paging,keyboard-bits,unloaded-ram")
        .succeeds();
}

#[test]
fn a_repeating_block_input_leaves_its_own_address_in_memptr() {
    let folder = Folder::with("inir.asm", include_str!("inir-memptr.asm"));
    folder.write("inir.test", include_str!("inir-memptr.test"));
    for options in ["", "--lockstep"] {
        let allowed = "--allow keyboard-bits,entry-registers";
        folder.run(&format!("zxkit test inir.asm {allowed} {options}")).succeeds();
    }
}

/// A 48K that is about to run `assembly`.
fn snapshot_of(assembly: &str) -> (Folder, Snapshot) {
    let folder = Folder::with("it.asm", format!(" org $8000\n di\n{assembly}\n jr $"));
    folder.run("zxkit asm it.asm -o it.z80").succeeds();
    let snapshot = Snapshot::from_z80(&folder.read("it.z80")).unwrap();
    (folder, snapshot)
}

#[test]
fn an_issue_2_hears_its_own_tape_output() {
    let (folder, snapshot) = snapshot_of(" ld a,8\n out ($FE),a\n in a,($FE)\n ld ($4000),a");
    let mut file = snapshot.to_z80();
    folder.write("3.z80", &file);
    file[29] |= 4;
    folder.write("2.z80", file);
    folder.run("zxkit tape convert 2.z80 -o copy.z80").succeeds();
    for (program, port) in
        [("3.z80", 0xBF), ("2.z80", 0xFF), ("copy.z80", 0xFF), ("2.z80 --machine 128k", 0xBF)]
    {
        assert_eq!(folder.screen_of(program, 1)[0], port, "{program}");
    }
}

#[test]
fn a_48k_snapshot_keeps_its_ay() {
    let (folder, snapshot) = snapshot_of(" ld bc,$FFFD\n in a,(c)\n ld ($4000),a");
    let mut file = snapshot.to_z80();
    // The flag, the selected register, and a note on the first voice.
    (file[37], file[39], file[39 + 7], file[39 + 8]) = (4, 252, 0x3E, 15);
    folder.write("ay.z80", &file);
    assert_eq!(folder.screen_of("ay.z80", 1)[0], 252);

    let loudness = |snapshot| {
        let mut spectrum = Loader::instant(Model::Spectrum48, snapshot).unwrap();
        spectrum.start_lockstep().unwrap();
        spectrum.run_frames(5).unwrap();
        spectrum.sound().array_windows().map(|[a, b]| (a - b).abs()).sum::<f32>()
    };
    assert_eq!(loudness(snapshot), 0.0);
    assert!(loudness(Snapshot::from_z80(&file).unwrap()) > 1.0);
}

#[test]
fn a_plus_2a_pages_only_through_its_own_ports() {
    let pages = |port| format!(" ld bc,{port}\n ld a,1\n out (c),a\n ld a,($C000)\n ld ($4000),a");
    let all_ram = " ld bc,$1FFD\n ld a,1\n out (c),a\n ld a,($0000)\n ld ($8100),a\n xor a
 out (c),a\n ld a,($8100)\n ld ($4000),a";
    for (assembly, seen) in [(&*pages("$7FFD"), 0), (&pages("$3FFD"), 7), (all_ram, 7)] {
        let (folder, _) = snapshot_of(&format!(" ld a,7\n ld ($C000),a\n{assembly}"));
        assert_eq!(folder.screen_of("it.asm --machine +2A", 2)[0], seen, "{assembly}");
    }
}

#[test]
fn a_game_is_smooth_on_a_pentagon_only_because_it_finds_the_beam() {
    let game = include_str!("one-sprite.zx");
    let folder = Folder::with("moth.zx", game);
    folder.run("zxkit test moth.zx").succeeds();
    folder.run("zxkit monkey moth.zx --machine pentagon --seeds 1 --ticks 100").succeeds();

    let forgets = "asm {\n ld a,TOP_BORDER_LINES+BEAM_MARGIN\n ld (wait_for_beam.line+1),a\n}";
    folder.write("moth.zx", game.replace("play loop", &format!("{forgets}\nplay loop")));
    folder.run("zxkit test moth.zx --machine plus2a").succeeds();
    let message = folder.run("zxkit test moth.zx").fails();
    assert!(message.contains("half drawn") && message.contains("on: a Pentagon"), "{message}");

    // An expectation that holds only on a 48K does not hide it.
    let tuneful = "tune air { loops; voice \"A4\" }\n".to_owned() + &folder.text("moth.zx");
    let budget = "expect smooth; expect at most 4200 T-states;";
    folder.write(
        "tune.zx",
        tuneful.replace("play loop", "tune air; play loop").replace("expect smooth;", budget),
    );
    assert!(folder.run("zxkit test tune.zx --machine pentagon").fails().contains("the work has"));
    assert!(folder.run("zxkit test tune.zx").fails().contains("on: a Pentagon"));

    // What it suggests runs, and so does the monkey's key file.
    let (_, options) = message.split_once("to see it: zxkit run ").unwrap();
    assert!(options.contains("--machine pentagon"), "{options}");
    folder.run(&format!("zxkit run {options} --headless --screenshot seen.png")).succeeds();
    folder.run("zxkit monkey moth.zx --machine pentagon --seeds 1 --ticks 100").fails();
    assert!(folder.text("failures/moth-flicker.keys").starts_with("machine pentagon\n"));
    folder.run("zxkit monkey moth.zx --keys failures/moth-flicker.keys").fails();
    folder.run("zxkit monkey moth.zx --keys failures/moth-flicker.keys --machine 128k").succeeds();
}

#[test]
fn every_model_is_profiled_and_shown_but_only_two_have_snapshots_and_lockstep() {
    let flashing =
        " org $8000\n call $0DAF\n ld a,$8A\n ld ($5800),a\n ld a,4\n out ($FE),a\n jr $";
    let folder = Folder::with("flashing.asm", flashing);
    let pictures = |machine: &str| {
        let picture = |frames| {
            let options = format!("--headless --frames {frames} --screenshot a.png {machine}");
            folder.run(&format!("zxkit run flashing.asm {options}")).succeeds();
            folder.read("a.png")
        };
        BTreeSet::from([8, 24].map(picture))
    };
    let on_48k = pictures("");
    assert_eq!(on_48k.len(), 2);
    for &model in Model::ALL {
        let machine = format!("--machine {}", model.name());
        let profile = folder.run(&format!("zxkit profile fly --frames 5 {machine}")).succeeds();
        assert!(profile.contains(&model.to_string()), "{profile}");
        assert!(pictures(&machine) == on_48k, "{model}");
    }
    assert!(
        folder.run("zxkit test fly --machine plus2a --lockstep").fails().contains("one engine")
    );
    assert_eq!(folder.run("zxkit build fly -o a.z80 --machine pentagon").status, Some(2));
}

#[test]
fn a_program_that_needs_a_128k_is_said_to() {
    const HINT: &str = "try `--machine 128k`";
    let (folder, _) = snapshot_of(" ld sp,$9000\n ld bc,$7FFD\n ld a,$13\n out (c),a");
    folder.write("it.test", "test \"t\" { run 2 frames; expect byte(0) = 0 }");
    let run = "zxkit run it.asm --headless --frames 2";
    for command in [run, "zxkit test it.asm"] {
        assert!(folder.run(command).stderr.contains(HINT), "{command}");
        for machine in ["48k", "128k"] {
            assert!(!folder.run(&format!("{command} --machine {machine}")).stderr.contains(HINT));
        }
    }
    assert!(!folder.run("zxkit run fly --headless --frames 2").stderr.contains(HINT));

    let tape_of = |line: &[u8]| {
        Tape::basic("it", &[&[0, 10, line.len() as u8, 0][..], line].concat(), Some(10)).unwrap()
    };
    // OUT VAL "32765",VAL "17" : LOAD ""CODE
    folder.write("short.tap", tape_of(b"\xDF\xB0\"32765\",\xB0\"17\":\xEF\"\"\xAF\r").to_tap());
    assert!(folder.run("zxkit run short.tap --headless --frames 2").fails().contains(HINT));

    let [play, print] = [b"\xA4\"abc\"\r", b"\xF5\"\xA4bc\"\r"].map(|line| tape_of(line).to_tzx());
    let with_hardware = |verdict| [&print[..], &[0x33, 1, 0, 1, verdict]].concat();
    for (tape, is_hinted) in [(play, true), (with_hardware(3), true), (with_hardware(0), false)] {
        folder.write("it.tzx", tape);
        let ran = folder.run("zxkit run it.tzx --headless --frames 2");
        assert_eq!((ran.status, ran.stderr.contains(HINT)), (Some(0), is_hinted), "{ran:?}");
    }
}

#[test]
fn a_mouse_is_read_only_once_it_has_been_found() {
    let folder = Folder::with("game.zx", NO_MOUSE);
    folder.run("zxkit test game.zx").succeeds();
    folder.run("zxkit monkey game.zx --seeds 1 --ticks 300").succeeds();

    let trusts = "asm {\n ld a,1\n ld (has_mouse),a\n}\n if pressed fire";
    folder.write("game.zx", NO_MOUSE.replace("if pressed fire", trusts));
    for command in ["zxkit test game.zx", "zxkit monkey game.zx --seeds 1 --ticks 300"] {
        let message = folder.run(command).fails();
        assert!(message.contains("a mouse that is not fitted"), "{message}");
        assert!(message.contains("--allow floating-bus"), "{message}");
    }
    folder.write("fitted.keys", "mouse 0, 0\nrun 300 ticks\n");
    folder.run("zxkit monkey game.zx --keys fitted.keys").succeeds();
    folder.write("game.zx", folder.text("game.zx").replace("run 300", "mouse 0, 0; run 300"));
    folder.run("zxkit test game.zx").succeeds();
}
