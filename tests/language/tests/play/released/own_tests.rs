//! The tests that are written in the frozen files still pass.

use zxkit_emulator::Loader;
use zxkit_formats::Tape;
use zxkit_game::test::PlainTest;
use zxkit_playtest::{Session, Verdict, run_plain_test, run_test};
use zxkit_source::{Disk, Sources};

use super::read;
use crate::support::MODELS;

fn assert_passes(verdict: Verdict, sources: &Sources, occasion: &str) {
    let screens = verdict.shots.iter().try_for_each(|shot| {
        let picture = sources.resolve(shot.file.span.file(), &shot.file.value);
        shot.compare(&std::fs::read(picture).unwrap())
    });
    if let Err(failure) = screens.and(verdict.outcome) {
        panic!("{occasion}:\n{}", failure.diagnostic.render(sources));
    }
}

#[test]
fn each_game_passes_its_tests() {
    for (game, count) in [("quarry", 5), ("raid", 5), ("rally", 3), ("relay", 2), ("vault", 3)] {
        let ((tests, build), sources) = read(&format!("{game}/{game}.zx"), |sources, file| {
            let build = zxkit_game::build(sources, file, &Disk)?;
            Ok((build.tests(sources)?, build))
        });
        assert_eq!(tests.len(), count, "{game}");
        for (test, model) in tests.iter().flat_map(|test| MODELS.map(|model| (test, model))) {
            let seeds = test.seeds.clone().map_or(vec![None], |seeds| seeds.map(Some).collect());
            for seed in seeds {
                let spectrum = Loader::instant(model, build.tape()).unwrap();
                let session = Session::for_test(&build, test, seed, spectrum).unwrap();
                let occasion = format!("on a {model}, with seed {seed:?}");
                assert_passes(run_test(test, session), &sources, &occasion);
            }
        }
    }
}

#[test]
fn a_plain_program_passes_its_tests() {
    let (program, _) =
        read("engine/engine.asm", |sources, file| zxkit_asm::assemble(sources, file, &Disk));
    let symbols: Vec<_> = program.symbols().collect();
    let (tests, sources) =
        read("engine/engine.test", |sources, file| PlainTest::parse(sources, file, &symbols));
    assert_eq!(tests.len(), 3);
    for (test, model) in tests.iter().flat_map(|test| MODELS.map(|model| (test, model))) {
        let tape = Tape::machine_code("engine", program.origin(), program.bytes(), program.entry());
        let spectrum = Loader::instant(model, tape.unwrap()).unwrap();
        assert_passes(run_plain_test(test, spectrum), &sources, &format!("on a {model}"));
    }
}
