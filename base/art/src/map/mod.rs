//! Maps made in Tiled.

mod element;
mod files;
mod json;
mod layer_data;
mod layers;
mod look;
mod normalise;
mod objects;
mod piece;
mod properties;
mod rooms;
mod tiles;

use std::collections::HashMap;
use std::io;
use std::path::Path;

use zxkit_formats::screen::{COLUMNS, ROWS};

use self::files::Files;
use self::layers::Layers;
use self::properties::Resolver;
use self::rooms::Extent;
use self::tiles::Painter;
use crate::{Colours, ImportError, refuse};

pub use self::objects::MapObject;
pub use self::properties::{Properties, Value};
pub use self::tiles::{MapTile, TilePart};

/// A column and a row of cells, counted from Tiled's origin.
type Place = (i64, i64);

/// The visible layers of a Tiled map, flattened into cells and cropped to whole rooms.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    /// Its width in cells, which is a whole number of rooms.
    pub columns: usize,
    /// Its height in cells, which is a whole number of rooms.
    pub rows: usize,
    /// The columns and rows of one room.
    pub room_size: (usize, usize),
    /// The rooms that have anything in them, in reading order, as how many rooms across and down.
    pub rooms: Vec<(usize, usize)>,
    /// The distinct cells, in the order that they first appear.
    pub tiles: Vec<MapTile>,
    /// The visible ones, from the lowest layer up.
    pub objects: Vec<MapObject>,
    /// Those of the map as a whole.
    pub properties: Properties,
    /// What could not be imported as it is.
    pub warnings: Vec<String>,
    grid: HashMap<(usize, usize), (usize, TilePart)>,
}

impl Map {
    /// Reads the map at `path`, and the tilesets, pictures and templates that it names. Each of
    /// Tiled's files may be XML or JSON.
    ///
    /// `room_size` is in cells. Without it, a room is the map's output chunk size if the author
    /// has set one that fits the screen, and else the whole screen. Rooms are counted off from
    /// Tiled's origin, except that in an infinite map, tiles that span a whole number of rooms
    /// start one wherever they lie.
    ///
    /// Each file may have 16 MB. The layers may have 4,194,304 places and draw 1,048,576 cells in
    /// all, no further than 1,048,576 tiles from the origin. The tilesets may have 65,536 tiles
    /// and 16,777,216 pixels.
    pub fn read(
        path: &Path,
        room_size: Option<(usize, usize)>,
        game: Colours,
        mut read_file: impl FnMut(&Path) -> io::Result<Vec<u8>>,
    ) -> Result<Self, ImportError> {
        let mut files = Files::new(&mut read_file);
        let source = files.map(path)?;
        let chunk_size = files.tally.chunk_size.map(|(columns, rows)| {
            (columns * source.tile_width as usize / 8, rows * source.tile_height as usize / 8)
        });
        let fits =
            |&(columns, rows): &_| (1..=COLUMNS).contains(&columns) && (1..=ROWS).contains(&rows);
        let room_size = room_size.or(chunk_size.filter(fits)).unwrap_or((COLUMNS, ROWS));
        if !fits(&room_size) {
            refuse!("a room is from 1 by 1 to {COLUMNS} by {ROWS} cells");
        }

        let mut layers = Layers::flatten(&source, game)?;
        let extent = Extent::of(&source, &layers, room_size)?;
        let mut resolver = Resolver::new(&layers.objects, &extent);
        let mut painter = Painter::new(&source, files, game);
        let mut grid = HashMap::new();
        for (&(row, column), stack) in &layers.stacks {
            let place = extent.cell((column, row));
            let tile = painter.tile(stack, (column, row), &mut resolver)?;
            grid.insert(place, (tile, painter.part(stack)));
        }
        let shown = layers.objects.iter().filter(|object| object.shown);
        let objects = shown.map(|object| object.import(&extent, &mut resolver)).collect();
        let properties = resolver.resolve([&source.properties], "the map");

        layers.warnings.extend(painter.warnings.into_iter().chain(resolver.warnings));
        Ok(Self {
            columns: extent.size.0,
            rows: extent.size.1,
            room_size,
            rooms: extent.rooms,
            tiles: painter.tiles,
            objects,
            properties,
            warnings: layers.warnings,
            grid,
        })
    }

    /// The index in `tiles` of what is in a cell, if anything is.
    pub fn tile_at(&self, column: usize, row: usize) -> Option<usize> {
        self.grid.get(&(column, row)).map(|&(tile, _)| tile)
    }

    /// Which part of its tile a cell is, if anything is in it.
    pub fn part_at(&self, column: usize, row: usize) -> Option<TilePart> {
        self.grid.get(&(column, row)).map(|&(_, part)| part)
    }
}
