//! Copies of the display file.

use std::array;

use zxkit_formats::screen::{
    COLUMNS, Colouring, HEIGHT, PLUS3_SIGNATURE, ROWS, SCR_LENGTHS, WIDTH, attribute_offset,
    from_scr, line_offset,
};

use super::Image;
use crate::colour::Rgba;
use crate::{Cell, ImportError, Imported};

pub fn recognises(bytes: &[u8]) -> bool {
    SCR_LENGTHS.contains(&bytes.len()) || bytes.starts_with(PLUS3_SIGNATURE)
}

pub fn read(bytes: &[u8]) -> Imported<Image> {
    let file = from_scr(bytes).map_err(|error| ImportError(error.to_string()))?;
    let screen = &file.display;
    let cell = |index: usize| {
        let (column, top) = (index % COLUMNS, index / COLUMNS * 8);
        let lines = array::from_fn(|line| screen[line_offset(top + line) + column]);
        Cell { attribute: screen[attribute_offset(top) + column], lines }
    };
    let cells: Vec<_> = (0..COLUMNS * ROWS).map(cell).collect();
    let pixel = |x: usize, y: usize| Rgba::opaque(cells[y / 8 * COLUMNS + x / 8].rgb(x % 8, y % 8));
    let pixels = (0..WIDTH * HEIGHT).map(|at| pixel(at % WIDTH, at / WIDTH)).collect();
    let is_bitmap = file.colouring == Colouring::Absent;
    Ok(Image {
        screen_cells: (!is_bitmap).then_some(cells),
        is_bitmap,
        warnings: file.warning().into_iter().map(String::from).collect(),
        ..Image::new((WIDTH, HEIGHT), pixels)
    })
}
