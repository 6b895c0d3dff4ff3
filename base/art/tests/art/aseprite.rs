//! Aseprite files, flattened as Aseprite would export them.

use aseprite_loader::loader::{AsepriteFile, LayerSelection};
use zxkit_art::{Art, Colours, Image, Transparency};

use crate::files::{art, fault, image, rgba, survives_damage, zlib};

const VISIBLE: u16 = 1;
const BACKGROUND: u16 = 8;
const REFERENCE: u16 = 64;

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn block(kind: u16, parts: &[&[u8]]) -> Vec<u8> {
    let content = parts.concat();
    [&(content.len() as u32 + 6).to_le_bytes()[..], &kind.to_le_bytes(), &content].concat()
}

/// A file of 4 by 1 pixels.
fn file(depth: u16, frames: &[&[Vec<u8>]]) -> Vec<u8> {
    let mut header = words(&[frames.len() as u16, 4, 1, depth, 1]);
    header.resize(122, 0);
    let frame = |chunks: &&[Vec<u8>]| {
        block(0xF1FA, &[&words(&[chunks.len() as u16, 100, 0, 0, 0]), &chunks.concat()])
    };
    block(0xA5E0, &[&header, &frames.iter().flat_map(frame).collect::<Vec<_>>()])
}

fn layer_of(kind: u16, flags: u16, level: u16, blend: u16) -> Vec<u8> {
    block(0x2004, &[&words(&[flags, kind, level, 0, 0, blend, 255, 0, 4]), b"body", &[0; 4]])
}

fn layer(flags: u16) -> Vec<u8> {
    layer_of(0, flags, 0, 0)
}

fn cel_of(layer: u16, x: i16, opacity: u8, z: i16, kind: u16, content: &[u8]) -> Vec<u8> {
    block(
        0x2005,
        &[&words(&[layer, x as u16, 0]), &[opacity], &words(&[kind, z as u16]), &[0; 5], content],
    )
}

fn packed(letters: &str) -> Vec<u8> {
    let samples: Vec<u8> = letters.chars().flat_map(rgba).collect();
    [words(&[letters.len() as u16, 1]), zlib(&samples)].concat()
}

fn cel(layer: u16, x: i16, letters: &str) -> Vec<u8> {
    cel_of(layer, x, 255, 0, 2, &packed(letters))
}

fn frames(file: &[u8]) -> Vec<Art> {
    let sprites =
        Image::read(file).unwrap().sprites(None, Transparency::SolidPaper, Colours::default());
    sprites.unwrap().into_iter().map(|sprite| sprite.art).collect()
}

fn animation() -> Vec<u8> {
    let tags = block(0x2018, &[&words(&[1, 0, 0, 0, 0, 1, 2]), &[0; 13], &words(&[4]), b"walk"]);
    let first = [layer(VISIBLE), layer(VISIBLE), tags, cel(0, -1, "wwww"), cel(1, 1, "k")];
    file(32, &[&first, &[cel(0, 3, "ww")], &[cel_of(0, 3, 255, 0, 1, &words(&[1]))]])
}

fn indexed(flags: u16) -> Vec<u8> {
    let palette = block(
        0x2019,
        &[&words(&[2, 0, 0, 0, 1, 0, 0, 0, 0, 0]), &[0, 0], &rgba('k'), &[0, 0], &rgba('w')],
    );
    file(8, &[&[palette, layer(flags), cel_of(0, 0, 255, 0, 0, &[4, 0, 1, 0, 0, 1, 1, 0])]])
}

#[test]
fn frames_are_flattened_and_tagged() {
    assert_eq!(frames(&animation()), ["#-#.", "...#", "...#"].map(art));
    let image = Image::read(&animation()).unwrap();
    let tags: Vec<_> = image.tags().iter().map(|tag| (&*tag.name, tag.frames.clone())).collect();
    assert_eq!((&tags[..], image.durations()), (&[("walk", 1..3)][..], &[100; 3][..]));
}

#[test]
fn what_aseprite_does_not_export_is_left_out() {
    let layers = [
        layer(0),
        layer_of(1, 0, 0, 0),
        layer_of(0, VISIBLE, 1, 0),
        layer(VISIBLE | REFERENCE),
        layer(VISIBLE),
        layer(VISIBLE),
    ];
    let cels = [
        cel(0, 0, "w"),
        cel(2, 1, "w"),
        cel(3, 2, "w"),
        cel(4, 3, "w"),
        cel_of(5, 0, 40, 0, 2, &packed("w")),
    ];
    assert_eq!(frames(&file(32, &[&[&layers[..], &cels].concat()])), [art("...#")]);
}

