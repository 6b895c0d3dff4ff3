//! Character sets.

use zxkit_art::read_font;

use crate::files::{fault, png_of, rgba};

/// Each character has its distance from the space on its fourth line.
fn character(index: u8) -> [u8; 8] {
    [0, 0, 0, index, 0, 0, 0, 0]
}

fn sheet(first_code: usize, columns: usize, rows: usize, [paper, ink]: [char; 2]) -> Vec<u8> {
    png_of(columns * 8, rows * 8, |x, y| {
        let code = first_code + y / 8 * columns + x / 8;
        let line = character(code.abs_diff(32) as u8)[y % 8];
        rgba(if line << (x % 8) & 0x80 == 0 { paper } else { ink })
    })
}

#[test]
fn every_form_gives_the_same_font() {
    let font: [[u8; 8]; 96] = std::array::from_fn(|index| character(index as u8));
    for file in [
        font.concat(),
        sheet(32, 32, 3, ['k', 'W']),
        sheet(32, 16, 6, ['W', 'k']),
        sheet(32, 16, 8, ['.', 'k']),
        sheet(0, 16, 16, ['b', 'y']),
    ] {
        assert_eq!(read_font(&file), Ok(font.to_vec()));
    }
}

#[test]
fn a_font_may_end_early() {
    let font = |count| Ok((0..count).map(character).collect::<Vec<_>>());
    assert_eq!(read_font(&font(64).unwrap().concat()), font(64));
    assert_eq!(read_font(&sheet(32, 32, 2, ['k', 'W'])), font(64));
    assert_eq!(read_font(&sheet(32, 19, 5, ['k', 'W'])), font(95));
}

#[test]
fn too_few_characters_are_counted() {
    assert!(fault(read_font(&[0; 760])).ends_with("768 bytes, but this has 760"));
    assert!(fault(read_font(&sheet(32, 21, 3, ['k', 'W']))).ends_with("but this has 63"));
}
