//! A tile's art, which may be a block of cells. To the runtime each cell is a tile of its own.

use zxkit_art::Cell;
use zxkit_source::{Name, Parsed, Spanned};

use super::files::{art, grid};
use crate::check::{Checker, fail};
use crate::model::TileBlock;
use crate::syntax::tile::{self as written, TileArt};

impl Checker<'_> {
    /// Its cells in reading order, and how many there are to a row. Bad art leaves a blank one.
    pub(super) fn tile_art(&mut self, written: &written::Tile) -> (Vec<Cell>, usize) {
        let attribute = self.game.settings.colours.with(&written.colours).attribute();
        let drawn = written.art.first().map(|art| self.cut_cells(art, attribute));
        let blank = (vec![Cell { attribute, lines: [0; 8] }], 1);
        let (mut cells, columns) = drawn.and_then(|it| self.report(it)).unwrap_or(blank);
        if !written.colours.is_empty() {
            cells.iter_mut().for_each(|cell| cell.attribute = attribute);
        }
        (cells, columns)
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

    /// A quality, or a name from a Tiled map, stands for its first tile.
    pub(in crate::check) fn find_block(&self, name: &Name) -> Parsed<TileBlock> {
        let first = self.find_tiles(name)?[0];
        let declared = self.known.tiles.blocks.get(&name.key()).filter(|it| it.first == first);
        Ok(declared.copied().unwrap_or(TileBlock { first, size: [1, 1] }))
    }
}