#[test]
fn a_cel_can_be_raised_above_a_later_layer() {
    let chunks =
        [layer(VISIBLE), layer(VISIBLE), cel_of(0, 0, 255, 1, 2, &packed("k")), cel(1, 0, "ww")];
    assert_eq!(frames(&file(32, &[&chunks])), [art("-#..")]);
}

#[test]
fn indexed_and_grey_files_are_read() {
    assert_eq!(frames(&indexed(VISIBLE)), [art(".##.")]);
    assert_eq!(frames(&indexed(VISIBLE | BACKGROUND)), [art("-##-")]);
    let grey = [layer(VISIBLE), cel_of(0, 1, 255, 0, 0, &[2, 0, 1, 0, 255, 255, 0, 255])];
    assert_eq!(frames(&file(16, &[&grey])), [art(".#-.")]);
}

#[test]
fn a_tag_plays_in_its_direction() {
    for (last, direction, repeats, looped, once) in [
        (3, 0, 0, "123", "123"),
        (3, 1, 0, "321", "321"),
        (3, 2, 0, "1232", "12321"),
        (3, 3, 0, "3212", "32123"),
        (3, 1, 2, "321", "321321"),
        (3, 2, 1, "1232", "123"),
        (3, 2, 3, "1232", "1232123"),
        (2, 2, 0, "12", "121"),
        (1, 3, 0, "1", "1"),
    ] {
        let heading = words(&[1, 0, 0, 0, 0, 1, last]);
        let tags = block(0x2018, &[&heading, &[direction, repeats], &[0; 11], &words(&[1]), b"a"]);
        let image = Image::read(&file(32, &[&[tags], &[], &[], &[]])).unwrap();
        let (tag, digit) = (&image.tags()[0], |frame: usize| frame.to_string());
        assert_eq!(tag.looped().map(digit).collect::<String>(), looped);
        assert_eq!(tag.played_once().map(digit).collect::<String>(), once);
    }
}

#[test]
fn each_frame_has_the_palette_as_it_then_is() {
    let range = |size: u16, first: u16, letters: &str| {
        let entries = letters.chars().flat_map(|it| [&[0, 0], &rgba(it)[..]].concat());
        let last = first + letters.len() as u16 - 1;
        block(
            0x2019,
            &[&words(&[size, 0, first, 0, last, 0, 0, 0, 0, 0]), &Vec::from_iter(entries)],
        )
    };
    let second = |kind, colour: [u8; 3]| block(kind, &[&[1, 0, 2, 1], &colour]);
    let pixels = cel_of(0, 0, 255, 0, 0, &[2, 0, 1, 0, 1, 2]);
    let changes = [
        vec![range(300, 0, &format!("kWR{}", "k".repeat(297))), layer(VISIBLE)],
        vec![range(300, 2, "G"), second(0x0004, [9, 9, 9])],
        vec![second(0x0011, [0, 0, 63])],
        vec![second(0x0004, [0xFF, 0xFF, 0])],
    ];
    let chunks = changes.map(|changes| [changes, vec![pixels.clone()]].concat());
    let image = Image::read(&file(8, &chunks.each_ref().map(Vec::as_slice))).unwrap();
    let sprites = image.sprites(Some((1, 1)), Transparency::Auto, Colours::default()).unwrap();
    let inks: Vec<_> = sprites.iter().filter_map(|it| Some(<&str>::from(it.ink?.colour))).collect();
    assert_eq!(inks, ["white", "red", "white", "green", "white", "blue", "white", "yellow"]);
}

/// Two tiles of 2 by 2 pixels, of which the top lines show. Tile 1 is `wk` over `.w`.
fn tilemap(flags: u16, tiles: [u32; 2]) -> Vec<u8> {
    let pixels = zlib(&"wwwwwk.w".chars().flat_map(rgba).collect::<Vec<_>>());
    let heading = words(&[0, 0, flags | 4, 0, 2, 0, 2, 2, 1]);
    let tileset = block(0x2023, &[&heading, &[0; 16], &words(&[pixels.len() as u16, 0]), &pixels]);
    let masks = [0x1FFF_FFFF_u32, 1 << 31, 1 << 30, 1 << 29].map(u32::to_le_bytes);
    let numbers = zlib(tiles.map(u32::to_le_bytes).as_flattened());
    let content = [&words(&[2, 1, 32]), masks.as_flattened(), &[0; 10], &numbers].concat();
    file(32, &[&[tileset, layer_of(2, VISIBLE, 0, 0), cel_of(0, 0, 255, 0, 3, &content)]])
}

