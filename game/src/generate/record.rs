//! Actors' records, and where they and the variables are. The Z80 gets this layout as constants.

use std::collections::HashMap;

use zxkit_source::Diagnostic;

use super::{labels, plain_addresses};
use crate::model::{Game, Global, KindId, Life, Plot};
use crate::runtime::{self, Records, Symbol, rt};

const LONGEST_RECORD: usize = 128;

/// The block of memory that is cleared for each new game: the variables, and then the records.
pub struct Layout {
    /// Offsets and sizes.
    pub constants: Vec<(String, usize)>,
    /// From the start of the block.
    pub places: Vec<(String, usize)>,
    /// Of an actor's record, before its variables.
    field_bytes: usize,
    /// How far apart each kind's records are.
    strides: Vec<usize>,
    pub variable_bytes: usize,
    pub record_bytes: usize,
}

impl Layout {
    pub fn new(game: &Game, is_used: impl Fn(Symbol) -> bool) -> Self {
        let (mut constants, fields) = (Vec::new(), |records| runtime::fields(records).concat());
        let common = lay(&mut constants, 0, fields(Records::All));
        let bullet_bytes = lay(&mut constants, common, fields(Records::Bullets));
        let mut optional = runtime::fields(Records::Optional);
        optional.retain(|group| group.iter().filter_map(|it| it.0).any(&is_used));
        let of_actors = fields(Records::Actors).into_iter().chain(optional.concat());
        let field_bytes = lay(&mut constants, common, of_actors);

        let mut places = Vec::new();
        let sizes = game_variables(game).map(|it| (Some(&it.label), it.initial.len()));
        let variable_bytes = lay(&mut places, 0, sizes);
        add_aliases(game, &mut places);
        let stride = |id: KindId| match game.kinds[id].is_bullet() {
            true => bullet_bytes,
            false => field_bytes + most_variable_bytes(game, id),
        };
        let strides: Vec<_> = (0..game.kinds.len()).map(stride).collect();
        for (kind, &stride) in game.kinds.iter().zip(&strides) {
            let sizes =
                kind.variables.iter().map(|(slot, it)| (Some(slot.location.label()), it.len()));
            lay(&mut constants, field_bytes, sizes);
            constants.push((labels::stride(kind).to_string(), stride));
        }

        let (mut end, mut starts) = (variable_bytes, vec![None; game.kinds.len()]);
        for plot in &game.plots {
            let first = plot.kinds()[0];
            if game.kinds[first].is_bullet() {
                end = end.next_multiple_of(bullet_bytes);
            }
            game.lineage(first).for_each(|head| _ = starts[head].get_or_insert(end));
            let bytes = plot_bytes(game, plot, &strides);
            if let Plot::Shared(_) = plot {
                places.push((labels::plot(&game.kinds[first]).to_string(), end));
                constants.push((labels::plot_bytes(&game.kinds[first]).to_string(), bytes));
            }
            end += bytes;
        }
        for (id, kind) in game.kinds.iter().enumerate() {
            if game.is_anchored(id) || game.family_size(id) == 0 {
                places.push((labels::pool(kind).to_string(), starts[id].unwrap_or(end)));
            }
        }
        let largest = strides.iter().copied().fold(bullet_bytes.max(field_bytes), usize::max);
        let sizes = [
            (rt::FIELD_BYTES, field_bytes),
            (rt::LARGEST_RECORD, largest),
            (rt::GAME_STATE_BYTES, (end + 1).next_multiple_of(bullet_bytes)),
        ];
        constants.extend(sizes.map(|(name, bytes)| (name.to_string(), bytes)));
        Self {
            constants,
            places,
            field_bytes,
            strides,
            variable_bytes,
            record_bytes: end - variable_bytes,
        }
    }

    /// The bytes of the records of all that can be in a room.
    pub fn room_bytes(&self, game: &Game, room: usize) -> usize {
        let there = game.kinds.iter().zip(&self.strides).filter(|it| it.0.rooms.contains(&room));
        there.map(|(kind, stride)| kind.pool * stride).sum()
    }

    /// Refuses a record whose end an index register cannot reach.
    pub fn check_reach(&self, game: &Game) -> Result<(), Diagnostic> {
        let fields = self.field_bytes;
        let largest =
            game.kinds_in_play().map(|id| &game.kinds[id]).max_by_key(|it| it.variable_bytes());
        match largest.filter(|kind| fields + kind.variable_bytes() > LONGEST_RECORD) {
            Some(kind) => Err(Diagnostic::error(format!(
                "`{}` has too many variables, handlers and guns: they take {} bytes, and there is room for {}",
                kind.name,
                kind.variable_bytes(),
                LONGEST_RECORD - fields
            ))),
            None => Ok(()),
        }
    }
}

/// Gives things offsets one after another, and then where they end. A gap has no name.
fn lay(
    names: &mut Vec<(String, usize)>,
    start: usize,
    sizes: impl IntoIterator<Item = (Option<impl ToString>, usize)>,
) -> usize {
    sizes.into_iter().fold(start, |offset, (name, bytes)| {
        names.extend(name.map(|name| (name.to_string(), offset)));
        offset + bytes
    })
}

/// Gives each variable that is the same as another the place of that one.
fn add_aliases(game: &Game, places: &mut Vec<(String, usize)>) {
    let known: HashMap<_, _> = places.iter().cloned().collect();
    let place = |it: &Global| Some((it.label.clone(), *known.get(it.same_as.as_ref()?)?));
    places.extend(game.globals.iter().filter_map(place));
}

/// The records of all a kind's relatives are as long as the longest.
fn most_variable_bytes(game: &Game, id: KindId) -> usize {
    let root = game.first_ancestor(id);
    let relatives = (0..game.kinds.len()).filter(|&it| game.is_a(it, root));
    relatives.map(|it| game.kinds[it].variable_bytes()).max().unwrap_or(0)
}

/// A shared plot is as long as its fullest room needs.
fn plot_bytes(game: &Game, plot: &Plot, strides: &[usize]) -> usize {
    let bytes = |id: KindId| game.kinds[id].pool * strides[id];
    match plot {
        Plot::Own(id) => bytes(*id),
        Plot::Shared(kinds) => {
            game.in_each_room(kinds.iter().copied(), bytes).into_iter().max().unwrap_or(0)
        }
    }
}

/// The variables in the block. Those that start as zeros are last.
pub fn game_variables(game: &Game) -> impl Iterator<Item = &Global> {
    let all =
        || game.globals_with(Life::Game).filter(|it| !plain_addresses::is_kept_high(game, it));
    all().filter(|it| !starts_as_zeros(it)).chain(all().filter(|it| starts_as_zeros(it)))
}

pub fn starts_as_zeros(global: &Global) -> bool {
    global.initial.iter().all(|&byte| byte == 0)
}
