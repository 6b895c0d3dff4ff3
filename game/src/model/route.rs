//! What is asked of the flow fields that `route` and `flee` follow.

use std::collections::BTreeMap;

use super::{Actor, Axis, Body, Game, KindId, Place, Properties, Rule};

/// How many fields a game has at most, unless it says otherwise.
const USUAL_FIELDS: usize = 4;

pub struct Route {
    pub target: Place,
    pub flees: bool,
    pub keeps_apart: bool,
}

/// A statement or a question that needs a field.
pub struct RouteQuery {
    pub traveller: KindId,
    /// The state that it is in, if that is known.
    pub state: Option<usize>,
    pub target: Place,
}

/// What actors must have in common to share a field, besides their target.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Terrain {
    /// How many columns and rows a body takes.
    pub cells: [i32; 2],
    pub rule: Option<Rule>,
}

impl Terrain {
    pub fn new(body: Body, properties: Properties) -> Self {
        Self { cells: Axis::BOTH.map(|axis| (body.size(axis) + 7) / 8), rule: properties.rule }
    }
}

/// What can be known of a target before the game is run.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum RouteTarget<'g> {
    OneOf(KindId),
    Point([i32; 2]),
    Variable(&'g str),
    /// Each actor of this kind may have a different one.
    OwnTo(KindId),
}

impl Game {
    /// How many targets can be routed to at once.
    pub fn route_fields(&self) -> usize {
        let mut travellers = BTreeMap::<_, BTreeMap<KindId, usize>>::new();
        for query in &self.route_queries {
            let kind = &self.kinds[query.traveller];
            for properties in kind.each_properties_in(query.state) {
                let key = (Terrain::new(kind.body, properties), query.known_target());
                travellers.entry(key).or_default().insert(query.traveller, kind.pool);
            }
        }
        let fields = travellers.iter().map(|((_, target), pools)| {
            let travellers: usize = pools.values().sum();
            travellers.min(match *target {
                RouteTarget::OneOf(kind) => self.family_size(kind),
                RouteTarget::Point(_) | RouteTarget::Variable(_) => 1,
                // One actor may go to a place and ask about another.
                RouteTarget::OwnTo(_) => return 2 * travellers,
            })
        });
        self.settings.remembered_routes.unwrap_or(fields.sum::<usize>().clamp(1, USUAL_FIELDS))
    }
}

impl RouteQuery {
    fn known_target(&self) -> RouteTarget<'_> {
        match &self.target {
            Place::Actor(Actor::Nearest(kind) | Actor::First(kind)) => RouteTarget::OneOf(*kind),
            Place::Point(at) if let [Some(x), Some(y)] = at.each_ref().map(|it| it.constant()) => {
                RouteTarget::Point([x, y])
            }
            Place::Read(slot) | Place::Actor(Actor::Read(slot))
                if slot.owner.is_none() && slot.index.is_none() =>
            {
                RouteTarget::Variable(slot.location.label())
            }
            _ => RouteTarget::OwnTo(self.traveller),
        }
    }
}
