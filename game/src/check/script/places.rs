//! Places, and their coordinates.

use std::sync::Arc;

use zxkit_source::{Parsed, Span};

use super::Scope;
use crate::check::fail_with_hint;
use crate::model::{
    ANY_NUMBER, Actor, Area, Axis, Condition, Place, Slot, Statement, Stored, Type, Value,
};
use crate::syntax::expression::Expression;

impl Scope<'_, '_> {
    pub(super) fn place(&mut self, written: &Expression) -> Parsed<Place> {
        let place = self.typed(written)?.place(written.span)?;
        refuse_off_screen(place, written.span)
    }

    /// Where to put an actor, which may be off the screen.
    pub(in crate::check) fn position(&mut self, written: &Expression) -> Parsed<[Value; 2]> {
        let place = self.typed(written)?.place(written.span)?;
        self.coordinates(place)
    }

    pub(super) fn same_place(&mut self, one: Place, other: Place) -> Parsed<Condition> {
        let (first, (one, other)) =
            self.gathering(|it| (it.coordinates(one), it.coordinates(other)));
        let ([x, y], [other_x, other_y]) = (one?, other?);
        let same = x.equals(other_x).and(y.equals(other_y));
        if first.is_empty() {
            return Ok(same);
        }
        let holds = Value::After(Arc::new(first), Value::Truth(same.into()).into());
        Ok(holds.not_zero())
    }

    /// A place such as `doors[1 + random(4)]` is stored first, so that both come from one answer.
    pub(super) fn coordinates(&mut self, place: Place) -> Parsed<[Value; 2]> {
        let place = match place {
            Place::Actor(actor) if !is_settled(&actor) => {
                let slot = self.hidden("actor", Type::Actor(actor.kind()), false)?;
                self.add(Statement::Assign(slot.clone(), Stored::Actor(actor)))?;
                Place::Actor(Actor::Read(slot))
            }
            Place::Read(slot) if is_plain(&slot) => Place::Read(slot),
            Place::Read(_) | Place::Ahead(..) | Place::Routine(_) | Place::Result(..) => {
                let slot = self.hidden("place", Type::Place, false)?;
                self.add(Statement::Assign(slot.clone(), Stored::Place(place)))?;
                Place::Read(slot)
            }
            settled => settled,
        };
        Ok(Axis::BOTH.map(|axis| self.coordinate(place.clone(), axis)))
    }

    pub(super) fn coordinate(&self, place: Place, axis: Axis) -> Value {
        let kinds = match &place {
            Place::Point(parts) => return parts[axis as usize].clone(),
            Place::Actor(actor) => self.kinds_of(actor),
            _ => Vec::new(),
        };
        let roams = kinds.into_iter().any(|kind| self.kind(kind).roams());
        Value::Coordinate(place, axis, if roams { ANY_NUMBER } else { Area::SCREEN.pixels(axis) })
    }
}

pub fn refuse_off_screen(place: Place, span: Span) -> Parsed<Place> {
    let is_off = |at: &[Value; 2], axis: Axis| {
        at[axis as usize].constant().is_some_and(|at| !Area::SCREEN.pixels(axis).contains(&at))
    };
    match &place {
        Place::Point(at) if is_off(at, Axis::X) || is_off(at, Axis::Y) => fail_with_hint(
            "this place is off the screen",
            span,
            "x is from 0 to 255, and y from 0 to 191",
        ),
        _ => Ok(place),
    }
}

/// Is it quick to find, and the same each time that it is?
fn is_settled(actor: &Actor) -> bool {
    match actor {
        Actor::Me(_) | Actor::First(_) | Actor::Nobody => true,
        Actor::Nearest(_) => false,
        Actor::Nth(_, nth) => nth.constant().is_some(),
        Actor::Read(slot) => is_plain(slot),
    }
}

fn is_plain(slot: &Slot) -> bool {
    slot.index.iter().all(|(nth, _)| nth.constant().is_some())
        && slot.owner.iter().all(|owner| is_settled(owner))
}
