//! Copies of the display file.

use std::array;

use zxkit_formats::screen::{BYTES, COLUMNS, HEIGHT, ROWS, WIDTH, attribute_offset, line_offset};

use super::Image;
use crate::colour::Rgba;
use crate::{Cell, Imported, refuse};

const PLUS3_SIGNATURE: &[u8] = b"PLUS3DOS\x1A";
const PLUS3_HEADER_BYTES: usize = 128;

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.len() == BYTES || bytes.starts_with(PLUS3_SIGNATURE)
}

pub fn read(bytes: &[u8]) -> Imported<Image> {
    let header = if bytes.starts_with(PLUS3_SIGNATURE) { PLUS3_HEADER_BYTES } else { 0 };
    let screen = bytes.get(header..).unwrap_or_default();
    if screen.len() != BYTES {
        refuse!("a screen has {BYTES} bytes, but this +3DOS file holds {}", screen.len());
    }
    let cell = |index: usize| {
        let (column, top) = (index % COLUMNS, index / COLUMNS * 8);
        let lines = array::from_fn(|line| screen[line_offset(top + line) + column]);
        Cell { attribute: screen[attribute_offset(top) + column], lines }
    };
    let cells: Vec<_> = (0..COLUMNS * ROWS).map(cell).collect();
    let pixel = |x: usize, y: usize| Rgba::opaque(cells[y / 8 * COLUMNS + x / 8].rgb(x % 8, y % 8));
    let pixels = (0..WIDTH * HEIGHT).map(|at| pixel(at % WIDTH, at / WIDTH)).collect();
    Ok(Image { screen_cells: Some(cells), ..Image::new((WIDTH, HEIGHT), pixels) })
}
