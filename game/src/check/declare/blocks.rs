//! A tile's art, which may be a block of cells. To the runtime each cell is a tile of its own.

use zxkit_art::Cell;
use zxkit_source::{Parsed, Spanned};

use super::catalogue::TileCellArt;
use super::files::{art, grid};
use super::tiles::MAX_TILES;
use crate::check::{Checker, fail};
use crate::model::colour_bits;
use crate::syntax::tile::{self as written, TileArt};

impl Checker<'_> {
    /// Its cells in reading order, and how many there are to a row. Bad art leaves a blank one.
    pub(super) fn tile_art(&mut self, written: &written::Tile) -> (Vec<TileCellArt>, usize) {
        let attribute = self.game.settings.colours.with(&written.colours).attribute();
        let drawn = written.art.first().map(|art| match self.cut_cells(art, attribute)? {
            (cells, _) if cells.len() > MAX_TILES => {
                fail(format!("a tile can have at most {MAX_TILES} cells"), art.span)
            }
            fitting => Ok(fitting),
        });
        let blank = (vec![Cell { attribute, lines: [0; 8] }], 1);
        let (cells, columns) = drawn.and_then(|it| self.report(it)).unwrap_or(blank);
        let is_pictured = written.art.iter().any(|it| matches!(it.value, TileArt::File { .. }));
        let from_room = written::bits_left_by(&written.colours);
        let coloured = |cell: Cell| match is_pictured && written.colours.is_empty() {
            true => self.pictured(cell),
            false => TileCellArt { cell: Cell { attribute, ..cell }, from_room },
        };
        (cells.into_iter().map(coloured).collect(), columns)
    }

    /// A picture's cell that is on the game's paper is on the room's. It then takes the room's ink
    /// and brightness too, where it has the game's.
    pub(super) fn pictured(&self, cell: Cell) -> TileCellArt {
        use colour_bits::{BRIGHT, INK, PAPER};
        let different = cell.attribute ^ self.game.settings.colours.attribute();
        let is_taken =
            |bits: &u8| different & PAPER == 0 && (different & bits == 0 || cell.lines == [0; 8]);
        TileCellArt { cell, from_room: [INK, PAPER, BRIGHT].into_iter().filter(is_taken).sum() }
    }

    fn cut_cells(&mut self, from: &Spanned<TileArt>, attribute: u8) -> Parsed<(Vec<Cell>, usize)> {
        match &from.value {
            TileArt::Rows(rows) => {
                let art = art(rows, from.span)?;
                let (width, height) = (art.width(), art.height());
                if width % 8 != 0 || height % 8 != 0 {
                    let rule = "a tile's sides are multiples of 8 pixels";
                    return fail(format!("{rule}, but this is {width} by {height}"), from.span);
                }
                let columns = width / 8;
                let cell = |index: usize| {
                    let (top, column) = (index / columns * 8, index % columns);
                    let lines = std::array::from_fn(|y| art.shifted_row(top + y, 0)[column].ink);
                    Cell { attribute, lines }
                };
                Ok(((0..columns * height / 8).map(cell).collect(), columns))
            }
            &TileArt::File { ref name, cell, size: [columns, rows], from: first, spacing } => {
                let (cells, across) =
                    self.cells(name, grid([8 * columns, 8 * rows], first, spacing))?;
                let (left, top) = ((cell - 1) % across, (cell - 1) / across);
                if cell > cells.len() {
                    let message = format!("this picture's last cell is number {}", cells.len());
                    return fail(message, from.span);
                } else if left + columns > across || top + rows > cells.len() / across {
                    return fail("this runs over the edge of the picture", from.span);
                }
                let lines = cells.chunks(across).skip(top).take(rows);
                Ok((lines.flat_map(|it| &it[left..][..columns]).copied().collect(), columns))
            }
        }
    }
}
