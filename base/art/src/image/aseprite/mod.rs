//! Aseprite files, flattened.
//!
//! Only `aseprite_loader`'s chunk parsers are used. Its own flattening panics on damaged cels,
//! and overlooks hidden groups, reference layers, and a cel's opacity and z-index.

mod cels;
mod file;
mod palette;

use std::slice::Chunks;

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunks::cel::CelChunk;
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerFlags, LayerType};
use aseprite_loader::binary::chunks::tags::AnimationDirection::{
    PingPong, PingPongReverse, Reverse,
};

use self::cels::Cels;
use self::file::{File, damaged};
use super::{Image, Tag};
use crate::Imported;
use crate::blend::Blend;
use crate::colour::{Rgba, faded};

pub use self::file::recognises;

/// The crate's constant for this flag has other bits set too.
const REFERENCE_LAYER: u16 = 64;
const LAYERS_HAVE_OPACITY: u32 = 1;
/// And a blend mode.
const GROUPS_HAVE_OPACITY: u32 = 2;

/// How a layer is painted.
struct Layer<'a> {
    chunk: &'a LayerChunk<'a>,
    /// As its groups leave it, which is 0 if it is hidden.
    opacity: u8,
    blend: Blend,
}

pub fn read(bytes: &[u8]) -> Imported<Image> {
    let file = File::parse(bytes)?;
    let (width, height) = (usize::from(file.header.width), usize::from(file.header.height));
    let mut image =
        Image::new((width, height), vec![Rgba::default(); width * height * file.frames.len()]);
    let (layers, mut reader) = (layers(&file, &mut image.warnings), Cels::new(&file)?);

    for (frame, canvas) in file.frames.iter().zip(image.pixels.chunks_mut(width * height)) {
        reader.start_frame(&frame.palettes)?;
        let mut cels: Vec<&CelChunk> = frame.cels.iter().collect();
        cels.sort_by_key(|cel| (i32::from(cel.layer_index) + i32::from(cel.z_index), cel.z_index));
        for cel in cels {
            let layer = layers.get(usize::from(cel.layer_index));
            let layer = layer.ok_or_else(|| damaged("a cel has no layer"))?;
            if layer.opacity > 0 {
                let (pixels, line) = reader.pixels(file.content_of(cel)?, layer.chunk)?;
                paint(pixels.chunks(line), cel, layer, canvas, width);
            }
        }
    }
    image.tags = tags(&file);
    image.durations = file.frames.iter().map(|frame| frame.duration).collect();
    if let (across @ 1.., down @ 1..) = (file.header.pixel_width, file.header.pixel_height)
        && across != down
    {
        image.warnings.push(format!("its pixels are {across}:{down}, but are drawn square"));
    }
    Ok(image)
}

/// Paints a cel's lines over a frame that is `width` wide. They may reach beyond its edges.
fn paint(lines: Chunks<Rgba>, cel: &CelChunk, layer: &Layer, canvas: &mut [Rgba], width: usize) {
    let (height, opacity) = (canvas.len() / width, faded(layer.opacity, cel.opacity));
    for (y, line) in (isize::from(cel.y)..).zip(lines) {
        for (x, &pixel) in (isize::from(cel.x)..).zip(line) {
            if (0..width as isize).contains(&x) && (0..height as isize).contains(&y) {
                let back = &mut canvas[y as usize * width + x as usize];
                *back = layer.blend.paint(pixel, *back, opacity);
            }
        }
    }
}

fn tags(file: &File) -> Vec<Tag> {
    let tags = file.tags.iter().map(|tag| {
        // Aseprite lets a tag reach past the last frame.
        let end = (usize::from(*tag.frames.end()) + 1).min(file.frames.len());
        Tag {
            name: tag.name.to_owned(),
            frames: usize::from(*tag.frames.start())..end,
            is_reversed: matches!(tag.animation_direction, Reverse | PingPongReverse),
            is_ping_pong: matches!(tag.animation_direction, PingPong | PingPongReverse),
            passes: Some(tag.animation_repeat.into()).filter(|&passes| passes > 0),
        }
    });
    tags.filter(|tag| !tag.frames.is_empty()).collect()
}

fn layers<'a>(file: &'a File, warnings: &mut Vec<String>) -> Vec<Layer<'a>> {
    let (mut layers, mut groups) = (Vec::new(), Vec::new());
    for chunk in &file.layers {
        let (name, is_group) = (chunk.name, chunk.layer_type == LayerType::Group);
        let flag = if is_group { GROUPS_HAVE_OPACITY } else { LAYERS_HAVE_OPACITY };
        let has_opacity = file.header.flags & flag != 0;
        let is_shown =
            chunk.flags.contains(LayerFlags::VISIBLE) && chunk.flags.bits() & REFERENCE_LAYER == 0;
        let own = match is_shown {
            false => 0,
            true if has_opacity => chunk.opacity,
            true => 255,
        };
        groups.truncate(chunk.child_level.into());
        let opacity = faded(own, groups.last().copied().unwrap_or(255));
        groups.push(opacity);

        let blend = blend(chunk.blend_mode);
        warnings.extend(match is_group {
            _ if opacity == 0 => None,
            true if has_opacity && blend != Some(Blend::Normal) => {
                Some(format!("the blend mode of group `{name}` is left out"))
            }
            true if own < 255 => {
                Some(format!("group `{name}` is faded a layer at a time, and not as a whole"))
            }
            false if blend.is_none() => {
                Some(format!("layer `{name}` has an unknown blend mode, which is left out"))
            }
            _ => None,
        });
        layers.push(Layer { chunk, opacity, blend: blend.unwrap_or(Blend::Normal) });
    }
    layers
}

fn blend(mode: BlendMode) -> Option<Blend> {
    (0..).map_while(Blend::from_repr).find(|&blend| BlendMode::from(blend as u16) == mode)
}
