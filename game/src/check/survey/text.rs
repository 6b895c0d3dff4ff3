//! Which rows' text has to be kept, since something paints over it that the author did not ask for:
//! a panel is painted again in each room, and a stamp is rubbed out by painting its cells' tiles.

use std::collections::BTreeSet;

use zxkit_formats::screen::{COLUMNS, ROWS};

use crate::model::{Axis, Game, MENU_SIZE, Print, Printed, Range, Statement};

/// The most characters of a number.
const LONGEST_NUMBER: usize = 6;

/// For rooms, and for screens.
pub fn kept_rows(game: &Game) -> [BTreeSet<usize>; 2] {
    let stamped = game.kinds.iter().filter(|kind| kind.is_ever_in_cells());
    let stamped: BTreeSet<_> = stamped.flat_map(|kind| &kind.usual_rooms).collect();
    let [across, down] = Axis::BOTH.map(|axis| game.settings.area.pixels(axis));
    let repaints_panel = game.can_enter_again(|room| !room.is_screen);

    let mut kept: [BTreeSet<_>; 2] = Default::default();
    for id in game.kinds_in_play() {
        let boxes = game.reach_of(id).into_iter().filter_map(|it| printed_on(it.statement));
        for [columns, rows] in boxes {
            let is_beside =
                [columns.start(), columns.end()].iter().any(|&it| !across.contains(&(8 * it)));
            for room in &game.kinds[id].usual_rooms {
                let is_screen = game.rooms[*room].is_screen;
                let is_kept = |&row: &i32| {
                    let is_level = down.contains(&(8 * row));
                    is_level && stamped.contains(room)
                        || repaints_panel && !is_screen && (is_beside || !is_level)
                };
                kept[usize::from(is_screen)]
                    .extend(rows.clone().filter(is_kept).map(|it| it as usize));
            }
        }
    }
    kept
}

/// The columns and the rows that a statement may print on.
fn printed_on(statement: &Statement) -> Option<[Range; 2]> {
    let (at, size) = match statement {
        Statement::Print(print) => {
            (print.at.each_ref().map(|it| it.range()), [most_width(print), 1])
        }
        Statement::Menu { at } => (at.map(|it| it.into()..=it.into()), MENU_SIZE),
        _ => return None,
    };
    Some([(0, COLUMNS), (1, ROWS)].map(|(axis, cells)| {
        *at[axis].start()..=(at[axis].end() + size[axis] as i32).min(cells as i32) - 1
    }))
}

fn most_width(print: &Print) -> usize {
    let width = |item: &Printed| match item {
        Printed::Text(text) => text.len(),
        Printed::Title(titles) => titles[0].len(),
        Printed::Number(_) => LONGEST_NUMBER,
        Printed::Gauge(count, _) => *count.range().end() as usize,
        Printed::Digits(_, digits) => usize::from(*digits),
    };
    print.items.iter().map(width).sum::<usize>().max(1)
}
