//! `zxkit test` on games.

use rayon::prelude::*;
use zxkit_emulator::Picture;
use zxkit_game::examples;

use crate::support::{DOT, Folder, command_to_see};

const TESTS: &str = "
test \"stays\" { run 3 ticks; expect Dot.x = 128 }
test \"drifts\" { run 3 ticks; expect Dot.x = 130 }";

const DICE: &str = r##"
var roll
var steps
actor Dot { sprite { "#" }; controls; if pressed right { steps = steps + 1 } }
actor Gnat { sprite { "#" }; move random(3) - 1, random(3) - 1 }
screen title { on key Space { start game } }
room space { Dot at 128, 96; Gnat at 50, 50; on enter { roll = random(4) } }
room attic { Dot at 20, 30 }
"##;

fn folder_with(game: &str, tests: &str) -> Folder {
    Folder::with("dot.zx", game.to_owned() + tests)
}

#[test]
fn every_example_passes_its_tests_in_lockstep_on_both_machines() {
    let runs: Vec<_> = examples::names().flat_map(|name| [(name, "48k"), (name, "128k")]).collect();
    runs.into_par_iter().with_max_len(1).for_each(|(name, machine)| {
        let line = format!("zxkit test {name} --machine {machine} --lockstep");
        let said = Folder::new().run(&line).succeeds();
        assert!(said.starts_with("ok ") && said.ends_with(" 0 failed\n"), "{line}: {said}");
    });
}

