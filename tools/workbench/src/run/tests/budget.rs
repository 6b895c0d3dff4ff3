//! Each tick's cost is the profiler's figure.

use zxkit_emulator::Model;
use zxkit_game::examples;
use zxkit_playtest::{Keys, random_keys};
use zxkit_source::{MemoryFiles, Sources};

use super::start;
use crate::Program;
use crate::run::Cost;

const FRAMES: u64 = 120;

/// Gives the costs, once they have been compared.
fn agreed_costs(program: &Program, sources: &Sources, model: Model, keys: &Keys) -> Vec<Cost> {
    let profile =
        program.profiler(sources).run(program.load(model).unwrap(), keys, FRAMES).unwrap();
    let mut run = start(program, model, keys);
    run.load_checkpoint(&run.history.start.clone());
    run.run_to_frame(FRAMES + 1).unwrap();
    let costs: Vec<_> = profile
        .ticks
        .iter()
        .map(|tick| {
            let step_end =
                run.step_ends().0.iter().find(|it| it.moment.time == tick.began + tick.t_states);
            let cost =
                (!tick.paints_room).then_some(Cost { work: tick.work, is_late: tick.is_late });
            let name = format!("{} on a {model}, tick {}", program.title(), tick.number);
            assert_eq!(step_end.expect(&name).cost, cost, "{name}");
            cost
        })
        .collect();
    let costs: Vec<_> = costs.into_iter().flatten().collect();
    assert!(costs.len() >= 20 && costs.iter().all(|it| it.work > 0), "{}", program.title());
    costs
}

#[test]
fn every_example_costs_what_its_profile_says() {
    for (name, &other) in examples::names().zip(Model::ALL[1..].iter().cycle()) {
        let (files, mut sources) = (examples::files(), Sources::default());
        let file = sources.load(&files, &examples::path(name).unwrap()).unwrap();
        let build = zxkit_game::rebuild(&mut sources, file, &files, &Default::default()).unwrap();
        let mut keys = random_keys(&build, 1, FRAMES as u32);
        keys.room = Some(build.first_room().to_owned());
        let program = Program::of_game(build, &sources);
        agreed_costs(&program, &sources, Model::Spectrum48, &keys);
        agreed_costs(&program, &sources, other, &keys);
        // Its title screen has a tune, which is played in the interrupt.
        if name == "nightwatch" {
            agreed_costs(&program, &sources, Model::Spectrum128, &Keys::default());
        }
    }
}

#[test]
fn so_does_a_game_that_idles_halts_or_is_late() {
    let work = |script: &str| {
        let text = format!(
            "actor A {{ sprite {{ \"########\"; \"########\" }}; {script} }}\n\
             room r {{ A at 128, 80; A at 60, 80 }}"
        );
        let mut sources = Sources::default();
        let file = sources.add("budget.zx", &text);
        let build = zxkit_game::build(&mut sources, file, &MemoryFiles::default()).unwrap();
        let program = Program::of_game(build, &sources);
        agreed_costs(&program, &sources, Model::Spectrum48, &Keys::default())
    };
    assert!(work("play circle").iter().all(|it| !it.is_late));
    assert!(work("asm {\n halt\n }").iter().all(|it| it.work < 10_000));
    assert!(
        work("var sum: number; repeat 100 { sum = sum * sum + 1 }").iter().any(|it| it.is_late)
    );
}
