//! Which kinds can hit each other, and from how far.

use super::{Axis, Body, Game, Kind, KindId, Role, Shape};

/// How two kinds meet.
#[derive(PartialEq)]
pub struct Pair {
    /// On each axis, how far the second's centre can be after and before the first's with no gap
    /// between their boxes.
    pub reach: [[i32; 2]; 2],
    /// How long a gap can be.
    pub radii: i32,
    pub by_pixels: bool,
}

impl Pair {
    /// The same as its `reach`, radii and all.
    pub fn whole_reach(&self, axis: Axis) -> [i32; 2] {
        self.reach[axis as usize].map(|reach| reach + self.radii)
    }
}

impl Game {
    /// Is it a traveller that can be resting on a screen, while one of another kind is alive?
    pub fn may_rest_beside(&self, id: KindId, other: KindId) -> bool {
        let other = &self.kinds[other];
        let mut screens = (0..self.rooms.len()).filter(|&room| self.rooms[room].is_screen);
        self.kinds[id].travels && screens.any(|room| other.travels || other.rooms.contains(&room))
    }

    /// The kinds that this one has a handler for, or that have one for it.
    pub fn partners(&self, id: KindId) -> impl Iterator<Item = KindId> {
        let minds =
            |one: KindId, other| self.kinds[one].hits.iter().any(|it| self.is_a(other, it.of));
        let is_there = |id: KindId| self.kinds[id].pool > 0 && self.kinds[id].role != Role::Script;
        (0..self.kinds.len()).filter(move |&other| {
            is_there(id) && is_there(other) && (minds(id, other) || minds(other, id))
        })
    }

    pub fn pair(&self, first: KindId, second: KindId) -> Pair {
        let kinds = [first, second].map(|id| &self.kinds[id]);
        let by_pixels = kinds.iter().any(|kind| kind.shape == Shape::Pixels);
        let reach = Axis::BOTH.map(|axis| {
            let [[before, after], [other_before, other_after]] =
                kinds.map(|kind| match by_pixels {
                    true => [self.extent(kind).before(axis), self.extent(kind).after(axis)],
                    false => kind.hit_box(axis),
                });
            [after + other_before, before + other_after]
        });
        let radii = if by_pixels { 0 } else { kinds[0].radius() + kinds[1].radius() };
        Pair { reach, radii, by_pixels }
    }

    pub fn is_hit_by_pixels(&self, id: KindId) -> bool {
        self.kinds.iter().any(|kind| kind.shape == Shape::Pixels)
            && self.partners(id).any(|other| self.pair(id, other).by_pixels)
    }

    /// The box round a kind's body and all its frames.
    pub fn extent(&self, kind: &Kind) -> Body {
        kind.frames().map(|frame| Body::of(&self.frames[frame].art)).fold(kind.body, |all, it| {
            Body { width: all.width.max(it.width), height: all.height.max(it.height) }
        })
    }
}
