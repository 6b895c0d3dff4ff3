//! Which tiles can share numbers.
//!
//! The cells of a large tile are numbered together, and so are large tiles that have a cell in
//! common. Such a group, or any other tile alone, is a unit. A class is the units that are all the
//! same to a script.

use std::collections::{BTreeSet, HashMap};

use super::mentions::Mentions;
use crate::check::declare::catalogue::{Catalogue, TileId};
use crate::model::{LargeTile, Quality};

pub struct Classes {
    /// In the order of their first tiles.
    pub units: Vec<Unit>,
    /// For each tile, an index into `units`.
    pub unit_of: Vec<usize>,
    pub classes: Vec<Class>,
    /// How many tiles there are in the units that are everywhere.
    pub cells_everywhere: usize,
    /// Those that are mentioned.
    pub names: Vec<String>,
}

pub struct Unit {
    /// In order, so that those of a `tile` keep their places in its block.
    pub tiles: Vec<TileId>,
    pub class: usize,
    /// Whether a script can write it, so that every room must have it.
    pub is_everywhere: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Class {
    /// For each tile of a unit.
    cells: Vec<Likeness>,
    /// In these a cell is its place in the unit, from 1.
    pub large_tiles: Vec<LargeTile<usize>>,
}

impl Class {
    /// How many numbers a unit takes.
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// What keeps its tiles from sharing numbers with plain scenery, as an error says it.
    pub fn reasons(&self, names: &[String]) -> BTreeSet<String> {
        let named: BTreeSet<_> = self.cells.iter().flat_map(|it| &it.names).collect();
        if !named.is_empty() {
            named.into_iter().map(|&it| format!("`{}`", names[it])).collect()
        } else if self.cells.iter().any(|it| it.qualities.contains(&Quality::Breakable)) {
            ["`breakable`".to_owned()].into()
        } else {
            (self.width() > 1).then(|| "large fills".to_owned()).into_iter().collect()
        }
    }
}

/// All that compiled code knows of a tile. Plain scenery has none of it, as its flags are its set's.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Likeness {
    /// Indices into [`Classes::names`].
    names: Vec<usize>,
    qualities: BTreeSet<Quality>,
    is_counted: bool,
}

impl Classes {
    /// Without `keeps_whole`, large tiles that are plain scenery are cut into cells.
    pub fn new(catalogue: &Catalogue, mentions: &Mentions, keeps_whole: bool) -> Self {
        let (names, named): (Vec<_>, Vec<_>) = mentions
            .names
            .iter()
            .filter_map(|it| Some((it.clone(), catalogue.called(it)?)))
            .unzip();
        let likenesses = likenesses(catalogue, &named);
        let fills: BTreeSet<_> =
            catalogue.rooms.iter().filter_map(|it| Some(it.fill?.first)).collect();
        let matters = |id: TileId| likenesses[id] != Likeness::default() || fills.contains(&id);
        let whole =
            catalogue.large_tiles.iter().filter(|it| keeps_whole || it.tiles().any(matters));
        let firsts: BTreeSet<_> = named.iter().filter_map(|ids| ids.first()).chain(&[0]).collect();

        let unit_of = vec![0; catalogue.tiles.len()];
        let mut all =
            Self { units: Vec::new(), unit_of, classes: Vec::new(), cells_everywhere: 0, names };
        let mut known = HashMap::new();
        for (tiles, large_tiles) in groups(catalogue.tiles.len(), whole) {
            let place = |id: &TileId| tiles.binary_search(id).map_or(0, |at| at + 1);
            let local = |it: &&LargeTile<TileId>| LargeTile {
                columns: it.columns,
                cells: it.cells.iter().map(place).collect(),
            };
            let class = Class {
                cells: tiles.iter().map(|&id| likenesses[id].clone()).collect(),
                large_tiles: large_tiles.iter().map(local).collect(),
            };
            let class = *known.entry(class).or_insert_with_key(|class| {
                all.classes.push(class.clone());
                all.classes.len() - 1
            });
            tiles.iter().for_each(|&id| all.unit_of[id] = all.units.len());
            let is_everywhere = tiles.iter().any(|id| firsts.contains(id));
            all.cells_everywhere += if is_everywhere { tiles.len() } else { 0 };
            all.units.push(Unit { tiles, class, is_everywhere });
        }
        all
    }
}

fn likenesses(catalogue: &Catalogue, named: &[Vec<TileId>]) -> Vec<Likeness> {
    let mut all = vec![Likeness::default(); catalogue.tiles.len()];
    for (name, ids) in named.iter().enumerate() {
        ids.iter().for_each(|&id| all[id].names.push(name));
    }
    for (likeness, tile) in all.iter_mut().zip(&catalogue.tiles) {
        if !likeness.names.is_empty() || tile.is(Quality::Breakable) {
            likeness.qualities = tile.qualities.iter().copied().collect();
            likeness.is_counted = tile.is_counted;
        }
    }
    all
}

type Group<'c> = (Vec<TileId>, Vec<&'c LargeTile<TileId>>);

/// The tiles of each unit, and the large tiles that join them.
fn groups<'c>(
    count: usize,
    large_tiles: impl Iterator<Item = &'c LargeTile<TileId>> + Clone,
) -> Vec<Group<'c>> {
    // Each leads to an earlier tile of its group, and the first to itself.
    let mut links: Vec<TileId> = (0..count).collect();
    let first_of = |links: &[TileId], mut id: TileId| {
        while links[id] != id {
            id = links[id];
        }
        id
    };
    for large in large_tiles.clone() {
        let firsts: Vec<_> = large.tiles().map(|id| first_of(&links, id)).collect();
        let least = firsts.iter().copied().min().unwrap_or(0);
        firsts.into_iter().chain(large.tiles()).for_each(|id| links[id] = least);
    }
    let mut groups = vec![Group::default(); count];
    (0..count).for_each(|id| groups[first_of(&links, id)].0.push(id));
    for large in large_tiles {
        large.tiles().take(1).for_each(|id| groups[first_of(&links, id)].1.push(large));
    }
    groups.retain(|(tiles, _)| !tiles.is_empty());
    groups
}
