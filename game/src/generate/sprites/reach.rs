//! Where in a byte each kind is likely to be. It is only a guess, since a frame is drawn rightly, if
//! more slowly, at a shift that has no form of its own.

use crate::model::{
    Axis, Direction, Edges, Game, Kind, Location, Move, ONE, Place, Slot, Statement, Stored, Value,
};
use crate::runtime::rt;

const ANYWHERE: u8 = 0xFF;
const SIDEWAYS: u8 = Direction::Left as u8 | Direction::Right as u8;

/// What a kind's scripts do to its x. A set of places has a bit for each value of x mod 8.
#[derive(Clone, Default)]
pub struct Reach {
    /// Where they put it, or stop it.
    places: u8,
    /// The bits that any of its steps has.
    steps: i32,
}

/// For each kind.
pub fn all(game: &Game) -> Vec<Reach> {
    let mut all = vec![Reach::default(); game.kinds.len()];
    let (mut arrivals, mut is_turned) = (0, vec![false; game.kinds.len()]);
    let everything = game.reach_of_all();
    for it in &everything {
        match it.statement {
            Statement::Enter { at: Some(Place::Point(at)), .. } => arrivals |= place_of(&at[0]),
            Statement::Enter { at: Some(_), .. } => arrivals = ANYWHERE,
            Statement::Assign(slot, value) if is_heading(slot) && !is_upright(value) => {
                let owner = slot.owner.as_ref().and_then(|owner| owner.kind()).or(it.me);
                owner
                    .into_iter()
                    .flat_map(|id| game.family(id))
                    .for_each(|id| is_turned[id] = true);
            }
            _ => {}
        }
    }
    for placed in game.rooms.iter().flat_map(|room| &room.placements) {
        let kind = &game.kinds[placed.kind];
        is_turned[placed.kind] |= placed.values.iter().any(|(slot, _)| is_heading(slot));
        all[placed.kind].places |= if kind.travels { place(placed.at[0]) } else { 0 };
    }
    for (id, statement) in everything.iter().filter_map(|it| Some((it.me?, it.statement))) {
        let kind = &game.kinds[id];
        match statement {
            Statement::Move(Move::Ahead) if !is_turned[id] && starts_upright(kind) => {}
            Statement::Move(movement) => all[id].steps |= steps_of(game, kind, movement),
            Statement::Place([Some(x), _]) | Statement::Shift([Some(x), _], _) => {
                all[id].places |= place_of(x);
            }
            _ => {}
        }
    }
    for (reach, kind) in all.iter_mut().zip(&game.kinds) {
        kind.each_properties().for_each(|it| reach.steps |= step(it.drift[0]));
        if kind.needs.spawned || kind.is_bullet() {
            reach.places = ANYWHERE;
        } else if kind.travels {
            reach.places |= arrivals;
        }
        if reach.steps != 0 && kind.grid.is_none() {
            let walls = place(kind.body.before(Axis::X)) | place(-1 - kind.body.after(Axis::X));
            reach.places |= if kind.edges == Edges::Wrap { ANYWHERE } else { walls };
        }
    }
    all
}

impl Reach {
    /// The places that actors come to from these.
    pub fn from(&self, starts: impl Iterator<Item = i32>) -> u8 {
        let places = starts.fold(self.places, |places, x| places | place(x));
        let stride = 1 << (self.steps | 8).trailing_zeros();
        match (0..8).step_by(stride).fold(0, |all, step| all | places.rotate_left(step)) {
            0 => ANYWHERE,
            places => places,
        }
    }
}

fn steps_of(game: &Game, kind: &Kind, movement: &Move) -> i32 {
    let speeds = kind.each_properties().fold(0, |steps, it| steps | step(it.speed));
    let speeds = if kind.needs.speed { 1 } else { speeds };
    match movement {
        Move::Controls { directions, .. } if directions & SIDEWAYS == 0 => 0,
        Move::Straight(Direction::Up | Direction::Down) => 0,
        Move::Controls { .. } | Move::Straight(_) | Move::Ahead | Move::Zigzag { .. } => speeds,
        Move::Route(_) | Move::Chase(_) | Move::Avoid(_) if kind.grid.is_some() => speeds,
        Move::By([across, _]) => across.constant().map_or(1, step),
        Move::Play(flight) => {
            game.paths[flight.path].steps.iter().fold(0, |steps, it| steps | i32::from(it.dx))
        }
        _ => 1,
    }
}

/// A speed that is not whole comes to every pixel.
fn step(speed: i32) -> i32 {
    if speed % ONE == 0 { speed / ONE } else { 1 }
}

fn place(x: i32) -> u8 {
    1 << (x & 7)
}

fn place_of(x: &Value) -> u8 {
    x.constant().map_or(ANYWHERE, place)
}

fn is_heading(slot: &Slot) -> bool {
    slot.location == Location::Runtime(rt::HEADING)
}

fn is_upright(heading: &Stored) -> bool {
    let Stored::Value(value) = heading else { return false };
    value.constant().is_some_and(|bits| bits as u8 & SIDEWAYS == 0)
}

/// Unless it is told otherwise, an actor heads right.
fn starts_upright(kind: &Kind) -> bool {
    kind.on_spawn
        .iter()
        .any(|it| matches!(&it.value, Statement::Assign(slot, _) if is_heading(slot)))
}
