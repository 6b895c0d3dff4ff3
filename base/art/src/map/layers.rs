//! What a map's layers and groups put where.

use std::collections::{BTreeMap, BTreeSet};

use tiled::{ChunkData, Color, Layer, LayerTile, LayerType, Orientation, RenderOrder, TileLayer};

use super::Place;
use super::look::Look;
use super::objects::Placed;
use super::piece::{Fit, Piece};
use crate::colour::Rgba;
use crate::{Colours, ImportError, Imported, refuse};

const MOST_CELLS: usize = 1 << 20;
const FURTHEST_OFFSET: f64 = (1 << 24) as f64;

#[derive(Default)]
pub struct Layers<'map> {
    /// What is drawn in each cell, lowest first, by row and then column.
    pub stacks: BTreeMap<Place, Vec<Piece>>,
    pub objects: Vec<Placed<'map>>,
    pub warnings: Vec<String>,
    /// The IDs of the animated tiles that are drawn, by their tileset's index.
    animated: BTreeMap<usize, BTreeSet<u32>>,
    pieces: usize,
}

/// What a layer has from itself and from its groups.
#[derive(Clone, Copy)]
struct Setting {
    offset: (f64, f64),
    parallax: (f32, f32),
    look: Look,
    shown: bool,
}

impl Setting {
    const ROOT: Self =
        Self { offset: (0.0, 0.0), parallax: (1.0, 1.0), look: Look::PLAIN, shown: true };

    fn of_child(self, layer: &Layer) -> Self {
        let Self { offset, parallax, look, shown } = self;
        Self {
            offset: (offset.0 + f64::from(layer.offset_x), offset.1 + f64::from(layer.offset_y)),
            parallax: (parallax.0 * layer.parallax_x, parallax.1 * layer.parallax_y),
            look: look.of_child(layer),
            shown: shown && layer.visible,
        }
    }
}

impl<'map> Layers<'map> {
    pub fn flatten(map: &'map tiled::Map, game: Colours) -> Imported<Self> {
        let (width, height) = (map.tile_width, map.tile_height);
        if map.orientation != Orientation::Orthogonal {
            refuse!("the map is {}, but only orthogonal maps line up with cells", map.orientation);
        }
        if width % 8 != 0 || height % 8 != 0 {
            refuse!("the map's tiles are {width} by {height}, but must be multiples of 8 pixels");
        }
        let mut layers = Self::default();
        let pixel = |Color { red, green, blue, alpha }| Rgba([red, green, blue, alpha]);
        let background = map.background_color.and_then(|it| pixel(it).colour());
        if let Some(colour) = background.filter(|&colour| colour != game.paper) {
            let [colour, paper] = [colour, game.paper].map(<&str>::from);
            let message =
                format!("the map's background is {colour}, but the game's paper is {paper}");
            layers.warnings.push(message);
        }
        map.layers().try_for_each(|layer| layers.add(layer, Setting::ROOT))?;
        for (&tileset, ids) in &layers.animated {
            let (name, first) =
                (&map.tilesets()[tileset].name, ids.first().expect("one was added"));
            layers.warnings.push(match ids.len() - 1 {
                0 => format!("the animation of tile {first} of `{name}` is left out"),
                more => format!(
                    "the animations of tile {first} of `{name}` and {more} more are left out"
                ),
            });
        }
        Ok(layers)
    }

    fn add(&mut self, layer: Layer<'map>, group: Setting) -> Imported<()> {
        let (name, setting) = (&layer.name, group.of_child(&layer));
        let Setting { offset, shown, .. } = setting;
        if shown && !setting.look.is_invisible() {
            self.warn_of(layer, setting);
        }
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().try_for_each(|it| self.add(it, setting))?,
            LayerType::Objects(layer) => {
                self.objects
                    .extend(layer.objects().map(|object| Placed::new(object, offset, shown)));
            }
            LayerType::Tiles(tiles) if shown => tiles_of(&tiles, layer.map().render_order)
                .into_iter()
                .try_for_each(|(place, tile)| self.draw(tile, place, setting))
                .map_err(|cause| ImportError(format!("layer `{name}`: {cause}")))?,
            _ => {}
        }
        Ok(())
    }

    /// Tells what of a layer's look is lost.
    fn warn_of(&mut self, layer: Layer, setting: Setting) {
        let (name, mode, kind) = (&layer.name, &layer.blend_mode, layer.layer_type());
        let is_group = matches!(kind, LayerType::Group(_));
        if let LayerType::Image(layer) = kind {
            let message = format!("image layer `{name}` is left out: only tiles are imported");
            return self.warnings.extend(layer.image.is_some().then_some(message));
        }
        if setting.parallax != Setting::ROOT.parallax && !is_group {
            self.warnings.push(format!("the parallax of layer `{name}` is left out"));
        }
        if mode != "normal" && (is_group || !setting.look.is_blended()) {
            self.warnings.push(format!("the blend mode of layer `{name}`, {mode}, is left out"));
        }
    }

    fn draw(&mut self, tile: LayerTile, (x, y): Place, setting: Setting) -> Imported<()> {
        let (map, tileset, id) = (tile.map(), tile.get_tileset(), tile.id());
        let name = &tileset.name;
        let Some(drawn) = tile.get_tile() else {
            let lost = tileset.image.as_ref().filter(|_| tileset.tilecount == 0);
            let cause = lost.map_or("which has no such tile".into(), |picture| {
                format!("which has no tiles: is {} there, and a PNG?", picture.source.display())
            });
            refuse!("the tile at {x}, {y} is number {id} of `{name}`, {cause}")
        };
        let Fit { size: (width, height), scale, .. } = Fit::of(&drawn, map);
        if width % 8 != 0 || height % 8 != 0 {
            refuse!(
                "tile {id} of `{name}` is {width} by {height}, but must be multiples of 8 pixels"
            );
        }
        if drawn.animation.as_ref().is_some_and(|it| !it.is_empty()) && !setting.look.is_invisible()
        {
            self.animated.entry(tile.tileset_index()).or_default().insert(id);
        }
        let grid = (i64::from(map.tile_width), i64::from(map.tile_height));
        let shift = [
            setting.offset.0 + f64::from(tileset.offset_x) * scale.0,
            setting.offset.1 + f64::from(tileset.offset_y) * scale.1,
        ];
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
            let piece = Piece::new(&tile, (column, row), (columns, rows), setting.look);
            self.stacks.entry((top + row, left + column)).or_default().push(piece);
        }
        Ok(())
    }
}

/// A layer's tiles, in the order in which they are drawn.
fn tiles_of<'map>(layer: &TileLayer<'map>, order: RenderOrder) -> Vec<(Place, LayerTile<'map>)> {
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
    tiles.sort_by_key(|&((x, y), _): &(Place, _)| match order {
        RenderOrder::RightDown => (y, x),
        RenderOrder::RightUp => (-y, x),
        RenderOrder::LeftDown => (y, -x),
        RenderOrder::LeftUp => (-y, -x),
    });
    tiles
}
