//! The list of the large tiles that something treats as a whole.

use std::collections::BTreeSet;

use crate::generate::Generator;
use crate::generate::parts::Group;
use crate::model::{LargeTile, Quality, Statement, flag};
use crate::runtime::rt;

impl Generator<'_> {
    /// `tile(P) =` may meet any of them.
    pub(super) fn lays_large_tiles(&self) -> bool {
        !self.game.large_tiles.is_empty()
            && self
                .game
                .reach_of_all()
                .iter()
                .any(|it| matches!(it.statement, Statement::SetTile(..)))
    }

    pub(super) fn large_tiles(&mut self) {
        let (game, lays) = (self.game, self.lays_large_tiles());
        let changed = game.reach_of_all().into_iter().flat_map(|it| match it.statement {
            Statement::Change { pairs, at: Some(_) } => &pairs[..],
            _ => &[],
        });
        let changed: BTreeSet<_> = changed.map(|&[from, _]| from).collect();
        // One that can be broken is worn away, and touched, by the cell.
        let is_touched = |large: &&LargeTile| {
            large.tiles().map(|it| &game.tiles[usize::from(it)]).any(|tile| {
                tile.flags & flag::HAS_ON_TOUCH != 0
                    && (!tile.is(Quality::Breakable) || tile.is(Quality::Collectable))
            })
        };
        let (touched, mut others): (Vec<_>, Vec<_>) = game.large_tiles.iter().partition(is_touched);
        others.retain(|large| lays || large.tiles().any(|it| changed.contains(&it)));
        if touched.is_empty() && others.is_empty() {
            return;
        }
        self.require(rt::for_whole_tile, true);
        self.require(rt::is_first_touched, !touched.is_empty());
        self.table(Group::Rooms, "tiles", |code| {
            for (label, list) in [(rt::large_tiles, others), (rt::touched_large_tiles, touched)] {
                code.routine(label, "Each has a number of cells and of columns, and its cells.");
                for LargeTile { columns, cells } in list {
                    code.bytes(&[&[cells.len() as u8, *columns as u8], &cells[..]].concat());
                }
            }
            code.bytes(&[0]);
        });
    }
}
