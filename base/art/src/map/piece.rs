//! One cell of a tile that is placed, and the way back from its pixels to the tile's.

use tiled::{FillMode, LayerTile, Tile, TileRenderSize};

use super::Place;
use super::look::Look;
use super::tiles::TilePart;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece {
    pub tileset: usize,
    pub id: u32,
    pub part: TilePart,
    pub look: Look,
    mirrored: bool,
    flipped: bool,
    transposed: bool,
}

impl Piece {
    /// The piece at `column` and `row` of a placed tile that covers `columns` and `rows`.
    pub fn new(tile: &LayerTile, (column, row): Place, (columns, rows): Place, look: Look) -> Self {
        let size = (columns as usize, rows as usize);
        Self {
            tileset: tile.tileset_index(),
            id: tile.id(),
            part: TilePart { column: column as usize, row: row as usize, size },
            look,
            mirrored: tile.flip_h,
            flipped: tile.flip_v,
            transposed: tile.flip_d,
        }
    }

    /// Where one of its pixels is in the whole tile, before that is turned. Tiled swaps the axes
    /// first and then flips, so the way back is the reverse.
    pub fn unturned(self, (x, y): (usize, usize)) -> (usize, usize) {
        let TilePart { column, row, size: (columns, rows) } = self.part;
        let (x, y) = (8 * column + x, 8 * row + y);
        let x = if self.mirrored { 8 * columns - 1 - x } else { x };
        let y = if self.flipped { 8 * rows - 1 - y } else { y };
        if self.transposed { (y, x) } else { (x, y) }
    }
}

/// How a tile's picture fills its place, to which its tileset may stretch it.
pub struct Fit {
    /// Of the place, in pixels.
    pub size: (i64, i64),
    pub scale: (f64, f64),
    own_size: (i64, i64),
}

impl Fit {
    pub fn of(tile: &Tile, map: &tiled::Map) -> Self {
        let (own_size, tileset) = (size_of(tile), tile.tileset());
        let size = match tileset.tile_render_size {
            TileRenderSize::Grid => (map.tile_width.into(), map.tile_height.into()),
            TileRenderSize::Tile => own_size,
        };
        let ratio = |side: i64, own: i64| side as f64 / own.max(1) as f64;
        let (across, down) = (ratio(size.0, own_size.0), ratio(size.1, own_size.1));
        let scale = match tileset.fill_mode {
            FillMode::Stretch => (across, down),
            FillMode::PreserveAspectFit => (across.min(down), across.min(down)),
        };
        Self { size, scale, own_size }
    }

    /// The pixel of the picture that shows at a pixel of the place. Their centres are together.
    pub fn source(&self, (x, y): (usize, usize)) -> Option<(usize, usize)> {
        let along = |at: usize, side: i64, own: i64, scale: f64| {
            let source = (at as f64 + 0.5 - side as f64 / 2.0) / scale + own as f64 / 2.0;
            (0.0..own as f64).contains(&source).then_some(source as usize)
        };
        let Self { size, scale, own_size } = *self;
        along(x, size.0, own_size.0, scale.0).zip(along(y, size.1, own_size.1, scale.1))
    }
}

/// A tile's width and height in pixels.
pub fn size_of(tile: &Tile) -> (i64, i64) {
    match tile.image_rect {
        Some(part) => (part.width.max(0).into(), part.height.max(0).into()),
        None => (tile.tileset().tile_width.into(), tile.tileset().tile_height.into()),
    }
}
