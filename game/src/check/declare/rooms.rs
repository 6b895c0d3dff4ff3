//! Rooms: their scenery and their exits.

use std::collections::BTreeSet;

use zxkit_formats::screen::{BITMAP_BYTES, COLUMNS, ROWS};
use zxkit_source::{Diagnostic, Name, Parsed, Spanned};

use super::catalogue::Layout;
use super::files::character_span;
use super::worlds::World;
use crate::check::{Checker, fail, fail_with_hint};
use crate::model::{Area, Quality, Room, RoomColours, RoomId, flag};
use crate::syntax::Rows;
use crate::syntax::heading::Setting;
use crate::syntax::room::{self as written, Part};

/// A room's number is a byte, and one value means none.
const MAX_ROOMS: usize = 255;
const TITLE: &str = "title";

impl Checker<'_> {
    pub(in crate::check) fn name_rooms(&mut self, worlds: &[World]) {
        let written = &self.program.rooms;
        self.names("room", written.iter().map(|room| &room.name));
        // A written room may be one of a world's, to give it a script or more actors.
        self.known.rooms = self.names("room", []);
        let names = worlds.iter().flat_map(World::room_names);
        for name in names.chain(written.iter().map(|room| room.name.clone())) {
            if self.game.rooms.len() == MAX_ROOMS && self.known.rooms.get(&name).is_none() {
                return self.error(format!("a game can have at most {MAX_ROOMS} rooms"), name.span);
            }
            if self.known.rooms.include(&name) == self.game.rooms.len() {
                let cells = vec![0; COLUMNS * ROWS];
                self.known.catalogue.rooms.push(Layout { cells, fill: None });
                self.game.rooms.push(Room {
                    name: name.text,
                    span: Some(name.span),
                    ..Room::default()
                });
            }
        }
        for room in written {
            self.game.rooms[self.known.rooms.include(&room.name)].is_screen = room.is_screen;
        }
    }

    pub(in crate::check) fn lay_scenery(&mut self, worlds: &[World]) {
        self.colour_rooms(worlds);
        worlds.iter().for_each(|world| self.lay_world(world));
        for written in &self.program.rooms {
            self.refuse_repeats(written.parts.iter().filter(|part| part.value.is_scenery()));
            self.add_parts(written, |part| matches!(part, Part::Fill(_)));
            self.add_parts(written, |part| matches!(part, Part::Map(_) | Part::Picture(_)));
        }
        self.number_tiles();
    }

    /// A room's own words count for more than its world's.
    fn colour_rooms(&mut self, worlds: &[World]) {
        let own =
            self.program.rooms.iter().map(|it| (vec![it.name.clone()], &it.colours[..], it.border));
        let of_worlds =
            worlds.iter().map(|it| (it.room_names().collect(), it.colours(), it.border()));
        let games_border = self.written_settings().find_map(|setting| match setting {
            Setting::Border(border) => Some(*border),
            _ => None,
        });
        let mut borders = vec![games_border; self.game.rooms.len()];
        for (names, colourings, border) in of_worlds.chain(own) {
            self.refuse_repeats(colourings);
            let is_coloured = !colourings.is_empty() || border.is_some();
            for id in names.iter().filter(|_| is_coloured).filter_map(|it| self.known.rooms.get(it))
            {
                let room = &mut self.game.rooms[id];
                let before = room.colours.map_or(self.game.settings.colours, |it| it.cells);
                let cells = before.with(colourings);
                borders[id] = border.or(borders[id]);
                room.colours =
                    Some(RoomColours { cells, border: borders[id].unwrap_or(cells.paper) });
            }
        }
    }

    /// Placements can set variables, and those can start at a `total` of the scenery.
    pub(in crate::check) fn furnish_rooms(&mut self, worlds: &[World]) {
        worlds.iter().for_each(|world| self.place_objects(world));
        for written in &self.program.rooms {
            let exits = written.parts.iter().filter_map(|part| match part.value {
                Part::Exit(side, _) => Some((side.index(), part.span)),
                _ => None,
            });
            self.refuse_same("this side has an exit already", exits);
            self.add_parts(written, |part| !part.is_scenery());
        }
        let first = self.first_room();
        self.game.settings.first_room = self.report(first).unwrap_or(0);
        let is_title = |room: &Room| room.is_screen && room.name.eq_ignore_ascii_case(TITLE);
        self.game.settings.title_screen = self.game.rooms.iter().position(is_title);
        let settings = self.program.headings.iter().flat_map(|heading| &heading.settings);
        for setting in settings.filter(|it| matches!(it.value, Setting::SeedFromTitle)) {
            if self.game.settings.title_screen.is_none() {
                let hint = "add `screen title { on key Space { start game } }`";
                self.error_with_hint("this game has no title screen", setting.span, hint);
            }
        }
    }

    fn add_parts(&mut self, written: &written::Room, pick: fn(&Part) -> bool) {
        let Some(room) = self.known.rooms.get(&written.name) else { return };
        for part in written.parts.iter().filter(|part| pick(&part.value)) {
            let outcome = self.part(room, part);
            self.report(outcome);
        }
    }

    /// How many of these tiles all the rooms start with.
    pub(in crate::check) fn cells_with(&self, tiles: &[u8]) -> usize {
        let rooms = self.game.rooms.iter().filter(|room| !room.is_screen);
        let (cells, counted) =
            (rooms.flat_map(|room| self.game.first_tiles(room)), self.counted(tiles));
        cells.filter(|tile| counted.contains(tile)).count()
    }

    fn part(&mut self, id: RoomId, part: &Spanned<Part>) -> Parsed<()> {
        let (is_screen, area) =
            (self.game.rooms[id].is_screen, self.game.area_of(&self.game.rooms[id]));
        match &part.value {
            Part::Map(rows) => self.read_map(id, rows, area)?,
            Part::Fill(name) => {
                self.known.tiles.declared.resolve(name);
                let block = self.known.catalogue.find_block(name)?;
                let layout = &mut self.known.catalogue.rooms[id];
                for (x, y) in (0..area.rows).flat_map(|y| (0..area.columns).map(move |x| (x, y))) {
                    // A world may have laid it already.
                    if let cell @ 0 = &mut layout.cells[area.cell(x, y)] {
                        *cell = block.at(x, y);
                    }
                }
                layout.fill = Some(block);
            }
            Part::Picture(file) => {
                let panel = self.game.panel.picture.clone().filter(|_| !is_screen);
                let mut screen = panel.unwrap_or(self.blank_screen());
                let (blank, own) =
                    (self.game.settings.colours, self.game.colours_of(&self.game.rooms[id]));
                for (x, y) in (0..area.rows).flat_map(|y| (0..area.columns).map(move |x| (x, y))) {
                    let attribute = &mut screen[BITMAP_BYTES + area.cell(x, y)];
                    if *attribute == blank.attribute() {
                        *attribute = own.attribute();
                    }
                }
                self.paint(file, area, &mut screen)?;
                self.game.rooms[id].picture = Some(screen);
            }
            Part::Exit(..) if is_screen => {
                return fail_with_hint(
                    "a screen has no exits",
                    part.span,
                    "use `enter` in its script",
                );
            }
            Part::Exit(side, to) => {
                self.game.rooms[id].exits[side.index()] = Some(self.known.rooms.find(to)?);
                if !self.game.kinds.iter().any(|kind| kind.travels) {
                    let hint = "give the player's actor the property `travels`";
                    return fail_with_hint("no actor can take this exit", part.span, hint);
                }
            }
            Part::Placement(placement) => {
                let placement = self.placement(placement, part.span)?;
                if is_screen && self.game.kinds[placement.kind].travels {
                    let hint = "make another actor with the same sprite";
                    return fail_with_hint(
                        "an actor that `travels` cannot be on a screen",
                        part.span,
                        hint,
                    );
                }
                self.game.rooms[id].placements.push(placement);
            }
            Part::Formation(formation) => {
                let placements = self.formation(formation)?;
                self.game.rooms[id].placements.extend(placements);
            }
        }
        Ok(())
    }

    fn read_map(&mut self, room: RoomId, rows: &Rows, area: Area) -> Parsed<()> {
        if let Some(extra) = rows.get(area.rows) {
            return fail(format!("there is room for {} rows in a map", area.rows), extra.span);
        }
        let grid: Vec<Vec<char>> = rows.iter().map(|row| row.value.chars().collect()).collect();
        for (y, row) in rows.iter().enumerate() {
            let [width, first_width] = [grid[y].len(), grid[0].len()];
            if width > area.columns || width != first_width {
                let rule = match width > area.columns {
                    true => format!("there is room for {}", area.columns),
                    false => format!("the first is {first_width}"),
                };
                return fail(format!("this row is {width} wide, but {rule}"), row.span);
            }
            for (x, character) in row.value.chars().enumerate().filter(|&(_, it)| it != '.') {
                let Some(&(block, _)) = self.known.catalogue.by_character.get(&character) else {
                    return fail_with_hint(
                        format!("no tile claims `{character}`"),
                        character_span(row, x),
                        format!("add one, such as `tile wall \"{character}\" {{ paper blue }}`"),
                    );
                };
                let across = (0..x).rev().take_while(|&it| grid[y][it] == character).count();
                let down = (0..y).rev().take_while(|&it| grid[it][x] == character).count();
                self.known.catalogue.rooms[room].cells[area.cell(x, y)] = block.at(across, down);
            }
        }
        Ok(())
    }

    /// The one that the heading names, or else the first with a traveller, or else the first.
    fn first_room(&self) -> Parsed<RoomId> {
        let named = self.written_settings().find_map(|setting| match setting {
            Setting::FirstRoom(name) => Some::<&Name>(name),
            _ => None,
        });
        let (rooms, kinds) = (&self.game.rooms, &self.game.kinds);
        let has_traveller = |room: &Room| room.placements.iter().any(|it| kinds[it.kind].travels);
        let first = rooms.iter().position(|room| !room.is_screen && has_traveller(room));
        let first = first.or(rooms.iter().position(|room| !room.is_screen));
        let no_room = Diagnostic::error("this game has no room")
            .hint("add one, such as `room sky { Player at 128, 96 }`");
        // A world that gave no rooms has had its own error.
        let first = first.or((!self.program.worlds.is_empty()).then_some(0));
        let Some(name) = named else { return first.ok_or(no_room) };
        match self.known.rooms.find(name)? {
            room if rooms[room].is_screen => fail_with_hint(
                "this is a screen",
                name.span,
                "a screen called `title` comes first by itself",
            ),
            room => Ok(room),
        }
    }

    /// What depends on the scripts.
    pub(in crate::check) fn finish_scenery(&mut self) {
        let touched = self.game.kinds.iter().flat_map(|kind| &kind.touches);
        let touched: BTreeSet<_> = touched.flat_map(|handler| &handler.of).copied().collect();
        self.game.flag_tiles(flag::HAS_ON_TOUCH, |number, _| touched.contains(&number));
        for written in &self.program.tiles {
            let needs_handler = [Quality::Deadly, Quality::Collectable];
            let tiles = self.tile_set(&written.name).unwrap_or_default();
            if written.qualities.iter().any(|quality| needs_handler.contains(quality))
                && !tiles.is_empty()
                && !tiles.iter().any(|it| touched.contains(it))
            {
                let hint = format!("give an actor `on touch {} {{ ... }}`", written.name.text);
                self.warn_with_hint("touching this tile does nothing", written.name.span, hint);
            }
        }
    }
}
