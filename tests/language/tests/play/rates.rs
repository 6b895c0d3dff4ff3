//! A tick lasts from one to four frames.

use crate::support::{Game, MODELS, run_ticks};

/// It has a sprite, a stamp, dots and a sound, and each tick does `sums` long sums.
fn game(rate: &str, sums: usize) -> Game {
    Game::new(&format!(
        r#########"game {{ rate {rate} }}
        var total: number
        sound zap {{ tone 900 for 3 }}
        bullet Shot {{ speed 3 }}
        actor Crate {{ sprite {{ "########"; "#------#" }}; drawn in cells; move right }}
        actor Moth {{
          sprite {{ "####"; "#--#"; "####" }}
          repeat {sums} {{ total = (total + 9000) / y }}
          fire Shot right every 9 {{ sound zap }}
          move down
        }}
        room hall {{ Moth at 40, 20; Crate at 20, 100 }}
        test "smooth" {{ expect smooth; run 40 ticks; expect Moth.y = 60 and Crate.x = 60 }}"#########
    ))
}

#[test]
fn each_rate_has_its_frames_a_tick_on_every_model() {
    for (rate, frames) in [("50", 1), ("25", 2), ("16.7", 3), ("12.5", 4)] {
        let mut game = game(rate, 1);
        for model in MODELS {
            game.passes_on(model);
            let mut session = game.start(model);
            run_ticks(&mut session, 5);
            let first = session.spectrum.frame();
            run_ticks(&mut session, 20);
            assert_eq!(session.spectrum.frame() - first, 20 * frames, "rate {rate}, {model}");
        }
    }
}

#[test]
fn a_rate_that_is_not_whole_may_be_rounded() {
    for (rate, frames) in [("16", 3), ("16.67", 3), ("17", 3), ("12", 4), ("13", 4)] {
        assert_eq!(game(rate, 1).build.frames_a_tick(), frames, "rate {rate}");
    }
}

#[test]
fn a_slower_rate_has_time_for_more_work() {
    for (sums, too_quick, slow_enough) in [(95, "25", "16.7"), (135, "16.7", "12.5")] {
        let failure = game(too_quick, sums).verdict_on(MODELS[0]).unwrap_err();
        assert!(failure.contains(&format!("work for {too_quick} ticks a second")), "{failure}");
        game(slow_enough, sums).passes_on(MODELS[0]);
    }
}
