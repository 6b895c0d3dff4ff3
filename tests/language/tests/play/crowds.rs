//! Sprites, dots and actors that are drawn in cells, all on one screen.

use fastrand::Rng;

use crate::canvas::{Art, Canvas};
use crate::support::{Game, MODELS, run_ticks};

/// Enough for every stamp to catch up with its actor.
const SETTLING_TICKS: usize = 20;

/// Gunners and crawlers mill about until tick `frenzy`. They then stand still, and 100 ticks later
/// they go.
fn melee(arts: &[Art; 3], frenzy: usize, random: &mut Rng) -> String {
    let [gunner, crawler, shell] = arts.each_ref().map(Art::source);
    let tile = Art::random((8, 8), "#---", random).source();
    let mut at =
        |kind: &str| format!("{kind} at {}, {}\n", random.i32(40..220), random.i32(40..160));
    let places: String = ["Gunner"; 4].into_iter().chain(["Crawler"; 8]).map(&mut at).collect();
    format!(
        "game {{ rate 25; seed {} }}
         panel top 1 {{ print \"STATUS\" at 0, 0 }}
         tile floor \"f\" {{ art {{\n{tile}}}; paper blue }}
         bullet Dot {{ speed 5; at most 20 }}
         bullet Shell {{ sprite {{\n{shell}}}; speed 3; at most 3 }}
         actor Mover {{
           edges wrap
           after {frenzy} {{ goto still }}
           state milling {{ }}
           state still {{ wait 100; remove }}
         }}
         actor Gunner like Mover {{
           sprite {{\n{gunner}}}; ink yellow
           state milling {{
             move random(15) - 7, random(15) - 7
             fire Dot angle random(360)
             fire Shell angle random(360) every 9
           }}
         }}
         actor Crawler like Mover {{
           sprite {{\n{crawler}}}; drawn in cells; ink green
           state milling {{ move random(31) - 15, random(31) - 15; if random(9) = 0 {{ hide }} else {{ show }} }}
           state still {{ on enter {{ show; place at 20 + 28 * slot, 14 + 20 * slot; slot = slot + 1 }}; wait 100; remove }}
         }}
         var slot
         room arena {{ fill floor\n{places}}}",
        random.u16(..)
    )
}

#[test]
fn when_all_have_gone_the_screen_is_exactly_the_scenery() {
    for (seed, model) in (0..6).zip(MODELS.into_iter().cycle()) {
        let random = &mut Rng::with_seed(seed);
        let sizes = [(16, 16), (random.usize(3..=24), random.usize(3..=12)), (5, 3)];
        let (arts, frenzy) =
            (sizes.map(|size| Art::random(size, "##--.", random)), random.usize(100..300));
        let text = melee(&arts, frenzy, random);
        let empty = Game::new(&text.replace("Gunner at", "// ").replace("Crawler at", "// "));
        let scenery = empty.start(model).spectrum.screen().to_vec();

        let game = Game::new(&text);
        let mut session = game.start(model);
        run_ticks(&mut session, frenzy + 90);
        assert_ne!(session.spectrum.screen(), scenery);
        run_ticks(&mut session, 10 + SETTLING_TICKS);
        assert!(game.actors(&session.spectrum).is_empty());
        let difference =
            Canvas::new(&scenery, [0..256, 8..192]).first_difference(session.spectrum.screen());
        assert_eq!(difference, None, "seed {seed}");
    }
}

#[test]
fn dots_are_drawn_exactly_among_sprites() {
    let random = &mut Rng::with_seed(1);
    let arts = [(16, 16), (8, 8), (5, 3)].map(|size| Art::random(size, "##--.", random));
    let game = Game::new(&melee(&arts, 1000, random).replace("Crawler at", "// "));
    let mut session = game.start(MODELS[0]);
    let (scenery, mut dots) = (session.spectrum.screen().to_vec(), 0);
    for tick in 1..=150 {
        session.run_tick().unwrap();
        let mut canvas = Canvas::new(&scenery, [0..256, 8..192]);
        for (kind, actor) in game.actors(&session.spectrum) {
            match kind {
                "Gunner" => canvas.paint(&arts[0], (actor.x, actor.y), Some(6)),
                "Shell" => canvas.paint(&arts[2], (actor.x, actor.y), None),
                _ => {
                    canvas.paint_dot((actor.x, actor.y));
                    dots += 1;
                }
            }
        }
        assert_eq!(canvas.first_difference(session.spectrum.screen()), None, "tick {tick}");
    }
    assert!(dots > 1000, "{dots}");
}

#[test]
fn a_stamp_that_others_have_crossed_is_whole_again() {
    for seed in 0..4 {
        let random = &mut Rng::with_seed(seed);
        let arts = [(1, 1), (random.usize(9..=24), 12), (1, 1)]
            .map(|size| Art::random(size, "##--.", random));
        let text = melee(&arts, 120, random).replace("Gunner at", "// ");
        let scenery = Game::new(&text.replace("Crawler at", "// "))
            .start(MODELS[0])
            .spectrum
            .screen()
            .to_vec();
        let game = Game::new(&text);
        let mut session = game.start(MODELS[0]);
        run_ticks(&mut session, 120 + SETTLING_TICKS);
        let mut canvas = Canvas::new(&scenery, [0..256, 8..192]);
        for (_, crawler) in game.actors(&session.spectrum) {
            canvas.paint(&arts[1], (crawler.x, crawler.y), Some(4));
        }
        assert_eq!(canvas.first_difference(session.spectrum.screen()), None, "seed {seed}");
    }
}