#[test]
fn a_failed_test_shows_the_line_the_tick_and_the_value() {
    let ran = folder_with(DOT, TESTS).run("zxkit test dot.zx");
    assert_eq!(ran.stdout, "ok      stays (3 ticks)\nFAILED  drifts\n1 passed, 1 failed\n");
    let message = ran.fails();
    for part in ["dot.zx:10:", "after tick 3", "is 128"] {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn a_failure_leaves_a_screenshot_and_a_command_that_goes_to_its_tick() {
    let test = "test \"lost\" with seed 9 { start in space; hold P; run 7; expect Dot.x = 0 }";
    let folder = folder_with(DICE, test);
    let message = folder.run("zxkit test dot.zx").fails();
    let command = command_to_see(&message);
    assert_eq!(command, "zxkit run dot.zx --test lost --seed 9 --tick 7");
    folder.run(&format!("{command} --headless --screenshot then.scr")).succeeds();
    // A screen's file is known by its contents.
    folder.write("then.png", folder.read("then.scr"));
    folder.write("dot.zx", DICE.to_owned() + &test.replace("Dot.x = 0", "screen \"then.png\""));
    folder.run("zxkit test dot.zx").succeeds();
    folder.run("zxkit test dot.zx --seeds 10 --failures other").fails();
    folder.write("then.png", folder.read("failures/dot-1-lost.png"));
    folder.run("zxkit test dot.zx").succeeds();
}

#[test]
fn a_name_chooses_tests_and_choosing_none_is_a_failure() {
    let folder = folder_with(DOT, TESTS);
    assert!(folder.run("zxkit test dot.zx STAY").succeeds().ends_with("1 passed, 0 failed\n"));
    assert!(folder.run("zxkit test dot.zx jumps").fails().contains("no test has `jumps`"));
    folder.write("dot.zx", DOT);
    assert!(folder.run("zxkit test dot.zx").fails().contains("this game has no tests"));
}

#[test]
fn a_test_starts_in_any_room_or_on_the_title_screen() {
    let tests = r#"
        test "attic" { start in attic; expect Dot.x = 20 }
        test "title" {
          start in title; run 2; expect room = title
          hold Space; run until room = space within 2
        }"#;
    folder_with(DICE, tests).run("zxkit test dot.zx").succeeds();
}

#[test]
fn a_seed_of_a_test_is_the_same_as_that_of_a_game() {
    let test = |seeds| format!("test \"dice\" {seeds} {{ run 1; expect roll <> 2 }}");
    let fails = |seed: &u16| {
        let folder = folder_with(&format!("game {{ seed {seed} }}{DICE}"), &test(""));
        folder.run("zxkit test dot.zx").status == Some(1)
    };
    let unlucky: Vec<_> = (1..=8).filter(fails).map(|seed| seed.to_string()).collect();
    assert!((1..8).contains(&unlucky.len()));
    let line = format!("FAILED  dice ({} of 8 seeds: {})\n", unlucky.len(), unlucky.join(", "));
    for (seeds, option) in [("with seeds 1 to 8", ""), ("with seed 500", "--seeds 1-8")] {
        let ran = folder_with(DICE, &test(seeds)).run(&format!("zxkit test dot.zx {option}"));
        assert!(ran.stdout.starts_with(&line), "{}", ran.stdout);
        assert!(ran.fails().contains(&format!("--seed {} ", unlucky[0])));
    }
}

#[test]
fn a_screen_is_stored_only_when_it_is_accepted() {
    let test =
        |ticks| format!("test \"look\" {{ hold P; run {ticks}; expect screen \"s/a.png\" }}");
    let folder = folder_with(DOT, &test(2));
    assert!(folder.run("zxkit test dot.zx").fails().contains("`--accept`"));
    assert!(!folder.path("s").exists());
    folder.run("zxkit test dot.zx --accept").succeeds();
    folder.run("zxkit test dot.zx --lockstep").succeeds();
    let first = folder.read("s/a.png");

    folder.write("dot.zx", DOT.to_owned() + &test(3));
    let message = folder.run("zxkit test dot.zx").fails();
    assert!(message.contains("2 pixels differ from `s/a.png`, the first at 132, 96"), "{message}");
    folder.write("dot.zx", DOT.to_owned() + &test(3).replace('}', "; expect Dot.x = 0 }"));
    folder.run("zxkit test dot.zx --accept").fails();
    folder.write("dot.zx", DOT.to_owned() + &test(2) + &test(3).replace("look", "other"));
    assert!(folder.run("zxkit test dot.zx --accept").fails().contains("an earlier test"));
    assert_eq!(folder.read("s/a.png"), first);

    folder.write("dot.zx", DOT.to_owned() + &test(3));
    folder.run("zxkit test dot.zx --accept").succeeds();
    assert_ne!(folder.read("s/a.png"), first);
}

#[test]
fn a_screen_can_be_a_screenshot_but_not_any_picture() {
    let folder = folder_with(DOT, "test \"look\" { run 5; expect screen \"a.png\" }");
    folder.run("zxkit run dot.zx --headless --frames 30 --screenshot a.png").succeeds();
    folder.run("zxkit test dot.zx").succeeds();
    folder.write("a.png", Picture::from_fn(8, 8, |_, _| [0; 3]).to_png());
    assert!(folder.run("zxkit test dot.zx").fails().contains("is 8 by 8"));
    folder.write("a.png", "words");
    assert!(folder.run("zxkit test dot.zx").fails().contains("`a.png` cannot be used"));
}

#[test]
fn a_budget_counts_the_work_of_a_tick_and_not_its_waiting() {
    let work = |nops: usize| -> u64 {
        let game = format!("room space {{ asm {{\n{} }} }}", " nop\n".repeat(nops));
        let folder =
            folder_with(&game, "test \"fast\" { run 2; expect at most 1 T-states; run 1 }");
        let message = folder.run("zxkit test dot.zx").fails();
        message.split("has taken ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
    };
    let least = work(1);
    assert!(least < 5000, "{least}");
    assert_eq!(work(101), least + 400);
}

#[test]
fn a_key_file_becomes_a_test_that_notices_a_change() {
    let folder = folder_with(DICE, "");
    let keys = "machine 128k\nrun 3 ticks\nhold Space\nrun 2 ticks\nrelease Space\nhold P\n";
    folder.write("walk.keys", format!("{keys}mouse 3, 4, left\nrun 9 ticks\n"));
    let test = folder.run("zxkit test dot.zx --from-keys walk.keys").succeeds();
    for line in ["test \"walk\" {", "start in title", "expect steps = 9", "expect Dot.x = 137"] {
        assert!(test.contains(line), "{test}");
    }
    folder.write("dot.zx", DICE.to_owned() + &test);
    folder.run("zxkit test dot.zx").succeeds();
    folder.write("dot.zx", DICE.replace("controls", "speed 2; controls") + &test);
    assert!(folder.run("zxkit test dot.zx").fails().contains("is 146"));
}
