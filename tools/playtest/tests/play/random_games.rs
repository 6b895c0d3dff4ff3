//! Whatever the checker lets through must compile, and then run without harm to itself.

use std::collections::BTreeSet;
use std::panic::catch_unwind;

use fastrand::Rng;
use zxkit_emulator::Model;
use zxkit_game::examples;
use zxkit_playtest::Session;
use zxkit_source::{Diagnostic, Sources};

use crate::stack;
use crate::support::{Game, Refusal, hold, seeds};

/// Each line is `NAME = one | another`, and `<NAME>` stands for any of those.
const GRAMMAR: &str = include_str!("random_games.txt");

fn expand(text: &str, depth: usize, random: &mut Rng) -> String {
    let rules = || GRAMMAR.lines().filter_map(|line| line.split_once(" = "));
    let is_named = |at: usize, name: &str| {
        text[at + 1..].strip_prefix(name).is_some_and(|it| it.starts_with('>'))
    };
    let mut names = text
        .match_indices('<')
        .filter_map(|(at, _)| Some((at, rules().find(|it| is_named(at, it.0))?.0)));
    let Some((at, name)) = names.next() else { return text.replace("\\n", "\n") };
    let choices: Vec<_> =
        rules().filter(|it| it.0 == name).flat_map(|it| it.1.split(" | ")).collect();
    // The first of each leads nowhere deeper.
    let choice = if depth > 8 { choices[0] } else { random.choice(choices).unwrap() };
    let rest = &text[at + name.len() + 2..];
    [
        expand(&text[..at], depth, random),
        expand(choice, depth + 1, random),
        expand(rest, depth, random),
    ]
    .concat()
}

/// Compiles a game and its tests, or gives the lines of its mistakes.
fn compile(path: &std::path::Path, text: &str, optimises: bool) -> Result<Game, BTreeSet<usize>> {
    let build = if optimises { zxkit_game::build } else { zxkit_game::build_unoptimised };
    let outcome = catch_unwind(|| Game::compile(path, text, build)?.with_tests_compiled());
    let lines = |Refusal { errors, sources }| {
        let line = |error: &Diagnostic| {
            let rendered = error.render(&sources);
            assert!(!rendered.contains("<generated>"), "{rendered}\nin\n{text}");
            error.span().map(|span| sources.line_number(span))
        };
        errors.iter().filter_map(line).collect()
    };
    outcome.unwrap_or_else(|_| panic!("the compiler panics at\n{text}")).map_err(lines)
}

/// Leaves out each line that has a mistake, until there are none.
fn mended(mut text: String, optimises: bool) -> Option<(Game, String)> {
    loop {
        let mistakes = match compile("game.zx".as_ref(), &text, optimises) {
            Ok(game) => return Some((game, text)),
            Err(lines) if lines.is_empty() => return None,
            Err(lines) => lines,
        };
        let kept = (1..).zip(text.lines()).filter(|(number, _)| !mistakes.contains(number));
        text = kept.map(|(_, line)| format!("{line}\n")).collect();
    }
}

/// What no script can write to: the table of vectors, two arrays, and what stands for nobody's variables.
fn constants(game: &Game, session: &Session) -> Vec<u8> {
    let symbol = |name| game.build.assembly().symbol(name);
    let nobody = symbol("blank_record").map_or(0..0, |it| it..it + game.address("LARGEST_RECORD"));
    let fences = ["var.fence_1", "var.fence_2"]
        .into_iter()
        .map(|it| game.address(it))
        .flat_map(|it| it..it + 8);
    let vectors = game.address("VECTOR_TABLE");
    nobody.chain(fences).chain(vectors..vectors + 257).map(|it| session.spectrum.peek(it)).collect()
}

#[test]
fn random_games_compile_and_run() {
    let mut played = 0;
    for seed in seeds(60) {
        let mut random = Rng::with_seed(seed);
        let Some((game, text)) = mended(expand("<GAME>", 0, &mut random), seed % 3 != 0) else {
            continue;
        };
        let mut session = Session::start(&game.build, Model::Spectrum48)
            .unwrap_or_else(|error| panic!("{error}, seed {seed}:\n{text}"));
        let before = constants(&game, &session);
        stack::paint(&game, &mut session);
        for _ in 0..40 {
            hold(&mut session, random.choice(["O", "P", "Q", "A", "Space"]));
            session.run_tick().unwrap_or_else(|error| panic!("{error}, seed {seed}:\n{text}"));
        }
        assert!(stack::spare_bytes(&game, &session) >= 16, "the stack, seed {seed}:\n{text}");
        assert!(constants(&game, &session) == before, "a stray write, seed {seed}:\n{text}");
        played += 1;
    }
    assert!(played > seeds(60).end * 3 / 4, "only {played} compiled");
}

#[test]
fn mutated_examples_compile_or_are_refused() {
    let mut compiled = 0;
    for seed in seeds(60) {
        let mut random = Rng::with_seed(seed);
        let path =
            examples::path(random.choice(Vec::from_iter(examples::names())).unwrap()).unwrap();
        let mut sources = Sources::default();
        let file = sources.load(&examples::files(), &path).unwrap();
        let separator = random.choice(["\n", "\n", " ", ";"]).unwrap();
        let mut pieces: Vec<_> = sources.text(file).split_inclusive(separator).collect();
        let [one, other] = [(); 2].map(|()| random.usize(..pieces.len()));
        match random.u8(..4) {
            0 => _ = pieces.remove(one),
            1 => pieces.swap(one, other),
            2 => pieces.insert(one, pieces[other]),
            _ => {
                let is_number = |at: &usize| pieces[*at].trim().parse::<f64>().is_ok();
                let at = (one..pieces.len()).find(is_number).unwrap_or(one);
                pieces[at] =
                    random.choice(["0 ", "1 ", "-1 ", "64 ", "255 ", "256 ", "32767 "]).unwrap();
            }
        }
        compiled += u64::from(compile(&path, &pieces.concat(), true).is_ok());
    }
    assert!(compiled > seeds(60).end / 10, "only {compiled} compiled");
}
