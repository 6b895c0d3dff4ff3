//! Shots at a target that crosses at a constant speed.

use fastrand::Rng;
use zxkit_emulator::Model;

use super::set;
use crate::support::{Game, passes_its_tests, run_ticks, seeds};

const ART: &str = r#########"sprite { "########"; "########"; "########"; "########"; "########"; "########"; "########"; "########" }"#########;

#[test]
fn a_leading_shot_hits_where_an_aimed_one_misses() {
    passes_its_tests(&format!(
        "var hits
         bullet Shot {{ speed 3 }}
         actor Duck {{ {ART}; speed 1.5; on hit Shot {{ hits = hits + 1 }}; move right }}
         room range {{ Duck at 20, 40 }}
         test \"aimed\" {{
           run 20 ticks; fire Shot at Duck from 100, 160; run 100 ticks; expect hits = 0
         }}
         test \"leading\" {{
           run 20 ticks; fire Shot leading Duck from 100, 160; run 100 ticks; expect hits = 1
         }}
         test \"being placed is not taken for a move\" {{
           run 20 ticks; place Duck at 150, 100; run 2 ticks
           fire Shot leading Duck from 170, 160; run 40 ticks; expect hits = 1
         }}
         test \"nobody is not fired at\" {{
           remove Duck; fire Shot leading Duck from 100, 160; expect count(Shot) = 0
         }}"
    ));
}

#[test]
fn leading_shots_hit_on_random_courses() {
    for seed in seeds(4) {
        let (mut random, speed) = (Rng::with_seed(seed), [3, 4, 6, 8][seed as usize % 4]);
        let game = Game::new(&format!(
            "var order; var hits; var x1; var y1; var x2; var y2; var dx; var dy
             bullet Shot {{ speed {speed} }}
             actor Duck {{
               {ART}
               on hit Shot {{ hits = hits + 1 }}
               if order = 1 {{ place at x1, y1; hits = 0 }}
               move (dx - 128) / 64.0, (dy - 128) / 64.0
             }}
             actor Gun {{ if order = 2 {{ fire Shot leading Duck from x2, y2 }}; order = 0 }}
             room range {{ Duck at 99, 99; Gun at 9, 9 }}"
        ));
        let mut session = game.start(Model::Spectrum48);
        for _ in 0..20 {
            // The course is worked back from a meeting, so that there is one on the screen.
            let (meeting, [dx, dy]) = (
                [random.i32(100..156), random.i32(86..106)],
                [(); 2].map(|()| random.i32(-96..=96)),
            );
            let (run_up, flight) = (random.i32(10..30), random.i32(30..80) / speed);
            let (sine, cosine) = (random.f64() * std::f64::consts::TAU).sin_cos();
            let [x2, y2] = [(meeting[0], cosine), (meeting[1], sine)]
                .map(|(at, part)| at + (part * f64::from(flight * speed)) as i32);
            let [x1, y1] = [(meeting[0], dx), (meeting[1], dy)]
                .map(|(at, pace)| at - pace * (run_up + flight) / 64);
            let values = [
                ("x1", x1),
                ("y1", y1),
                ("x2", x2),
                ("y2", y2),
                ("dx", dx + 128),
                ("dy", dy + 128),
            ];
            set(&game, &mut session, values);
            for (order, ticks) in [(1, run_up), (2, flight + 5)] {
                set(&game, &mut session, [("order", order)]);
                run_ticks(&mut session, ticks as usize);
            }
            assert_eq!(
                session.spectrum.peek(game.address("var.hits")),
                1,
                "seed {seed}, {values:?}"
            );
        }
    }
}
