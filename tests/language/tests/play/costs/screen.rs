//! How much the screen can hold, as `docs/performance.md` gives it.

use zxkit_language_tests::screen::{Layout, Look, Work};

use crate::support::Game;

#[track_caller]
fn holds(work: Work, count: usize) {
    assert_eq!(work.try_with(count), Ok(()), "{work:?} with {count}");
}

fn crowds_hold(rate: u8, counts: [[usize; 4]; 3]) {
    for (look, counts) in Look::ALL.into_iter().zip(counts) {
        for (layout, count) in Layout::ALL.into_iter().zip(counts) {
            holds(Work::Sprites { rate, look, layout }, count);
        }
    }
}

#[test]
fn sprites_at_50_hz() {
    crowds_hold(50, [[18, 18, 18, 18], [17, 17, 17, 17], [17, 17, 16, 17]]);
}

#[test]
fn sprites_at_25_hz() {
    crowds_hold(25, [[35, 28, 28, 27], [34, 28, 25, 27], [32, 24, 24, 24]]);
}

#[test]
fn two_players_five_enemies_and_their_bullets() {
    for (is_aimed, has_sound, count) in
        [(false, false, 42), (false, true, 41), (true, false, 35), (true, true, 34)]
    {
        holds(Work::Bullets { is_aimed, has_sound }, count);
    }
}

#[test]
fn guards_that_look_pursue_and_shoot() {
    for (routing_halves, count) in [(0, 11), (1, 8), (2, 8)] {
        holds(Work::Guards { routing_halves }, count);
    }
}

#[test]
fn a_room_is_warned_of_only_if_its_sprites_cannot_be_drawn_in_time() {
    let rooms =
        [(50, Layout::Spread, 18, 21), (25, Layout::Spread, 35, 41), (25, Layout::Piled, 27, 29)];
    for (rate, layout, smooth, hopeless) in rooms {
        let work = Work::Sprites { rate, look: Look::Outlined, layout };
        assert!(Game::new(&work.source(smooth)).build.warnings().is_empty());
        let game = Game::new(&work.source(hopeless));
        let [warning] = game.build.warnings() else { panic!("there is not one warning") };
        assert!(warning.message().contains(&format!("the {hopeless} sprites of `sky`")));
        assert!(work.try_with(hopeless).is_err());
    }
}
