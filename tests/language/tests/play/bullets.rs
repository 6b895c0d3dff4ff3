//! Bullets: their aim, and what stops them.

use fastrand::Rng;

use crate::canvas::Art;
use crate::support::{Game, MODELS, passes_on_every_model};

/// A test's steps for each of some random shots. `shot` is given two places, well apart.
fn shots(count: usize, seed: u64, shot: impl Fn([i32; 4]) -> String) -> String {
    let random = &mut Rng::with_seed(seed);
    let places =
        std::iter::repeat_with(|| [256, 192, 256, 192].map(|size| random.i32(4..size - 4)));
    places
        .filter(|[x, y, to_x, to_y]| (x - to_x).abs() + (y - to_y).abs() > 12)
        .take(count)
        .map(shot)
        .collect()
}

#[test]
fn a_shot_at_any_speed_hits_the_small_target_that_it_is_aimed_at() {
    for (seed, speed) in (0..).zip(["1", "2.5", "7.75", "8", "23", "64"]) {
        let steps = shots(24, seed, |[x, y, to_x, to_y]| {
            format!(
                "hits = 0; place Mark at {to_x}, {to_y}; fire Shot at Mark from {x}, {y}
                 run until count(Shot) = 0 within 400 ticks; expect hits = 1\n"
            )
        });
        let text = format!(
            "var hits\nbullet Shot {{ speed {speed} }}
             actor Mark {{ body 3, 3; on hit Shot {{ hits = hits + 1 }} }}
             room range {{ Mark at 9, 9 }}\ntest \"aim\" {{\n{steps}}}"
        );
        assert_eq!(Game::new(&text).verdict_on(MODELS[0]), Ok(()), "speed {speed}");
    }
}

#[test]
fn no_speed_carries_a_bullet_through_a_thin_target_that_comes_to_meet_it() {
    for speed in [1, 3, 8, 13, 64] {
        let step = |x| {
            format!(
                "place Wall at 200, 96; fire Shot right from {x}, 90\nrun until count(Shot) = 0 within 200 ticks\n"
            )
        };
        passes_on_every_model(&format!(
            "var hits\nbullet Shot {{ speed {speed} }}
             actor Wall {{ body 2, 40; on hit Shot {{ hits = hits + 1 }}; move left }}
             room range {{ Wall at 200, 96 }}
             test \"thin\" {{\n{}expect hits = 16 }}",
            (100..116).map(step).collect::<String>()
        ));
    }
}

#[test]
fn no_bullet_leaves_a_ring_of_cells_that_meet_only_at_their_corners() {
    let row = |y: i32| {
        (0..32)
            .map(|x: i32| if (x - 16).abs() + (y - 12).abs() == 8 { '#' } else { '.' })
            .collect::<String>()
    };
    let map: String = (0..24).map(|y| format!("\"{}\"\n", row(y))).collect();
    let art = "\"########\"\n".repeat(8);
    for (rule, speed) in
        [("tiles", "1"), ("tiles", "5.5"), ("tiles", "8"), ("paper red", "40"), ("pixels", "6")]
    {
        passes_on_every_model(&format!(
            "tile wall \"#\" {{ solid; paper red; art {{\n{art}}} }}
             var escapes\nvar fired: number
             bullet Shot {{ speed {speed}; blocked by {rule}; at most 24; on touch outside {{ escapes = 1 }} }}
             tile outside \"o\" {{ }}
             room ring {{
               map {{\n{}}}
               fire Shot angle random(360) from 120 + random(24), 88 + random(24) {{ fired = fired + 1 }}
             }}
             test \"held\" {{ expect always escapes = 0; run 300 ticks; expect fired > 100 }}",
            map.lines().map(mark_outside).collect::<String>()
        ));
    }
}

/// Turns the empty cells before a row's first wall and after its last into `o`.
fn mark_outside(row: &str) -> String {
    let inside = row.find('#').unwrap_or(usize::MAX)..row.rfind('#').unwrap_or(0);
    let mark = |(at, it)| if it == '.' && !inside.contains(&at) { 'o' } else { it };
    row.char_indices().map(mark).chain(['\n']).collect()
}

