//! The order in which rooms' pictures are packed.
//!
//! In the screen's own order the lines of a cell are 256 bytes apart, so most art packs better by
//! columns. Sorting those takes code and time, so a game has all its pictures one way or the other.

use std::collections::BTreeSet;

use zxkit_formats::screen::{self, BITMAP_BYTES, COLUMNS, ROWS};

use super::packing::packed_greedily;
use crate::model::Game;

/// Twice the length of `unpack_columns`.
const WORTHWHILE_BYTES: usize = 160;

pub fn are_better_by_columns(game: &Game) -> bool {
    let pictures: BTreeSet<_> = game.rooms.iter().filter_map(|it| it.picture.as_deref()).collect();
    let (mut as_they_are, mut by_columns) = (0, WORTHWHILE_BYTES);
    for picture in pictures {
        as_they_are += packed_greedily(picture).len();
        let parts = columns_and_colours(picture);
        by_columns += parts.iter().map(|it| 2 + packed_greedily(it).len()).sum::<usize>();
    }
    by_columns < as_they_are
}

pub fn columns_and_colours(picture: &[u8]) -> [Vec<u8>; 2] {
    let column = |x| (0..8 * ROWS).map(move |y| picture[screen::line_offset(y) + x]);
    [(0..COLUMNS).flat_map(column).collect(), picture[BITMAP_BYTES..].to_vec()]
}
