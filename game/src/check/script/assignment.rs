//! Assignments.

use zxkit_source::Parsed;

use super::expression::limited;
use super::losses::{how_to_hold, out_of_range};
use super::{Scope, Typed};
use crate::check::declare::Member;
use crate::check::{fail, fail_with_hint};
use crate::model::{Location, ONE, Place, Range, Slot, Statement, Stored, Type, Value};
use crate::runtime::rt;
use crate::syntax::expression::{Expression, Term};
use crate::syntax::property::TOP_SPEED;

impl Scope<'_, '_> {
    pub(super) fn assignment(&mut self, target: &Expression, value: &Expression) -> Parsed<()> {
        if let Term::Call(name, place) = &target.term
            && name.is("tile")
        {
            self.checker.known.tiles.note_laying();
            let (place, tile) = (self.place_of_arguments(place, target.span)?, self.tile(value)?);
            return self.add(Statement::SetTile(place, tile));
        }
        match self.reference(target)? {
            Member::Variable(slot) if slot.owner.as_ref().is_some_and(|it| it.kind().is_none()) => {
                Self::of_unknown_kind(target.span)
            }
            Member::Variable(slot) => self.assign(slot, value),
            Member::Fixed(Typed::Number(Value::Coordinate(Place::Actor(actor), axis, _))) => {
                let mut at = [None, None];
                at[axis as usize] = Some(value);
                self.place_at(actor, at, value.span)
            }
            Member::Fixed(Typed::Number(Value::Coordinate(..))) => {
                fail_with_hint("a place is changed as a whole", target.span, "give it `(x, y)`")
            }
            Member::Array { .. } => Self::whole_array(target.span),
            Member::Fixed(_) => fail("this cannot be changed", target.span),
        }
    }

    /// Here a name is a tile's, even if it is a colour's too.
    fn tile(&mut self, written: &Expression) -> Parsed<Value> {
        if let Term::Name(name) = &written.term
            && !self.is_variable(name)
        {
            return Ok(i32::from(self.checker.find_tiles(name)?[0]).into());
        }
        Ok(limited(self.value(written)?, 0, self.checker.game.tiles.len() as i32 - 1))
    }

    pub(super) fn assign(&mut self, slot: Slot, written: &Expression) -> Parsed<()> {
        let limits = limits(&slot);
        let mut stored = if let Type::Byte(..) | Type::Number | Type::Digits(_) = slot.of_type {
            let typed = self.operand(written)?;
            self.check_change(&slot, &typed, written.span)?;
            self.stored_number(typed, slot.of_type, written.span)?
        } else {
            self.stored(written, slot.of_type)?
        };
        if let Some(number) = stored.constant().filter(|number| !limits.contains(number)) {
            let message = out_of_range(&limits, slot.of_type);
            self.checker.warn_with_hint(message, written.span, how_to_hold(number, &slot));
        }
        if let Stored::Value(value) = &mut stored
            && limits != slot.of_type.range()
        {
            *value = limited(value.clone(), *limits.start(), *limits.end());
        }
        self.add(Statement::Assign(slot, stored))
    }

    /// The bytes with which a variable starts.
    pub(in crate::check) fn constant_bytes(
        &mut self,
        written: &Expression,
        slot: &Slot,
    ) -> Parsed<Vec<u8>> {
        self.constant(written)?;
        let number = match self.stored(written, slot.of_type)? {
            Stored::Place(Place::Point(at)) => {
                return Ok(at.map(|it| *it.range().start() as u8).to_vec());
            }
            other => other.constant().unwrap_or(0),
        };
        if limits(slot).contains(&number) {
            return Ok(number.to_le_bytes()[..slot.of_type.bytes()].to_vec());
        }
        let message = out_of_range(&limits(slot), slot.of_type);
        match slot.of_type {
            Type::BYTE => fail_with_hint(message, written.span, "declare it with `: number`"),
            _ => fail(message, written.span),
        }
    }
}

impl Stored {
    fn constant(&self) -> Option<i32> {
        match self {
            Self::Value(value) => value.constant(),
            Self::Total(total) => total.constant(),
            Self::Place(_) | Self::Actor(_) => None,
        }
    }
}

/// What a variable can hold. The runtime's own may hold less than their types do.
pub fn limits(slot: &Slot) -> Range {
    let fastest = TOP_SPEED as i32 * ONE;
    match slot.location {
        Location::Runtime(rt::SPEED) => 0..=fastest,
        Location::Runtime(rt::INVISIBLE) => 0..=i16::MAX.into(),
        Location::Runtime(rt::FALL) => -fastest..=fastest,
        _ => slot.of_type.range(),
    }
}