#[test]
fn a_tilemap_is_drawn_with_its_flips() {
    for (second, expected) in [
        (0, "wk.."),
        (9, "wk.."),
        (1 | 1 << 31, "wkkw"),
        (1 | 1 << 30, "wk.w"),
        (1 | 1 << 29, "wkw."),
        (1 | 1 << 30 | 1 << 29, "wkkw"),
    ] {
        let (ours, expected) = (Image::read(&tilemap(2, [1, second])).unwrap(), image(expected));
        assert!((0..4).all(|x| ours.rgb(x, 0) == expected.rgb(x, 0)), "{second:X}");
    }
    let elsewhere = fault(Image::read(&tilemap(1, [1, 1])));
    assert_eq!(elsewhere, "the tiles of layer `body` are in another file: export a PNG");
}

/// `aseprite_loader` has a port of Aseprite's own arithmetic, but it panics in modes 12 to 15.
#[test]
fn layers_are_blended_as_aseprite_blends_them() {
    let mut random = fastrand::Rng::with_seed(1);
    for mode in (0..12).chain(16..19).flat_map(|mode| [mode; 50]) {
        let mut random_cel = |layer, alpha| {
            let pixel = |_| [random.u8(..), random.u8(..), random.u8(..), alpha];
            let samples: Vec<u8> = (0..4).flat_map(pixel).collect();
            cel_of(layer, 0, 255, 0, 2, &[words(&[4, 1]), zlib(&samples)].concat())
        };
        let layers = [layer(VISIBLE), layer_of(0, VISIBLE, 0, mode)];
        let bytes = file(32, &[&[layers, [random_cel(0, 255), random_cel(1, 200)]].concat()]);
        let (ours, mut theirs) = (Image::read(&bytes).unwrap(), [0; 16]);
        let loaded = AsepriteFile::load(&bytes).unwrap();
        loaded.render_frame(0, &mut theirs, &LayerSelection::Visible).unwrap();
        for (x, theirs) in theirs.chunks(4).enumerate() {
            // The port's soft light takes the front's blue from the back.
            let (ours, theirs) =
                (ours.rgb(x, 0).unwrap(), &theirs[..if mode == 9 { 2 } else { 3 }]);
            let is_near = ours.iter().zip(theirs).all(|(ours, theirs)| ours.abs_diff(*theirs) <= 3);
            assert!(is_near, "mode {mode}: {ours:?}, and not {theirs:?}");
        }
    }
}

/// The results are worked out from the W3C's formulas.
#[test]
fn hue_saturation_colour_and_luminosity_are_blended() {
    let pixel = |layer, rgba: [u8; 4]| cel_of(layer, 0, 255, 0, 0, &[[1, 0, 1, 0], rgba].concat());
    for (mode, expected) in
        (12..).zip([[236, 126, 159], [11, 241, 157], [255, 116, 159], [24, 134, 94]])
    {
        let layers = [layer(VISIBLE), layer_of(0, VISIBLE, 0, mode)];
        let cels = [pixel(0, [90, 200, 160, 255]), pixel(1, [250, 20, 90, 255])];
        let image = Image::read(&file(32, &[&[layers, cels].concat()])).unwrap();
        assert_eq!(image.rgb(0, 0), Some(expected), "mode {mode}");
    }
}

#[test]
fn what_is_not_honoured_draws_a_warning() {
    let warnings = |layer: Vec<u8>, changes: &[(usize, u8)]| {
        let mut bytes = file(32, &[&[layer]]);
        changes.iter().for_each(|&(at, byte)| bytes[at] = byte);
        Image::read(&bytes).unwrap().warnings().join("; ")
    };
    let (groups_count, half_opaque) = ((14, 3), (128 + 16 + 6 + 12, 128));
    let group = |blend| layer_of(1, VISIBLE, 0, blend);
    assert_eq!(warnings(group(1), &[half_opaque, (34, 2), (35, 2)]), "");
    assert_eq!(warnings(group(1), &[groups_count]), "the blend mode of group `body` is left out");
    assert!(warnings(group(0), &[groups_count, half_opaque]).starts_with("group `body` is faded"));
    assert!(warnings(layer_of(0, VISIBLE, 0, 19), &[]).contains("has an unknown blend mode"));
    assert_eq!(warnings(group(0), &[(34, 2), (35, 1)]), "its pixels are 2:1, but are drawn square");
}

#[test]
fn a_damaged_file_is_an_error() {
    survives_damage(&animation(), Image::read);
    survives_damage(&indexed(VISIBLE), Image::read);
    survives_damage(&tilemap(2, [1, 1 | 1 << 31]), Image::read);
}
