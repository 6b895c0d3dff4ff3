//! `steer`, `wander` and `patrol`.

use std::collections::HashSet;

use fastrand::Rng;
use zxkit_emulator::Model;
use zxkit_playtest::Session;

use crate::blocking::scenery::{Pair, RULES, Rule, Scenery};
use crate::support::Game;

const SEEDS: u64 = 18;
const TICKS: usize = 400;
pub const THREE_ROCKS: &str = include_str!("../../games/enemies/three_rocks.zx");

#[test]
fn the_ship_turns_well_before_each_rock_and_bumps_into_none() {
    const WARNING: i32 = 6;
    let game =
        Game::new(&THREE_ROCKS.replace("steer Beacon", "steer Beacon; if bumped { remove }"));
    let mut session = game.start(Model::Spectrum48);
    let mut next_place = |_| session.run_tick().map(|()| place(&game, &session, "Ship")).unwrap();
    let path: Vec<_> = (0..260).map(&mut next_place).collect();
    for rock in [40, 96, 176] {
        let warned = path.iter().position(|[x, _]| x + 2 + WARNING == rock).unwrap();
        let [before, after] = [warned - 4, warned].map(|tick| (path[tick][1] - 96).abs());
        let is_past = after - 2 >= 24;
        assert!(is_past || after > before, "it still heads for the rock at {rock}: {path:?}");
    }
    assert_eq!(path.last(), Some(&[236, 96]));
}

/// A body in a random room.
struct Body<'s> {
    scenery: &'s Scenery,
    rule: Rule,
    size: Pair,
}

impl<'s> Body<'s> {
    fn random(scenery: &'s Scenery, rule: Rule, random: &mut Rng) -> Self {
        let most = [1, 4, 8, 16][random.usize(..4)];
        Self { scenery, rule, size: [(); 2].map(|()| random.i32((most + 1) / 2..=most)) }
    }

    fn pixels(&self, at: Pair) -> impl Iterator<Item = Pair> {
        let [xs, ys] = [0, 1].map(|i| at[i] - self.size[i] / 2..=at[i] + (self.size[i] - 1) / 2);
        ys.flat_map(move |y| xs.clone().map(move |x| [x, y]))
    }

    fn is_in_obstacle(&self, at: Pair) -> bool {
        self.pixels(at).any(|it| self.scenery.has(it) && self.scenery.blocks(self.rule, it))
    }

    fn fits(&self, at: Pair) -> bool {
        self.pixels(at).all(|it| self.scenery.has(it)) && !self.is_in_obstacle(at)
    }

    fn free_place(&self, random: &mut Rng) -> Pair {
        let places = std::iter::repeat_with(|| [random.i32(0..256), random.i32(0..192)]);
        places.take(10_000).find(|&at| self.fits(at)).expect("the room has space")
    }

    fn can_go(&self, from: Pair, to: Pair) -> bool {
        let (mut seen, mut frontier) = (HashSet::from([from]), vec![from]);
        while let Some([x, y]) = frontier.pop() {
            let around = [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]];
            frontier.extend(around.into_iter().filter(|&at| seen.insert(at) && self.fits(at)));
        }
        seen.contains(&to) && self.fits(to)
    }

    fn declaration(&self, name: &str, script: &str) -> String {
        let ([width, height], rule) = (self.size, RULES[self.rule as usize].1);
        format!(
            "actor {name} {{ sprite {{ \"#\" }}; body {width}, {height}; blocked by {rule}; {script} }}\n"
        )
    }
}

fn place(game: &Game, session: &Session, kind: &str) -> Pair {
    let actor = game.actor(&session.spectrum, kind);
    [actor.x, actor.y]
}

#[test]
fn no_body_is_ever_in_an_obstacle_or_faster_than_its_speed() {
    const SCRIPTS: [&str; 5] = [
        "wander",
        "steer K0",
        "patrol 0, 0 to 255, 100 to home",
        "wander within 60 of K1",
        "edges open; steer K2",
    ];
    let mut pixels_gone = 0;
    for seed in 0..SEEDS {
        let random = &mut Rng::with_seed(seed);
        let scenery = Scenery::random(random);
        let (mut text, mut room, mut actors) = (scenery.declarations(), String::new(), Vec::new());
        for (index, script) in SCRIPTS.into_iter().enumerate() {
            let body = Body::random(&scenery, RULES[random.usize(..RULES.len())].0, random);
            let (name, speed) =
                (format!("K{index}"), [0.75, 1.0, 1.5, 2.0, 7.0][random.usize(..5)]);
            let at @ [x, y] = body.free_place(random);
            text += &body.declaration(&name, &format!("speed {speed}; {script}"));
            room += &format!("{name} at {x}, {y}\n");
            actors.push((name, body, f64::ceil(speed) as i32, at));
        }
        text += &format!("room field {{\n{}{room}}}", scenery.map_source());
        let game = Game::new(&text);
        let mut session = game.start(Model::Spectrum48);
        for tick in 1..=TICKS {
            session.run_tick().unwrap();
            for (name, body, speed, was) in &mut actors {
                let at = place(&game, &session, name);
                let step = (at[0] - was[0]).abs().max((at[1] - was[1]).abs());
                let context = format_args!("{name} in tick {tick} of seed {seed}:\n{text}");
                assert!(!body.is_in_obstacle(at), "an obstacle has {context}");
                assert!(step <= *speed, "a step of {step} by {context}");
                (*was, pixels_gone) = (at, pixels_gone + step as usize);
            }
        }
    }
    assert!(pixels_gone > SEEDS as usize * SCRIPTS.len() * TICKS / 2, "they hardly move");
}

#[test]
fn any_body_gets_to_any_place_that_it_can_and_its_probe_crosses_nothing() {
    let mut trips = 0;
    for seed in 0..2 * SEEDS {
        let random = &mut Rng::with_seed(seed);
        let scenery = Scenery::random(random);
        let body = Body::random(&scenery, RULES[seed as usize % RULES.len()].0, random);
        let [start @ [x, y], goal @ [goal_x, goal_y]] = [(); 2].map(|()| body.free_place(random));
        if !body.can_go(start, goal) {
            continue;
        }
        let script = format!("speed 2; steer {goal_x}, {goal_y}; tip = probe");
        let text = format!(
            "var tip: place\n{}{}room field {{\n{}K at {x}, {y}\n}}",
            scenery.declarations(),
            body.declaration("K", &script),
            scenery.map_source()
        );
        let game = Game::new(&text);
        let tip = game.address("var.tip");
        let mut session = game.start(Model::Spectrum48);
        // Once the goal is under its body it has arrived.
        while !body.pixels(place(&game, &session, "K")).any(|pixel| pixel == goal) {
            session.run_tick().unwrap();
            let tip = [tip, tip + 1].map(|address| session.spectrum.peek(address).into());
            assert!(body.fits(tip), "the probe ends at {tip:?} with seed {seed}:\n{text}");
            assert!(session.ticks() < 3000, "it is lost with seed {seed}:\n{text}");
        }
        trips += 1;
    }
    assert!(trips > SEEDS);
}
