//! The objects of a map.

use tiled::{Object, ObjectAlignment, ObjectShape};

use super::piece::size_of;
use super::properties::{Properties, Resolver};
use super::rooms::Extent;

/// Something on an object layer. A tile object inherits its tile's class and properties.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapObject {
    /// Its ID in Tiled.
    pub id: u32,
    /// Empty if it has none.
    pub name: String,
    /// What older versions of Tiled call its type. Empty if it has none.
    pub class: String,
    /// Its centre, in pixels from the map's left edge. It may lie outside the map.
    pub x: i32,
    /// Its centre, in pixels from the map's top edge.
    pub y: i32,
    /// In pixels, before any rotation. A point's is 0.
    pub width: u32,
    /// In pixels, before any rotation. A point's is 0.
    pub height: u32,
    /// The ID, in its tileset, of the tile that it shows.
    pub tile: Option<u32>,
    /// It shows a tile, flipped or rotated.
    pub is_turned: bool,
    /// Its tile's, overridden by its own.
    pub properties: Properties,
}

/// An object and where it is, in pixels from Tiled's origin.
pub struct Placed<'map> {
    pub object: Object<'map>,
    pub centre: (f64, f64),
    pub shown: bool,
    size: (f32, f32),
}

impl<'map> Placed<'map> {
    pub fn new(object: Object<'map>, offset: (f64, f64), layer_shown: bool) -> Self {
        let ((left, top), size) = bounds(&object);
        let (x, y) = (f64::from(left + size.0 / 2.0), f64::from(top + size.1 / 2.0));
        let (sin, cos) = f64::from(object.rotation).to_radians().sin_cos();
        let centre = (
            (offset.0 + f64::from(object.x) + x * cos - y * sin).round(),
            (offset.1 + f64::from(object.y) + x * sin + y * cos).round(),
        );
        Self { object, centre, size, shown: layer_shown && object.visible }
    }

    pub fn import(&self, extent: &Extent, resolver: &mut Resolver) -> MapObject {
        let (object, id) = (&self.object, self.object.id());
        let tile = object.get_tile().and_then(|tile| tile.get_tile());
        let inherited_class = tile.as_ref().filter(|_| object.user_type.is_empty());
        let properties = tile.iter().map(|tile| &tile.properties).chain([&object.properties]);
        let (x, y) = extent.pixel(self.centre);
        MapObject {
            id,
            name: object.name.clone(),
            class: inherited_class.map_or(&object.user_type, |tile| &tile.user_type).clone(),
            x,
            y,
            width: self.size.0.round() as u32,
            height: self.size.1.round() as u32,
            tile: object.tile_data().map(|tile| tile.id()),
            is_turned: (object.tile_data())
                .is_some_and(|it| it.flip_h || it.flip_v || object.rotation % 360.0 != 0.0),
            properties: resolver.resolve(properties, &format!("object {id}")),
        }
    }
}

/// The top left corner, from the object's own position, and the size.
fn bounds(object: &Object) -> ((f32, f32), (f32, f32)) {
    let size = match &object.shape {
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height }
        | ObjectShape::Text { width, height, .. } => (*width, *height),
        ObjectShape::Point(..) => (0.0, 0.0),
        ObjectShape::Polyline { points } | ObjectShape::Polygon { points } => {
            let extreme = |pick: fn(f32, f32) -> f32| {
                let both = |(x, y), (other_x, other_y)| (pick(x, other_x), pick(y, other_y));
                points.iter().copied().reduce(both).unwrap_or_default()
            };
            let ((left, top), (right, bottom)) = (extreme(f32::min), extreme(f32::max));
            return ((left, top), (right - left, bottom - top));
        }
    };
    let Some(tile) = object.get_tile() else { return ((0.0, 0.0), size) };
    let natural = tile.get_tile().map(|tile| size_of(&tile)).filter(|_| size == (0.0, 0.0));
    let (width, height) = natural.map_or(size, |(width, height)| (width as f32, height as f32));
    let tileset = tile.get_tileset();
    let (across, down) = anchor(tileset.object_alignment);
    let corner =
        (tileset.offset_x as f32 - across * width, tileset.offset_y as f32 - down * height);
    (corner, (width, height))
}

/// How far across and down a tile object its position is.
fn anchor(alignment: ObjectAlignment) -> (f32, f32) {
    match alignment {
        ObjectAlignment::TopLeft => (0.0, 0.0),
        ObjectAlignment::Top => (0.5, 0.0),
        ObjectAlignment::TopRight => (1.0, 0.0),
        ObjectAlignment::Left => (0.0, 0.5),
        ObjectAlignment::Center => (0.5, 0.5),
        ObjectAlignment::Right => (1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => (0.0, 1.0),
        ObjectAlignment::Bottom => (0.5, 1.0),
        ObjectAlignment::BottomRight => (1.0, 1.0),
    }
}
