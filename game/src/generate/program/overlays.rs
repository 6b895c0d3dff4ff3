//! Finds the scripts that only some rooms run, and gives them places that other rooms' scripts have
//! too.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use zxkit_formats::BANK_BYTES;

use super::part_text::PartText;
use crate::generate::code::{Code, Label};
use crate::generate::parts::{Group, Part};
use crate::generate::{far, labels};
use crate::model::{Game, RoomId};
use crate::runtime::rt;

pub type Rooms = BTreeSet<RoomId>;

/// The word before an overlay's code, which has its length.
pub const HEADER_BYTES: usize = 2;

/// An overlay has to fit in a bank, with the macros whose sizes are not yet known.
const MOST_KNOWN_BYTES: usize = BANK_BYTES - 1024;

/// Parts that the same rooms run.
pub struct Overlay {
    pub rooms: Rooms,
    /// Their indexes in the listing.
    pub parts: Vec<usize>,
    pub bytes: usize,
    /// Where it runs, from the start of the overlays' section.
    pub offset: usize,
}

/// The far address of the overlay with this index.
pub fn far_label(index: usize) -> Label {
    label!("overlay.{}", index + 1)
}

/// Where it runs.
pub fn start_label(index: usize) -> Label {
    label!("overlay.{}.start", index + 1)
}

/// Gives an [overlay](PartText::overlay) to each part that is to be in one, and adds the lists of
/// those that each room has. Returns the rooms of each.
pub fn plan(game: &Game, parts: &mut Vec<PartText>) -> Vec<Rooms> {
    if !game.settings.has_banks() {
        return Vec::new();
    }
    let mut gathered = BTreeMap::<_, Vec<_>>::new();
    for (index, rooms) in rooms_that_use(game, parts).into_iter().enumerate() {
        gathered.entry(rooms).or_default().push(index);
    }
    // Code that meets all the others could share its place with none.
    let can_share = |one: &Rooms| gathered.keys().any(|other| one.is_disjoint(other));
    let mut planned = Vec::new();
    for (rooms, members) in gathered.iter().filter(|it| can_share(it.0)) {
        let mut room_left = 0;
        for &index in members {
            let bytes = parts[index].known_bytes;
            if bytes > MOST_KNOWN_BYTES {
                continue;
            } else if bytes >= room_left {
                planned.push(rooms.clone());
                room_left = MOST_KNOWN_BYTES;
            }
            parts[index].overlay = Some(planned.len() - 1);
            room_left -= bytes;
        }
    }

    let sizes: Vec<_> = parts.iter().map(|part| part.known_bytes).collect();
    let overlays = arrange(&planned, parts.iter(), &sizes);
    let saved = overlays.iter().map(|it| it.bytes).sum::<usize>() - shared_bytes(&overlays);
    // Each room has a word for its list.
    if saved <= 2 * game.rooms.len() {
        parts.iter_mut().for_each(|part| part.overlay = None);
        return Vec::new();
    }
    parts.extend(lists(game, &planned).into_iter().map(|it| PartText::new(it, false)));
    planned
}

