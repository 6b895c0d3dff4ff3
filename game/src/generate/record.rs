//! Actors' records, and where they and the variables are. The Z80 gets this layout as constants.

use super::labels;
use crate::model::{Game, Global, KindId, Life};

/// Every record starts with these. STATE is the state's number from 1, or 0 if it is not alive.
const COMMON: [(&str, usize); 5] = [("STATE", 1), ("FLAGS", 1), ("SPRITE", 2), ("X", 1), ("Y", 1)];

/// A velocity has a part of a pixel and whole ones, and FINE is the part of the position. A bullet's
/// HEADING is unused: it is there for a script that takes a bullet for an actor.
const OF_BULLETS: [(&str, usize); 9] = [
    ("PART_X", 1),
    ("FINE_X", 1),
    ("WHOLE_X", 1),
    ("PART_Y", 1),
    ("FINE_Y", 1),
    ("WHOLE_Y", 1),
    ("TICKS_LEFT", 1),
    ("HEADING", 1),
    ("FIRER", 2),
];

const OF_ACTORS: [(&str, usize); 5] =
    [("NEXT", 2), ("TURN", 2), ("RESUME", 2), ("BUMPED", 1), ("HEADING", 1)];

/// Records have only those groups of these that the game's code mentions.
const OPTIONAL: &[&[(&str, usize)]] = &[
    &[("PROGRESS", 2)],
    &[("X_FRACTION", 1), ("Y_FRACTION", 1)],
    &[("X_REMAINDER", 2), ("Y_REMAINDER", 2)],
    &[("BEYOND_X", 2), ("BEYOND_Y", 2)],
    &[("SPEED", 2)],
    &[("MIRRORED", 1)],
    &[("DRIFT_MIRRORED", 1)],
    &[("EARLY_TURN", 1)],
    &[("HOME", 2)],
    &[("PROBE", 2)],
    &[("STEER_PHASE", 1), ("STEER_PACE", 1), ("FAVOURED_SIDE", 1), ("PHASE_NOTES", 7)],
    &[("LAST_PLACE", 2), ("LAST_TARGET", 2), ("NEAREST", 2), ("THINK_IN", 1)],
    &[("SWING_TICKS", 1), ("SWING_SIDE", 1)],
    &[("FALL", 2), ("STANDING", 1), ("CLIMBING", 1)],
    &[("FLEE_NODE", 1), ("FLEE_WAYS", 1)],
    &[("APART_TICK", 2), ("APART_GOAL", 2), ("HELD_BY", 2)],
    &[("LEADER", 2), ("POST_X", 1), ("POST_Y", 1)],
    &[("LOOK", 2), ("FRAME", 1), ("FRAME_CLOCK", 1)],
    &[("FACING", 1)],
    &[("LAST_SEEN", 2)],
    &[("INVISIBLE", 2)],
    &[("TRAIL", 2), ("NEXT_TRAIL", 2), ("TRAIL_AGE", 1)],
    &[("INK", 1)],
    &[("SPAWNED", 2)],
    &[("LISTED", 1)],
    &[("PRESENT_GOAL", 1)],
    &[("GROUP", 1), ("SPARE_LINKS", 1), ("LINKS", 1), ("BUILDING", 1), ("STRUCK", 1)],
    &[("HAS_ENTERED", 1), ("ENTRY_X", 1), ("ENTRY_Y", 1), ("ENTRY_HEADING", 1)],
    &[("ENTRY_FALL", 2), ("ENTRY_CLIMBING", 1)],
];

/// The bits of FLAGS, from bit 0. SEEN says that a roamer has been in the play area.
const FLAGS: [&str; 8] =
    ["IN_TURNS", "IN_ORDER", "SHOWN", "IN_CELLS", "OUTSIDE", "NEWBORN", "MOVED", "SEEN"];

/// The block of memory that is cleared for each new game: the variables, and then the records.
pub struct Layout {
    /// Offsets and sizes.
    pub constants: Vec<(String, usize)>,
    /// From the start of the block.
    pub places: Vec<(String, usize)>,
    pub variable_bytes: usize,
    pub record_bytes: usize,
}

impl Layout {
    pub fn new(game: &Game, is_mentioned: impl Fn(&str) -> bool) -> Self {
        let mut constants: Vec<_> = FLAGS.iter().map(|it| it.to_string()).zip(0..).collect();
        let common = lay(&mut constants, 0, COMMON);
        let bullet_bytes = lay(&mut constants, common, OF_BULLETS);
        let used = OPTIONAL.iter().filter(|group| group.iter().any(|it| is_mentioned(it.0)));
        let fields = OF_ACTORS.into_iter().chain(used.flat_map(|it| it.iter().copied()));
        let field_bytes = lay(&mut constants, common, fields);

        let mut places = Vec::new();
        let sizes = game_variables(game).map(|it| (it.label.as_str(), it.initial.len()));
        let variable_bytes = lay(&mut places, 0, sizes);
        let (mut end, mut largest) = (variable_bytes, bullet_bytes.max(field_bytes));
        for root in (0..game.kinds.len()).filter(|&id| game.kinds[id].parent.is_none()) {
            let family: Vec<_> =
                descent(game, root).into_iter().map(|id| &game.kinds[id]).collect();
            let variables = family.iter().map(|kind| kind.variable_bytes()).max().unwrap_or(0);
            let size = if family[0].is_bullet() { bullet_bytes } else { field_bytes + variables };
            largest = largest.max(size);
            if family[0].is_bullet() {
                end = end.next_multiple_of(bullet_bytes);
            }
            for kind in family {
                let sizes = kind.variables.iter().map(|(slot, it)| (slot.label.as_str(), it.len()));
                lay(&mut constants, field_bytes, sizes);
                constants.push((labels::stride(kind), size));
                places.push((labels::pool(kind), end));
                end += size * kind.pool;
            }
        }
        let sizes = [
            ("FIELD_BYTES", field_bytes),
            ("LARGEST_RECORD", largest),
            ("GAME_STATE_BYTES", (end + 1).next_multiple_of(bullet_bytes)),
        ];
        constants.extend(sizes.map(|(name, bytes)| (name.to_owned(), bytes)));
        Self { constants, places, variable_bytes, record_bytes: end - variable_bytes }
    }
}

/// Gives things offsets one after another, and then where they end.
fn lay<'n>(
    names: &mut Vec<(String, usize)>,
    start: usize,
    sizes: impl IntoIterator<Item = (&'n str, usize)>,
) -> usize {
    sizes.into_iter().fold(start, |offset, (name, bytes)| {
        // Bullets and actors both have a HEADING, in the same place.
        if name != "HEADING" || !names.contains(&(name.to_owned(), offset)) {
            names.push((name.to_owned(), offset));
        }
        offset + bytes
    })
}

/// A kind, and then each kind that is built on it with all that are built on that.
pub fn descent(game: &Game, head: KindId) -> Vec<KindId> {
    let children = (0..game.kinds.len()).filter(|&id| game.kinds[id].parent == Some(head));
    [head].into_iter().chain(children.flat_map(|child| descent(game, child))).collect()
}

/// The variables that start afresh with each game. Those that start as zeros are last.
pub fn game_variables(game: &Game) -> impl Iterator<Item = &Global> {
    let all = || game.globals.iter().filter(|global| global.life == Life::Game);
    all().filter(|it| !starts_as_zeros(it)).chain(all().filter(|it| starts_as_zeros(it)))
}

pub fn starts_as_zeros(global: &Global) -> bool {
    global.initial.iter().all(|&byte| byte == 0)
}
