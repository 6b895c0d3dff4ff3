//! The frames and chunks of an Aseprite file.

use std::collections::HashMap;

use aseprite_loader::binary::chunk::{Chunk, parse_chunk};
use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::layer::LayerChunk;
use aseprite_loader::binary::chunks::tags::Tag;
use aseprite_loader::binary::chunks::tileset::TilesetChunk;
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::header::{Header, parse_header};
use zxkit_formats::screen;

use super::palette;
use crate::image::check_size;
use crate::{ImportError, Imported, font};

const FRAME_HEADER_BYTES: usize = 16;
const CHUNK_HEADER_BYTES: usize = 6;
/// Layers, cels, tags and tilesets. Other chunks are not for the parser, as damaged user data makes
/// it panic.
const PICTURE_CHUNKS: [u16; 4] = [0x2004, 0x2005, 0x2018, 0x2023];

pub fn recognises(bytes: &[u8]) -> bool {
    // A screen or a font may have the magic number by chance, but hardly its own length too.
    let has_raw_length =
        screen::SCR_LENGTHS.contains(&bytes.len()) || font::LENGTHS.contains(&bytes.len());
    bytes.get(4..6) == Some(&[0xE0, 0xA5])
        && (!has_raw_length || bytes.starts_with(&(bytes.len() as u32).to_le_bytes()))
}

pub fn damaged(cause: &str) -> ImportError {
    ImportError(format!("the Aseprite file is damaged: {cause}"))
}

pub struct File<'a> {
    pub header: Header,
    /// There is at least one.
    pub frames: Vec<Frame<'a>>,
    pub layers: Vec<LayerChunk<'a>>,
    pub tags: Vec<Tag<'a>>,
    pub tilesets: HashMap<u32, TilesetChunk<'a>>,
}

pub struct Frame<'a> {
    /// In milliseconds.
    pub duration: u16,
    pub cels: Vec<CelChunk<'a>>,
    /// The kind and the content of each chunk that changes the palette, if the file is indexed.
    pub palettes: Vec<(u16, &'a [u8])>,
}

impl<'a> File<'a> {
    pub fn parse(bytes: &'a [u8]) -> Imported<Self> {
        let (mut rest, header) =
            parse_header(bytes).map_err(|_| damaged("its header is unreadable"))?;
        check_size((header.width.into(), header.height.into()), header.frames.into())?;
        let (frames, layers, tags, tilesets) = Default::default();
        let mut file = Self { header, frames, layers, tags, tilesets };
        for _ in 0..header.frames {
            file.add_frame(take_block(&mut rest, FRAME_HEADER_BYTES)?)?;
        }
        Ok(file)
    }

    fn add_frame(&mut self, bytes: &'a [u8]) -> Imported<()> {
        let duration = u16::from_le_bytes([bytes[8], bytes[9]]);
        let mut frame = Frame { duration, cels: Vec::new(), palettes: Vec::new() };
        let mut rest = &bytes[FRAME_HEADER_BYTES..];
        while !rest.is_empty() {
            let chunk = take_block(&mut rest, CHUNK_HEADER_BYTES)?;
            let kind = u16::from_le_bytes([chunk[4], chunk[5]]);
            if PICTURE_CHUNKS.contains(&kind) {
                match parse_chunk(chunk).map_err(|_| damaged("a chunk is unreadable"))?.1 {
                    Chunk::Cel(cel) => frame.cels.push(cel),
                    Chunk::Layer(layer) => self.layers.push(layer),
                    Chunk::Tags(chunk) => self.tags.extend(chunk.tags),
                    Chunk::Tileset(tileset) => _ = self.tilesets.insert(tileset.id, tileset),
                    _ => {}
                }
            } else if self.header.color_depth == ColorDepth::Indexed
                && palette::CHUNKS.contains(&kind)
            {
                frame.palettes.push((kind, &chunk[CHUNK_HEADER_BYTES..]));
            }
        }
        self.frames.push(frame);
        Ok(())
    }

    /// A cel's own content, or that of the one that it is linked to.
    pub fn content_of<'s>(&'s self, cel: &'s CelChunk) -> Imported<&'s CelContent<'s>> {
        let CelContent::LinkedCel { frame_position } = cel.content else { return Ok(&cel.content) };
        let others = self.frames.get(usize::from(frame_position)).map_or(&[][..], |it| &it.cels);
        let owner = others.iter().find(|other| other.layer_index == cel.layer_index);
        owner.map(|owner| &owner.content).ok_or_else(|| damaged("a cel has no picture"))
    }
}

/// Takes a frame or a chunk, either of which starts with its length.
fn take_block<'a>(rest: &mut &'a [u8], shortest: usize) -> Imported<&'a [u8]> {
    let length = rest.first_chunk().map(|&length| u32::from_le_bytes(length) as usize);
    (length.filter(|&length| length >= shortest))
        .and_then(|length| rest.split_off(..length))
        .ok_or_else(|| damaged("it is cut short"))
}
