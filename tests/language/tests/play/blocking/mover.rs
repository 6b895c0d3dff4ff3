//! How an actor moves, as the manual has it.

use super::scenery::{Pair, Rule, Scenery};

/// Speeds are in these parts of a pixel.
pub const ONE: i32 = 64;
const FAR: i32 = 127;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edges {
    Block,
    Bounce,
    Wrap,
    Open,
    Remove,
}

pub enum Move {
    Controls,
    Straight(Pair),
    Ahead(Pair),
    By(Pair),
    Zigzag(Pair, i32),
    Chase,
    Avoid,
    Play(Vec<Pair>),
    /// It only drifts.
    Rest,
    KeepFormation(Pair),
}

pub struct Kind {
    pub rule: Rule,
    pub edges: Edges,
    pub movement: Move,
    pub speed: i32,
    pub drift: Pair,
    pub body: Pair,
    pub sprite: Pair,
}

/// What a turn depends on, besides the scenery.
pub struct Turn {
    /// From 0.
    pub tick: i32,
    pub keys: Pair,
    pub leader: Pair,
}

pub struct Mover {
    pub kind: Kind,
    pub at: Pair,
    pub is_alive: bool,
    /// The sign of the way that its last move was blocked, on each axis.
    pub bumped: Pair,
    fraction: Pair,
    /// -1 on an axis on which bouncing has turned it round.
    move_sense: Pair,
    drift_sense: Pair,
}

pub fn both<T>(of_axis: impl FnMut(usize) -> T) -> [T; 2] {
    std::array::from_fn(of_axis)
}

/// The pixels of a box round a centre.
pub fn pixels(centre: Pair, size: Pair) -> impl Iterator<Item = Pair> {
    let [left, top] = both(|axis| centre[axis] - size[axis] / 2);
    (top..top + size[1]).flat_map(move |y| (left..left + size[0]).map(move |x| [x, y]))
}

/// The nearest place at which all of a box is in the play area.
pub fn fitted(scenery: &Scenery, at: Pair, size: Pair) -> Pair {
    both(|axis| {
        let (first, last) = scenery.area(axis).into_inner();
        at[axis].clamp(first + size[axis] / 2, last - (size[axis] - 1) / 2)
    })
}

impl Mover {
    pub fn new(kind: Kind, at: Pair) -> Self {
        let (bumped, fraction, move_sense, drift_sense) = ([0; 2], [0; 2], [1; 2], [1; 2]);
        Self { kind, at, is_alive: true, bumped, fraction, move_sense, drift_sense }
    }

    pub fn take_turn(&mut self, scenery: &Scenery, turn: &Turn) {
        if let Some(step) = self.step(scenery, turn) {
            (self.at, self.bumped) = self.walk(scenery, step);
            use Move::{Avoid, Chase, Controls, KeepFormation};
            if !matches!(self.kind.movement, Controls | Chase | Avoid | KeepFormation(_)) {
                self.move_sense = self.bounced(self.move_sense, self.bumped);
            }
        }
        let drift = self.glide(both(|axis| self.kind.drift[axis] * self.drift_sense[axis]));
        let (at, bumped) = self.walk(scenery, drift);
        (self.at, self.drift_sense) = (at, self.bounced(self.drift_sense, bumped));
        self.is_alive = self.kind.edges != Edges::Remove
            || pixels(self.at, self.extent()).any(|pixel| scenery.has(pixel));
    }

    /// Where a step ends, and what it bumps: x and then y, a pixel at a time, up to contact.
    pub fn walk(&self, scenery: &Scenery, step: Pair) -> (Pair, Pair) {
        let (mut at, mut bumped) = (self.at, [0; 2]);
        for axis in 0..2 {
            for _ in 0..step[axis].abs() {
                let mut next = at;
                next[axis] = self.wrapped(scenery, axis, at[axis], step[axis].signum());
                if self.is_blocked_at(scenery, next) {
                    bumped[axis] = step[axis].signum();
                    break;
                }
                at = next;
            }
        }
        (at, bumped)
    }

    fn step(&mut self, scenery: &Scenery, turn: &Turn) -> Option<Pair> {
        let (at, sense) = (self.at, self.move_sense);
        let turned = |way: Pair| both(|axis| way[axis] * sense[axis]);
        let far = |way: Pair| way.map(|part| part.signum() * FAR);
        let way_to = |place: Pair| both(|axis| place[axis] - at[axis]);
        Some(match self.kind.movement {
            Move::Controls => self.stride(far(turn.keys)),
            Move::Straight(way) | Move::Ahead(way) => self.stride(far(turned(way))),
            Move::By(velocity) => self.glide(turned(velocity)),
            Move::Zigzag(way, ticks) => {
                let side = if (turn.tick + ticks / 2) / ticks % 2 == 0 { 1 } else { -1 };
                self.stride(far(turned(way.map(|part| if part == 0 { side } else { part }))))
            }
            Move::Chase => self.stride(way_to(turn.leader)),
            Move::Avoid => self.stride(far(way_to(turn.leader)).map(|part| -part)),
            Move::Play(ref steps) => turned(steps[turn.tick as usize % steps.len()]),
            Move::Rest => return None,
            Move::KeepFormation(offset) => {
                let post = both(|axis| turn.leader[axis] + offset[axis]);
                way_to(fitted(scenery, post, self.kind.body)).map(|part| part.clamp(-FAR, FAR))
            }
        })
    }

    /// At its speed, and no further than it wishes.
    fn stride(&mut self, wish: Pair) -> Pair {
        let step = self.glide(wish.map(|part| part.signum() * self.kind.speed));
        both(|axis| step[axis].clamp(-wish[axis].abs(), wish[axis].abs()))
    }

    fn glide(&mut self, velocity: Pair) -> Pair {
        let sum = both(|axis| self.fraction[axis] + velocity[axis]);
        self.fraction = sum.map(|part| part.rem_euclid(ONE));
        sum.map(|part| part.div_euclid(ONE))
    }

    fn bounced(&self, sense: Pair, bumped: Pair) -> Pair {
        let bounces = self.kind.edges == Edges::Bounce;
        both(|axis| if bounces && bumped[axis] != 0 { -sense[axis] } else { sense[axis] })
    }

    /// The next pixel. An actor that wraps comes back once it is wholly out of sight.
    fn wrapped(&self, scenery: &Scenery, axis: usize, at: i32, way: i32) -> i32 {
        let ((first, last), size) = (scenery.area(axis).into_inner(), self.extent()[axis]);
        let is_gone = if way > 0 { at - size / 2 > last } else { at + (size - 1) / 2 < first };
        let lap = last - first + 1 + size;
        at + way - if self.kind.edges == Edges::Wrap && is_gone { way * lap } else { 0 }
    }

    fn extent(&self) -> Pair {
        both(|axis| self.kind.body[axis].max(self.kind.sprite[axis]))
    }

    fn is_blocked_at(&self, scenery: &Scenery, at: Pair) -> bool {
        pixels(at, self.kind.body).any(|pixel| match scenery.has(pixel) {
            true => scenery.blocks(self.kind.rule, pixel),
            false => matches!(self.kind.edges, Edges::Block | Edges::Bounce),
        })
    }
}
