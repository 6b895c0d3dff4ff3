//! A random game with an actor for every move, as text and as a model.

use fastrand::Rng;

use super::mover::{Edges, Kind, Move, Mover, ONE, both, fitted, pixels};
use super::scenery::{Pair, RULES, Rule, Scenery};

const EDGES: [(Edges, &str); 5] = [
    (Edges::Block, "block"),
    (Edges::Bounce, "bounce"),
    (Edges::Wrap, "wrap"),
    (Edges::Open, "open"),
    (Edges::Remove, "remove"),
];
const WAYS: [(Pair, &str); 4] =
    [([1, 0], "right"), ([-1, 0], "left"), ([0, 1], "down"), ([0, -1], "up")];

/// So many seeds in a row give each move every rule with every sort of edge.
pub const SEEDS: usize = RULES.len() * EDGES.len();
pub const DECOY: Pair = [24, 24];
const MOVES: usize = 10;

pub struct Cast {
    pub text: String,
    pub scenery: Scenery,
    /// `K0`, which leads the formation and is what the others chase, and then `K1` and so on.
    pub movers: Vec<Mover>,
    /// For those that note what they see, how far from them they look.
    pub probe_offsets: Vec<Option<Pair>>,
}

impl Cast {
    pub fn random(seed: usize, random: &mut Rng) -> Self {
        let scenery = Scenery::random(random);
        let text = scenery.declarations();
        let mut cast = Self { text, scenery, movers: Vec::new(), probe_offsets: Vec::new() };
        let (middle, offset) = ([128, 96], [random.i32(4..20), -random.i32(4..20)]);
        let rules = |index: usize| RULES[(seed + index) % RULES.len()].0;
        let edges = |index: usize| EDGES[(seed / RULES.len() + index) % EDGES.len()].0;

        cast.add((Rule::Nothing, Edges::Bounce), template(random), middle, random);
        let post = both(|axis| middle[axis] + offset[axis]);
        cast.add((rules(1), edges(1)), keep_formation(offset), post, random);
        let mut room = format!(
            "formation K0 at 128, 96 spacing {}, {} {{ row 1 Decoy, 1 K1; row 1 Decoy }}\n",
            2 * offset[0],
            -2 * offset[1]
        );
        for index in 2..=MOVES {
            let (at, movement) =
                ([random.i32(0..256), random.i32(0..192)], nth_move(index, random));
            let [x, y] = cast.add((rules(index), edges(index)), movement, at, random);
            room += &format!("K{index} at {x}, {y}\n");
        }
        let drawing = if seed.is_multiple_of(2) { "drawn in cells;" } else { "" };
        cast.text += &format!(
            "actor Decoy {{ {}; ink bright green; {drawing} blocked by nothing; keep formation }}\n",
            sprite(DECOY)
        );
        cast.text += &format!("room arena {{\n{}{room}}}\n", cast.scenery.map_source());
        cast
    }

    /// Clears a place for an actor as near to `at` as it fits, and gives that.
    fn add(
        &mut self,
        (rule, edges): (Rule, Edges),
        (movement, script): (Move, String),
        at: Pair,
        random: &mut Rng,
    ) -> Pair {
        let index = self.movers.len();
        let drifts = matches!(movement, Move::Rest) || random.u8(..4) == 0;
        let drift = if drifts { velocity(random) } else { [0, 0] };
        let body = both(|_| random.i32(1..=20));
        let art = if random.bool() { body } else { both(|_| random.i32(1..=12)) };
        let kind = Kind { rule, edges, movement, speed: speed(random), drift, body, sprite: art };
        let at = fitted(&self.scenery, at, body);
        pixels(at, body).for_each(|pixel| self.scenery.set(pixel, 0));

        // An actor that notes nothing is moved by shorter routines.
        let offset = (random.u8(..3) > 0).then(|| both(|_| random.i32(-12..=12)));
        self.text += &format!(
            "var notes{index}[8]\nactor K{index} {{\n{}; body {}, {}\n\
             blocked by {}; edges {}; speed {}; drift {}\n{}{script}\n",
            sprite(art),
            body[0],
            body[1],
            name_in(&RULES, rule),
            name_in(&EDGES, edges),
            decimal(kind.speed),
            drift.map(decimal).join(", "),
            offset.map_or(String::new(), |offset| note_taking(index, offset)),
        )
        .replace("path", &format!("path{index}"));
        self.movers.push(Mover::new(kind, at));
        self.probe_offsets.push(offset);
        at
    }
}

