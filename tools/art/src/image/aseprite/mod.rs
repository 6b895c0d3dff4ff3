//! Aseprite files, flattened.
//!
//! Only `aseprite_loader`'s chunk parsers are used. Its own flattening panics on damaged cels,
//! and overlooks hidden groups, reference layers, and a cel's opacity and z-index.

mod file;

use std::ops::Range;
use std::slice::Chunks;

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::cel::CelChunk;
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerFlags, LayerType};

use self::file::{File, damaged};
use super::{Image, MOST_PIXELS};
use crate::colour::Rgba;
use crate::{Imported, refuse};

pub use self::file::recognises;

const MOST_PIXELS_IN_CELS: usize = 16 * MOST_PIXELS;
/// The crate's constant for this flag has other bits set too.
const REFERENCE_LAYER: u16 = 64;
const LAYERS_HAVE_OPACITY: u32 = 1;
const GROUPS_HAVE_OPACITY: u32 = 2;

pub fn read(bytes: &[u8]) -> Imported<Image> {
    let file = File::parse(bytes)?;
    let (width, height) = (usize::from(file.header.width), usize::from(file.header.height));
    let layers = layers_with_opacity(&file);
    let mut image =
        Image::new((width, height), vec![Rgba::default(); width * height * file.frames.len()]);

    let mut pixels_in_cels = 0;
    for (frame, canvas) in file.frames.iter().zip(image.pixels.chunks_mut(width * height)) {
        let mut cels: Vec<&CelChunk> = frame.cels().collect();
        cels.sort_by_key(|cel| (i32::from(cel.layer_index) + i32::from(cel.z_index), cel.z_index));
        for cel in cels {
            let &(layer, opacity) = layers
                .get(usize::from(cel.layer_index))
                .ok_or_else(|| damaged("a cel has no layer"))?;
            if opacity == 0 {
                continue;
            }
            check_plain(layer)?;
            let picture = file.picture_of(cel)?;
            pixels_in_cels += usize::from(picture.width) * usize::from(picture.height);
            if pixels_in_cels > MOST_PIXELS_IN_CELS {
                refuse!("the layers have over {MOST_PIXELS_IN_CELS} pixels in all");
            }
            let pixels = file.pixels(picture, layer.flags.contains(LayerFlags::BACKGROUND))?;
            let lines = pixels.chunks(usize::from(picture.width).max(1));
            paint(lines, cel, faded(opacity, cel.opacity), canvas, width);
        }
    }
    image.tags = tags(&file);
    Ok(image)
}

/// Paints a cel's lines over a frame that is `width` wide. They may reach beyond its edges.
fn paint(lines: Chunks<Rgba>, cel: &CelChunk, opacity: u8, canvas: &mut [Rgba], width: usize) {
    let height = canvas.len() / width;
    for (y, line) in (isize::from(cel.y)..).zip(lines) {
        for (x, pixel) in (isize::from(cel.x)..).zip(line) {
            if (0..width as isize).contains(&x) && (0..height as isize).contains(&y) {
                let back = &mut canvas[y as usize * width + x as usize];
                *back = pixel.over(*back, opacity);
            }
        }
    }
}

fn tags(file: &File) -> Vec<(String, Range<usize>)> {
    let mut tags = Vec::new();
    for chunk in file.chunks() {
        let Chunk::Tags(chunk) = chunk else { continue };
        for tag in &chunk.tags {
            // Aseprite lets a tag reach past the last frame.
            let end = (usize::from(*tag.frames.end()) + 1).min(file.frames.len());
            let frames = usize::from(*tag.frames.start())..end;
            tags.extend((!frames.is_empty()).then(|| (tag.name.to_owned(), frames)));
        }
    }
    tags
}

/// Each layer with its opacity as its groups leave it, which is 0 if it is hidden.
fn layers_with_opacity<'a>(file: &'a File) -> Vec<(&'a LayerChunk<'a>, u8)> {
    let (mut layers, mut groups) = (Vec::new(), Vec::new());
    for chunk in file.chunks() {
        let Chunk::Layer(layer) = chunk else { continue };
        let is_group = layer.layer_type == LayerType::Group;
        let has_opacity = if is_group { GROUPS_HAVE_OPACITY } else { LAYERS_HAVE_OPACITY };
        let is_shown =
            layer.flags.contains(LayerFlags::VISIBLE) && layer.flags.bits() & REFERENCE_LAYER == 0;
        let own = match is_shown {
            false => 0,
            true if file.header.flags & has_opacity != 0 => layer.opacity,
            true => 255,
        };
        groups.truncate(layer.child_level.into());
        let opacity = faded(own, groups.last().copied().unwrap_or(255));
        groups.push(opacity);
        layers.push((layer, opacity));
    }
    layers
}

fn faded(opacity: u8, by: u8) -> u8 {
    (u16::from(opacity) * u16::from(by) / 255) as u8
}

fn check_plain(layer: &LayerChunk) -> Imported<()> {
    let name = layer.name;
    if layer.layer_type == LayerType::Tilemap {
        refuse!("layer `{name}` is a tilemap: convert it to a plain layer, or export a PNG");
    }
    if !matches!(layer.blend_mode, BlendMode::Normal) {
        refuse!(
            "layer `{name}` has a blend mode other than normal: merge it down, or export a PNG"
        );
    }
    Ok(())
}
