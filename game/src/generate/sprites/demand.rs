//! A guess at how much each room draws of each sheet.

use std::collections::BTreeMap;

use super::forms::SHIFTS;
use super::reach;
use super::sheets::{Sheet, SheetId};
use crate::model::{FrameId, Game, Kind, RoomId};

/// A kind that only a test brings into a room has what the others there leave.
const IN_TESTS_ONLY: f64 = 0.01;

/// However many actors are drawn in cells, only about so many are drawn in any tick.
const STAMPS_A_TICK: f64 = 2.0;

/// About how many times in a tick a sheet is drawn at each shift.
pub type Demand = [f64; SHIFTS];

/// For each room, those of the sheets that it can show.
pub fn all(game: &Game, sheets: &[Sheet]) -> Vec<BTreeMap<SheetId, Demand>> {
    let frames = sheets
        .iter()
        .enumerate()
        .flat_map(|(id, sheet)| sheet.frames.iter().map(move |&(frame, _)| (frame, id)));
    let sheet_of: BTreeMap<_, _> = frames.collect();
    let shapes: Vec<_> = sheets.iter().map(Sheet::shape).collect();
    let (reaches, mut rooms) = (reach::all(game), vec![BTreeMap::new(); game.rooms.len()]);
    for id in game.kinds_in_play() {
        let (kind, shares) = (&game.kinds[id], shares(&game.kinds[id]));
        for &room in &kind.rooms {
            let placed = game.rooms[room].placements.iter().filter(|it| it.kind == id);
            let places = reaches[id].from(placed.clone().map(|it| it.at[0]));
            let number = match kind.usual_rooms.contains(&room) {
                true if !kind.is_ever_a_sprite() => {
                    STAMPS_A_TICK / stamped_kinds(game, room) as f64
                }
                true => usual_number(kind, placed.count()),
                false => IN_TESTS_ONLY,
            };
            let at_a_place = number / f64::from(places.count_ones());
            for (frame, share) in &shares {
                let sheet = sheet_of[frame];
                let demand: &mut Demand = rooms[room].entry(sheet).or_default();
                for x in (0..SHIFTS).filter(|x| places >> x & 1 == 1) {
                    demand[shapes[sheet].shift_at(x)] += at_a_place * share;
                }
            }
        }
    }
    rooms
}

/// Of a kind, on the screen. One that is spawned or fired is taken to fill its pool.
fn usual_number(kind: &Kind, placed: usize) -> f64 {
    let is_only_placed = placed > 0 && !kind.needs.spawned && !kind.is_bullet() && !kind.travels;
    let number = if is_only_placed { placed } else { kind.most_alive };
    if kind.is_ever_in_cells() { STAMPS_A_TICK.min(number as f64) } else { number as f64 }
}

/// Those of a room that are never sprites. It is at least 1.
fn stamped_kinds(game: &Game, room: RoomId) -> usize {
    let there = game.kinds.iter().filter(|kind| kind.usual_rooms.contains(&room));
    there.filter(|kind| kind.is_ever_in_cells() && !kind.is_ever_a_sprite()).count().max(1)
}

/// How much of its time an actor shows each of its frames. A look that it shows only once, or only
/// while it is harmless, is most likely its death.
fn shares(kind: &Kind) -> Vec<(FrameId, f64)> {
    let mut weights = Vec::new();
    for (index, look) in kind.looks.iter().enumerate() {
        let mut each =
            kind.states.iter().map(|it| it.properties).filter(|it| it.look == index).peekable();
        let is_rare = look.plays_once || each.peek().is_some() && each.all(|it| it.harmless);
        let frames = look.facings.concat();
        let weight = if is_rare { 0.1 } else { 1.0 } / frames.len() as f64;
        weights.extend(frames.into_iter().map(|frame| (frame, weight)));
    }
    let total: f64 = weights.iter().map(|it| it.1).sum();
    weights.into_iter().map(|(frame, weight)| (frame, weight / total)).collect()
}
