//! Works out what each tile can become, so that a few bits for each cell can always remember it.
//! Only what `tile(P) =` writes has to go in a list, which can fill up.

use std::collections::BTreeSet;

use zxkit_source::Spanned;

use crate::check::Checker;
use crate::model::{
    Condition, Game, KindId, Outcomes, Place, Quality, Reached, Statement, TileBlock, TileMemory,
    Value, flag,
};
use crate::syntax::heading::{MOST_CHANGES, Setting};

/// The length of the list, where the writes cannot be counted.
const UNCOUNTED_WRITES: usize = 64;
/// The most of it that is set aside for one `change` that lays a tile of another size.
const MOST_LAID_CELLS: usize = 512;
/// A bit for each of more cells than this takes more memory than `change ... at` is worth.
const MOST_CELLS_OF_A_TILE: usize = 8192;

/// What a tile can become in one change.
#[derive(Clone, Default)]
struct Transitions {
    goes: bool,
    tiles: BTreeSet<u8>,
    /// Whether one cell can change while others like it do not.
    by_cell: bool,
}

/// What goes in the list.
#[derive(Default)]
struct Writes {
    tiles: BTreeSet<u8>,
    counted: usize,
    are_uncounted: bool,
    /// Whether a tile can be one that is known only when the game runs.
    are_of_any_tile: bool,
}

impl Checker<'_> {
    pub(super) fn plan_tile_memory(&mut self) {
        let given = self.written_settings().find_map(|setting| match setting {
            Setting::Remembers(changes) => Some(*changes),
            _ => None,
        });
        self.game.tile_memory = plan(&self.game, given);
    }
}

fn plan(game: &Game, given: Option<usize>) -> TileMemory {
    let mut cells = vec![0; game.tiles.len()];
    game.rooms
        .iter()
        .flat_map(|room| game.first_tiles(room))
        .for_each(|it| cells[usize::from(it)] += 1);
    let (mut steps, mut writes) = (first_transitions(game), Writes::default());
    for reached in game.reach_of_all() {
        note(game, reached, &cells, &mut steps, &mut writes);
    }

    // A script that writes a tile most often writes it over one that has just been touched.
    let touched = (0..game.tiles.len()).filter(|&tile| {
        let it = &game.tiles[tile];
        writes.are_uncounted && it.flags & flag::HAS_ON_TOUCH != 0 && !it.is(Quality::Deadly)
    });
    let mut uncounted = if writes.are_uncounted { UNCOUNTED_WRITES } else { 0 };
    for tile in touched.collect::<Vec<_>>() {
        if writes.are_of_any_tile || cells[tile] > MOST_CELLS_OF_A_TILE {
            uncounted += cells[tile];
        } else {
            steps[tile].tiles.extend(&writes.tiles);
            steps[tile].by_cell = true;
        }
    }

    // What a script writes can be collected or changed in its turn.
    for tile in writes.tiles.clone() {
        let Outcomes { goes, tiles, .. } = outcomes(game, tile, 0, &steps);
        writes.tiles.extend(tiles.into_iter().chain(grounds(game).filter(|_| goes)));
    }
    let outcomes_of = |tile: usize| match cells[tile] {
        0 => Outcomes::default(),
        cells => outcomes(game, tile as u8, cells, &steps),
    };
    let changes_screens = game.kinds_in_play().any(|id| changes_a_screen(game, id));
    let wanted = (writes.counted + uncounted).min(MOST_CHANGES);
    TileMemory {
        is_kept: given != Some(0)
            && game.can_enter_again(|room| !room.is_screen || changes_screens),
        outcomes: (0..game.tiles.len()).map(outcomes_of).collect(),
        written: writes.tiles,
        most_writes: given.filter(|_| wanted > 0).unwrap_or(wanted),
    }
}

fn changes_a_screen(game: &Game, id: KindId) -> bool {
    let kind = &game.kinds[id];
    let writes =
        |it: &Reached| matches!(it.statement, Statement::Change { .. } | Statement::SetTile(..));
    kind.rooms.iter().any(|&room| game.rooms[room].is_screen)
        && (kind.is_bullet() || !kind.touches.is_empty() || game.reach_of(id).iter().any(writes))
}

