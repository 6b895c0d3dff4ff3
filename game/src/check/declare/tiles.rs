//! Tiles, and the names for sets of them.

use std::collections::{BTreeMap, HashMap};

use strum::VariantArray;
use zxkit_source::{Diagnostic, Name, Parsed, Span, Spanned};

use super::files::art;
use crate::check::{Checker, already_meant, fail};
use crate::model::{Quality, Rule, Tile, flag};
use crate::syntax::tile::{self as written, TileArt};

/// A cell's tile is a byte, and one value means empty.
const MAX_TILES: usize = 255;
pub const EMPTY: &str = "empty";

#[derive(Default)]
pub struct TileNames {
    /// A class in a Tiled map may have several tiles. The first stands for them all.
    pub sets: BTreeMap<String, Vec<u8>>,
    pub by_character: HashMap<char, (u8, Span)>,
    /// What each spare flag leaves out of the solid tiles.
    exceptions: Vec<Vec<u8>>,
}

impl Checker<'_> {
    pub(super) fn declare_tiles(&mut self) {
        let colours = self.game.settings.colours;
        let blank = |name: &str, attribute| Tile {
            name: name.to_owned(),
            attribute,
            lines: [0; 8],
            qualities: Vec::new(),
            flags: 0,
        };
        self.game.tiles.push(blank(EMPTY, colours.attribute()));
        self.known.tiles.sets.insert(EMPTY.to_owned(), vec![0]);
        self.names("tile", self.program.tiles.iter().map(|tile| &tile.name));
        for written in &self.program.tiles {
            if written.name.is(EMPTY) {
                self.note(already_meant(&written.name));
            }
            self.refuse_repeats(&written.colours);
            self.refuse_repeats(&written.art);
            let attribute = colours.with(&written.colours).attribute();
            let mut tile = blank(&written.name.text, attribute);
            tile.qualities = written.qualities.clone();
            let drawn = self.draw_tile(written, &mut tile);
            self.report(drawn);
            let added = self.add_tile(tile, written.name.span).and_then(|number| {
                self.known.tiles.sets.entry(written.name.key()).or_default().push(number);
                written.character.iter().try_for_each(|it| self.known.tiles.claim(it, number))
            });
            self.report(added);
        }
    }

    pub(super) fn add_tile(&mut self, mut tile: Tile, span: Span) -> Parsed<u8> {
        if self.game.tiles.len() > MAX_TILES {
            return fail(format!("a game can have at most {MAX_TILES} tiles"), span);
        }
        for quality in tile.qualities.clone() {
            tile.flags |= match quality {
                Quality::Solid | Quality::Breakable => flag::SOLID,
                Quality::Platform => flag::PLATFORM,
                Quality::Ladder => flag::LADDER,
                Quality::Cover => flag::COVER,
                Quality::Deadly | Quality::Collectable => 0,
            };
        }
        if tile.is(Quality::Breakable) {
            tile.qualities.push(Quality::Solid);
        }
        self.game.tiles.push(tile);
        Ok((self.game.tiles.len() - 1) as u8)
    }

    fn draw_tile(&mut self, written: &written::Tile, tile: &mut Tile) -> Parsed<()> {
        match written.art.first() {
            None => {}
            Some(Spanned { value: TileArt::Rows(rows), span }) => {
                let art = art(rows, *span)?;
                let (width, height) = (art.width(), art.height());
                if (width, height) != (8, 8) {
                    let message =
                        format!("a tile is 8 by 8 pixels, but this is {width} by {height}");
                    return fail(message, *span);
                }
                tile.lines = std::array::from_fn(|y| art.shifted_row(y, 0)[0].ink);
            }
            Some(Spanned { value: TileArt::File(file, number), span }) => {
                let (cells, _) = self.cells(file)?;
                let Some(cell) = cells.get(number - 1) else {
                    return fail(
                        format!("this picture's last cell is number {}", cells.len()),
                        *span,
                    );
                };
                tile.lines = cell.lines;
                if written.colours.is_empty() {
                    tile.attribute = cell.attribute;
                }
            }
        }
        Ok(())
    }

    /// The tiles with this name or this quality, if it is either.
    pub(in crate::check) fn tile_set(&self, name: &Name) -> Option<Vec<u8>> {
        let quality = Quality::VARIANTS.iter().find(|&&quality| name.is(quality.into()));
        let with_quality = quality.map(|&quality| self.tiles_where(|tile| tile.is(quality)));
        let mut set = self.known.tiles.sets.get(&name.key()).cloned();
        if let Some(others) = with_quality {
            let set = set.get_or_insert_default();
            let new: Vec<_> = others.into_iter().filter(|tile| !set.contains(tile)).collect();
            set.extend(new);
        }
        set
    }

    pub(in crate::check) fn find_tiles(&self, name: &Name) -> Parsed<Vec<u8>> {
        let qualities = Quality::VARIANTS.iter().map(|&quality| quality.into());
        let known = self.known.tiles.sets.keys().map(String::as_str).chain(qualities);
        match self.tile_set(name) {
            Some(set) if set.is_empty() => fail(format!("no tile is {}", name.key()), name.span),
            Some(set) => Ok(set),
            None => Err(name.unknown("tile", known)),
        }
    }

    pub(in crate::check) fn tiles_where(&self, test: impl Fn(&Tile) -> bool) -> Vec<u8> {
        let numbered = (0..=u8::MAX).zip(&self.game.tiles);
        numbered.filter(|(_, tile)| test(tile)).map(|(number, _)| number).collect()
    }

    /// The rule for solid tiles other than these.
    pub(super) fn tile_rule(&mut self, except: &[Name]) -> Parsed<Option<Rule>> {
        let solid = self.tiles_where(|tile| tile.is(Quality::Solid));
        let mut blocking = solid.clone();
        for name in except {
            let left_out = self.find_tiles(name)?;
            if !left_out.iter().any(|tile| solid.contains(tile)) {
                return fail("this tile is not solid, so it blocks nothing anyway", name.span);
            }
            blocking.retain(|tile| !left_out.contains(tile));
        }
        // Without a rule an actor would fall through platforms too.
        if blocking.is_empty() && self.game.tiles.iter().all(|tile| tile.flags & flag::FLOOR == 0) {
            return Ok(None);
        } else if except.is_empty() {
            return Ok(Some(Rule::Flag(flag::SOLID)));
        }
        let known = &mut self.known.tiles.exceptions;
        let index = known.iter().position(|it| *it == blocking).unwrap_or(known.len());
        let Some(&flag) = flag::SPARE.get(index) else {
            let most = flag::SPARE.len();
            return fail(
                format!("a game can have {most} different `tiles except`"),
                except[0].span,
            );
        };
        blocking.iter().for_each(|&tile| self.game.tiles[usize::from(tile)].flags |= flag);
        if index == known.len() {
            known.push(blocking);
        }
        Ok(Some(Rule::Flag(flag)))
    }
}

impl TileNames {
    fn claim(&mut self, text: &Spanned<String>, tile: u8) -> Parsed<()> {
        let character = match text.value.parse() {
            Ok('.') => return fail("in a map, `.` is always empty", text.span),
            Ok(character) => character,
            Err(_) => return fail("one character stands for a tile in a map", text.span),
        };
        match self.by_character.insert(character, (tile, text.span)) {
            Some((_, first)) => Err(Diagnostic::error(format!("two tiles claim `{character}`"))
                .at(text.span)
                .related(first, "the first")),
            None => Ok(()),
        }
    }
}
