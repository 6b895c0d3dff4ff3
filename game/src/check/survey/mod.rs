//! What can be worked out only from all the scripts together. It is how a game comes to have room
//! for what its text asks for, and to pay for nothing else.

mod arrivals;
mod assembly;
mod demand;
mod doors;
mod exits;
mod joystick;
mod left_behind;
mod plots;
mod pools;
mod presence;
mod referrers;
mod spares;
mod stale_reads;
mod text;
mod tile_memory;

pub use referrers::TypedReferrer;

use super::Checker;

impl Checker<'_> {
    /// A statement with a mistake in it was left out, so this waits until there are none.
    pub(super) fn survey(&mut self) {
        if self.error_count() > 0 {
            return;
        }
        self.find_referrers();
        self.plan_tile_memory();
        let game = &mut self.game;
        exits::find_blockable(game);
        exits::find_touched(game);
        game.doors = doors::doors(game);
        game.kept_rows = text::kept_rows(game);
        game.rooms_without_player = arrivals::rooms_without_player(game);
        self.game.settings.own_joystick_keys = self.own_joystick_keys();
    }
}
