//! What a game runs out of is a fault with a name, in a test and under the monkey.

use zxkit_emulator::{Loader, Model};
use zxkit_game::labels;
use zxkit_playtest::{FaultKind, find_faults, random_keys};

use crate::support::{Game, passes_its_tests, run_ticks};

const NEST: &str = "actor Bat { PROPERTY }\nroom cave { every 2 { spawn Bat at 9, 9 } }";

fn failure(text: &str) -> String {
    Game::new(text).verdict_on(Model::Spectrum48).expect_err("the test should fail")
}

#[track_caller]
fn runs_short(game: &str, complaint: &str, remedy: &str) {
    let failure = failure(&format!("{game}\ntest \"t\" {{ run 60 ticks; expect true = 1 }}"));
    assert!(failure.contains(complaint) && failure.contains(remedy), "{failure}");

    let Game { build, .. } = Game::new(game);
    let spectrum = Loader::instant(Model::Spectrum48, build.tape()).unwrap();
    let faults = find_faults(&build, &random_keys(&build, 1, 60), spectrum).unwrap();
    let shortage = faults.iter().find(|it| it.kind == FaultKind::Shortage).expect("a shortage");
    assert!(shortage.complaint.contains(complaint) && shortage.complaint.contains(remedy));
}

#[test]
fn a_pool_that_the_author_has_not_sized() {
    runs_short(&NEST.replace("PROPERTY", ""), "a `Bat` was not spawned", "`at most 16`");
    let gun = "bullet Shot { }\nroom range { fire Shot right from 9, 9 }";
    runs_short(gun, "a `Shot` was not fired", "`at most 16`");
}

#[test]
fn a_loop_that_waits_for_room_does_not_hang() {
    let game = "var wanted = 50\nactor Rock { }\n\
        room space { while count(Rock) < wanted { spawn Rock at 9, 9 } }";
    runs_short(game, "a `Rock` was not spawned", "`at most 16`");
}

#[test]
fn a_pool_that_the_author_has_sized_may_fill() {
    let test = "\ntest \"t\" { run 60 ticks; expect count(Bat) = 8 }";
    passes_its_tests(&(NEST.replace("PROPERTY", "at most 8") + test));
}

#[test]
fn a_pool_that_a_test_fills_itself_explains_its_failure_and_hides_no_later_one() {
    let game = NEST.replace("PROPERTY", "") + "\ntest \"t\" { repeat 9 { spawn Bat at 9, 9 }; ";
    let explained = failure(&format!("{game} expect count(Bat) = 9 }}"));
    assert!(explained.contains("does not hold") && explained.contains("was not spawned"));
    let later = failure(&format!("{game} run 9 ticks; expect count(Bat) = 8 }}"));
    assert!(later.contains("after tick 2, a `Bat` was not spawned"), "{later}");
}

const PAINTER: &str = r##"
tile paint "p" { paper red }
tile gem "g" { collectable }
var gems
actor You { body 8, 8; travels; on touch gem { gems = gems + 1 } }
room studio {
  map { "g" }
  You at 4, 4
  for i = 0 to 99 { tile(8 * (i mod 25), 100 + 8 * (i / 25)) = paint }
  wait 3
  restart room
}"##;

#[test]
fn a_list_of_writes_that_is_full() {
    runs_short(PAINTER, "a tile that a script wrote was forgotten", "`remembers 256 changes`");
    let test = "test \"t\" { run 60 ticks; expect gems = 1 }";
    passes_its_tests(&format!("game {{ remembers 256 changes }}{PAINTER}\n{test}"));
}

#[test]
fn a_full_list_brings_no_gem_back() {
    let game = Game::new(PAINTER);
    let mut session = game.start(Model::Spectrum48);
    run_ticks(&mut session, 20);
    assert_ne!(session.spectrum.peek(game.address(labels::writes_were_lost)), 0);
    assert_eq!(session.spectrum.peek(game.address("var.gems")), 1);
}

#[test]
fn writes_to_fixed_places_are_counted() {
    let writes: String =
        (0..100).map(|it| format!("tile({}, {}) = paint\n", it % 25 * 8, it / 25 * 8)).collect();
    passes_its_tests(&format!(
        "tile paint \"p\" {{ }}\nroom studio {{ on key Space {{ {writes} }} }}\n\
         test \"t\" {{ hold Space; run 1 tick; restart room; expect count(paint) = 100 }}"
    ));
}

#[test]
fn the_eighty_first_segment() {
    let game = "actor Node { links 9; at most 20 }\nroom field {\n\
        for i = 1 to 20 { spawn Node at 10 * i, 9 }\n\
        for i = 1 to 20 { for j = 1 to 20 { tell Node[i] { link to Node[j] taking 9 } }; wait 1 }\n\
        wait 999 }";
    runs_short(game, "all the game's segments are in use", "there are at most 80");
}

#[test]
fn searches_that_are_used_up() {
    let hounds: String =
        (1..=5).map(|it| format!("Hound at 9, 9 with den = ({}, 180)\n", 40 * it)).collect();
    let game = format!("actor Hound {{ var den: place; route den }}\nroom moor {{\n{hounds}}}");
    runs_short(&game, "an actor was given no route", "`remembers 8 routes`");
    let test = "test \"t\" { run 60 ticks; expect Hound[5].x > 9 }";
    passes_its_tests(&format!("game {{ remembers 8 routes }}\n{game}\n{test}"));
}
