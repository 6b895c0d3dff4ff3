//! The saved moment and the room, in a new build.

use zxkit_emulator::{Key, Model, Spectrum};
use zxkit_playtest::Keys;

use super::{example, game, machine, play, start};
use crate::run::Return;
use crate::{Program, Run};

const HOUSE: &str = r##"var score: number
var marks[3]
actor You {
  sprite { "#" }; speed 2; controls; travels
  var breath = 200
  every 1 { breath = breath - 1; score = score - 3; marks[2] = x }
}
actor Cat { sprite { "#" }; move 1, 0 }
room hall { You at 9, 9; when pressed fire { enter yard at 100, 50 } }
room yard { Cat at 20, 150 }"##;

fn hold(run: &mut Run, name: &str, ticks: usize) {
    let mut set_input = |spectrum: &mut Spectrum| {
        *spectrum.input() = Default::default();
        spectrum.input().set(Key::named(name).unwrap(), true);
    };
    (0..ticks).for_each(|_| _ = run.step(&mut set_input).unwrap());
}

fn walk_into_yard(program: &Program) -> Run<'_> {
    let mut run = start(program, Model::Spectrum48, &Keys::default());
    [("A", 5), ("Space", 3), ("P", 10)].iter().for_each(|it| hold(&mut run, it.0, it.1));
    run
}

/// The room with the variables, and then each actor.
fn told(run: &Run) -> Vec<String> {
    let monitor = run.monitor.as_ref().unwrap();
    let (inspector, memory) = (&monitor.inspector, &monitor.tick_end.as_ref().unwrap().memory);
    let actors = inspector.actors(memory).into_iter();
    let actors =
        actors.map(|it| format!("{} {},{} {:?}", it.kind, it.view.x, it.view.y, it.variables));
    let game = format!("{} {:?}", inspector.room(memory).unwrap(), inspector.variables(memory));
    [game].into_iter().chain(actors).collect()
}

fn rebuilt<'p>(program: &'p Program, old: &Run) -> Run<'p> {
    Run::start_in(program, Model::Spectrum48, &old.resume_point().unwrap()).unwrap()
}

#[test]
fn the_same_keys_lead_back_if_the_change_does_not_touch_the_player() {
    let (old, new) = (game(HOUSE), game(&HOUSE.replace("move 1, 0", "move 2, 0; ink red")));
    let run = walk_into_yard(&old);
    let Return::Replayed(there) = rebuilt(&new, &run).return_to(&run.bookmark()).unwrap() else {
        panic!("it was not replayed")
    };
    assert!(told(&run)[0].starts_with("yard"));
    assert_eq!(told(&there)[..2], told(&run)[..2]);
    assert_eq!(told(&there), told(&walk_into_yard(&new)));
    assert_ne!(told(&there)[2], told(&run)[2]);
}

#[test]
fn otherwise_the_player_and_the_variables_are_put_back_and_that_can_be_saved_too() {
    let faster = format!("var first = 7\n{}", HOUSE.replace("speed 2", "speed 3"));
    let (old, new) = (game(HOUSE), game(&faster));
    let run = walk_into_yard(&old);
    let Return::Placed(mut there) = rebuilt(&new, &run).return_to(&run.bookmark()).unwrap() else {
        panic!("it was not placed")
    };
    assert_eq!(told(&there)[0], told(&run)[0].replacen('[', r#"[("first", "7"), "#, 1));
    assert_eq!(told(&there)[1], told(&run)[1]);

    hold(&mut there, "Q", 6);
    assert_ne!(told(&there)[1], told(&run)[1]);
    let Return::Replayed(mut again) = there.return_to(&there.bookmark()).unwrap() else {
        panic!("it was not replayed")
    };
    assert!(machine(&mut again) == machine(&mut there));
}

#[test]
fn a_player_that_does_not_travel_is_put_back_too() {
    let text = r##"actor You { sprite { "#" }; speed 2; controls }; room hall { You at 9, 9 }"##;
    let (old, new) = (game(text), game(&text.replace("speed 2", "speed 1")));
    let mut run = start(&old, Model::Spectrum48, &Keys::default());
    hold(&mut run, "P", 11);
    let Return::Placed(there) = rebuilt(&new, &run).return_to(&run.bookmark()).unwrap() else {
        panic!("it was not placed")
    };
    assert_eq!(told(&there)[1], "You 27,9 []");
    assert_eq!(told(&run)[1], "You 27,9 []");
}

#[test]
fn an_unchanged_game_or_tape_comes_back_to_the_byte() {
    let caverns = example("caverns");
    let tape = Program::of_medium(String::new(), caverns.medium().clone(), [("start", 0); 0]);
    for program in [&caverns, &tape] {
        let mut run = start(program, Model::Spectrum128, &Keys::default());
        play(&mut run, 5, 120);
        let Return::Replayed(mut there) = run.return_to(&run.bookmark()).unwrap() else {
            panic!("it was not replayed")
        };
        assert!(machine(&mut there) == machine(&mut run));
    }
}

#[test]
fn a_half_written_source_loses_neither_the_room_nor_the_stops() {
    let half = HOUSE.split("; when pressed").next().unwrap().replace("marks", "pegs") + " }";
    let (whole, half) = (game(HOUSE), game(&half));
    let mut run = walk_into_yard(&whole);
    run.watch("marks").unwrap();
    let mut between = rebuilt(&half, &run);
    assert_eq!(between.take_stops(&run.stops), ["marks"]);
    assert!(matches!(between.return_to(&run.bookmark()), Ok(Return::Lost(room)) if room == "yard"));

    let mut after = rebuilt(&whole, &between);
    assert!(after.take_stops(&between.stops).is_empty());
    assert_eq!(after.stops.watchpoints, run.stops.watchpoints);
    assert!(told(&after)[0].starts_with("yard") && told(&after)[1].starts_with("You 100,50"));
}

#[test]
fn an_example_plays_on_from_where_it_is_put_back() {
    for name in ["caverns", "muncher", "armada", "orchard"] {
        let (program, mut keys) = (example(name), Keys::default());
        keys.room = program.game().map(|game| game.first_room().to_owned());
        let mut run = start(&program, Model::Spectrum48, &keys);
        run.run_to_tick(100).unwrap();
        hold(&mut run, "P", 12);
        let monitor = run.monitor.as_ref().unwrap();
        let (inspector, then) = (&monitor.inspector, &monitor.tick_end.as_ref().unwrap().memory);
        let situation = inspector.situation(then).unwrap();
        let mut there = Run::start_in(&program, Model::Spectrum48, &situation).unwrap();
        assert!(inspector.is_in(&situation, &there.spectrum.scratch().memory), "{name}");
        hold(&mut there, "0", 3);
        assert_eq!(there.now().ticks, 3, "{name}");
        assert_eq!(told(&there)[1], told(&run)[1], "{name}");
    }
}
