pub mod banks;
mod budget;
mod rebuilt;

use zxkit_emulator::{Key, Model, Spectrum};
use zxkit_formats::Registers;
use zxkit_game::inspect::{Figure, Overlay};
use zxkit_game::{examples, labels};
use zxkit_playtest::Keys;
use zxkit_source::{MemoryFiles, Sources};

use super::{Run, Stop};
use crate::Program;

fn example(name: &str) -> Program {
    let (files, mut sources) = (examples::files(), Sources::default());
    let file = sources.load(&files, &examples::path(name).unwrap()).unwrap();
    Program::of_game(zxkit_game::build(&mut sources, file, &files).unwrap(), &sources)
}

pub fn game(text: &str) -> Program {
    let mut sources = Sources::default();
    let file = sources.add("game.zx", text);
    let build = zxkit_game::build(&mut sources, file, &MemoryFiles::default());
    Program::of_game(build.unwrap_or_else(|it| panic!("{}", it[0].render(&sources))), &sources)
}

pub fn start<'p>(program: &'p Program, model: Model, keys: &Keys) -> Run<'p> {
    let mut run = Run::new(program, program.load(model).unwrap(), keys).unwrap();
    run.start_monitor();
    run
}

/// Takes steps with the keys and the mouse that `seed` gives.
fn play(run: &mut Run, seed: u64, steps: usize) {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut set_input = |spectrum: &mut Spectrum| {
        let name = random.choice(["0", "Q", "A", "O", "P", "Space"]).unwrap();
        spectrum.input().set(Key::named(name).unwrap(), random.bool());
        spectrum.mouse().move_by(random.i32(-1..=1), random.i32(-1..=1));
    };
    (0..steps).for_each(|_| assert_eq!(run.step(&mut set_input).unwrap(), None));
}

fn machine(run: &mut Run) -> (u64, Registers, Vec<u8>) {
    run.spectrum.compare_engines().unwrap();
    (run.spectrum.time(), run.spectrum.registers(), run.spectrum.scratch().memory)
}

fn replay(run: &Run, model: Model) -> (u64, Registers, Vec<u8>) {
    let mut sources = Sources::default();
    let file = sources.add("played.keys", &run.keys().to_string());
    let keys = Keys::parse(&sources, file, run.program.game()).unwrap();
    let mut again = start(run.program, model, &keys);
    again.run_to_end_of_keys(10_000).unwrap();
    machine(&mut again)
}

#[test]
fn a_replay_and_a_rewind_with_the_same_keys_give_the_same_memory() {
    // At its rate of 25, the game goes back over 30 seconds.
    let caverns = example("caverns");
    let tape =
        Program::of_medium(String::new(), example("squadron").medium().clone(), [("start", 0); 0]);
    for (program, model, steps) in
        [(&caverns, Model::Spectrum48, 760), (&tape, Model::Spectrum128, 150)]
    {
        let mut run = start(program, model, &Keys::default());
        play(&mut run, 1, 90);
        let middle = machine(&mut run);
        play(&mut run, 2, steps);
        let end = machine(&mut run);
        assert!(replay(&run, model) == end, "the replay on a {model}");

        run.step_back(steps).unwrap();
        assert!(machine(&mut run) == middle, "the rewind on a {model}");
        run.play_on();
        play(&mut run, 3, 60);
        let (other, saved) = (machine(&mut run), run.save());
        assert!(replay(&run, model) == other, "the replay of other keys on a {model}");

        run.step_back(60).unwrap();
        run.play_on();
        play(&mut run, 2, steps);
        assert!(machine(&mut run) == end, "the same keys after a rewind on a {model}");
        run.restore(&saved).unwrap();
        assert!(machine(&mut run) == other, "the saved moment on a {model}");
    }
}

#[test]
fn each_step_back_undoes_one_step_or_instruction() {
    let fly = example("fly");
    let mut run = start(&fly, Model::Spectrum48, &Keys::default());
    play(&mut run, 4, 40);
    let mut passed = Vec::new();
    for seed in 0..15 {
        passed.push(machine(&mut run));
        play(&mut run, seed, 1);
    }
    for _ in 0..10 {
        passed.push(machine(&mut run));
        run.step_instruction(&mut |_| {}).unwrap();
    }
    for (index, earlier) in passed.iter().enumerate().rev() {
        if index < 15 { run.step_back(1) } else { run.step_instruction_back() }.unwrap();
        assert!(machine(&mut run) == *earlier, "moment {index}");
    }
}

