//! What decides whether a traveller can go through an exit.

use std::collections::BTreeSet;

use super::{Body, Condition, Direction, Game, Kind, KindId, Properties, RoomId, Rule, flag};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Passage {
    pub body: Body,
    pub rule: Rule,
    pub stands_on_floors: bool,
}

/// A stretch of wall behind an exit, which scripts take away as a traveller comes in.
pub struct Door {
    pub traveller: KindId,
    /// The room that it leaves, and the one that it enters.
    pub rooms: [RoomId; 2],
    pub side: Direction,
    /// All of these hold when the traveller is at the door, and it would open.
    pub conditions: Vec<Condition>,
}

impl Game {
    pub fn stands_on_floors(&self, properties: Properties) -> bool {
        properties.gravity != 0 && properties.rule.is_some() && self.has_tile_with(flag::FLOOR)
    }

    /// There is none if nothing blocks it.
    pub fn passage(&self, kind: &Kind, properties: Properties) -> Option<Passage> {
        Some(Passage {
            body: kind.body,
            rule: properties.rule?,
            stands_on_floors: self.stands_on_floors(properties),
        })
    }

    /// Those of all the travellers, in all their states.
    pub fn passages(&self) -> BTreeSet<Passage> {
        let of_kind = |kind| {
            Kind::each_properties_in(kind, None).filter_map(move |it| self.passage(kind, it))
        };
        self.travellers().flat_map(of_kind).collect()
    }

    pub fn travellers(&self) -> impl Iterator<Item = &Kind> + Clone {
        self.kinds.iter().filter(|kind| kind.pool > 0 && kind.travels)
    }

    pub fn has_blockable_exits(&self) -> bool {
        self.rooms.iter().any(|room| room.blockable_exits != 0)
    }
}
