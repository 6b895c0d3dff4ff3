//! Long tests, and what a failed one shows.

use zxkit_emulator::Model;

use crate::support::{Game, passes_its_tests};

const GAME: &str = r##"
tile wall "#" { solid }
tile gem "g" { }
var ticks: number
var last_room = 1
var last_tile = 1
var foe: Ghost
actor Ghost { at most 2; move left }
actor Pinky like Ghost { }
room hall { map { "#" }; Ghost at 99, 9; Ghost at 99, 19; Pinky at 99, 29; ticks = ticks + 1 }
room cellar { }
"##;

fn failure(steps: &str) -> String {
    let verdict =
        Game::new(&format!("{GAME}test \"t\" {{ {steps} }}")).verdict_on(Model::Spectrum48);
    verdict.expect_err("the test should fail")
}

#[test]
fn a_failure_shows_things_by_their_names() {
    for (steps, shown) in [
        ("expect room = cellar", "is hall"),
        ("expect last_room = cellar", "is hall"),
        ("expect tile(4, 4) = gem", "is wall"),
        ("expect tile(12, 4) is solid", "is empty"),
        ("expect last_tile = gem", "is wall"),
        ("foe = Ghost[2]; expect foe is Pinky", "is Ghost[2]"),
        ("foe = Pinky; expect foe = Ghost[1]", "is Pinky"),
        ("expect foe", "is nobody"),
        ("run 1 tick; expect Ghost.heading = up", "is left"),
    ] {
        let failure = failure(steps);
        assert!(failure.lines().any(|line| line.ends_with(shown)), "{failure}");
    }
}

#[test]
fn a_thousand_expects_run_and_the_last_is_judged() {
    let step =
        |tick| format!("run 1 tick; expect ticks = {tick} and Ghost.y = 9 and room = hall\n");
    let steps: String = (1..=1000).map(step).collect();
    passes_its_tests(&format!("{GAME}test \"t\" {{ {steps} }}"));
    assert!(failure(&format!("{steps} expect ticks = 0")).contains("is 1000"));
}
