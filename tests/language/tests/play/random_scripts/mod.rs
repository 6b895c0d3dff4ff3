//! Random scripts must do on the Z80, tick by tick, what the manual says that they do.

mod invent;
mod meaning;
mod numbers;
mod tree;

use zxkit_emulator::Model;
use zxkit_playtest::Session;

use crate::support::{Game, seeds};
use meaning::{Actor, Evaluation};
use tree::{Home, Script, Type, Variable};

const TICKS: u64 = 12;

#[test]
fn expressions_give_what_the_manual_says() {
    seeds(36).for_each(|seed| compare(&format!("seed {seed}"), &invent::expressions(seed), TICKS));
}

#[test]
fn scripts_do_what_the_manual_says() {
    seeds(36).for_each(|seed| compare(&format!("seed {seed}"), &invent::statements(seed), TICKS));
}

#[test]
fn whole_numbers_and_fractions_mix_as_the_manual_says() {
    seeds(24).for_each(|seed| compare(&format!("seed {seed}"), &invent::mixtures(seed), 4));
}

#[test]
fn the_quick_ways_with_constants_are_right_at_every_edge() {
    for constant in invent::EDGES.into_iter().flat_map(|it| [it.min(32767), -it]) {
        compare(&format!("constant {constant}"), &invent::edges(constant), 1);
    }
}

fn compare(case: &str, script: &Script, ticks: u64) {
    let text = script.to_string();
    for (game, optimiser) in Game::both_ways(&text).iter().zip(["on", "off"]) {
        let (mut session, mut evaluation) =
            (game.start(Model::Spectrum48), Evaluation::new(script));
        for tick in 1..=ticks {
            let context = || format!("tick {tick}, {case}, optimiser {optimiser}:\n{text}");
            session.run_tick().unwrap_or_else(|error| panic!("{error} in {}", context()));
            evaluation.run_tick();
            for (variable, owner, expected) in evaluation.values(script) {
                let found = read(game, &session, variable, owner);
                assert_eq!(found, expected, "{} of {owner:?} after {}", variable.name, context());
            }
        }
    }
}

fn read(game: &Game, session: &Session, variable: &Variable, owner: Option<Actor>) -> Vec<i32> {
    let name = &variable.name;
    let start = match (variable.home, owner) {
        (Home::Kind(kind), Some((_, nth))) => {
            let [pool, size, offset] =
                [format!("pool.{kind}"), format!("size.{kind}"), format!("var.{kind}.{name}")]
                    .map(|it| game.address(&it));
            pool + size * (nth as u16 - 1) + offset
        }
        _ => game.address(&format!("var.{name}")),
    };
    let element = |index: u16| {
        let byte = |size: u16, offset: u16| session.spectrum.peek(start + size * index + offset);
        match variable.of_type {
            Type::Byte => byte(1, 0).into(),
            Type::Number | Type::Fraction => {
                i16::from_le_bytes([0, 1].map(|it| byte(2, it))).into()
            }
            Type::Digits(_) => i32::from_le_bytes([0, 1, 2, 3].map(|it| byte(4, it))),
        }
    };
    (0..variable.first.len() as u16).map(element).collect()
}
