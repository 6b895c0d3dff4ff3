//! The manual's figures for time and size, so that they cannot slip. `--nocapture` prints some.

mod fighting;
mod full_games;
mod moves;
mod rooms;
mod routes;
mod screen;
mod scripts;
mod sprites;
mod steering;

use zxkit_game::labels;
use zxkit_playtest::Session;

use crate::support::{Game, run_to};

const ENEMIES_PAGE: &str = include_str!("../../../../../docs/enemies.md");

/// The T-states of the actors' turns in the next tick.
fn time_turns(game: &Game, session: &mut Session) -> u64 {
    let [start, end] = [labels::run_actors, labels::run_bullets_and_hits]
        .map(|label| run_to(&mut session.spectrum, game.address(label)));
    end - start
}

/// Are the cells of a table's row each within a tenth of what was measured?
fn is_as_stated(cells: &str, measured: &[u64]) -> bool {
    let stated = cells.split('|').map(|cell| cell.trim().replace(',', "").parse().unwrap());
    measured.iter().zip(stated).all(|(it, stated)| it.abs_diff(stated) <= it / 10)
}
