//! What a map's layers and groups put where.

use std::collections::BTreeMap;

use tiled::{ChunkData, Layer, LayerTile, LayerType, Orientation, TileLayer, TileRenderSize};

use super::Place;
use super::objects::Placed;
use super::tiles::{Piece, size_of};
use crate::{ImportError, Imported, refuse};

const MOST_CELLS: usize = 1 << 20;
const FURTHEST_OFFSET: f64 = (1 << 24) as f64;

#[derive(Default)]
pub struct Layers<'map> {
    /// What is drawn in each cell, lowest first, by row and then column.
    pub stacks: BTreeMap<Place, Vec<Piece>>,
    pub objects: Vec<Placed<'map>>,
    pub warnings: Vec<String>,
    pieces: usize,
}

impl<'map> Layers<'map> {
    pub fn flatten(map: &'map tiled::Map) -> Imported<Self> {
        let (width, height) = (map.tile_width, map.tile_height);
        if map.orientation != Orientation::Orthogonal {
            refuse!("the map is {}, but only orthogonal maps line up with cells", map.orientation);
        }
        if width % 8 != 0 || height % 8 != 0 {
            refuse!("the map's tiles are {width} by {height}, but must be multiples of 8 pixels");
        }
        let mut layers = Self::default();
        map.layers().try_for_each(|layer| layers.add(layer, (0.0, 0.0), true))?;
        Ok(layers)
    }

    fn add(&mut self, layer: Layer<'map>, offset: (f64, f64), shown: bool) -> Imported<()> {
        let offset = (offset.0 + f64::from(layer.offset_x), offset.1 + f64::from(layer.offset_y));
        let (name, shown) = (&layer.name, shown && layer.visible);
        match layer.layer_type() {
            LayerType::Group(group) => {
                group.layers().try_for_each(|layer| self.add(layer, offset, shown))?
            }
            LayerType::Objects(layer) => {
                self.objects
                    .extend(layer.objects().map(|object| Placed::new(object, offset, shown)));
            }
            LayerType::Tiles(tiles) if shown => (tiles_of(&tiles).into_iter())
                .try_for_each(|(place, tile)| self.draw(tile, place, offset))
                .map_err(|cause| ImportError(format!("layer `{name}`: {cause}")))?,
            LayerType::Image(_) if shown => {
                self.warnings
                    .push(format!("image layer `{name}` is left out: only tiles are imported"));
            }
            _ => {}
        }
        Ok(())
    }

    fn draw(&mut self, tile: LayerTile, (x, y): Place, offset: (f64, f64)) -> Imported<()> {
        let (map, tileset, id) = (tile.map(), tile.get_tileset(), tile.id());
        let name = &tileset.name;
        let Some(drawn) = tile.get_tile() else {
            refuse!("the tile at {x}, {y} is number {id} of `{name}`, which has no such tile")
        };
        let (width, height) = size_of(&drawn);
        if width % 8 != 0 || height % 8 != 0 {
            refuse!(
                "tile {id} of `{name}` is {width} by {height}, but must be multiples of 8 pixels"
            );
        }
        let grid = (i64::from(map.tile_width), i64::from(map.tile_height));
        if tileset.tile_render_size == TileRenderSize::Grid && (width, height) != grid {
            refuse!("the tiles of `{name}` are stretched to the grid: draw them at that size");
        }
        let shift =
            [offset.0 + f64::from(tileset.offset_x), offset.1 + f64::from(tileset.offset_y)];
        if !shift.iter().all(|shift| shift % 8.0 == 0.0 && shift.abs() <= FURTHEST_OFFSET) {
            refuse!(
                "its tiles are offset by {}, {}, which is off the grid of cells",
                shift[0],
                shift[1]
            );
        }

        let (columns, rows) =
            if tile.flip_d { (height / 8, width / 8) } else { (width / 8, height / 8) };
        self.pieces = self.pieces.saturating_add((columns * rows) as usize);
        if self.pieces > MOST_CELLS {
            refuse!("the layers draw over {MOST_CELLS} cells in all");
        }
        // A tile that is larger than the grid stands on the bottom left corner of its place.
        let left = (x * grid.0 + shift[0] as i64) / 8;
        let top = ((y + 1) * grid.1 + shift[1] as i64) / 8 - rows;
        for (column, row) in (0..columns * rows).map(|at| (at % columns, at / columns)) {
            let piece = Piece::new(&tile, (column, row), (columns, rows));
            self.stacks.entry((top + row, left + column)).or_default().push(piece);
        }
        Ok(())
    }
}

/// A layer's tiles, in reading order.
fn tiles_of<'map>(layer: &TileLayer<'map>) -> Vec<(Place, LayerTile<'map>)> {
    let blocks = match layer {
        TileLayer::Finite(layer) => vec![(0, 0, layer.width() as i32, layer.height() as i32)],
        TileLayer::Infinite(layer) => {
            let (width, height) = (ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
            layer.chunks().map(|((x, y), _)| (x * width, y * height, width, height)).collect()
        }
    };
    let places = blocks.into_iter().flat_map(|(left, top, width, height)| {
        (0..width * height).map(move |at| (left + at % width, top + at / width))
    });
    let tile = |(x, y): (i32, i32)| Some(((x.into(), y.into()), layer.get_tile(x, y)?));
    let mut tiles: Vec<_> = places.filter_map(tile).collect();
    tiles.sort_by_key(|&((x, y), _): &(Place, _)| (y, x));
    tiles
}
