//! Which part of Tiled's plane a map takes up.

use std::collections::BTreeSet;

use super::Place;
use super::layers::Layers;
use crate::{Imported, Size, refuse};

pub struct Extent {
    origin: Place,
    pub size: Size,
    pub rooms: Vec<(usize, usize)>,
}

impl Extent {
    /// The whole rooms that cover all that is used.
    pub fn of(map: &tiled::Map, layers: &Layers, room: Size) -> Imported<Self> {
        let mut used: Vec<Place> =
            layers.stacks.keys().map(|&(row, column)| (column, row)).collect();
        // An object that was left lying beside the map does not make a room.
        let within = |at: f64, tiles: u32, tile: u32| {
            (0.0..f64::from(tiles) * f64::from(tile)).contains(&at)
        };
        let makes_room = |&(x, y): &(f64, f64)| match map.infinite() {
            true => layers.stacks.is_empty(),
            false => within(x, map.width, map.tile_width) && within(y, map.height, map.tile_height),
        };
        let centres =
            layers.objects.iter().filter(|object| object.shown).map(|object| object.centre);
        let cell = |at: f64| i64::from(at as i32).div_euclid(8);
        used.extend(centres.filter(makes_room).map(|(x, y)| (cell(x), cell(y))));

        let (Some((left, columns)), Some((top, rows))) = (
            span(used.iter().map(|place| place.0), room.0 as i64, map.infinite()),
            span(used.iter().map(|place| place.1), room.1 as i64, map.infinite()),
        ) else {
            refuse!("the map has no tiles or objects on its visible layers")
        };
        let mut extent = Self { origin: (left, top), size: (columns, rows), rooms: Vec::new() };
        let cells = used.into_iter().map(|place| extent.cell(place));
        let rooms: BTreeSet<_> =
            cells.map(|(column, row)| (row / room.1, column / room.0)).collect();
        extent.rooms = rooms.into_iter().map(|(down, across)| (across, down)).collect();
        Ok(extent)
    }

    pub fn cell(&self, (column, row): Place) -> (usize, usize) {
        ((column - self.origin.0) as usize, (row - self.origin.1) as usize)
    }

    pub fn pixel(&self, (x, y): (f64, f64)) -> (i32, i32) {
        ((x - self.origin.0 as f64 * 8.0) as i32, (y - self.origin.1 as f64 * 8.0) as i32)
    }
}

/// The start and the length, along one axis, of the rooms that cover `used`.
fn span(
    used: impl Iterator<Item = i64> + Clone,
    room: i64,
    infinite: bool,
) -> Option<(i64, usize)> {
    let (first, end) = (used.clone().min()?, used.max()? + 1);
    let whole_rooms = infinite && (end - first) % room == 0;
    let start = if whole_rooms { first } else { first - first.rem_euclid(room) };
    Some((start, ((end - start) as usize).next_multiple_of(room as usize)))
}
