//! Aseprite files, flattened as Aseprite would export them.

use zxkit_art::{Art, Colours, Image, Transparency};

use crate::files::{art, fault, rgba, survives_damage, zlib};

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
    assert_eq!(Image::read(&animation()).unwrap().tags(), [("walk".to_owned(), 1..3)]);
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
fn a_layer_that_cannot_be_flattened_is_named() {
    let read = |layer| fault(Image::read(&file(32, &[&[layer, cel(0, 0, "w")]])));
    assert!(read(layer_of(2, VISIBLE, 0, 0)).starts_with("layer `body` is a tilemap"));
    assert!(read(layer_of(0, VISIBLE, 0, 1)).starts_with("layer `body` has a blend mode"));
}

#[test]
fn a_damaged_file_is_an_error() {
    survives_damage(&animation(), Image::read);
    survives_damage(&indexed(VISIBLE), Image::read);
}
