//! `--start-in`.

use crate::support::{Folder, Window, wait_until};

const CASTLE: &str = r###"game "Castle" { paper black; ink white; border black }
actor You { sprite { "#" }; speed 1; controls; travels }
actor Bat { sprite { "##" } }
screen title { when pressed fire { enter gate } }
room gate { You at 10, 20; exit right to hall }
room hall { Bat at 70, 80; exit right to tower }
room tower { You at 100, 50; Bat at 30, 40; state lit { border green } }
"###;

fn castle() -> Folder {
    let folder = Folder::new();
    folder.write("castle.zx", CASTLE);
    folder
}

/// Who is where after the first tick, and what was said on the way.
fn first_tick(folder: &Folder, options: &str) -> (Vec<String>, String) {
    let ran = folder.run(&format!("zxkit run castle.zx --headless --trace t.csv {options}"));
    assert_eq!(ran.status, Some(0), "{}", ran.stderr);
    let trace = folder.text("t.csv");
    let rows = trace.lines().filter_map(|row| row.strip_prefix("1,")?.rsplit_once(','));
    (rows.map(|(place, _state)| place.to_owned()).collect(), ran.stderr)
}

#[test]
fn a_game_starts_in_a_late_room_and_its_saved_keys_do_too() {
    let folder = castle();
    assert!(first_tick(&folder, "--frames 50").0.is_empty());
    for options in [
        "--frames 50 --start-in TOWER --save-keys tower.keys",
        "--keys tower.keys",
        "--tick 1 --start-in tower --machine 128k",
    ] {
        let (actors, messages) = first_tick(&folder, options);
        assert_eq!(actors, ["You,1,100,50", "Bat,1,30,40"], "{options}");
        assert_eq!(messages, "", "{options}");
    }
}

#[test]
fn a_room_that_would_have_no_player_draws_a_warning_but_a_screen_does_not() {
    let (actors, messages) = first_tick(&castle(), "--frames 50 --start-in hall");
    assert_eq!(actors, ["Bat,1,70,80"]);
    assert!(messages.starts_with("warning: `hall` places no actor that `travels`"), "{messages}");
    assert_eq!(first_tick(&castle(), "--frames 50 --start-in title").1, "");
    for command in ["monkey castle.zx --seeds 1 --ticks 9", "profile castle.zx --frames 50"] {
        let ran = castle().run(&format!("zxkit {command} --start-in HALL"));
        assert!(ran.stderr.contains("places no actor that `travels`"), "{command}");
    }
}

#[test]
fn a_start_that_does_not_suit_the_program_is_refused() {
    let folder = castle();
    folder.run("zxkit build castle.zx").succeeds();
    let run = |options| folder.run(&format!("zxkit run --headless --frames 1 {options}"));
    for (options, complaint) in [
        ("castle.zx --start-in towre", "did you mean `tower`?"),
        ("castle.zx --start-in nowhere", "`hall` or `tower`"),
        ("castle.tap --start-in tower", "only a game's source has rooms"),
        ("castle.zx --test one --tests castle.test", "`--tests` is for a tape or assembly"),
        ("castle.tap --test one --seed 3", "`--seed` needs a game's source"),
    ] {
        let message = run(options).fails();
        assert!(message.contains(complaint), "{options}: {message}");
    }
    for options in ["castle.zx --start-in hall --keys a", "castle.zx --start-in hall --test a"] {
        assert_eq!(run(options).status, Some(2), "{options}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_new_build_stays_in_that_room() {
    let folder = castle();
    let window = Window::open(&folder, "zxkit run castle.zx --watch --start-in tower --scale 2");
    let shows = |colour: u32| window.picture().pixels().contains(&colour);
    wait_until("the tower is up", || shows(0x00D700));
    folder.write("castle.zx", CASTLE.replace("green", "red"));
    wait_until("the new build is there", || shows(0xD70000));
    window.quit().succeeds();
}