/// A move, and the end of an actor that makes it.
fn nth_move(index: usize, random: &mut Rng) -> (Move, String) {
    let (way, name) = WAYS[random.usize(..4)];
    let (velocity, ticks) = (velocity(random), random.i32(1..24));
    let [dx, dy] = velocity.map(decimal);
    let (movement, script) = match index {
        2 => (Move::Controls, "controls".to_owned()),
        3 => (Move::Straight(way), format!("move {name}")),
        4 => (Move::Ahead(way), format!("on spawn {{ heading = {name} }}; move ahead")),
        5 if random.bool() => (Move::By(velocity), format!("move {dx}, {dy}")),
        5 => (Move::By(velocity), format!("var dx: fraction = {dx}; move dx, {dy}")),
        6 => (Move::Zigzag(way, ticks), format!("zigzag {name} every {ticks}")),
        7 => (Move::Chase, "chase K0".to_owned()),
        8 => (Move::Avoid, "avoid K0".to_owned()),
        9 => return template(random),
        _ => (Move::Rest, String::new()),
    };
    (movement, script + " }")
}

fn keep_formation(offset: Pair) -> (Move, String) {
    (Move::KeepFormation(offset), "keep formation }".to_owned())
}

/// Steps of more than 7 pixels are stored in another way.
fn template(random: &mut Rng) -> (Move, String) {
    let most = [3, 7, 30][random.usize(..3)];
    let steps: Vec<_> = (0..random.u8(2..20)).map(|_| both(|_| random.i32(-most..=most))).collect();
    let [dx, dy] = both(|axis| String::from_iter(steps.iter().map(|it| format!(" {}", it[axis]))));
    (Move::Play(steps), format!("play path }}\ntemplate path {{ dx{dx}; dy{dy} }}"))
}

fn speed(random: &mut Rng) -> i32 {
    let most = if random.u8(..5) == 0 { 20 } else { 4 };
    if random.bool() { ONE * random.i32(1..=most) } else { random.i32(1..=most * ONE) }
}

fn velocity(random: &mut Rng) -> Pair {
    both(|_| speed(random) * [-1, -1, 0, 1, 1][random.usize(..5)])
}

fn note_taking(index: usize, [dx, dy]: Pair) -> String {
    let bumps = WAYS.map(|(_, name)| format!("bumped {name}"));
    let senses = ["pixel", "attr", "tile"].map(|sense| format!("{sense}(x + {dx}, y + {dy})"));
    let notes = bumps.into_iter().chain([format!("blocked({dx}, {dy})")]).chain(senses);
    let note = |(nth, note): (i32, String)| match nth {
        ..=6 => {
            format!("if {note} {{ notes{index}[{nth}] = 1 }} else {{ notes{index}[{nth}] = 0 }}\n")
        }
        _ => format!("notes{index}[{nth}] = {note}\n"),
    };
    format!("every 1 {{\n{}}}\n", String::from_iter((1..).zip(notes).map(note)))
}

fn sprite([width, height]: Pair) -> String {
    let row = format!("\"{}\"", "#".repeat(width as usize));
    format!("sprite {{ {} }}", vec![row; height as usize].join("; "))
}

fn decimal(parts: i32) -> String {
    (f64::from(parts) / f64::from(ONE)).to_string()
}

fn name_in<T: PartialEq>(names: &[(T, &'static str)], value: T) -> &'static str {
    names.iter().find(|(it, _)| *it == value).unwrap().1
}
