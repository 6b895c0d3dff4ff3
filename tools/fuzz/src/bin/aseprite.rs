//! Seeds:
//!
//! Chance seldom gets lengths and checksums right, so the input chooses a file's parts, and then
//! some damage.
#![no_main]

use std::io::Write;

use flate2::write::ZlibEncoder;
use zxkit_art::{Colours, Image, Transparency};

const CHUNKS: [u16; 8] = [0x2004, 0x2005, 0x2018, 0x0004, 0x0011, 0x2019, 0x2020, 0x2023];

/// Its kind, the words that it starts with, and perhaps bytes to pack after them.
type Chunk = (u8, Vec<u16>, Option<Vec<u8>>);
/// The width, height, depth and flags; the frames; and bytes to overwrite.
type Input = ([u8; 4], Vec<Vec<Chunk>>, Vec<(u16, u8)>);

fn block(kind: u16, words: &[u16], rest: &[u8]) -> Vec<u8> {
    let length = (6 + 2 * words.len() + rest.len()) as u32;
    let words = [kind].into_iter().chain(words.iter().copied()).flat_map(u16::to_le_bytes);
    length.to_le_bytes().into_iter().chain(words).chain(rest.iter().copied()).collect()
}

fn chunk((kind, words, packed): &Chunk) -> Vec<u8> {
    let pack = |bytes: &Vec<u8>| {
        let mut packer = ZlibEncoder::new(Vec::new(), flate2::Compression::none());
        packer.write_all(bytes).and_then(|()| packer.finish()).unwrap()
    };
    let rest = packed.as_ref().map_or(vec![0; 40], pack);
    block(CHUNKS[usize::from(*kind) % CHUNKS.len()], words, &rest)
}

libfuzzer_sys::fuzz_target!(|input: Input| {
    let ([width, height, depth, flags], frames, damage) = input;
    let frame = |chunks: &Vec<Chunk>| {
        let content: Vec<u8> = chunks.iter().flat_map(chunk).collect();
        block(0xF1FA, &[chunks.len() as u16, 100, 0, 0, 0], &content)
    };
    let mut header = [frames.len() as u8, width % 40, height % 40, 8 << (depth % 3), flags]
        .map(u16::from)
        .to_vec();
    header.resize(61, 0);
    let mut file = block(0xA5E0, &header, &frames.iter().flat_map(frame).collect::<Vec<_>>());
    let length = file.len();
    damage.into_iter().for_each(|(place, byte)| file[usize::from(place) % length] = byte);
    if let Ok(image) = Image::read(&file) {
        _ = image.sprites(None, Transparency::SolidPaper, Colours::default());
    }
});