const BEE: &str = r#####"var score: number = -3
template hop { dx 1 2 3 4; dy -1 -1 1 1 }
actor Bee {
  sprite { "####"; "####" }
  var stings: fraction = 1.5
  state fly {
    play hop mirrored
    score = score + 1
  }
}
room hive { Bee at 100, 50 }"#####;

#[test]
fn the_inspector_reads_variables_bodies_and_templates() {
    let bee = game(BEE);
    let mut run = start(&bee, Model::Spectrum48, &Keys::default());
    run.run_to_tick(2).unwrap();
    let monitor = run.monitor.as_ref().unwrap();
    let (inspector, memory) = (&monitor.inspector, &monitor.tick_end.as_ref().unwrap().memory);
    assert_eq!(inspector.room(memory), Some("hive"));
    assert_eq!(inspector.variables(memory), [("score", "-3".to_owned())]);
    let actor = &inspector.actors(memory)[0];
    assert_eq!(actor.variables, [("stings", "1.5".to_owned())]);
    assert_eq!(actor.body, Figure::Box([95, 47], [98, 48]));
    let playing = actor.template.as_ref().unwrap();
    assert_eq!((playing.name, playing.steps_taken), ("hop", 2));
    assert_eq!(playing.path, [[100, 50], [99, 49], [97, 48], [94, 49], [90, 50]]);
}

#[test]
fn a_game_stops_at_a_line_and_at_a_write_to_a_variable() {
    let bee = game(BEE);
    let mut run = start(&bee, Model::Spectrum48, &Keys::default());
    let next_stop = |run: &mut Run| (0..50).find_map(|_| run.run_frame(&mut |_| {}).unwrap());
    run.break_at("line 8").unwrap();
    assert!(matches!(next_stop(&mut run), Some(Stop::Breakpoint(_))));
    assert_eq!(run.now().ticks, 3);
    run.watch("score").unwrap();
    let Some(Stop::Write(write)) = next_stop(&mut run) else { panic!("it did not stop") };
    assert_eq!(
        (bee.describe(write.address).as_str(), write.old, write.new),
        ("var.score", 253, 254)
    );
    run.clear(|_, _| true);
    run.break_at(labels::on_interrupt).unwrap();
    assert!(matches!(next_stop(&mut run), Some(Stop::Interrupt(_))));
    assert!(run.break_at("line 11").unwrap_err().message().ends_with("the nearest that does is 8"));
}

#[test]
fn overlays_show_a_line_of_sight_a_route_and_a_probe() {
    let yard = game(
        r#####"tile wall "#" { solid }
        actor You { sprite { "#" }; move 1, 0 }
        actor Dog { sprite { "#" }; speed 0.25; route You }
        actor Owl { sprite { "#" }; sight 48; var saw; if sees You { saw = 1 } }
        room yard {
          map { "..#....#"; "..#....#"; ".......#" }
          Dog at 4, 4; You at 55, 4; Owl at 40, 20
        }"#####,
    );
    let mut run = start(&yard, Model::Spectrum48, &Keys::default());
    run.run_to_tick(40).unwrap();
    let tick_end = run.monitor.as_ref().and_then(|it| it.tick_end.as_ref()).unwrap();
    let seen = |overlay| {
        let sightings = tick_end.sightings.iter().map(|it| &it.sighting);
        Vec::from_iter(
            sightings.filter(|it| it.overlay == overlay).map(|it| (&it.figure, it.found)),
        )
    };
    assert!(
        seen(Overlay::Probes).contains(&(&Figure::Box([56, 4], [56, 4]), true)),
        "{:?}",
        seen(Overlay::Probes)
    );
    let [(Figure::Path(line), true)] = seen(Overlay::Sight)[..] else {
        panic!("{:?}", seen(Overlay::Sight))
    };
    assert!(line.contains(&[40, 20]) && line.contains(&[55, 4]), "{line:?}");
    let [(Figure::Path(route), _)] = seen(Overlay::Routes)[..] else {
        panic!("{:?}", seen(Overlay::Routes))
    };
    assert!(route.contains(&[20, 20]) && route.ends_with(&[[52, 4]]), "{route:?}");
}
