//! The runtime keeps a clock in software, to know where the beam is. If it ever ran fast, a sprite
//! could be drawn in the beam's way.

use zxkit_emulator::{Model, Spectrum, Timing};
use zxkit_game::labels;
use zxkit_language_tests::screen::{Layout, Look, Work};

use crate::support::{Game, MODELS, hold, run_to};

/// The T-states since the interrupt, by the game's clock and in truth.
fn times(game: &Game, spectrum: &Spectrum, model: Model) -> (u64, u64) {
    let [now, then] =
        [labels::clock, labels::clock_at_interrupt].map(|it| spectrum.peek(game.address(it)));
    let by_clock = u64::from(now.wrapping_sub(then)) * u64::from(game.address(labels::CLOCK_UNIT));
    (by_clock, spectrum.time() % u64::from(Timing::of(model).frame))
}

#[test]
fn the_clock_is_never_ahead_of_the_beam_when_it_is_read() {
    for (name, model) in zxkit_game::examples::names().zip(MODELS.into_iter().cycle()) {
        let game = Game::example(name);
        let mut session = game.start(model);
        hold(&mut session, ["Space", "P"]);
        let (spectrum, reading) = (&mut session.spectrum, game.address(labels::wait_for_beam));
        spectrum.set_breakpoint(reading, true);
        let (end, mut readings) = (spectrum.frame() + 600, 0);
        while spectrum.frame() < end {
            let stop = spectrum.run().unwrap();
            let (by_clock, in_truth) = times(&game, spectrum, model);
            // For a moment after it, the interrupt has not yet been taken.
            if stop == Some(reading) && in_truth > 32 {
                assert!(by_clock <= in_truth, "{name}");
                readings += 1;
            }
        }
        assert!(readings > 100, "{name}");
    }
}

#[test]
fn the_clock_is_never_ahead_of_the_beam_after_a_crowd_is_planned() {
    for (rate, count) in [(50, 18), (50, 24), (25, 35), (25, 38)] {
        let work = Work::Sprites { rate, look: Look::Outlined, layout: Layout::Spread };
        let game = Game::new(&work.source(count));
        let mut session = game.start(Model::Pentagon);
        let reading = game.address(labels::wait_for_beam);
        for _ in 0..200 {
            run_to(&mut session.spectrum, reading);
            let (by_clock, in_truth) = times(&game, &session.spectrum, Model::Pentagon);
            assert!(by_clock <= in_truth || in_truth <= 32, "{count}: {by_clock}, {in_truth}");
        }
    }
}

#[test]
fn the_clock_is_never_ahead_of_the_beam_after_a_beep() {
    for name in ["armada", "muncher", "squadron"] {
        let game = Game::example(name);
        let mut session = game.start(Model::Spectrum48);
        let stops @ [waited, beep] =
            [labels::wait_for_beam__clear, labels::beep].map(|it| game.address(it));
        stops.into_iter().for_each(|stop| session.spectrum.set_breakpoint(stop, true));
        let (end, mut beeps) = (session.spectrum.frame() + 400, 0);
        while session.spectrum.frame() < end {
            let way = ["O", "Q", "P", "A"][session.spectrum.frame() as usize / 50 % 4];
            hold(&mut session, ["Space", way]);
            let stop = session.spectrum.run().unwrap();
            let (by_clock, in_truth) = times(&game, &session.spectrum, Model::Spectrum48);
            beeps += usize::from(stop == Some(beep));
            if stop == Some(waited) && in_truth > 200 {
                assert!(by_clock <= in_truth, "{name}");
            }
        }
        assert!(beeps > 20, "{name}");
    }
}

#[test]
fn no_way_of_moving_counts_more_time_than_it_takes() {
    let scripts = [
        "move ahead",
        "on spawn { heading = 0 }; move ahead",
        "speed 8; move ahead",
        "speed 0.25; move ahead",
        "move down",
        "speed 1.5; move left",
        "edges wrap; blocked by nothing; move right",
        "edges wrap; on spawn { heading = 0 }; move ahead",
        "gravity 0.25; move ahead",
        "zigzag up",
        "chase me",
        "steer (240, 100)",
        "wander",
    ];
    let rows = format!("\"{}\"; ", "#......#".repeat(4)).repeat(12);
    let crowd: String = (0..12).map(|it| format!("K at {}, {}; ", 20 + it, 20 + 6 * it)).collect();
    for script in scripts {
        let edges = if script.contains("edges") { "" } else { "edges bounce;" };
        let game = Game::new(&format!(
            "game {{ rate 25 }}
            tile wall \"#\" {{ solid }}
            actor K {{ body 1, 1; {edges} {script} }}
            room hall {{ map {{ {rows} }}; {crowd} }}"
        ));
        let mut spectrum = game.start(Model::Spectrum48).spectrum;
        let unit = u64::from(game.address(labels::CLOCK_UNIT));
        for _ in 0..40 {
            let [(start, before), (end, after)] =
                [labels::run_actors, labels::run_bullets_and_hits].map(|it| {
                    let time = run_to(&mut spectrum, game.address(it));
                    (time, spectrum.peek(game.address(labels::clock)))
                });
            let counted = unit * u64::from(after.wrapping_sub(before));
            assert!(counted <= end - start, "`{script}` counts {counted} in {}", end - start);
        }
    }
}
