//! Every move with every `blocked by` and every sort of edge, in random rooms, against a model.

mod cast;
mod mover;
pub mod scenery;

use fastrand::Rng;
use zxkit_emulator::Model;
use zxkit_playtest::Session;

use crate::support::{Game, hold};
use cast::{Cast, DECOY, SEEDS};
use mover::{Mover, Turn, both};
use scenery::{Pair, RULES, Rule, Scenery};

const TICKS: i32 = 120;

/// How often the actors with one rule met what the test is about.
#[derive(Clone, Copy, Default)]
struct Events {
    bumps_inside: usize,
    turns_over_a_decoy: usize,
}

/// What an actor notes as its turn begins.
fn notes(mover: &Mover, scenery: &Scenery, offset: Pair) -> [u8; 8] {
    let seen = both(|axis| mover.at[axis] + offset[axis]);
    let [pixel, attribute, tile] = match seen {
        [0..=255, 0..=191] => {
            [scenery.pixel(seen).into(), scenery.attribute(seen), scenery.tile(seen) as u8]
        }
        _ => [0; 3],
    };
    let [across, down] = mover.bumped;
    let is_blocked = mover.walk(scenery, offset).1 != [0, 0];
    let [right, left, down, up, blocked] =
        [across > 0, across < 0, down > 0, down < 0, is_blocked].map(u8::from);
    [right, left, down, up, blocked, pixel, attribute, tile]
}

fn places(game: &Game, session: &Session, kind: &str) -> Vec<Pair> {
    let actors = game.actors(&session.spectrum).into_iter().filter(|it| it.0 == kind);
    actors.map(|(_, actor)| [actor.x, actor.y]).collect()
}

fn compare_with_model(seed: usize, events: &mut [Events; RULES.len()]) {
    let random = &mut Rng::with_seed(seed as u64);
    let Cast { text, scenery, mut movers, probe_offsets } = Cast::random(seed, random);
    let game = Game::new(&text);
    let (mut session, mut keys) = (game.start(Model::Spectrum48), [0, 0]);
    for tick in 0..TICKS {
        if random.u8(..8) == 0 {
            keys = both(|_| random.i32(-1..=1));
        }
        let names = both(|axis| [["O", "", "P"], ["Q", "", "A"]][axis][(keys[axis] + 1) as usize]);
        hold(&mut session, names.into_iter().filter(|name| !name.is_empty()));
        session.run_tick().unwrap();
        let decoys = places(&game, &session, "Decoy");
        for index in 0..movers.len() {
            let (turn, mover) = (Turn { tick, keys, leader: movers[0].at }, &mut movers[index]);
            if !mover.is_alive {
                continue;
            }
            let context = format_args!("K{index} in tick {} of seed {seed}:\n{text}", tick + 1);
            if let Some(offset) = probe_offsets[index] {
                let first = game.address(&format!("var.notes{index}"));
                let noted = std::array::from_fn(|nth| session.spectrum.peek(first + nth as u16));
                assert_eq!(noted, notes(mover, &scenery, offset), "the notes of {context}");
            }
            mover.take_turn(&scenery, &turn);
            let expected = Vec::from_iter(mover.is_alive.then_some(mover.at));
            assert_eq!(places(&game, &session, &format!("K{index}")), expected, "{context}");

            let is_over = |it: &Pair| (0..2).all(|i| (it[i] - mover.at[i]).abs() < DECOY[i] / 2);
            let is_inside = mover::fitted(&scenery, mover.at, [24, 24]) == mover.at;
            let events = &mut events[mover.kind.rule as usize];
            events.bumps_inside += usize::from(is_inside && mover.bumped != [0, 0]);
            events.turns_over_a_decoy += usize::from(decoys.iter().any(is_over));
        }
    }
}

#[test]
fn every_move_is_blocked_as_the_model_is() {
    let mut events = Default::default();
    (0..SEEDS).for_each(|seed| compare_with_model(seed, &mut events));
    for ((rule, name), events) in RULES.into_iter().zip(events) {
        assert!(events.bumps_inside > 50 || rule == Rule::Nothing, "`{name}` seldom blocks");
        assert!(events.turns_over_a_decoy > 50, "`{name}` is seldom over another sprite");
    }
}
