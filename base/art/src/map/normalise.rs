//! Checks a file's elements, and fills in what older versions of Tiled and other programs leave out.
//!
//! The `tiled` crate trusts what it reads: a short layer makes it panic, and it allocates and
//! recurses as far as a file tells it to. It also requires attributes that the format does not.

use std::ops::RangeInclusive;
use std::path::Path;

use super::element::Element;
use super::files::Files;
use super::layer_data::{self, FURTHEST};
use crate::{ImportError, Imported, Size, refuse};

const MOST_TILES: i64 = 1 << 16;
const LARGEST_TILE: i64 = 2048;

/// What is gathered from all of a map's files.
#[derive(Default)]
pub struct Tally {
    /// The map's output chunk size in tiles, which authors set to the size of a room.
    pub chunk_size: Option<Size>,
    tiles: i64,
    places: usize,
}

pub struct Normaliser<'n, 'f> {
    files: &'n mut Files<'f>,
    folder: &'n Path,
    text: &'n str,
    /// Unless the file is a tileset or a template.
    map: Option<Plane>,
}

#[derive(Clone, Copy)]
struct Plane {
    /// In tiles.
    size: [i64; 2],
    /// In pixels.
    tile: [i64; 2],
    is_infinite: bool,
}

impl<'n, 'f> Normaliser<'n, 'f> {
    pub fn new(files: &'n mut Files<'f>, path: &'n Path, text: &'n str) -> Self {
        Self { files, folder: path.parent().unwrap_or(path), text, map: None }
    }

    /// Puts an element in order, with all that is in it.
    pub fn element(&mut self, element: &mut Element) -> Imported<()> {
        element.children.retain(is_wanted);
        self.own_part(element).map_err(|cause| match element.offset {
            Some(offset) => {
                let line = self.text[..offset].matches('\n').count() + 1;
                ImportError(format!("line {line}: {cause}"))
            }
            None => match element.get("name") {
                Some(name) => ImportError(format!("{} `{name}`: {cause}", element.name)),
                None => cause,
            },
        })?;
        element.children.iter_mut().try_for_each(|child| self.element(child))
    }

    fn own_part(&mut self, element: &mut Element) -> Imported<()> {
        match (element.name.as_str(), self.map) {
            ("map", None) => self.map = Some(plane(element)?),
            ("chunksize", _) => {
                let side =
                    |name| element.number(name, 1..=LARGEST_TILE).map_or(16, |it| it as usize);
                self.files.tally.chunk_size = Some((side("width"), side("height")));
            }
            ("tileset", _) if !element.has("source") => self.tileset(element)?,
            ("tileset", _) if element.has("tilecount") => {
                refuse!("a tileset has both `source` and `tilecount`")
            }
            // The crate takes the end tag of a reference for the map's.
            ("tileset", _) => (element.text, element.children) = Default::default(),
            ("tile", _) => _ = self.measure_picture(element),
            ("image", _) if element.children.iter().any(|it| it.name == "data") => {
                refuse!("a picture is embedded here: keep it in a file of its own")
            }
            // The size of a picture that is drawn has been measured.
            ("image", _) => {
                ["width", "height"].into_iter().for_each(|it| element.set_if_absent(it, 8))
            }
            ("layer", Some(map)) => self.tile_layer(element, map)?,
            ("object", None) if element.has("template") => {
                refuse!("only the objects of a map can use a template")
            }
            // The crate lets a template's `type` win over its object's `class`.
            ("object", _) => {
                element.take("class").into_iter().for_each(|it| element.set_if_absent("type", it));
            }
            _ => {}
        }
        Ok(())
    }

    fn tileset(&mut self, tileset: &mut Element) -> Imported<()> {
        let [width, height] = sides(tileset, "tile", 0..=LARGEST_TILE)?;
        let margin = tileset.number_or_zero("margin", 0..=FURTHEST)?;
        let spacing = tileset.number_or_zero("spacing", 0..=FURTHEST)?;
        let fitting = |room: usize, side: i64| {
            (room as i64 - margin + spacing).max(0) / (side + spacing).max(1)
        };
        // Like Tiled, go by the picture as it is now, which may have grown.
        let pictured = (self.measure_picture(tileset))
            .map(|(across, down)| fitting(across, width) * fitting(down, height));
        let listed = tileset.number_or_zero("tilecount", 0..=MOST_TILES)?;
        let count = listed.max(pictured.unwrap_or(0));
        self.files.tally.tiles += count;
        if self.files.tally.tiles > MOST_TILES {
            refuse!("the tilesets have over {MOST_TILES} tiles in all");
        }
        tileset.set("tilecount", count);
        tileset.set("columns", tileset.number_or_zero("columns", 0..=MOST_TILES)?);
        Ok(())
    }

    /// Gives the `image` of a tile or a tileset the size of its file, if that can be read.
    fn measure_picture(&mut self, owner: &mut Element) -> Option<Size> {
        let image = owner.children.iter_mut().find(|it| it.name == "image")?;
        let (width, height) = self.files.picture_size(&self.folder.join(image.get("source")?))?;
        image.set("width", width);
        image.set("height", height);
        Some((width, height))
    }

    fn tile_layer(&mut self, layer: &mut Element, map: Plane) -> Imported<()> {
        for (axis, [side, place, offset]) in
            [["width", "x", "offsetx"], ["height", "y", "offsety"]].into_iter().enumerate()
        {
            layer.set_if_absent(side, map.size[axis]);
            // Early versions moved a layer by whole tiles.
            let moved = layer.number_or_zero(place, -FURTHEST..=FURTHEST)? * map.tile[axis];
            if let Ok(pixels) = layer.get(offset).unwrap_or("0").parse::<f64>() {
                layer.set(offset, pixels + moved as f64);
            }
        }
        layer_data::make_csv(layer, map.is_infinite, &mut self.files.tally.places)
    }
}

/// The crate rejects a colour or a picture that is not set, and terrain is only for editing.
fn is_wanted(element: &Element) -> bool {
    match element.name.as_str() {
        "property" | "item" => {
            (element.get("type"), element.get("value")) != (Some("color"), Some(""))
        }
        "image" => element.get("source") != Some(""),
        "properties" => !element.children.is_empty(),
        name => name != "wangsets",
    }
}

fn plane(map: &mut Element) -> Imported<Plane> {
    map.set_if_absent("version", "1.0");
    Ok(Plane {
        size: sides(map, "", 0..=u32::MAX.into())?,
        tile: sides(map, "tile", 1..=LARGEST_TILE)?,
        is_infinite: map.get("infinite") == Some("1"),
    })
}

/// The attributes whose names are `prefix` and then `width` and `height`.
fn sides(element: &Element, prefix: &str, range: RangeInclusive<i64>) -> Imported<[i64; 2]> {
    let side = |name| element.number(&format!("{prefix}{name}"), range.clone());
    Ok([side("width")?, side("height")?])
}
