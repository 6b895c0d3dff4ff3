//! Tiled maps: their tiles, their rooms and their objects.

use std::collections::HashMap;

use strum::VariantArray;
use zxkit_art::{Map, MapObject, Value as Setting};
use zxkit_formats::screen::Colour;
use zxkit_source::{Name, Parsed, Span, Spanned};

use super::catalogue::TileId;
use super::files::unusable;
use crate::check::script::{Scope, limits};
use crate::check::{Checker, fail};
use crate::model::{Axis, Direction, KindId, ONE, Placement, RoomId, Slot, Type};
use crate::syntax::room::{self as written};
use crate::syntax::tile::Colouring;

const MOST_OBJECTS: usize = 4096;

pub struct World<'p> {
    written: &'p written::TiledWorld,
    map: Map,
    /// The game's tile for each column and row of the map that has one.
    tiles: HashMap<[usize; 2], TileId>,
}

impl World<'_> {
    pub fn room_names(&self) -> impl Iterator<Item = Name> {
        self.map.rooms.iter().map(|&(across, down)| self.room_name(across as i32, down as i32))
    }

    pub fn colours(&self) -> &[Spanned<Colouring>] {
        &self.written.colours
    }

    pub fn border(&self) -> Option<Colour> {
        self.written.border
    }

    fn room_name(&self, across: i32, down: i32) -> Name {
        let Name { text, span } = &self.written.name;
        Name { text: format!("{text}_{}_{}", across + 1, down + 1), span: *span }
    }
}

