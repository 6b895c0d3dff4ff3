//! The pixels of cels, whether they are pictures or tilemaps.

use std::borrow::Cow;
use std::collections::HashMap;
use std::collections::hash_map::Entry;

use aseprite_loader::binary::chunks::cel::CelContent;
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerFlags};
use aseprite_loader::binary::chunks::tileset::{TilesetChunk, TilesetFlags};
use aseprite_loader::loader::decompress;

use super::file::{File, damaged};
use super::palette::{self, Palette};
use crate::colour::Rgba;
use crate::image::{MOST_PIXELS, check_size};
use crate::{Imported, Size, refuse};

const MOST_PIXELS_IN_CELS: usize = 16 * MOST_PIXELS;

/// Reads the cels of one frame after another.
pub struct Cels<'a> {
    file: &'a File<'a>,
    /// Bytes to a pixel.
    depth: usize,
    palette: Palette,
    /// The samples of each tileset that has been used, tile after tile.
    tilesets: HashMap<u32, Vec<u8>>,
    pixels_read: usize,
}

impl<'a> Cels<'a> {
    pub fn new(file: &'a File<'a>) -> Imported<Self> {
        let depth = file.header.color_depth.pixel_size();
        let depth = depth.ok_or_else(|| damaged("its colour depth is unknown"))?;
        if depth == 1 && file.frames[0].palettes.is_empty() {
            return Err(damaged("it has no palette"));
        }
        let palette = [Rgba::default(); 256];
        Ok(Self { file, depth, palette, tilesets: HashMap::new(), pixels_read: 0 })
    }

    pub fn start_frame(&mut self, palettes: &[(u16, &[u8])]) -> Imported<()> {
        palette::change(&mut self.palette, palettes)
            .ok_or_else(|| damaged("its palette is unreadable"))
    }

    /// A cel's pixels in reading order, and how many there are to a line.
    pub fn pixels(
        &mut self,
        content: &CelContent,
        layer: &LayerChunk,
    ) -> Imported<(Vec<Rgba>, usize)> {
        match *content {
            CelContent::Image(ref picture) => {
                let size = (picture.width.into(), picture.height.into());
                let length = count(&mut self.pixels_read, size)? * self.depth;
                let samples = match picture.compressed {
                    true => Cow::from(unpack(picture.data, length)?),
                    false => Cow::from(picture.data),
                };
                let samples = samples.get(..length).ok_or_else(|| damaged("a cel is cut short"))?;
                Ok((samples.chunks(self.depth).map(|it| self.colour(it, layer)).collect(), size.0))
            }
            // The crate has the masks of the two flips the wrong way round.
            CelContent::CompressedTilemap {
                width,
                height,
                bits_per_tile: 32,
                bitmask_tile_id: id,
                bitmask_y_flip: mirrored,
                bitmask_x_flip: flipped,
                bitmask_diagonal_flip: transposed,
                data,
            } => {
                let masks = [id, mirrored, flipped, transposed];
                self.tilemap(data, (width.into(), height.into()), masks, layer)
            }
            _ => Err(damaged("a cel has no picture")),
        }
    }

    fn tilemap(
        &mut self,
        packed: &[u8],
        (columns, rows): Size,
        [id, mirrored, flipped, transposed]: [u32; 4],
        layer: &LayerChunk,
    ) -> Imported<(Vec<Rgba>, usize)> {
        let tileset = self.tileset_of(layer)?;
        let (width, height) = (usize::from(tileset.width), usize::from(tileset.height));
        let line = columns * width;
        let length = count(&mut self.pixels_read, (line, rows * height))?;
        let tiles = unpack(packed, 4 * columns * rows)?;
        let samples = &self.tilesets[&tileset.id];
        let first_is_empty = tileset.flags.contains(TilesetFlags::TILE_0_EMPTY);
        let pixel = |at: usize| {
            let (x, y) = (at % line, at / line);
            let tile = u32::from_le_bytes(tiles.as_chunks().0[y / height * columns + x / width]);
            let x = if tile & mirrored == 0 { x % width } else { width - 1 - x % width };
            let y = if tile & flipped == 0 { y % height } else { height - 1 - y % height };
            let (x, y) = if tile & transposed == 0 { (x, y) } else { (y, x) };
            let number = tile & id;
            let is_empty = number >= tileset.number_of_tiles || number == 0 && first_is_empty;
            if is_empty || x >= width || y >= height {
                return Rgba::default();
            }
            let start = ((number as usize * height + y) * width + x) * self.depth;
            self.colour(&samples[start..][..self.depth], layer)
        };
        Ok(((0..length).map(pixel).collect(), line))
    }

    /// A layer's tileset, whose samples are then at hand.
    fn tileset_of(&mut self, layer: &LayerChunk) -> Imported<&'a TilesetChunk<'a>> {
        let tileset = layer.tileset_index.and_then(|id| self.file.tilesets.get(&id));
        let tileset = tileset.ok_or_else(|| damaged("a tilemap has no tileset"))?;
        let Some(tiles) = &tileset.tiles else {
            let name = layer.name;
            refuse!("the tiles of layer `{name}` are in another file: export a PNG")
        };
        if let Entry::Vacant(entry) = self.tilesets.entry(tileset.id) {
            let lines =
                usize::from(tileset.height).saturating_mul(tileset.number_of_tiles as usize);
            let pixels = count(&mut self.pixels_read, (tileset.width.into(), lines))?;
            entry.insert(unpack(tiles.data, pixels * self.depth)?);
        }
        Ok(tileset)
    }

    fn colour(&self, samples: &[u8], layer: &LayerChunk) -> Rgba {
        match *samples {
            [index] => {
                let Rgba([red, green, blue, alpha]) = self.palette[usize::from(index)];
                match index == self.file.header.transparent_index {
                    _ if layer.flags.contains(LayerFlags::BACKGROUND) => {
                        Rgba::opaque([red, green, blue])
                    }
                    true => Rgba::default(),
                    false => Rgba([red, green, blue, alpha]),
                }
            }
            [grey, alpha] => Rgba([grey, grey, grey, alpha]),
            _ => Rgba([samples[0], samples[1], samples[2], samples[3]]),
        }
    }
}

/// The pixels in a picture of this size, which are added to `total` unless a limit forbids it.
fn count(total: &mut usize, size: Size) -> Imported<usize> {
    check_size(size, 1)?;
    *total += size.0 * size.1;
    if *total > MOST_PIXELS_IN_CELS {
        refuse!("the layers have over {MOST_PIXELS_IN_CELS} pixels in all");
    }
    Ok(size.0 * size.1)
}

fn unpack(packed: &[u8], length: usize) -> Imported<Vec<u8>> {
    let mut samples = vec![0; length];
    decompress(packed, &mut samples).map_err(|_| damaged("a cel does not unpack"))?;
    Ok(samples)
}