/// Collecting and breaking.
fn first_transitions(game: &Game) -> Vec<Transitions> {
    let has_bullets = game.kinds_in_play().any(|id| game.kinds[id].is_bullet());
    let steps = game.tiles.iter().map(|tile| {
        let goes = tile.is(Quality::Collectable) && tile.flags & flag::HAS_ON_TOUCH != 0
            || tile.is(Quality::Breakable) && has_bullets;
        Transitions { goes, by_cell: goes, ..Transitions::default() }
    });
    steps.collect()
}

fn note(
    game: &Game,
    reached: Reached,
    cells: &[usize],
    steps: &mut [Transitions],
    writes: &mut Writes,
) {
    match reached.statement {
        Statement::Change { pairs, at } => {
            for &[from, to] in pairs {
                if at.is_some() && cells[usize::from(from)] > MOST_CELLS_OF_A_TILE {
                    writes.tiles.insert(to);
                    writes.are_uncounted = true;
                } else {
                    steps[usize::from(from)].tiles.insert(to);
                    steps[usize::from(from)].by_cell |= at.is_some();
                }
            }
        }
        // Such a `change` is spelt out like this.
        Statement::If { condition: Condition::OneOf(Value::Tile(_), old), then, .. } => {
            if let [Spanned { value: Statement::SetTile(_, new), .. }] = &then[..]
                && let Some(large) = new.constant().and_then(|it| game.large_tile_with(it as u8))
            {
                let places: usize = old.iter().map(|&tile| cells[usize::from(tile)]).sum();
                let laid = places * large.cells.len();
                writes.counted += if laid <= MOST_LAID_CELLS { laid } else { 0 };
            }
        }
        Statement::SetTile(place, tile) => {
            let tiles = tile.range().map(|it| it as u8);
            let whole = |tile| game.large_tile_with(tile).map_or(vec![tile], |it| it.cells.clone());
            writes.tiles.extend(tiles.flat_map(whole));
            writes.are_of_any_tile |= tile.constant().is_none();
            // Each cell that is laid can take a large tile away.
            let largest = game.large_tiles.iter().map(|it| it.cells.len()).max();
            writes.tiles.extend(largest.iter().flat_map(|_| grounds(game)));
            let laid = tile.range().map(|it| whole(it as u8).len()).max().unwrap_or(1);
            let rooms = reached.me.map_or(game.rooms.len(), |me| game.kinds[me].rooms.len());
            match place {
                Place::Point(at) if at.iter().all(|it| it.constant().is_some()) => {
                    // An actor that another script runs it as may be in no room yet.
                    writes.counted += rooms.max(1) * laid * largest.unwrap_or(1);
                }
                _ => writes.are_uncounted = true,
            }
        }
        _ => {}
    }
}

/// Every tile that one which goes can leave.
fn grounds(game: &Game) -> impl Iterator<Item = u8> {
    let fills = game.rooms.iter().filter_map(|room| game.ground(room));
    fills.flat_map(TileBlock::tiles).chain([0])
}

fn outcomes(game: &Game, first: u8, cells: usize, steps: &[Transitions]) -> Outcomes {
    let (mut all, mut visited, mut waiting) =
        (Transitions::default(), BTreeSet::new(), vec![first]);
    while let Some(tile) = waiting.pop() {
        let step = &steps[usize::from(tile)];
        if visited.insert(tile) {
            all.tiles.extend(&step.tiles);
            (all.goes, all.by_cell) = (all.goes | step.goes, all.by_cell | step.by_cell);
            waiting.extend(step.tiles.iter().copied().chain(grounds(game).filter(|_| step.goes)));
        }
    }
    // Where no room has a ground, to go is to become empty.
    let goes_empty = all.goes && grounds(game).all(|it| it == 0);
    all.tiles.retain(|&tile| tile != first && !(goes_empty && tile == 0));
    let mut outcomes =
        Outcomes { goes: all.goes, tiles: all.tiles.into_iter().collect(), as_one: false };
    outcomes.as_one = !all.by_cell && cells * outcomes.bits_a_cell() > 8 * game.rooms.len();
    outcomes
}
