//! Distances between places all over the screen, and sines, against arithmetic that cannot overflow.

use fastrand::Rng;
use zxkit_emulator::Model;

use crate::support::{Game, seeds};

const COMPARISONS: [&str; 6] = ["=", "<>", "<", "<=", ">", ">="];
const PLACES: [&str; 4] = ["p", "q", "r", "s"];
type Place = [i64; 2];

fn holds(comparison: &str, left: i64, right: i64) -> bool {
    let outcomes =
        [left == right, left != right, left < right, left <= right, left > right, left >= right];
    outcomes[COMPARISONS.iter().position(|it| *it == comparison).unwrap()]
}

fn square([x, y]: Place, [other_x, other_y]: Place) -> i64 {
    (x - other_x).pow(2) + (y - other_y).pow(2)
}

fn anywhere(random: &mut Rng) -> Place {
    [255, 191].map(|most| match random.u8(..4) {
        0 => most * random.i64(0..=1),
        _ => random.i64(0..=most),
    })
}

/// A place that is about so far from another, if the screen has one.
fn about(distance: i64, from: Place, random: &mut Rng) -> Place {
    let miss = |it: &Place| (square(from, *it) - distance * distance).abs();
    (0..random.usize(1..20_000)).map(|_| anywhere(random)).min_by_key(miss).unwrap()
}

#[test]
fn distances_are_exact_right_across_the_screen() {
    for seed in seeds(12) {
        let mut random = Rng::with_seed(seed);
        let fixed = [0, 1, 15, 64, 65, 254, 255, 256, 318]
            .get(seed as usize)
            .copied()
            .unwrap_or(random.i64(2..320));
        let sides = [
            ("distance(B)", fixed.to_string()),
            ("distance(p, q)", "limit".to_owned()),
            ("distance(me, (q.x, q.y))", "score".to_owned()),
            ("distance(q)", "distance(r, s)".to_owned()),
        ];
        let both_ways = |(left, right): &(&str, String)| {
            COMPARISONS.map(|it| [format!("{left} {it} {right}"), format!("{right} {it} {left}")])
        };
        let conditions: Vec<_> = sides.iter().flat_map(both_ways).flatten().collect();
        let lines: String =
            (1..).zip(&conditions).map(|(n, it)| format!("holds[{n}] = {it}\n")).collect();
        let text = format!(
            "var p: place; var q: place; var r: place; var s: place
            var limit: number; var score: digits 5; var whole: number; var holds[48]: number
            actor A {{ place at p; place B at q; score = limit; whole = distance(B)\n{lines} }}
            actor B; room only {{ A at 0, 0; B at 0, 0 }}"
        );
        for game in Game::both_ways(&text) {
            let mut session = game.start(Model::Spectrum48);
            for _ in 0..25 {
                let [p, r] = [(); 2].map(|()| anywhere(&mut random));
                let q = if random.bool() {
                    about(fixed, p, &mut random)
                } else {
                    anywhere(&mut random)
                };
                let (near, whole) = (square(p, q), square(p, q).isqrt());
                let s = about(whole, r, &mut random);
                let limit =
                    random.choice([whole, whole, whole + 1, -whole, -32768, 32767]).unwrap();
                for (name, place) in PLACES.into_iter().zip([p, q, r, s]) {
                    game.set(&mut session, name, &place.map(|it| it as u8));
                }
                game.set(&mut session, "limit", &(limit as i16).to_le_bytes());
                session.run_tick().unwrap();

                let case = format!("seed {seed}: {:?}, limit {limit}", [p, q, r, s]);
                assert_eq!(i64::from(game.number(&session, "whole", 0)), whole, "{case}");
                let others =
                    [fixed * fixed, limit * limit.abs(), limit.max(0).pow(2), square(r, s)];
                let both_ways =
                    |other| COMPARISONS.map(|it| [holds(it, near, other), holds(it, other, near)]);
                for (index, expected) in
                    others.into_iter().flat_map(both_ways).flatten().enumerate()
                {
                    let found = i64::from(game.number(&session, "holds", index));
                    assert_eq!(found, i64::from(expected), "{} with {case}", conditions[index]);
                }
            }
        }
    }
}

#[test]
fn sines_and_cosines_are_right_to_a_64th() {
    let game = Game::new(
        "var from: number; var sines[400]: fraction; var cosines[400]: fraction
        room only { for i = 1 to 400 { sines[i] = sin(from + i); cosines[i] = cos(from + i) } }",
    );
    let mut session = game.start(Model::Spectrum48);
    for from in [-32768_i16, -2200, -400, 0, 1900, 32367] {
        game.set(&mut session, "from", &from.to_le_bytes());
        session.run_tick().unwrap();
        for (index, degrees) in (from + 1..=from + 400).enumerate() {
            let (sine, cosine) = f64::from(degrees).to_radians().sin_cos();
            for (name, exact) in [("sines", sine), ("cosines", cosine)] {
                let found = i64::from(game.number(&session, name, index)) as f64;
                assert!((found - 64.0 * exact).abs() < 1.0, "{name} at {degrees}: {found}");
            }
        }
    }
}
