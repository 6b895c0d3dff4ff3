//! Tiles, and the names for sets of them.

use std::collections::{BTreeMap, HashMap};

use strum::VariantArray;
use zxkit_art::Cell;
use zxkit_source::{Diagnostic, Name, Parsed, Span, Spanned};

use crate::check::names::Names;
use crate::check::{Checker, already_meant, fail};
use crate::model::{LargeTile, Quality, Rule, Tile, TileBlock, flag};
use crate::syntax::room::TileClass;
use crate::syntax::tile as written;

/// A cell's tile is a byte, and one value means empty.
pub const MAX_TILES: usize = 255;
pub const EMPTY: &str = "empty";

#[derive(Default)]
pub struct TileNames {
    /// Those that the text declares, and not only a Tiled map.
    declared: Names,
    /// A class in a Tiled map may have several tiles. The first stands for them all.
    pub sets: BTreeMap<String, Vec<u8>>,
    /// Those that a `tile` declares.
    pub(super) blocks: HashMap<String, TileBlock>,
    pub(super) by_character: HashMap<char, (TileBlock, Span)>,
    /// What each spare flag leaves out of the solid tiles.
    exceptions: Vec<Vec<u8>>,
}

impl Checker<'_> {
    pub(super) fn declare_tiles(&mut self) {
        let attribute = self.game.settings.colours.attribute();
        self.game.tiles.push(new_tile(EMPTY, Cell { attribute, lines: [0; 8] }, &[]));
        self.known.tiles.sets.insert(EMPTY.to_owned(), vec![0]);
        self.known.tiles.declared =
            self.names("tile", self.program.tiles.iter().map(|tile| &tile.name));
        for (class, _) in self.program.worlds.iter().flat_map(|world| &world.classes) {
            if let TileClass::Named(name) = class {
                self.known.tiles.declared.declare(name);
            }
        }
        for written in &self.program.tiles {
            if written.name.is(EMPTY) {
                self.note(already_meant(&written.name));
            }
            self.refuse_repeats(&written.colours);
            self.refuse_repeats(&written.art);
            let added = self.declare_tile(written);
            self.report(added);
        }
    }

    fn declare_tile(&mut self, written: &written::Tile) -> Parsed<()> {
        let (first, name) = (self.game.tiles.len() as u8, &written.name);
        let (cells, columns) = self.tile_art(written);
        for &cell in &cells {
            let number =
                self.add_tile(new_tile(&name.text, cell, &written.qualities), name.span)?;
            self.known.tiles.sets.entry(name.key()).or_default().push(number);
        }
        let block = TileBlock { first, size: [columns, cells.len() / columns] };
        self.add_large_tile(LargeTile { columns, cells: block.tiles().collect() });
        self.known.tiles.blocks.insert(name.key(), block);
        written.character.iter().try_for_each(|it| self.known.tiles.claim(it, block))
    }

    pub(super) fn add_tile(&mut self, mut tile: Tile, span: Span) -> Parsed<u8> {
        if self.game.tiles.len() > MAX_TILES {
            return fail(format!("a game can have at most {MAX_TILES} cells of tiles"), span);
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

    /// It counts as one thing, unless it is worn away by the cell.
    pub(super) fn add_large_tile(&mut self, large: LargeTile) {
        if large.tiles().count() < 2 || self.game.large_tiles.contains(&large) {
            return;
        }
        for tile in large.tiles().skip(1) {
            let tile = &mut self.game.tiles[usize::from(tile)];
            tile.is_counted = tile.is(Quality::Breakable) && !tile.is(Quality::Collectable);
        }
        self.game.large_tiles.push(large);
    }

    /// Those of a set that `count` and `total` count. Every cell that is empty does.
    pub(in crate::check) fn counted(&self, tiles: &[u8]) -> Vec<u8> {
        let is_counted =
            |tile: &u8| tiles.contains(&0) || self.game.tiles[usize::from(*tile)].is_counted;
        tiles.iter().copied().filter(is_counted).collect()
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

    pub(in crate::check) fn tile_names(&self) -> impl Iterator<Item = &str> {
        let qualities = Quality::VARIANTS.iter().map(|&quality| quality.into());
        self.known.tiles.sets.keys().map(String::as_str).chain(qualities)
    }

    pub(in crate::check) fn find_tiles(&self, name: &Name) -> Parsed<Vec<u8>> {
        self.known.tiles.declared.resolve(name);
        match self.tile_set(name) {
            Some(set) if set.is_empty() => fail(format!("no tile is {}", name.key()), name.span),
            Some(set) => Ok(set),
            None => Err(name.unknown("tile", self.tile_names())),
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

pub fn new_tile(name: &str, Cell { attribute, lines }: Cell, qualities: &[Quality]) -> Tile {
    Tile {
        name: name.to_owned(),
        attribute,
        lines,
        qualities: qualities.to_vec(),
        flags: 0,
        is_counted: true,
    }
}

impl TileNames {
    /// The tile that a name stands for as a value.
    pub fn number(&self, name: &Name) -> Option<u8> {
        self.declared.resolve(name);
        self.sets.get(&name.key()).map(|set| set[0])
    }

    fn claim(&mut self, text: &Spanned<String>, tile: TileBlock) -> Parsed<()> {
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
