//! The plain Fly against a model of its rules.

use zxkit_emulator::Model;
use zxkit_formats::screen::Colour;
use zxkit_language_tests::plain_fly;

use crate::support::{Game, MODELS, hold};

const TICKS: u32 = 5_000;
const STEPS: usize = 20;
#[rustfmt::skip]
const RIGHT: [[i32; STEPS]; 3] = [
    [1, 1, 1, 1, 1, 2, 2, -1, -2, -3, -1, 0, 0, 1, 2, 2, -2, -2, -1, 0],
    [0, 0, 1, 2, 3, 4, 5, 4, 3, 2, 1, 3, 3, 3, 3, 2, 1, -2, -2, -1],
    [0, -1, -2, -3, -3, -2, -2, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1],
];
#[rustfmt::skip]
const UP: [[i32; STEPS]; 3] = [
    [0, 0, 0, 0, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 2, 2, 2, 2, 2, 2],
    [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 0, 0, 0, 0],
    [1, 1, 1, 2, 2, -1, -1, -1, -2, -2, -1, -1, 0, 0, 0, 1, 1, 1, 1, 1],
];

type Place = (i32, i32);

/// A step of a square sprite, which stays on the screen.
fn step((x, y): Place, (dx, dy): Place, size: i32) -> Place {
    let half = size / 2;
    ((x + dx).clamp(half, 256 - half), (y + dy).clamp(half, 192 - half))
}

#[derive(Clone, Copy, Debug)]
struct Fly {
    at: Place,
    /// The template that it follows, and the next step of it.
    buzz: Option<(usize, usize)>,
}

impl Fly {
    /// What it may be after one tick. The model leaves the choice of template open.
    fn futures(self, you: Place) -> Vec<Self> {
        if let Some((template, next)) = self.buzz {
            let at = step(self.at, (RIGHT[template][next], -UP[template][next]), 4);
            return vec![Self { at, buzz: (next + 1 < STEPS).then_some((template, next + 1)) }];
        }
        let at = step(self.at, ((you.0 - self.at.0).signum(), (you.1 - self.at.1).signum()), 4);
        if (you.0 - at.0).pow(2) + (you.1 - at.1).pow(2) > 224 {
            return vec![Self { at, buzz: None }];
        }
        (0..3).map(|template| Self { at, buzz: Some((template, 0)) }).collect()
    }
}

/// Checks every tick, and gives how often each template was played.
fn play(game: &Game, model: Model, seed: u64) -> [u32; 3] {
    let (mut session, mut random) = (game.start(model), fastrand::Rng::with_seed(seed));
    let (mut you, mut flies) = ((100, 75), vec![Fly { at: (2, 173), buzz: None }]);
    let (mut held, mut played, mut ticks_at_an_edge) = (Vec::new(), [0; 3], 0);
    for tick in 1..=TICKS {
        if random.u8(..12) == 0 {
            held = ["Q", "A", "O", "P"].into_iter().filter(|_| random.u8(..4) == 0).collect();
        }
        hold(&mut session, held.iter().copied());
        session.run_tick().unwrap();

        let pace = |key| 2 * i32::from(held.contains(&key));
        you = step(you, (pace("P") - pace("O"), pace("A") - pace("Q")), 6);
        let (seen_you, seen) =
            (game.actor(&session.spectrum, "You"), game.actor(&session.spectrum, "Fly"));
        assert_eq!((seen_you.x, seen_you.y), you, "tick {tick}");

        let border = if flies[0].buzz.is_some() { Colour::Blue } else { Colour::Black };
        assert_eq!(session.spectrum.border(), border, "tick {tick}");
        if let [Fly { buzz: Some((template, next)), .. }] = flies[..] {
            played[template] += u32::from(next + 1 == STEPS);
        }
        let futures: Vec<_> = flies.iter().flat_map(|fly| fly.futures(you)).collect();
        flies = futures.iter().copied().filter(|fly| fly.at == (seen.x, seen.y)).collect();
        assert!(!flies.is_empty(), "tick {tick}: {seen:?} is none of {futures:?}");
        assert_eq!(seen.state, if flies[0].buzz.is_some() { "buzz" } else { "hunt" }, "{tick}");
        ticks_at_an_edge += u32::from([2, 254].contains(&seen.x) || [2, 190].contains(&seen.y));
    }
    assert!(ticks_at_an_edge > 0, "these keys never take the fly to an edge");
    assert_eq!(session.late_ticks(), 0);
    played
}

#[test]
fn the_fly_is_where_the_model_puts_it_and_plays_its_templates_equally_often() {
    let game = plain_fly();
    for (seed, model) in (1..).zip(MODELS) {
        let played = play(&game, model, seed);
        println!("{model}: the templates were played {played:?} times");
        let mean = f64::from(played.iter().sum::<u32>()) / 3.0;
        let chi_squared: f64 = played.iter().map(|&n| (f64::from(n) - mean).powi(2) / mean).sum();
        // A fair choice goes over 9.21 once in a hundred runs.
        assert!(mean > 25.0 && chi_squared < 9.21, "{played:?}");
    }
}
