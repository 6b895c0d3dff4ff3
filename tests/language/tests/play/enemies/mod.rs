//! Enemies that see and fight.

mod leading;
mod sight;

use zxkit_emulator::Model;
use zxkit_game::labels;
use zxkit_language_tests::screen::YARD;
use zxkit_playtest::Session;

use crate::support::{Game, hold, run_ticks, seeds};

/// Sets variables of one byte each.
fn set<const N: usize>(game: &Game, session: &mut Session, values: [(&str, i32); N]) {
    for (name, value) in values {
        game.set(session, name, &[value as u8]);
    }
}

#[test]
fn six_guards_that_look_pursue_and_shoot_hold_50_hz() {
    const POSTS: [&str; 6] = ["20, 20", "128, 20", "236, 20", "20, 172", "128, 172", "236, 172"];
    const KEYS: [[&str; 2]; 4] = [["Q", "O"], ["Q", "P"], ["A", "O"], ["A", "P"]];
    for trackers in [0, 3, 6] {
        let kind = |index| if index < trackers { "Tracker" } else { "Sentry" };
        let guards: Vec<_> =
            (0..).zip(POSTS).map(|(index, at)| format!("{} at {at}", kind(index))).collect();
        let game = Game::new(&YARD.replace("GUARDS", &guards.join("; ")));
        for seed in seeds(1) {
            let (mut random, mut session) =
                (fastrand::Rng::with_seed(seed), game.start(Model::Spectrum48));
            let mut most_roused = 0;
            for _ in 0..25 {
                hold(
                    &mut session,
                    KEYS[random.usize(..4)].into_iter().filter(|_| random.u8(..4) > 0),
                );
                run_ticks(&mut session, 40);
                let states = game.actors(&session.spectrum).into_iter().map(|it| it.1.state);
                let roused = states.filter(|&it| matches!(it, "chase" | "follow" | "search"));
                most_roused = most_roused.max(roused.count());
            }
            assert_eq!(session.late_ticks(), 0, "{trackers} trackers, seed {seed}");
            let [shots, hits] = ["shots", "hits"].map(|it| game.number(&session, it, 0));
            println!(
                "{trackers} trackers: {most_roused} roused at once, {shots} shots, {hits} hits"
            );
            assert!(seed > 0 || most_roused == 6 && shots > 30 && hits > 10, "it was too quiet");
        }
    }
}

#[test]
fn a_game_has_only_the_routines_that_it_uses() {
    const ROUTINES: [&str; 6] = [
        labels::is_in_range,
        labels::start_line,
        labels::bearings,
        labels::unless_invisible,
        labels::place_of_meeting,
        labels::feel_blast,
    ];
    let linked = |script: &str| {
        let game = Game::new(&format!(
            "tile wall \"#\" {{ solid }}\nbullet Shot\nactor You {{ on hit Gun {{ remove }} }}
             actor Gun {{ {script} }}\nroom yard {{ You at 9, 9; Gun at 99, 99 }}"
        ));
        ROUTINES.into_iter().filter(|it| game.has(it)).collect::<Vec<_>>()
    };
    assert_eq!(linked("sight 40; fire Shot at You"), [""; 0]);
    assert_eq!(
        linked("sight 40; if sees You { remove }"),
        [labels::is_in_range, labels::start_line]
    );
    assert_eq!(linked("fire Shot at You if clear"), [labels::start_line]);
    let all = "sight 40 cone 90; You.invisible = 1; if sees You { fire Shot leading You; blast 9 }";
    assert_eq!(linked(all), ROUTINES);
}
