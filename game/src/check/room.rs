//! The room: its map and its placements.

use zxkit_formats::screen::{COLUMNS, ROWS};
use zxkit_source::{Diagnostic, Name, Parsed, Span, Spanned};

use super::Checker;
use super::scenery::{Tiles, character_span};
use crate::model::{Axis, KindId, Placement, Room};
use crate::syntax::room::Part;
use crate::syntax::{self, Rows};

const MAX_ACTORS: usize = 64;

impl Checker {
    pub(super) fn room(&mut self, rooms: &[syntax::room::Room], tiles: &Tiles) -> Room {
        let Some(written) = rooms.first() else {
            let error = Diagnostic::error("this game has no room");
            self.errors.push(error.hint("add one, such as `room sky { Player at 128, 96 }`"));
            return Room::default();
        };
        if let Some(second) = rooms.get(1) {
            self.error("a game can have only one room", second.name.span);
        }
        let is_scenery = |part: &&Spanned<Part>| matches!(part.value, Part::Map(_) | Part::Fill(_));
        self.refuse_repeats(written.parts.iter().filter(is_scenery));

        let mut room = Room { name: written.name.text.clone(), ..Room::default() };
        let (mut map, mut fill) = (vec![None; COLUMNS * ROWS], 0);
        for part in &written.parts {
            let outcome = match &part.value {
                Part::Map(rows) => read_map(rows, tiles, &mut map),
                Part::Fill(tile) => tiles.names.find(tile).map(|index| fill = (index + 1) as u8),
                Part::Placement { kind, at } => self.place(kind, *at, part.span, &mut room),
            };
            self.report(outcome);
        }
        if let Some(extra) = room.placements.get(MAX_ACTORS) {
            self.error(format!("a room can hold at most {MAX_ACTORS} actors"), extra.span);
        }
        room.cells = map.into_iter().map(|tile| tile.unwrap_or(fill)).collect();
        room
    }

    fn place(
        &mut self,
        kind: &Name,
        at: Spanned<[i32; 2]>,
        span: Span,
        room: &mut Room,
    ) -> Parsed<()> {
        let kind = self.kind_names.find(kind)?;
        room.placements.push(Placement {
            kind,
            index: self.kinds[kind].placed,
            at: at.value,
            span,
        });
        self.kinds[kind].placed += 1;
        self.fits_on_screen(kind, Axis::X, at.value[0], at.span)?;
        self.fits_on_screen(kind, Axis::Y, at.value[1], at.span)
    }

    pub(super) fn fits_on_screen(
        &self,
        kind: KindId,
        axis: Axis,
        at: i32,
        span: Span,
    ) -> Parsed<()> {
        let kind = &self.kinds[kind];
        let limits = kind.body().limits(axis);
        if limits.contains(&at) {
            return Ok(());
        }
        let axis = if axis == Axis::X { 'x' } else { 'y' };
        Err(Diagnostic::error(format!("this puts `{}` over the edge of the screen", kind.name))
            .at(span)
            .hint(format!(
                "the {axis} of its centre is from {} to {}",
                limits.start(),
                limits.end()
            )))
    }
}

fn read_map(rows: &Rows, tiles: &Tiles, map: &mut [Option<u8>]) -> Parsed<()> {
    if let Some(extra) = rows.get(ROWS) {
        return Err(Diagnostic::error(format!("a map has at most {ROWS} rows")).at(extra.span));
    }
    for (row, cells) in rows.iter().zip(map.chunks_mut(COLUMNS)) {
        let [width, first_width] = [row, &rows[0]].map(|row| row.value.chars().count());
        if width > COLUMNS || width != first_width {
            let rule = match width > COLUMNS {
                true => format!("the screen is {COLUMNS}"),
                false => format!("the first is {first_width}"),
            };
            return Err(
                Diagnostic::error(format!("this row is {width} wide, but {rule}")).at(row.span)
            );
        }
        for (column, character) in row.value.chars().enumerate().filter(|&(_, it)| it != '.') {
            let unclaimed = || {
                Diagnostic::error(format!("no tile claims `{character}`"))
                    .at(character_span(row, column))
                    .hint(format!("add one, such as `tile wall \"{character}\" {{ paper blue }}`"))
            };
            cells[column] = Some(tiles.by_character.get(&character).ok_or_else(unclaimed)?.0);
        }
    }
    Ok(())
}
