//! How far sprites reach above and below their centres, in the game and in each room.

use zxkit_art::Art;

use super::pace::sprite_art;
use crate::generate::Generator;
use crate::generate::parts::Group;
use crate::model::{Game, Kind};
use crate::runtime::rt;

/// Ink fills whole cells, so it can reach this many lines beyond a sprite.
const INK_LINES: usize = 7;
/// Margins that are wider than they need be by fewer pairs of lines than this are left alone.
const FEWEST_PAIRS_TO_NARROW: usize = 2;

/// The lines from the highest that any sprite or stamp reaches to the lowest.
pub fn reach(game: &Game) -> usize {
    let of_kind = |kind: &Kind| {
        let heights = kind.frames().map(|frame| game.frames[frame].art.height());
        heights.max().map(|height| height + ink_lines(kind))
    };
    game.kinds.iter().filter(|kind| kind.pool > 0).filter_map(of_kind).max().unwrap_or(1)
}

/// By how many lines sooner a step can start. With many lines to draw or to erase, it takes 580
/// T-states or more to come to the last, which the beam has left by then. But ink is laid at once.
pub fn head_start(game: &Game) -> usize {
    const MANY_LINES: usize = 12;
    let is_slow = |art: &Art| {
        let draws_on = |&y: &usize| art.shifted_row(y, 0).iter().any(|byte| byte.opaque != 0);
        (0..art.height()).filter(draws_on).count() >= MANY_LINES
    };
    let mut art = game.kinds.iter().flat_map(|kind| sprite_art(game, kind)).peekable();
    if !game.has_ink() && art.peek().is_some() && art.all(is_slow) { 3 } else { 0 }
}

fn ink_lines(kind: &Kind) -> usize {
    if kind.needs.ink { 2 * INK_LINES } else { 0 }
}

impl Generator<'_> {
    /// Has the rooms whose sprites are all short narrow their margins.
    pub(super) fn margins(&mut self) {
        let (game, widest) = (self.game, reach(self.game));
        let spare_pairs = |room| {
            let kinds = game.kinds.iter().filter(|kind| kind.rooms.contains(&room));
            let reaches = kinds
                .flat_map(|kind| sprite_art(game, kind).map(|art| art.height() + ink_lines(kind)));
            reaches.max().map_or(0, |reach| (widest - reach) / 4)
        };
        let pairs: Vec<_> = (0..game.rooms.len()).map(spare_pairs).collect();
        if pairs.iter().any(|&pairs| pairs >= FEWEST_PAIRS_TO_NARROW) {
            self.require(rt::narrow_margins, true);
            self.table(Group::Rooms, "their margins", |code| {
                code.routine(rt::room_margins, "The pairs of lines that each room can do without.");
                code.bytes(&Vec::from_iter(pairs.iter().map(|&pairs| pairs as u8)));
            });
        }
    }
}