/// For each part, the rooms in which it may be run or read.
///
/// A state or a handler is run only by a live actor, whatever has its address. Any other part is
/// needed wherever one that names it is, and assembly may run anywhere.
fn rooms_that_use(game: &Game, parts: &[PartText]) -> Vec<Rooms> {
    let everywhere = || (0..game.rooms.len()).collect::<Rooms>();
    let indexed = parts.iter().enumerate();
    let part_with: HashMap<_, _> =
        indexed.flat_map(|(index, it)| it.labels.iter().map(move |label| (label, index))).collect();
    let is_bound = |part: &PartText| {
        !matches!(part.group, Group::Scripts | Group::Templates)
            || part.is_movable
            || part.is_foreign
            || part.is_named_by_assembly(game)
            || part.labels.iter().any(|it| matches!(it, Label::Runtime(_)))
            || part.kinds.iter().any(|&id| game.outlives_rooms(id))
    };
    let mut rooms: Vec<_> =
        parts.iter().map(|it| if is_bound(it) { everywhere() } else { Rooms::new() }).collect();

    let mut entries = HashSet::new();
    for id in game.kinds_in_play() {
        let kind = &game.kinds[id];
        let states = (0..kind.states.len()).map(|it| labels::state(kind, it));
        let hits = (0..kind.hits.len()).map(|it| labels::on_hit(kind, it));
        let touches = (0..kind.touches.len()).map(|it| labels::on_touch(kind, it));
        // Only a roster leads to that of a shared pool.
        let fly = Some(labels::fly(kind)).filter(|_| !kind.has_own_pool);
        for label in states.chain(hits).chain(touches).chain(fly) {
            match part_with.get(&label) {
                Some(&index) if game.outlives_rooms(id) => rooms[index] = everywhere(),
                Some(&index) => rooms[index].extend(&kind.rooms),
                None => {}
            }
            entries.insert(label);
        }
    }

    let spread = |rooms: &mut [Rooms], mut changed: Vec<usize>| {
        while let Some(user) = changed.pop() {
            let named = parts[user].labels_used.iter().filter(|it| !entries.contains(it));
            for &used in named.filter_map(|it| part_with.get(it)) {
                if rooms[used].len() < game.rooms.len() && !rooms[user].is_subset(&rooms[used]) {
                    rooms[used] = &rooms[used] | &rooms[user];
                    changed.push(used);
                }
            }
        }
    };
    spread(&mut rooms, (0..parts.len()).collect());
    // Only a test can lead to what is left.
    let unused: Vec<_> = (0..parts.len()).filter(|&it| rooms[it].is_empty()).collect();
    unused.iter().for_each(|&it| rooms[it] = everywhere());
    spread(&mut rooms, unused);
    rooms
}

/// `sets` has the rooms of each overlay. Rooms that have the same ones share a list.
fn lists(game: &Game, sets: &[Rooms]) -> Vec<Part> {
    const NAME: &str = "the lists of rooms' scripts";
    let (mut parts, mut labels, mut table) = (Vec::new(), HashMap::new(), Code::default());
    let list_of = |room| {
        let list: Vec<_> = (0..sets.len()).filter(|&it| sets[it].contains(&room)).collect();
        let label = labels.entry(list).or_insert_with_key(|list| {
            let (label, mut code) = (label!("overlays.{}", game.rooms[room].name), Code::default());
            code.routine(far::banked(&label), "Each overlay, and where it goes.");
            code.words(list.iter().flat_map(|&it| [far_label(it), start_label(it)]));
            code.words([0]);
            let part = Part::new(Group::Scripts, NAME, code);
            parts.push(Part { is_movable: true, far_label: Some(label.clone()), ..part });
            label
        });
        label.clone()
    };
    table.require(rt::room_of_overlays);
    table.routine(rt::room_overlays, "Each room's list of overlays, from room 1.");
    table.words((0..game.rooms.len()).map(list_of));
    parts.push(Part { is_movable: true, ..Part::new(Group::Scripts, NAME, table) });
    parts
}

/// Has each of the overlays that were planned run at the lowest place that is free in all its rooms.
pub fn arrange<'p>(
    planned: &[Rooms],
    parts: impl Iterator<Item = &'p PartText>,
    sizes: &[usize],
) -> Vec<Overlay> {
    let empty =
        |rooms: &Rooms| Overlay { rooms: rooms.clone(), parts: Vec::new(), bytes: 0, offset: 0 };
    let mut all: Vec<_> = planned.iter().map(empty).collect();
    for (index, part) in parts.enumerate() {
        if let Some(overlay) = part.overlay {
            all[overlay].parts.push(index);
            all[overlay].bytes += sizes[index];
        }
    }
    // Those that many rooms have are the hardest to place.
    let mut order: Vec<_> = (0..all.len()).collect();
    order.sort_by_key(|&it| std::cmp::Reverse((all[it].rooms.len(), all[it].bytes)));
    for (placed, &index) in order.iter().enumerate() {
        let others = order[..placed].iter().map(|&it| &all[it]);
        let met = others.filter(|other| !other.rooms.is_disjoint(&all[index].rooms));
        let mut taken: Vec<_> = met.map(|it| (it.offset, it.offset + it.bytes)).collect();
        taken.sort_unstable();
        let bytes = all[index].bytes;
        let past = |offset: usize, (start, end): (usize, usize)| match offset + bytes <= start {
            true => offset,
            false => offset.max(end),
        };
        all[index].offset = taken.into_iter().fold(0, past);
    }
    all
}

/// The fast memory that they take between them.
pub fn shared_bytes(overlays: &[Overlay]) -> usize {
    overlays.iter().map(|it| it.offset + it.bytes).max().unwrap_or(0)
}
