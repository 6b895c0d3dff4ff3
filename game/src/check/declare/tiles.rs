//! Tiles, and the names for sets of them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use zxkit_art::Cell;
use zxkit_source::{Name, Parsed};

use super::catalogue::{TileCellArt, new_tile, some_tiles, with_qualities};
use super::tile_numbers::Mentions;
use crate::check::names::Names;
use crate::check::{Checker, already_meant, fail};
use crate::model::{LargeTile, Quality, Rule, Tile, TileBlock, colour_bits, flag};
use crate::syntax::room::TileClass;
use crate::syntax::tile as written;

/// A cell's tile is a byte, and one value means empty.
pub const MAX_TILES: usize = 255;
pub const EMPTY: &str = "empty";

#[derive(Default)]
pub struct TileNames {
    /// Those that the text declares, and not only a Tiled map.
    pub(super) declared: Names,
    /// The numbers that each name stands for. As a value it is the first.
    pub sets: BTreeMap<String, Vec<u8>>,
    /// What each spare flag leaves out of the solid tiles.
    exceptions: Vec<Vec<u8>>,
    /// Whether there are more tiles than numbers.
    pub(super) share_numbers: bool,
    /// What shared numbers allow for.
    pub(super) allowed: Mentions,
    /// Those, and any more that have been met since.
    pub(in crate::check) mentions: RefCell<Mentions>,
}

impl Checker<'_> {
    pub(super) fn declare_tiles(&mut self) {
        let cell = Cell { attribute: self.game.settings.colours.attribute(), lines: [0; 8] };
        let art = TileCellArt { cell, from_room: colour_bits::ALL };
        self.known.catalogue.tiles.push(new_tile(EMPTY, art, &[]));
        self.known.catalogue.by_name.insert(EMPTY.to_owned(), vec![0]);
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
        let (name, (cells, columns)) = (&written.name, self.tile_art(written));
        let catalogue = &mut self.known.catalogue;
        let first = catalogue.tiles.len();
        for &cell in &cells {
            let id = catalogue.add(new_tile(&name.text, cell, &written.qualities), name.span)?;
            catalogue.by_name.entry(name.key()).or_default().push(id);
        }
        let block = TileBlock { first, size: [columns, cells.len() / columns] };
        catalogue.add_large(LargeTile { columns, cells: (first..first + cells.len()).collect() });
        catalogue.blocks.insert(name.key(), block);
        written.character.iter().try_for_each(|it| catalogue.claim(it, block))
    }

    /// Those of a set that `count` and `total` count. Every cell that is empty does.
    pub(in crate::check) fn counted(&self, tiles: &[u8]) -> Vec<u8> {
        let is_counted =
            |tile: &u8| tiles.contains(&0) || self.game.tiles[usize::from(*tile)].is_counted;
        tiles.iter().copied().filter(is_counted).collect()
    }

    /// The tiles with this name or this quality, if it is either.
    pub(in crate::check) fn tile_set(&self, name: &Name) -> Option<Vec<u8>> {
        let quality = Quality::called(&name.key());
        let with_quality = quality.map(|quality| self.tiles_where(|tile| tile.is(quality)));
        let mut set = self.known.tiles.sets.get(&name.key()).cloned();
        if let Some(others) = with_quality {
            let set = set.get_or_insert_default();
            let new: Vec<_> = others.into_iter().filter(|tile| !set.contains(tile)).collect();
            set.extend(new);
        }
        set
    }

    pub(in crate::check) fn tile_names(&self) -> impl Iterator<Item = &str> {
        with_qualities(self.known.tiles.sets.keys())
    }

    pub(in crate::check) fn find_tiles(&self, name: &Name) -> Parsed<Vec<u8>> {
        self.known.tiles.declared.resolve(name);
        let found = self.tile_set(name).map(|set| self.known.tiles.mention(name, set));
        some_tiles(name, found, self.known.tiles.sets.keys())
    }

    fn tiles_where(&self, test: impl Fn(&Tile) -> bool) -> Vec<u8> {
        let numbered = (0..=u8::MAX).zip(&self.game.tiles);
        numbered.filter(|(_, tile)| test(tile)).map(|(number, _)| number).collect()
    }

    /// The rule for solid tiles other than these.
    pub(super) fn tile_rule(&mut self, except: &[Name]) -> Parsed<Option<Rule>> {
        let mut left_out = Vec::new();
        let found = except.iter().map(|name| self.find_tiles(name)).collect::<Parsed<Vec<_>>>()?;
        for (name, mut tiles) in except.iter().zip(found) {
            tiles.retain(|&tile| self.game.tiles[usize::from(tile)].is(Quality::Solid));
            if tiles.is_empty() {
                return fail("this tile is not solid, so it blocks nothing anyway", name.span);
            }
            left_out.extend(tiles);
        }
        left_out.sort_unstable();
        left_out.dedup();
        let blocks = |number, tile: &Tile| tile.is(Quality::Solid) && !left_out.contains(&number);
        // Without a rule an actor would fall through platforms too.
        let any_blocks = self.game.every_tile().any(|(number, tile)| blocks(number, tile));
        if !any_blocks && !self.game.has_tile_with(flag::FLOOR) {
            return Ok(None);
        } else if except.is_empty() {
            return Ok(Some(Rule::Flag(flag::SOLID)));
        }
        let known = &mut self.known.tiles.exceptions;
        let index = known.iter().position(|it| *it == left_out).unwrap_or(known.len());
        let Some(&flag) = flag::SPARE.get(index) else {
            let most = flag::SPARE.len();
            return fail(
                format!("a game can have {most} different `tiles except`"),
                except[0].span,
            );
        };
        self.game.flag_tiles(flag, blocks);
        if index == known.len() {
            known.push(left_out);
        }
        Ok(Some(Rule::Flag(flag)))
    }
}

impl TileNames {
    pub fn allowing_for(allowed: Mentions) -> Self {
        Self { mentions: allowed.clone().into(), allowed, ..Self::default() }
    }

    /// All that is mentioned, if the numbers do not allow for it.
    pub fn unmet_mentions(&self) -> Option<Mentions> {
        Some(self.mentions.borrow().clone()).filter(|it| self.share_numbers && *it != self.allowed)
    }

    pub fn note_laying(&self) {
        self.mentions.borrow_mut().lays_tiles = true;
    }

    /// Notes that `name` means these tiles. Until the numbers allow for it, the empty one stands in.
    fn mention(&self, name: &Name, tiles: Vec<u8>) -> Vec<u8> {
        if !self.share_numbers || self.allowed.names.contains(&name.key()) {
            return tiles;
        }
        self.mentions.borrow_mut().names.insert(name.key());
        vec![0]
    }

    /// The tile that a name stands for as a value.
    pub fn number(&self, name: &Name) -> Option<u8> {
        self.declared.resolve(name);
        self.mention(name, self.sets.get(&name.key())?.clone()).first().copied()
    }
}