impl<'p> Checker<'p> {
    pub(in crate::check) fn tiles_and_worlds(&mut self) -> Vec<World<'p>> {
        self.declare_tiles();
        let program = self.program;
        self.names("world", program.worlds.iter().map(|world| &world.name));
        let read = |written| {
            let world = self.read_world(written);
            self.report(world)
        };
        program.worlds.iter().filter_map(read).collect()
    }

    fn read_world(&mut self, written: &'p written::TiledWorld) -> Parsed<World<'p>> {
        let (file, area) = (&written.file, self.game.settings.area);
        let path = self.sources.resolve(file.span.file(), &file.value);
        let room_size = Some((area.columns, area.rows));
        let map = Map::read(&path, room_size, self.art_colours(), |path| self.files.read(path));
        let map = map.map_err(unusable(file))?;
        if map.objects.len() > MOST_OBJECTS {
            return fail(format!("a map can have at most {MOST_OBJECTS} objects"), file.span);
        }
        map.warnings.iter().for_each(|warning| self.warn(warning, file.span));
        Ok(World { written, tiles: self.map_tiles(&map, written)?, map })
    }

    pub(super) fn lay_world(&mut self, world: &World) {
        let area = self.game.settings.area;
        for &(across, down) in &world.map.rooms {
            let at = |[right, below]: [i32; 2]| {
                self.known.rooms.get(&world.room_name(across as i32 + right, down as i32 + below))
            };
            let Some(id) = at([0, 0]) else { continue };
            self.game.rooms[id].exits = Direction::NAMES.map(|(_, direction)| at(direction.step()));
            let room = &mut self.known.catalogue.rooms[id];
            for (column, row) in (0..area.rows).flat_map(|y| (0..area.columns).map(move |x| (x, y)))
            {
                let tile =
                    world.tiles.get(&[across * area.columns + column, down * area.rows + row]);
                room.cells[area.cell(column, row)] = tile.copied().unwrap_or(0);
            }
        }
    }

    pub(super) fn place_objects(&mut self, world: &World) {
        world.map.objects.iter().for_each(|object| self.place_object(object, world));
    }

    fn place_object(&mut self, object: &MapObject, world: &World) {
        let span = world.written.file.span;
        let kind_called = |text| self.known.kinds.get(&Name { text: identifier(text), span });
        let kind = kind_called(&object.class).or(kind_called(&object.name));
        let (Some(kind), Some((room, at))) = (kind, self.locate(object.x, object.y, world)) else {
            let is_marker = links(object).next().is_some()
                || world.map.objects.iter().flat_map(links).any(|(_, id)| id == object.id);
            if !is_marker {
                let cause = if kind.is_some() { "is in no room" } else { "names no actor" };
                self.warn(format!("object {} {cause}, and is left out", object.id), span);
            }
            return;
        };
        if object.is_turned {
            let message =
                format!("object {} is flipped or rotated, but its actor is not", object.id);
            self.warn_with_hint(message, span, "give the object a `heading` property instead");
        }
        let mut values = Vec::new();
        for (name, setting) in &object.properties {
            let value = self
                .variable_named(kind, name, span)
                .and_then(|slot| Some((self.setting_bytes(setting, &slot, world)?, slot)));
            match value {
                Some((bytes, slot)) => values.push((slot, bytes)),
                None => {
                    let kind = &self.game.kinds[kind].name;
                    self.warn(
                        format!(
                            "`{kind}` has no variable that can hold object {}'s `{name}`",
                            object.id
                        ),
                        span,
                    );
                }
            }
        }
        // A marker, such as the end of a patrol, may point back at its actor instead.
        for marker in &world.map.objects {
            let place = Setting::Object { id: marker.id, x: marker.x, y: marker.y };
            for (name, _) in links(marker).filter(|&(_, id)| id == object.id) {
                let slot = self.variable_named(kind, name, span);
                let bytes = slot.as_ref().and_then(|it| self.setting_bytes(&place, it, world));
                values.extend(slot.zip(bytes));
            }
        }
        let inside = |axis: Axis| {
            let limits = self.game.settings.area.limits(self.game.kinds[kind].body, axis);
            at[axis as usize].clamp(*limits.start(), *limits.end())
        };
        let placement = Placement { kind, at: Axis::BOTH.map(inside), values, post: None };
        self.game.rooms[room].placements.push(placement);
    }

    fn variable_named(&mut self, kind: KindId, name: &str, span: Span) -> Option<Slot> {
        Scope::new(self, None, span)
            .starting_slot(kind, &Name { text: identifier(name), span })
            .ok()
    }

    fn setting_bytes(&self, setting: &Setting, slot: &Slot, world: &World) -> Option<Vec<u8>> {
        let of_type = slot.of_type;
        let number = match (setting, of_type) {
            (&Setting::Object { x, y, .. }, Type::Place) => {
                return Some(self.locate(x, y, world)?.1.map(|it| it as u8).to_vec());
            }
            (_, Type::Place | Type::Actor(_)) => return None,
            (&Setting::Bool(on), _) => f64::from(u8::from(on)),
            (&Setting::Int(number), _) => number as f64,
            (&Setting::Float(number), _) => number.into(),
            (Setting::Text(text), _) => number_in_words(text.trim())?,
            _ => return None,
        };
        let parts =
            if of_type == Type::Fraction { (number * f64::from(ONE)).round() } else { number };
        let fits = parts.fract() == 0.0 && limits(slot).contains(&(parts as i32));
        fits.then(|| (parts as i32).to_le_bytes()[..of_type.bytes()].to_vec())
    }

    /// The room that a pixel of the map is in, and where it is on the screen.
    fn locate(&self, x: i32, y: i32, world: &World) -> Option<(RoomId, [i32; 2])> {
        let [(across, x), (down, y)] = [(Axis::X, x), (Axis::Y, y)].map(|(axis, at)| {
            let (first, last) = self.game.settings.area.pixels(axis).into_inner();
            (at.div_euclid(last - first + 1), first + at.rem_euclid(last - first + 1))
        });
        Some((self.known.rooms.get(&world.room_name(across, down))?, [x, y]))
    }
}

/// The properties that point at another object, and its id.
fn links(object: &MapObject) -> impl Iterator<Item = (&str, u32)> {
    object.properties.iter().filter_map(|(name, setting)| match setting {
        Setting::Object { id, .. } => Some((name.as_str(), *id)),
        _ => None,
    })
}

/// A number, a direction or a colour.
fn number_in_words(text: &str) -> Option<f64> {
    let directions = Direction::NAMES.map(|(word, direction)| (word, direction as u8));
    let colours = Colour::VARIANTS.iter().map(|&colour| (colour.into(), colour as u8));
    let named = colours.chain(directions).find(|(word, _)| text.eq_ignore_ascii_case(word));
    named.map(|(_, number)| number.into()).or(text.parse().ok())
}

/// How a name from Tiled is written in a script.
pub(super) fn identifier(text: &str) -> String {
    text.trim().to_ascii_lowercase().replace(|it: char| !it.is_ascii_alphanumeric(), "_")
}
