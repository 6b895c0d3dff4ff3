//! From the tiles stacked in a place to one cell.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::PathBuf;

use tiled::Tile;

use super::Place;
use super::files::Files;
use super::piece::{Fit, Piece, size_of};
use super::properties::{Properties, Resolver};
use crate::colour::Rgba;
use crate::{Cell, Colours, Image, Imported, refuse};

const MOST_PIXELS: usize = 1 << 24;

/// A cell of a map. A tile that is larger than a cell makes several, and so does one that is
/// flipped or drawn over others.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapTile {
    /// How all the tiles here look together.
    pub cell: Cell,
    /// The name of the topmost tile's tileset.
    pub tileset: String,
    /// The topmost tile's ID in its tileset, as Tiled shows it: the first is 0.
    pub id: u32,
    /// The class (formerly type) of the topmost tile that has one.
    pub class: String,
    /// Those of all the tiles here, the upper overriding the lower.
    pub properties: Properties,
}

/// Where a cell is in the tile that it belongs to, as that is placed. Of several tiles that are
/// drawn over each other, that is the topmost with a class or a property, or else the topmost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TilePart {
    /// How many of the tile's cells are to its left.
    pub column: usize,
    /// How many are above it.
    pub row: usize,
    /// The tile's columns and rows.
    pub size: (usize, usize),
}

/// Where a tile's top left pixel is in its picture.
fn corner_in(picture: &Image, tile: &Tile, id: u32) -> (i64, i64) {
    if let Some(part) = tile.image_rect {
        return (part.x.into(), part.y.into());
    }
    // Like Tiled, go by the picture as it is now, which may have been resized.
    let ((width, height), tileset) = (size_of(tile), tile.tileset());
    let (margin, spacing) = (i64::from(tileset.margin), i64::from(tileset.spacing));
    let columns = ((picture.width() as i64 - margin + spacing) / (width + spacing)).max(1);
    let start = |index: i64, side: i64| index.saturating_mul(side + spacing).saturating_add(margin);
    (start(i64::from(id) % columns, width), start(i64::from(id) / columns, height))
}

/// Makes the distinct tiles of a map, reading each picture once.
pub struct Painter<'a> {
    map: &'a tiled::Map,
    files: Files<'a>,
    game: Colours,
    pictures: HashMap<PathBuf, Image>,
    pixels_read: usize,
    by_stack: HashMap<&'a [Piece], usize>,
    /// So that the flips of a symmetrical tile, say, are one tile.
    by_result: HashMap<(Cell, Vec<(usize, u32)>), usize>,
    pub tiles: Vec<MapTile>,
    pub warnings: Vec<String>,
}

impl<'a> Painter<'a> {
    pub fn new(map: &'a tiled::Map, files: Files<'a>, game: Colours) -> Self {
        let (pictures, by_stack, by_result, tiles, warnings) = Default::default();
        Self { map, files, game, pictures, pixels_read: 0, by_stack, by_result, tiles, warnings }
    }

    pub fn part(&self, stack: &[Piece]) -> TilePart {
        let is_named = |piece: &&Piece| {
            let tile = self.map.tilesets()[piece.tileset].get_tile(piece.id);
            tile.is_some_and(|tile| !tile.user_type.is_empty() || !tile.properties.is_empty())
        };
        stack.iter().rfind(is_named).unwrap_or(&stack[stack.len() - 1]).part
    }

    /// The index of the tile that a stack makes.
    pub fn tile(
        &mut self,
        stack: &'a [Piece],
        (column, row): Place,
        resolver: &mut Resolver,
    ) -> Imported<usize> {
        if let Some(&index) = self.by_stack.get(stack) {
            return Ok(index);
        }
        let map = self.map;
        let source = |piece: &Piece| map.tilesets()[piece.tileset].get_tile(piece.id);
        let sources: Vec<Tile> = stack.iter().filter_map(source).collect();
        let mut pixels = [Rgba::default(); 64];
        for (&piece, tile) in stack.iter().zip(&sources) {
            self.paint(piece, tile, &mut pixels)?;
        }
        if stack.iter().any(|piece| piece.look.is_faint()) {
            pixels = pixels.map(|pixel| on_paper(pixel, self.game));
        }
        let (cell, clash) = Cell::nearest(|x, y| pixels[y * 8 + x], self.game);

        let ids = stack.iter().map(|piece| (piece.tileset, piece.id)).collect();
        let index = *self.by_result.entry((cell, ids)).or_insert(self.tiles.len());
        self.by_stack.insert(stack, index);
        if index == self.tiles.len() {
            let top = stack[stack.len() - 1];
            let (tileset, id) = (map.tilesets()[top.tileset].name.clone(), top.id);
            let name = format!("tile {id} of `{tileset}`");
            let (x, y) = (column * 8, row * 8);
            self.warnings
                .extend(clash.map(|clash| format!("the cell at x {x}, y {y} ({name}) {clash}")));
            let class = sources.iter().map(|tile| &tile.user_type).rfind(|class| !class.is_empty());
            let properties = resolver.resolve(sources.iter().map(|tile| &tile.properties), &name);
            self.tiles.push(MapTile {
                cell,
                tileset,
                id,
                class: class.cloned().unwrap_or_default(),
                properties,
            });
        }
        Ok(index)
    }

    fn paint(&mut self, piece: Piece, tile: &Tile, pixels: &mut [Rgba; 64]) -> Imported<()> {
        let (tileset, id) = (tile.tileset(), piece.id);
        let Some(file) = tile.image.as_ref().or(tileset.image.as_ref()) else {
            refuse!("tile {id} of `{}` has no picture", tileset.name)
        };
        let picture = match self.pictures.entry(file.source.clone()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let picture = entry.insert(self.files.image(&file.source)?);
                self.pixels_read += picture.width() * picture.height() * picture.frames();
                let name = file.source.display();
                self.warnings.extend(picture.warnings().iter().map(|it| format!("{name}: {it}")));
                picture
            }
        };
        if self.pixels_read > MOST_PIXELS {
            refuse!("the tilesets' pictures have over {MOST_PIXELS} pixels in all");
        }

        let (width, height) = size_of(tile);
        let (left, top) = corner_in(picture, tile, id);
        let fits = |start: i64, side: i64, room: usize| (0..=room as i64 - side).contains(&start);
        if !fits(left, width, picture.width()) || !fits(top, height, picture.height()) {
            refuse!("tile {id} of `{}` lies outside {}", tileset.name, file.source.display());
        }

        let key = file.transparent_colour.map(|key| [key.red, key.green, key.blue]);
        let fit = Fit::of(tile, self.map);
        for (at, back) in pixels.iter_mut().enumerate() {
            let Some((x, y)) = fit.source(piece.unturned((at % 8, at / 8))) else { continue };
            let pixel = picture.pixel(0, left as usize + x, top as usize + y);
            if key.is_none() || pixel.rgb() != key {
                *back = piece.look.paint(pixel, *back);
            }
        }
        Ok(())
    }
}

/// A pixel of a faint layer with the paper showing through it. One that makes no mark is none.
fn on_paper(pixel: Rgba, game: Colours) -> Rgba {
    let mixed = pixel.over(Rgba::opaque(game.paper.rgb(game.bright)), 255);
    if pixel.0[3] < 255 && mixed.colour() == Some(game.paper) { Rgba::default() } else { mixed }
}
