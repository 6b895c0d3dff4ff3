//! Actors' records, and where they and the variables are. The Z80 gets this layout as constants.

use std::collections::HashMap;

use zxkit_source::Diagnostic;

use super::labels;
use crate::model::{Game, Global, KindId, Life};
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
        let (mut end, mut largest) = (variable_bytes, bullet_bytes.max(field_bytes));
        for root in (0..game.kinds.len()).filter(|&id| game.kinds[id].parent.is_none()) {
            let family: Vec<_> =
                family_in_order(game, root).into_iter().map(|id| &game.kinds[id]).collect();
            let variables = family.iter().map(|kind| kind.variable_bytes()).max().unwrap_or(0);
            let size = if family[0].is_bullet() { bullet_bytes } else { field_bytes + variables };
            largest = largest.max(size);
            if family[0].is_bullet() {
                end = end.next_multiple_of(bullet_bytes);
            }
            for kind in family {
                let sizes =
                    kind.variables.iter().map(|(slot, it)| (Some(slot.location.label()), it.len()));
                lay(&mut constants, field_bytes, sizes);
                constants.push((labels::stride(kind).to_string(), size));
                places.push((labels::pool(kind).to_string(), end));
                end += size * kind.pool;
            }
        }
        let sizes = [
            (rt::FIELD_BYTES, field_bytes),
            (rt::LARGEST_RECORD, largest),
            (rt::GAME_STATE_BYTES, (end + 1).next_multiple_of(bullet_bytes)),
        ];
        constants.extend(sizes.map(|(name, bytes)| (name.to_string(), bytes)));
        Self { constants, places, field_bytes, variable_bytes, record_bytes: end - variable_bytes }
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

/// A kind, and then each kind that is built on it with all that are built on that.
pub fn family_in_order(game: &Game, head: KindId) -> Vec<KindId> {
    let children = (0..game.kinds.len()).filter(|&id| game.kinds[id].parent == Some(head));
    [head].into_iter().chain(children.flat_map(|child| family_in_order(game, child))).collect()
}

/// The variables that start afresh with each game. Those that start as zeros are last.
pub fn game_variables(game: &Game) -> impl Iterator<Item = &Global> {
    let all = || game.globals_with(Life::Game);
    all().filter(|it| !starts_as_zeros(it)).chain(all().filter(|it| starts_as_zeros(it)))
}

pub fn starts_as_zeros(global: &Global) -> bool {
    global.initial.iter().all(|&byte| byte == 0)
}
