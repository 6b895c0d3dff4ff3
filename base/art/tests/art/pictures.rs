//! Telling picture files apart, and reading PNGs and screens.

use png::{BitDepth, ColorType};
use zxkit_art::{Cell, Colours, Image, Transparency};
use zxkit_formats::screen::Colour;

use crate::files::{art, fault, png_of, rgba, survives_damage};

#[test]
fn every_kind_of_png_gives_the_same_sprite() {
    use {BitDepth::*, ColorType::*};
    let kinds: [(ColorType, &[BitDepth]); 5] = [
        (Grayscale, &[One, Two, Four, Eight, Sixteen]),
        (Indexed, &[One, Two, Four, Eight]),
        (GrayscaleAlpha, &[Eight, Sixteen]),
        (Rgb, &[Eight, Sixteen]),
        (Rgba, &[Eight, Sixteen]),
    ];
    for (kind, depth) in kinds.iter().flat_map(|(kind, all)| all.iter().map(|&one| (*kind, one))) {
        let bits = kind.samples() * depth as usize;
        let lit = |bit: usize| u8::from([1, 2, 5].contains(&(bit / bits)));
        let byte = |at: usize| (0..8).fold(0, |byte, bit| byte << 1 | lit(at * 8 + bit));
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 8, 1);
        encoder.set_color(kind);
        encoder.set_depth(depth);
        if kind == Indexed {
            encoder.set_palette([vec![0; 3], vec![0xFF; 3 * ((1 << bits) - 1)]].concat());
            encoder.set_trns(vec![0]);
        }
        let samples: Vec<u8> = (0..bits).map(byte).collect();
        encoder.write_header().unwrap().write_image_data(&samples).unwrap();
        let sprites =
            Image::read(&bytes).unwrap().sprites(None, Transparency::Auto, Colours::default());
        assert_eq!(sprites.unwrap()[0].art, art(".##..#.."), "{kind:?} {depth:?}");
    }
}

#[test]
fn a_screen_passes_through_with_or_without_its_header() {
    let mut screen = vec![0; 6912];
    screen[4..6].copy_from_slice(&[0xE0, 0xA5]);
    screen[0x0B21] = 0x5A;
    screen[6144 + 9 * 32 + 1] = 0xD2;
    let headed = [b"PLUS3DOS\x1A", &[0; 119][..], &screen].concat();
    for file in [&screen, &headed] {
        let cells = Image::read(file).unwrap().cells(Colours::default());
        assert_eq!((cells.columns, cells.rows), (32, 24));
        assert_eq!(
            cells.cells[9 * 32 + 1],
            Cell { attribute: 0xD2, lines: [0, 0, 0, 0x5A, 0, 0, 0, 0] }
        );
    }
    assert!(fault(Image::read(&headed[..200])).ends_with("holds 72 bytes, but a screen has 6912"));
}

#[test]
fn a_screen_without_attributes_takes_the_games_colours() {
    let game = Colours { ink: Colour::Yellow, paper: Colour::Blue, bright: true };
    let image = Image::read(&[0xFE; 6144]).unwrap();
    assert_eq!(image.cells(game).cells, [Cell { attribute: 0o116, lines: [0xFE; 8] }; 768]);
    assert!(image.warnings().is_empty());
}

#[test]
fn a_ulaplus_screen_has_the_nearest_colours_and_a_warning() {
    // Ink 1 and paper 2 of the palette's last quarter.
    let mut file = [&[0x0F; 6144][..], &[0o321; 768], &[0; 64]].concat();
    let read = |file: &[u8]| {
        let image = Image::read(file).unwrap();
        (image.cells(Colours::default()).cells[0], image.warnings().len())
    };
    assert_eq!(read(&file), (Cell { attribute: 0o321, lines: [0x0F; 8] }, 0));
    (file[6912 + 49], file[6912 + 58]) = (0b1110_0000, 0b0001_1111);
    assert_eq!(read(&file), (Cell { attribute: 0o134, lines: [0x0F; 8] }, 1));
}

#[test]
fn an_animated_png_draws_a_warning() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
    encoder.set_animated(2, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    [0, 255].into_iter().for_each(|grey| writer.write_image_data(&[grey]).unwrap());
    writer.finish().unwrap();
    let warning = "only the first frame of an animated PNG is used";
    assert_eq!(Image::read(&bytes).unwrap().warnings(), [warning]);
}

#[test]
fn other_files_are_named() {
    let png = png_of(8, 8, |_, _| rgba('r'));
    for (file, cause) in [
        (&b""[..], "the file is empty"),
        (b"GIF89a", "this is a GIF"),
        (&[0; 6911], "6912 bytes, not 6911"),
        (&png[..50], "the PNG is cut short"),
        (&vec![0; 17 << 20], "over 16 MB"),
    ] {
        assert!(fault(Image::read(file)).contains(cause), "{cause}");
    }
}

#[test]
fn a_vast_png_is_refused_by_its_header() {
    let mut bytes = Vec::new();
    drop(png::Encoder::new(&mut bytes, 60_000, 60_000).write_header().unwrap());
    assert!(fault(Image::read(&bytes)).contains("60000 by 60000 pixels, but the limit is"));
}

#[test]
fn a_damaged_png_is_an_error() {
    survives_damage(&png_of(8, 8, |x, y| rgba(if x < y { 'r' } else { 'k' })), Image::read);
}
