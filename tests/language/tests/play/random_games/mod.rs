//! Whatever the checker lets through must compile, and then keep to what always holds.
//!
//! `ZXKIT_SEEDS=10` runs ten times the usual seeds, and `ZXKIT_FIRST_SEED=600` starts from that one.
//! The game of each seed that fails is saved in `target/tmp/random_games`.

mod checks;
mod grammar;
mod keywords;
mod machine;
mod maps;
mod mend;
mod mutants;
mod play;
mod sabotage;
mod trial;
mod twin;

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{env, fs, thread};

use trial::Trial;

use crate::support::{Game, MODELS, SPRITE_FORMS, seeds};

const USUAL_SEEDS: u64 = 60;

/// Several tests look at these, so they are played once.
static USUAL: LazyLock<Vec<Trial>> = LazyLock::new(|| trials(0..USUAL_SEEDS));

/// On every core.
fn trials(seeds: Range<u64>) -> Vec<Trial> {
    let next = AtomicU64::new(seeds.start);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|it| seeds.contains(it));
    let work = || std::iter::from_fn(take).map(Trial::of).collect::<Vec<_>>();
    let mut trials: Vec<_> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|it| it.join().unwrap()).collect()
    });
    trials.sort_by_key(|it| it.seed);
    trials
}

/// Saves the game of a trial that has failed, and says what is wrong with it.
fn report(trial: &Trial) -> Option<String> {
    let fault = trial.fault.as_ref()?;
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("random_games");
    let path = folder.join(format!("{}.zx", trial.seed));
    fs::create_dir_all(folder).and_then(|()| fs::write(&path, &trial.text)).unwrap();
    Some(format!("seed {}: {fault}: {}", trial.seed, path.display()))
}

#[test]
fn random_games_compile_and_run() {
    let first = env::var("ZXKIT_FIRST_SEED").map_or(0, |it| it.parse().expect("a number"));
    let seeds = first..first + seeds(USUAL_SEEDS).end;
    let trials = if seeds == (0..USUAL_SEEDS) { &*USUAL } else { &trials(seeds) };
    let faults: Vec<_> = trials.iter().filter_map(report).collect();
    assert!(faults.is_empty(), "{} of {} fail:\n{}", faults.len(), trials.len(), faults.join("\n"));
}

#[test]
fn a_panel_that_removes_an_actor_leaves_the_lists_whole() {
    let text = "var fence_1[8]; var mistaken; var fence_2[8]
        actor A { sprite { \"#\" } }
        procedure cull(): byte { remove A; return count(A) }
        panel top 1 { print cull() at 0, 0 }
        room one { A at 9, 20; A at 20, 20; A at 40, 20 }";
    let game = Game::new(text);
    let mut play = play::Play::new(&game.build, text, MODELS[0]);
    (0..4).for_each(|_| assert_eq!(play.tick(), Ok(())));
}

/// Those that compiled and got as far as their first room.
fn played() -> impl Iterator<Item = &'static Trial> {
    USUAL.iter().filter(|it| it.ticks > 0)
}

#[test]
fn random_games_use_every_keyword() {
    let used: BTreeSet<_> = played().flat_map(|it| keywords::used(&it.text)).collect();
    let unused = Vec::from_iter(keywords::known().into_iter().filter(|it| !used.contains(it)));
    assert!(
        unused.is_empty(),
        "no random game has {unused:?}. Add them to grammar.txt, or make their choices there likelier. \
         `^` marks a statement, `@` a setting and `(` a function"
    );
}

#[test]
fn random_games_have_every_test_of_a_reference() {
    let tests = grammar::GRAMMAR.split("{ mistaken = ").skip(1);
    for test in tests.map(|it| format!("mistaken = {} ", it.split_once(' ').unwrap().0)) {
        assert!(played().any(|it| it.text.contains(&test)), "no random game has `{test}`");
    }
}

#[test]
fn each_kind_of_twin_is_compared_for_many_ticks() {
    let twins: BTreeSet<_> = played().filter_map(|it| it.twin.as_ref()).collect();
    assert_eq!(twins.len(), 2 + SPRITE_FORMS.len(), "{twins:?}");
    for twin in twins {
        let ticks: usize =
            played().filter(|it| it.twin.as_ref() == Some(twin)).map(|it| it.ticks).sum();
        assert!(ticks >= 200, "only {ticks} ticks are played {twin}");
    }
}

#[test]
fn random_games_have_kinds_that_share_code_and_kinds_that_differ() {
    assert!(played().filter(|it| it.shares_a_state).count() >= 5);
    assert!(played().filter(|it| it.has_variations).count() >= 5);
}

#[test]
fn random_games_are_lively() {
    for event in play::EVENTS {
        let games = played().filter(|it| it.tally.get(event).is_some_and(|&it| it > 0)).count();
        assert!(games as u64 >= USUAL_SEEDS / 3, "in only {games} cases a game {event}");
    }
}

#[test]
fn random_games_share_pools() {
    let games =
        played().filter(|it| it.tally.get(play::NEW_POOLS).is_some_and(|&it| it > 0)).count();
    assert!(games as u64 >= USUAL_SEEDS / 6, "in only {games} cases a game {}", play::NEW_POOLS);
}
