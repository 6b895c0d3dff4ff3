//! What a sprite takes in each of its forms, as `docs/runtime.md` gives it.

use fastrand::Rng;
use zxkit_emulator::{Loader, Model};
use zxkit_language_tests::screen::outlined;
use zxkit_playtest::Keys;
use zxkit_playtest::profile::{Breakdown, Profiler};

use super::is_as_stated;
use crate::support::{Builder, Game, SPRITE_FORMS};

const PAGE: &str = include_str!("../../../../../docs/runtime.md");

/// The mean T-states that a tick's drawing takes.
fn drawing(count: usize, ink: &str, build: Builder) -> u64 {
    let sprite = outlined(&mut Rng::with_seed(0));
    let discs = (0..count).map(|nth| format!("Disc at {}, {}\n", 20 + 3 * nth, 21 + 30 * nth));
    let text = format!(
        "game \"Discs\" {{ rate 25 }}
         actor Disc {{ sprite {sprite}\n{ink}; at most 6; move right }}
         room sky {{\n{}}}",
        String::from_iter(discs)
    );
    let game = Game::compile("game.zx".as_ref(), &text, build).unwrap();
    let spectrum = Loader::instant(Model::Spectrum48, game.build.tape()).unwrap();
    let profile = Profiler::of_game(&game.build, &game.sources).run(spectrum, &Keys::default(), 80);
    let profile = profile.unwrap();
    let row = profile.rows_of(Breakdown::Kind).find(|row| row.name == "(draw_sprites)").unwrap();
    row.in_ticks / profile.ordinary_ticks().count() as u64
}

#[test]
fn each_form_takes_what_the_manual_says() {
    let rows = ["Unshifted", "Preshifted", "Compiled", "Unshifted, without the tables"];
    let wrong = rows.into_iter().zip(SPRITE_FORMS).filter_map(|(name, (_, build))| {
        let measured = ["", "ink red"].map(|ink| drawing(3, ink, build) - drawing(2, ink, build));
        let mut lines = PAGE.lines().filter_map(|line| line.strip_prefix(&format!("| {name} |")));
        let cells = lines.next_back().unwrap();
        (!is_as_stated(cells, &measured)).then_some((name, measured))
    });
    assert_eq!(Vec::from_iter(wrong), []);
}
