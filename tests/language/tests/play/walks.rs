//! The optimiser's short cuts for moves along a heading, and for facing it, change nothing.

use fastrand::Rng;
use zxkit_emulator::Model;

use crate::support::{Game, hold, seeds};

const KINDS: usize = 6;
const MOVES: [&str; 7] = [
    "move ahead",
    "move ahead",
    "move ahead",
    "move left",
    "move down",
    "controls",
    "controls up, left",
];
const SPEEDS: [&str; 8] = ["1", "2", "3", "8", "19", "0.5", "1.75", "0"];
const PROPERTIES: [&str; 6] =
    ["edges bounce", "edges bounce", "edges wrap", "gravity 0.25", "blocked by nothing", "ink red"];
const SPRITES: [&str; 4] = [
    r###"sprite right { "#." } { "##" } { "-#" } every 3"###,
    r###"sprite right { "#." } { "##" } moving; sprite up { "#"; "." } { "#"; "#" }"###,
    r###"sprite right { "#." }; sprite turned right { "##." }; sprite turned down { "#"; "-" }
    every 17 { show turned }"###,
    r###"sprite { "#." } { ".#" } once"###,
];

/// Actors that are given every heading in turn, those with opposite bits too, among random walls.
fn invent(random: &mut Rng) -> String {
    let mut text = "tile wall \"#\" { solid }\n".to_owned();
    let mut room = "room hall { map { ".to_owned();
    for _ in 0..24 {
        let row: String = (0..32).map(|_| if random.u8(..16) == 0 { '#' } else { '.' }).collect();
        room += &format!("\"{row}\"; ");
    }
    room += "}";
    for kind in 0..KINDS {
        let [movement, speed, property, sprite] =
            [&MOVES[..], &SPEEDS, &PROPERTIES, &SPRITES].map(|it| random.choice(it).unwrap());
        let [width, height, ticks, turn] = [20, 20, 20, 15].map(|most| random.u8(1..=most));
        text += &format!(
            "actor K{kind} {{
                var way; body {width}, {height}; speed {speed}; {property}; {sprite}
                every {ticks} {{ way = (way + {turn}) mod 16; heading = way }}
                {movement}
                if bumped left {{ way = way + heading }}
            }}\n"
        );
        room += &format!("; K{kind} at {}, {}", random.u8(10..246), random.u8(10..182));
    }
    text + &room + " }"
}

#[test]
fn actors_go_and_face_the_same_way_without_the_optimiser() {
    for seed in seeds(8) {
        let random = &mut Rng::with_seed(seed);
        let text = invent(random);
        let games = Game::both_ways(&text);
        let mut sessions = games.each_ref().map(|it| it.start(Model::Spectrum48));
        let mut keys = Vec::new();
        for tick in 0..120 {
            if tick % 10 == 0 {
                keys = ["O", "P", "Q", "A"].into_iter().filter(|_| random.bool()).collect();
            }
            let [ours, theirs] = [0, 1].map(|it| {
                let session = &mut sessions[it];
                hold(session, keys.iter().copied());
                session.run_tick().unwrap();
                let screen = Vec::from_iter((0x4000..0x5B00).map(|at| session.spectrum.peek(at)));
                (games[it].actors(&session.spectrum), screen)
            });
            assert!(ours == theirs, "in tick {tick} of seed {seed}:\n{text}");
        }
    }
}
