//! The frames and chunks of an Aseprite file.

use std::borrow::Cow;

use aseprite_loader::binary::chunk::{Chunk, parse_chunk};
use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::header::{Header, parse_header};
use aseprite_loader::binary::image::Image as Picture;
use aseprite_loader::binary::palette::{Palette, create_palette};
use aseprite_loader::binary::raw_frame::RawFrame;
use aseprite_loader::loader::decompress;
use zxkit_formats::screen;

use crate::colour::Rgba;
use crate::image::check_size;
use crate::{ImportError, Imported};

const FRAME_HEADER_BYTES: usize = 16;
const CHUNK_HEADER_BYTES: usize = 6;
/// Layers, cels and tags. Other chunks are left unread, as damaged user data makes the parser panic.
const PICTURE_CHUNKS: [u16; 3] = [0x2004, 0x2005, 0x2018];
const PALETTE_CHUNKS: [u16; 3] = [0x0004, 0x0011, 0x2019];

pub fn recognises(bytes: &[u8]) -> bool {
    // A screen or a font may have the magic number by chance, but hardly its own length too.
    let has_raw_length = [screen::BYTES, crate::font::BYTES].contains(&bytes.len());
    bytes.get(4..6) == Some(&[0xE0, 0xA5])
        && (!has_raw_length || bytes.starts_with(&(bytes.len() as u32).to_le_bytes()))
}

pub fn damaged(cause: &str) -> ImportError {
    ImportError(format!("the Aseprite file is damaged: {cause}"))
}

pub struct File<'a> {
    pub header: Header,
    pub frames: Vec<RawFrame<'a>>,
    palette: Palette,
}

impl<'a> File<'a> {
    pub fn parse(bytes: &'a [u8]) -> Imported<Self> {
        let (mut rest, header) =
            parse_header(bytes).map_err(|_| damaged("its header is unreadable"))?;
        check_size((header.width.into(), header.height.into()), header.frames.into())?;
        let indexed = header.color_depth == ColorDepth::Indexed;

        let mut frames = Vec::new();
        for _ in 0..header.frames {
            let mut frame = &take_block(&mut rest, FRAME_HEADER_BYTES)?[FRAME_HEADER_BYTES..];
            let mut chunks = Vec::new();
            while !frame.is_empty() {
                let chunk = take_block(&mut frame, CHUNK_HEADER_BYTES)?;
                let kind = u16::from_le_bytes([chunk[4], chunk[5]]);
                if PICTURE_CHUNKS.contains(&kind) || indexed && PALETTE_CHUNKS.contains(&kind) {
                    chunks
                        .push(parse_chunk(chunk).map_err(|_| damaged("a chunk is unreadable"))?.1);
                }
            }
            frames.push(RawFrame { duration: 0, chunks });
        }
        let palette =
            if indexed { create_palette(&header, &frames) } else { Ok(Palette::default()) };
        Ok(Self {
            header,
            frames,
            palette: palette.map_err(|_| damaged("its palette is unreadable"))?,
        })
    }

    pub fn chunks(&self) -> impl Iterator<Item = &Chunk<'a>> {
        self.frames.iter().flat_map(|frame| &frame.chunks)
    }

    /// A cel's own picture, or the one that it is linked to.
    pub fn picture_of<'s>(&'s self, cel: &'s CelChunk) -> Imported<&'s Picture<'s>> {
        let owner = match cel.content {
            CelContent::LinkedCel { frame_position } => {
                let frame = self.frames.get(usize::from(frame_position));
                frame.and_then(|it| it.cels().find(|other| other.layer_index == cel.layer_index))
            }
            _ => Some(cel),
        };
        match owner.map(|cel| &cel.content) {
            Some(CelContent::Image(picture)) => Ok(picture),
            _ => Err(damaged("a cel has no picture")),
        }
    }

    pub fn pixels(&self, picture: &Picture, on_background: bool) -> Imported<Vec<Rgba>> {
        let (width, height) = (usize::from(picture.width), usize::from(picture.height));
        check_size((width, height), 1)?;
        let depth = self
            .header
            .color_depth
            .pixel_size()
            .ok_or_else(|| damaged("its colour depth is unknown"))?;
        let length = width * height * depth;
        let mut samples = Cow::from(picture.data);
        if picture.compressed {
            samples = vec![0; length].into();
            decompress(picture.data, samples.to_mut())
                .map_err(|_| damaged("a cel does not unpack"))?;
        }
        let samples = samples.get(..length).ok_or_else(|| damaged("a cel is cut short"))?;
        let pixel = |samples: &[u8]| match *samples {
            [index] => {
                let entry = self.palette.colors[usize::from(index)];
                Rgba([
                    entry.red,
                    entry.green,
                    entry.blue,
                    if on_background { 255 } else { entry.alpha },
                ])
            }
            [grey, alpha] => Rgba([grey, grey, grey, alpha]),
            _ => Rgba([samples[0], samples[1], samples[2], samples[3]]),
        };
        Ok(samples.chunks(depth).map(pixel).collect())
    }
}

/// Takes a frame or a chunk, either of which starts with its length.
fn take_block<'a>(rest: &mut &'a [u8], shortest: usize) -> Imported<&'a [u8]> {
    let length = rest.first_chunk().map(|&length| u32::from_le_bytes(length) as usize);
    (length.filter(|&length| length >= shortest))
        .and_then(|length| rest.split_off(..length))
        .ok_or_else(|| damaged("it is cut short"))
}
