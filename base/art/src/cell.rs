//! Scenery: squares of 8 by 8 pixels in two colours.

use std::array;

use zxkit_formats::screen::{self, Colour, distance};

use crate::colour::{Census, Rgba, Shade};
use crate::{Colours, Image};

/// A character square as the display file holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// Its ink in bits 0 to 2, its paper in bits 3 to 5, and then bright and flash.
    pub attribute: u8,
    /// From the top down, with ink as 1 and the leftmost pixel in the highest bit.
    pub lines: [u8; 8],
}

/// A picture as cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cells {
    /// How many cells there are to a row.
    pub columns: usize,
    /// Those of all its frames together.
    pub rows: usize,
    /// In reading order.
    pub cells: Vec<Cell>,
    /// One for each cell that the Spectrum cannot show as it was drawn.
    pub warnings: Vec<String>,
}

impl Image {
    /// The picture in the nearest colours that the Spectrum can show, with its frames one below
    /// another. A screen file passes through unchanged, and one with no attributes takes the game's.
    ///
    /// Paper is the game's paper where a cell has it; else whichever colour is not the game's ink;
    /// else the commoner. A cell of one colour is all paper, with an ink that shows on it. What is
    /// transparent, or is missing from the last column or row of cells, is the game's paper.
    pub fn cells(&self, game: Colours) -> Cells {
        let (columns, frame_rows) = (self.width().div_ceil(8), self.height().div_ceil(8));
        let rows = frame_rows * self.frames();
        if let Some(cells) = self.screen_cells() {
            return Cells { columns, rows, cells: cells.to_vec(), warnings: Vec::new() };
        }
        let (mut cells, mut warnings) = (Vec::new(), Vec::new());
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |at| (row, at))) {
            let (frame, left, top) = (row / frame_rows, column * 8, row % frame_rows * 8);
            let pixel = |x, y| self.pixel(frame, left + x, top + y);
            if self.is_bitmap() {
                cells.push(Cell::of_bitmap(pixel, game));
                continue;
            }
            let (cell, clash) = Cell::nearest(pixel, game);
            cells.push(cell);
            warnings.extend(clash.map(|clash| {
                let (left, top) = self.place_in_file((left, top));
                format!("the cell at column {column}, row {row} (x {left}, y {top}) {clash}")
            }));
        }
        Cells { columns, rows, cells, warnings }
    }
}

impl Cell {
    /// The cell that looks most like these pixels, and what had to give.
    pub(crate) fn nearest(
        pixel: impl Fn(usize, usize) -> Rgba,
        game: Colours,
    ) -> (Self, Option<String>) {
        // Finding a shade is slow, and a cell has few colours.
        let mut known = Vec::<(Rgba, Option<Shade>)>::new();
        let drawn: [Option<Shade>; 64] = array::from_fn(|at| {
            let pixel = pixel(at % 8, at / 8);
            known
                .iter()
                .find(|it| it.0 == pixel)
                .map(|it| it.1)
                .unwrap_or_else(|| known.push_mut((pixel, pixel.shade())).1)
        });
        // Bare paper takes on the brightness of whatever is drawn on it.
        let painted: Census = drawn.into_iter().flatten().collect();
        let bright = painted.mostly_bright(&painted.colours()).unwrap_or(game.bright);
        let bare = Shade { colour: game.paper, bright: bright && game.paper != Colour::Black };
        let shades = drawn.map(|shade| shade.unwrap_or(bare));

        let census: Census = shades.into_iter().collect();
        let colours = census.colours();
        let kept = &colours[..colours.len().min(2)];
        let (ink, paper) = match *kept {
            [first, second] if first == game.paper => (second, first),
            [first, second] if second == game.paper || first == game.ink => (first, second),
            [first, second] => (second, first),
            _ => (ink_for_blank(kept[0], game), kept[0]),
        };
        let bright = census.mostly_bright(kept).unwrap_or(game.bright);

        let is_nearer_ink = Colour::ALL.map(|drawn| {
            let off = |colour: Colour| distance(colour.rgb(true), drawn.rgb(true));
            off(ink) < off(paper)
        });
        let is_ink = |shade: &Shade| is_nearer_ink[shade.colour as usize];
        let line = |y: usize| {
            shades[y * 8..][..8].iter().fold(0, |line, shade| line << 1 | u8::from(is_ink(shade)))
        };
        let attribute = screen::attribute(ink, paper, bright);
        (Self { attribute, lines: array::from_fn(line) }, clash(&census))
    }

    /// Black pixels as the game's ink, on its paper.
    fn of_bitmap(pixel: impl Fn(usize, usize) -> Rgba, game: Colours) -> Self {
        let is_ink = |x, y| pixel(x, y).rgb() == Some([0; 3]);
        let lines =
            array::from_fn(|y| (0..8).fold(0, |line, x| line << 1 | u8::from(is_ink(x, y))));
        Self { attribute: screen::attribute(game.ink, game.paper, game.bright), lines }
    }

    pub(crate) fn rgb(self, x: usize, y: usize) -> [u8; 3] {
        let is_ink = self.lines[y] << x & 0x80 != 0;
        let colour = Colour::from_bits(if is_ink { self.attribute } else { self.attribute >> 3 });
        colour.rgb(self.attribute & 0x40 != 0)
    }
}

/// Sprites that pass over a blank cell are drawn in its ink.
fn ink_for_blank(paper: Colour, game: Colours) -> Colour {
    // The colours are numbered from dark to light.
    let stands_out =
        (game.ink as u8).abs_diff(paper as u8) >= if paper == game.paper { 1 } else { 3 };
    match paper {
        _ if stands_out => game.ink,
        Colour::Black | Colour::Blue | Colour::Red | Colour::Magenta => Colour::White,
        _ => Colour::Black,
    }
}

fn clash(census: &Census) -> Option<String> {
    let shades = census.shades();
    let has = |bright| shades.iter().any(|s| s.colour != Colour::Black && s.bright == bright);
    let rule = if census.colours().len() > 2 {
        "a cell can show only two colours"
    } else if has(true) && has(false) {
        "a cell is either all bright or all normal"
    } else {
        return None;
    };
    let names: Vec<_> = shades.iter().map(Shade::to_string).collect();
    let (last, others) = names.split_last()?;
    Some(format!("has {} and {last}, but {rule}", others.join(", ")))
}