#[test]
fn a_wall_shields_what_is_behind_it_and_a_bullet_from_inside_it_goes_nowhere() {
    passes_on_every_model(
        "tile wall \"#\" { solid }
         var hits
         bullet Shot { speed 8 }
         actor Mark { body 2, 8; on hit Shot { hits = hits + 1 } }
         room range { map { \"........#.......\" }; Mark at 73, 4 }
         test \"behind\" {
           for start = 1 to 8 { fire Shot right from start, 4 }
           run 12 ticks
           fire Shot right from 70, 4
           run 1 tick
           expect hits = 0 and count(Shot) = 0
         }
         test \"before\" {
           place Mark at 63, 4
           for start = 1 to 8 { fire Shot right from start, 4 }
           run 12 ticks
           expect hits = 8
         }",
    );
}

#[test]
fn spreads_are_even_about_the_aim() {
    for aim in ["right", "at 228, 96", "angle turn"] {
        passes_on_every_model(&format!(
            "var turn = 90\nbullet Shot {{ speed 5; lasts 10 }}
             room range {{ }}
             test \"spread\" {{
               fire Shot {aim} from 128, 96 spread 3 by 90
               run 10 ticks
               expect count(Shot) = 3
               for each Shot {{
                 if x = 178 and y = 96 {{ turn = turn + 1 }}
                 if x = 128 and y = 46 {{ turn = turn + 2 }}
                 if x = 128 and y = 146 {{ turn = turn + 4 }}
               }}
               expect turn = 97
               run 1 tick
               expect count(Shot) = 0
             }}"
        ));
    }
}

#[test]
fn a_bullet_spares_its_firer_and_the_harmless_and_breaks_what_is_breakable() {
    passes_on_every_model(
        "tile crate \"c\" { breakable }
         var hits
         bullet Shot { speed 2 }
         actor Unit { body 8, 8; on hit Shot { hits = hits + 1 }; state armed { }; state ghost { harmless } }
         room range { map { \"........cc\" }; Unit at 4, 4; Unit at 30, 4 }
         test \"through\" {
           tell Unit[2] { goto ghost }
           tell Unit[1] { fire Shot right }
           run until count(Shot) = 0 within 40 ticks
           expect hits = 0 and tile(66, 4) is empty and tile(74, 4) is crate
         }",
    );
}

#[test]
fn two_players_five_enemies_and_forty_bullets_are_smooth_at_25_hz() {
    let random = &mut Rng::with_seed(4);
    let [plane, enemy] = [(); 2].map(|()| Art::random((16, 16), "##--.", random).source());
    passes_on_every_model(&format!(
        "game {{ rate 25 }}
         var hits: number
         tile ground \"#\" {{ solid; paper green }}
         bullet Shot {{ speed 4; at most 24 }}
         bullet Flak {{ speed 2; at most 22 }}
         actor Plane {{
           sprite {{\n{plane}}}; radius 6; speed 2; edges bounce
           on hit Flak, Enemy {{ hits = hits + 1 }}
           move down; repeat 3 {{ fire Shot right from x, y + random(9) }}
         }}
         actor Enemy {{
           sprite {{\n{enemy}}}; radius 6; edges bounce
           on hit Shot {{ hits = hits + 1 }}
           zigzag up
           if count(Flak) < 22 {{ fire Flak at Plane }}
         }}
         room sky {{
           map {{\n{}\"################################\" }}
           Plane at 20, 20; Plane at 40, 120
           Enemy at 150, 20; Enemy at 170, 50; Enemy at 190, 80; Enemy at 210, 110; Enemy at 230, 140
         }}
         test \"battle\" {{
           run 20 ticks
           expect smooth
           expect always count(Shot) + count(Flak) >= 40
           run 500 ticks
           expect hits > 50
         }}",
        "\"................................\"\n".repeat(23)
    ));
}
