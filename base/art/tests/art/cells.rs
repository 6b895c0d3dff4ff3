//! Pictures as scenery.

use zxkit_art::{Cells, Colours, Image};
use zxkit_formats::screen::Colour::*;
use zxkit_formats::screen::attribute;

use crate::files::{image, png_of};

/// Cells whose lines are all the same.
fn cells(line: &str, game: Colours) -> Cells {
    image(&[line; 8].join(" ")).cells(game)
}

#[test]
fn ink_and_paper_suit_the_game() {
    let (dark, light) = (Colours::default(), Colours { ink: Blue, paper: White, bright: true });
    for (line, game, ink, paper, bright, bits) in [
        ("RRRRRRRk", dark, Red, Black, true, 0xFE),
        ("wwwwwwwb", dark, White, Blue, false, 0xFE),
        ("yyyyyyrr", dark, Red, Yellow, false, 0x03),
        ("kkkkkkkk", dark, White, Black, false, 0),
        ("bbbbbbbb", dark, White, Blue, false, 0),
        ("YYYYYYYY", dark, Black, Yellow, true, 0),
        ("wwwwwwww", dark, Black, White, false, 0),
        ("kkkkkkkw", light, Black, White, false, 0xFE),
        ("kkkkkkkk", light, White, Black, true, 0),
        ("........", light, Blue, White, true, 0),
        ("r.......", light, Red, White, false, 0x80),
        ("GG", dark, Green, Black, true, 0xC0),
    ] {
        let Cells { cells, warnings, .. } = cells(line, game);
        assert_eq!(
            (cells[0].attribute, cells[0].lines),
            (attribute(ink, paper, bright), [bits; 8]),
            "{line}"
        );
        assert!(warnings.is_empty(), "{warnings:?}");
    }
}

#[test]
fn every_authors_levels_are_understood() {
    let levels =
        (0xB9..=0xD9).map(|level| (level, false)).chain((0xF0..=0xFF).map(|level| (level, true)));
    for (level, bright) in levels {
        for (rgb, colour) in [([level, 9, 0], Red), ([level, level - 3, level], White)] {
            let png =
                png_of(
                    8,
                    8,
                    |x, _| if x == 0 { [rgb[0], rgb[1], rgb[2], 255] } else { [4, 2, 3, 255] },
                );
            let cell = Image::read(&png).unwrap().cells(Colours::default()).cells[0];
            assert_eq!(cell.attribute, attribute(colour, Black, bright), "{rgb:?}");
        }
    }
}

#[test]
fn a_clash_is_settled_and_reported() {
    let Cells { columns, rows, cells, warnings, .. } =
        cells("kkkkkkkkkkkkyyywRRRRRccc", Colours::default());
    assert_eq!((columns, rows), (3, 1));
    assert_eq!((cells[1].attribute, cells[1].lines[0]), (attribute(Yellow, Black, false), 0x0F));
    assert_eq!((cells[2].attribute, cells[2].lines[0]), (attribute(Cyan, Red, true), 0x07));
    assert_eq!(
        warnings,
        [
            "the cell at column 1, row 0 (x 8, y 0) has black, yellow and white, but a cell can show only two colours",
            "the cell at column 2, row 0 (x 16, y 0) has bright red and cyan, but a cell is either all bright or all normal",
        ]
    );
}
