//! What entering a room takes, as `docs/runtime.md` gives it.

use zxkit_emulator::Model;
use zxkit_game::labels;
use zxkit_language_tests::sixty_rooms;

use super::is_as_stated;
use crate::support::{Game, run_ticks, run_to};

const RUNTIME_PAGE: &str = include_str!("../../../../../docs/runtime.md");

#[test]
fn the_steps_of_entering_a_room() {
    let game = Game::new(&sixty_rooms::text());
    let mut session = game.start(Model::Spectrum48);
    run_ticks(&mut session, 2);
    // As if a tile had been collected, so that there is something to remember.
    session.spectrum.poke(game.address(labels::tiles_are_changed) + 1, 1);
    session.spectrum.poke(game.address(labels::next_room), 2);
    let mut time = |label| {
        let start = run_to(&mut session.spectrum, game.address(label));
        let sp = session.spectrum.registers().sp;
        let back = u16::from_le_bytes([sp, sp + 1].map(|it| session.spectrum.peek(it)));
        run_to(&mut session.spectrum, back) - start
    };
    let rows = [
        ("Noting what has changed in the last room", time(labels::remember_changes)),
        ("Unpacking the tiles, and painting them", time(labels::paint_room)),
        ("Copying the room to the screen", time(labels::show_scenery)),
    ];
    println!("{rows:#?}");
    for (step, measured) in rows {
        let start = format!("| {step} |");
        let stated = RUNTIME_PAGE.lines().find_map(|line| line.strip_prefix(&start)).unwrap();
        assert!(is_as_stated(stated.trim_end_matches('|'), &[measured]), "{step}: {measured}");
    }
}
