//! Hits, against plain geometry.

use fastrand::Rng;

use crate::canvas::Art;
use crate::support::{Game, MODELS, passes_its_tests};

const TRIALS: usize = 300;

type Point = (i32, i32);

/// Has two actors take each pair of places for a tick, and gives whether they hit.
fn trials(first: &str, second: &str, places: &[[Point; 2]], optimises: bool) -> Vec<bool> {
    let table = |pick: fn(&[Point; 2]) -> i32| {
        places.iter().map(|it| pick(it).to_string()).collect::<Vec<_>>().join(", ")
    };
    let [ax, ay, bx, by] =
        [table(|it| it[0].0), table(|it| it[0].1), table(|it| it[1].0), table(|it| it[1].1)];
    let text = format!(
        "const ax = {ax}\nconst ay = {ay}\nconst bx = {bx}\nconst by = {by}
         var trial: number\nvar hits
         game {{ trial = trial + 1; hits = 0 }}
         actor A {{ {first}; edges open; on hit B {{ hits = hits + 1 }}; place at ax[trial], ay[trial] }}
         actor B {{ {second}; edges open; on hit A {{ hits = hits + 2 }}; place at bx[trial], by[trial] }}
         room field {{ A at 0, 0; B at 0, 0 }}"
    );
    let game = if optimises { Game::new(&text) } else { Game::unoptimised(&text) };
    let mut session = game.start(MODELS[0]);
    let outcome = |_| {
        session.run_tick().unwrap();
        let hits = session.spectrum.peek(game.address("var.hits"));
        assert!(hits == 0 || hits == 3, "only one handler ran");
        hits == 3
    };
    places.iter().map(outcome).collect()
}

/// Pairs that are mostly about `reach` apart, and some that are anywhere.
fn places(reach: i32, random: &mut Rng) -> Vec<[Point; 2]> {
    let pair = |trial| {
        let first = (random.i32(0..256), random.i32(0..192));
        let reach = if trial % 4 == 0 { 255 } else { reach + 2 };
        let mut near = |at: i32, most| (at + random.i32(-reach..=reach)).clamp(0, most);
        [first, (near(first.0, 255), near(first.1, 191))]
    };
    (0..TRIALS).map(pair).collect()
}

fn agree(shapes: [&str; 2], reach: i32, seed: u64, model: impl Fn([Point; 2]) -> bool) {
    let places = places(reach, &mut Rng::with_seed(seed));
    let outcomes = trials(shapes[0], shapes[1], &places, seed.is_multiple_of(2));
    for (&pair, &hit) in places.iter().zip(&outcomes) {
        assert_eq!(hit, model(pair), "{shapes:?} at {pair:?}");
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false), "{shapes:?}");
}

fn squared((ax, ay): Point, (bx, by): Point) -> i32 {
    (ax - bx).pow(2) + (ay - by).pow(2)
}

fn body((width, height): Point, (x, y): Point) -> impl Iterator<Item = Point> + Clone {
    (0..width * height).map(move |it| (x - width / 2 + it % width, y - height / 2 + it / width))
}

#[test]
fn circles_hit_when_their_centres_are_within_the_two_radii() {
    for (seed, [one, other]) in (0..).zip([[0, 0], [1, 0], [6, 6], [3, 17], [40, 59], [60, 60]]) {
        let shapes = [one, other].map(|radius| format!("radius {radius}"));
        agree([&shapes[0], &shapes[1]], one + other, seed, |[a, b]| {
            squared(a, b) <= (one + other).pow(2)
        });
    }
}

#[test]
fn bodies_hit_when_they_share_a_pixel() {
    for (seed, [one, other]) in
        (0..).zip([[(1, 1), (2, 2)], [(16, 16), (7, 3)], [(64, 1), (1, 64)]])
    {
        let shapes = [one, other].map(|(width, height)| format!("body {width}, {height}"));
        let reach = (one.0 + other.0) / 2;
        agree([&shapes[0], &shapes[1]], reach, seed, |[a, b]| {
            body(one, a).any(|it| body(other, b).any(|there| it == there))
        });
    }
}

#[test]
fn a_circle_hits_a_body_that_has_a_pixel_in_it() {
    for (seed, (radius, size)) in (0..).zip([(5, (16, 16)), (12, (3, 8)), (60, (64, 64))]) {
        let shapes = [format!("radius {radius}"), format!("body {}, {}", size.0, size.1)];
        agree([&shapes[0], &shapes[1]], radius + size.1 / 2, seed, |[a, b]| {
            body(size, b).any(|it| squared(a, it) <= radius * radius)
        });
    }
}

#[test]
fn sprites_that_hit_by_pixels_need_an_opaque_one_in_common() {
    let small = [[(16, 16), (16, 16)], [(32, 32), (3, 5)], [(9, 2), (25, 31)], [(8, 8), (17, 1)]];
    let large = [[(64, 64), (5, 4)], [(3, 9), (57, 60)]];
    for (seed, sizes) in (0..).zip(small.into_iter().chain(large)) {
        let random = &mut Rng::with_seed(seed);
        let [one, other] = sizes.map(|size| Art::random(size, "#-..............", random));
        let shapes = [
            format!("sprite {{\n{}}}; hits by pixels", one.source()),
            format!("sprite {{\n{}}}", other.source()),
        ];
        let opaque = |art: &Art, at| {
            art.marks(at).filter(|it| it.2 != '.').map(|it| (it.0, it.1)).collect::<Vec<_>>()
        };
        agree([&shapes[0], &shapes[1]], 12, seed, |[a, b]| {
            let theirs = opaque(&other, b);
            opaque(&one, a).iter().any(|it| theirs.contains(it))
        });
    }
}

#[test]
fn nothing_hits_once_a_room_has_been_asked_for() {
    let text = "var lives = 3
        actor You { body 8, 8; on hit Foe { lives = lives - 1; restart room } }
        actor Foe { body 8, 8 }
        room hall { You at 20, 20; Foe at 22, 20; Foe at 18, 20 }
        test \"one life\" { run 1 tick; expect lives = 2 }";
    passes_its_tests(text);
}
