//! Which pixels of a sheet are ink, paper and see-through.

use zxkit_art::{Art, Colours, Grid, Pixel, Shade, Transparency};
use zxkit_formats::screen::Colour::*;

use crate::files::{art, fault, image};

const DARK: Colours = Colours { ink: White, paper: Black, bright: false };
const LIGHT: Colours = Colours { ink: Black, paper: Yellow, bright: false };

fn sprite(rows: &str, transparency: Transparency, game: Colours) -> Art {
    image(rows).sprites(None, transparency, game).unwrap().remove(0).art
}

#[test]
fn ink_is_what_the_author_drew() {
    for (rows, game, expected) in [
        ("kWWk", DARK, ".##."),
        ("WkkW", DARK, ".##."),
        ("kWWk", LIGHT, ".##."),
        ("ykky", LIGHT, ".##."),
        ("brgb", DARK, ".##."),
        ("WWWk", DARK, "###."),
        ("WW", DARK, "##"),
        ("kk", DARK, ".."),
        (".kk.", DARK, ".##."),
        (".rg.", DARK, ".##."),
        (".kW.", DARK, ".-#."),
        (".kW.", LIGHT, ".#-."),
        (".kc.", LIGHT, ".#-."),
        ("MkWM", DARK, ".-#."),
        ("~kW~", DARK, ".-#."),
        ("~kr~", DARK, ".-#."),
        ("wkWw", DARK, ".-#."),
        ("WkrW", DARK, ".##."),
    ] {
        assert_eq!(sprite(rows, Transparency::Auto, game), art(expected), "{rows}");
    }
}

#[test]
fn the_caller_can_say_what_is_see_through() {
    assert_eq!(sprite("kWWk", Transparency::SolidPaper, DARK), art("-##-"));
    assert_eq!(sprite("WkmM", Transparency::Key(Magenta), DARK), art("#-.."));
    let absent = image("kW").sprites(None, Transparency::Key(Red), DARK);
    assert_eq!(fault(absent), "the key colour, red, is nowhere in the picture");
}

#[test]
fn a_mask_may_be_either_way_round() {
    for picture in ["kkWkk", "WWkWW", "..W..", "..k..", "MkWkM"] {
        for mask in ["kWWWk", "WkkkW", "rkkkr", ".kkk."] {
            let separate = sprite(picture, Transparency::Mask(&image(mask)), DARK);
            let beside = sprite(&format!("{picture}{mask}"), Transparency::MaskBeside, DARK);
            assert_eq!([separate, beside], [art(".-#-."), art(".-#-.")], "{picture} {mask}");
        }
    }
    assert_eq!(sprite("kWWkWkkW", Transparency::MaskBeside, DARK), art(".##."));
    assert_eq!(sprite("WkWkkk", Transparency::MaskBeside, DARK), art("#-#"));
}

/// With a blank line above and below, so that the middle of a row is not at an edge.
fn masked(picture: &str, mask: &str) -> (Art, bool) {
    let framed = |row: &str| image(&format!("{0} {row} {0}", row[..1].repeat(row.len())));
    let sprites = framed(picture).sprites(None, Transparency::Mask(&framed(mask)), DARK);
    let sprite = sprites.unwrap().remove(0);
    (sprite.art, sprite.has_doubtful_mask)
}

#[test]
fn ink_needs_no_mask_under_it() {
    for (picture, mask, middle) in [
        ("kWkWk", "RRkRR", ".#-#."),
        ("kWkWk", "..k..", ".#-#."),
        ("kWkWk", "RMkWR", ".#-#."),
        ("kWWWk", "RRkRR", ".###."),
        ("kkkkk", "RRkRR", "..-.."),
        ("kWWkk", "WWkkW", ".##-."),
    ] {
        assert_eq!(masked(picture, mask), (art(&format!("..... {middle} .....")), false), "{mask}");
    }
}

#[test]
fn a_solid_rim_is_doubtful_unless_the_colours_settle_it() {
    let ring = art("----- -#.#- -----");
    assert_eq!(masked("kWkWk", "kkRkk"), (ring.clone(), false));
    assert_eq!(masked("kWkWk", "kkWkk"), (ring.clone(), true));
    assert_eq!(masked("kWkWk", "WWkWW"), (ring, true));
}

#[test]
fn the_margin_and_the_gaps_of_a_sheet_are_left_out() {
    let sheet = image("rrrrrrrrrr rWkrkWrWWr rrrrrrrrrr rrrrrrrrrr rkkrWWrkWr");
    let grid = Grid { first: (1, 1), size: (2, 1), spacing: (1, 2), in_pairs: false };
    assert_eq!(sheet.packed(grid).unwrap().cells(DARK), image("WkkWWW kkWWkW").cells(DARK));
    let pairs = sheet.packed(Grid { in_pairs: true, ..grid }).unwrap();
    assert_eq!(pairs.cells(DARK), image("WkkW kkWW").cells(DARK));
    for first in [(9, 0), (0, 5), (usize::MAX, 0)] {
        let message = fault(sheet.packed(Grid { first, ..grid }));
        assert!(message.starts_with("a picture of 10 by 5 has no room at"), "{message}");
    }
}

#[test]
fn a_mask_that_cannot_be_understood_is_explained() {
    for (picture, mask, cause) in [
        ("kWWk", "kkWW", "1 pixels drawn under one of its colours and 1 under the other"),
        ("kkkk", "kkWW", "the frames are blank"),
        ("kWWk", "bbrW", "has two colours, or black and others, but this has blue, red, white"),
        ("kWWk", "kW", "the mask is 2 by 1, but the picture is 4 by 1"),
    ] {
        let message = fault(image(picture).sprites(None, Transparency::Mask(&image(mask)), DARK));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_sheet_is_cut_in_reading_order_and_each_frame_has_its_ink() {
    let sprites = image("R..g ..ry").sprites(Some((2, 1)), Transparency::Auto, DARK).unwrap();
    let (arts, inks): (Vec<_>, Vec<_>) = sprites.into_iter().map(|s| (s.art, s.ink)).unzip();
    assert_eq!(arts, ["#.", ".#", "..", "##"].map(art));
    let shade = |colour, bright| Some(Shade { colour, bright });
    assert_eq!(inks, [shade(Red, true), shade(Green, false), None, None]);

    let pairs = image("kWWkkkkW kkWWWkkW").sprites(Some((2, 1)), Transparency::MaskBeside, DARK);
    let arts: Vec<_> = pairs.unwrap().into_iter().map(|sprite| sprite.art).collect();
    assert_eq!(arts, [".#", "-.", "..", "#."].map(art));
}

#[test]
fn a_size_must_divide_the_sheet() {
    for size in [(3, 1), (0, 1), (4, 2), (usize::MAX, 1)] {
        for transparency in [Transparency::Auto, Transparency::MaskBeside] {
            let message = fault(image("kWWk").sprites(Some(size), transparency, DARK));
            assert!(message.starts_with("a picture of 4 by 1 does not divide"), "{message}");
        }
    }
}

#[test]
fn art_can_be_turned_and_outlined() {
    let hook = art("#-.. .... ....");
    assert_eq!(hook.mirrored(), art("..-# .... ...."));
    assert_eq!(hook.flipped(), art(".... .... #-.."));
    assert_eq!(hook.outlined(), art("#-.. --.. ...."));
    assert_eq!([hook.pixel(1, 0), hook.pixel(9, 0)], [Pixel::Paper, Pixel::SeeThrough]);
}
