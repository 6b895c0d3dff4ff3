//! What a procedure gives, and `return`.

use std::sync::Arc;

use zxkit_source::Parsed;

use crate::check::script::{Scope, Typed};
use crate::check::{fail, fail_with_hint};
use crate::model::{Block, NOWHERE, Place, Slot, Statement, Stored, Type, Value};
use crate::syntax::expression::Expression;
use crate::syntax::procedure::Procedure;
use crate::syntax::variable::TypeName;

/// What `return` does in the procedure that is being checked.
#[derive(Clone)]
pub struct Returns {
    pub result: Option<Slot>,
    /// The number of its body, if that is inlined.
    pub exit: Option<usize>,
}

/// What a result is once `block` has run.
pub(super) fn read_after(block: Block, result: Slot) -> Typed {
    match result.of_type {
        Type::Place => Typed::Place(Place::Result(Arc::new(block), result.into())),
        _ if block.is_empty() => Typed::read(result),
        Type::Byte(..) | Type::Number => {
            Typed::Number(Value::After(Arc::new(block), result.read().into()))
        }
        Type::Fraction => {
            Typed::Fraction(Value::After(Arc::new(block), result.read().into()).into())
        }
        Type::Digits(_) | Type::Actor(_) => Typed::read(result.after(block)),
    }
}

impl Scope<'_, '_> {
    /// A condition is kept as a byte. An actor of the game's may have that name.
    pub(super) fn gives_condition(&self, procedure: &Procedure) -> bool {
        matches!(&procedure.gives, Some(TypeName::Named(name))
            if name.is("condition") && self.kind_called(name).is_none())
    }

    pub(super) fn result_slot(&mut self, procedure: &Procedure) -> Parsed<Option<Slot>> {
        let of_type = match &procedure.gives {
            None => return Ok(None),
            Some(_) if self.gives_condition(procedure) => Type::Byte(0, 1),
            Some(name) => self.type_named(Some(name))?,
        };
        self.hidden("result", of_type, false).map(Some)
    }

    /// Has it be 0, nobody, or nobody's place.
    pub(super) fn clear_result(&mut self, result: &Slot) -> Parsed<()> {
        match result.of_type {
            Type::Place => self.set(&Slot { of_type: Type::Number, ..result.clone() }, NOWHERE),
            of_type => self.add(Statement::Assign(result.clone(), Stored::nothing(of_type))),
        }
    }

    /// Storing nobody's place changes nothing, so the result has to be that already.
    pub(super) fn store_result(&mut self, result: &Slot, value: Typed) -> Parsed<()> {
        if matches!(&value, Typed::Place(place) if place.may_be_nobodys()) {
            self.clear_result(result)?;
        }
        self.add(Statement::Assign(result.clone(), value.stored()))
    }

    pub(in crate::check::script) fn leave(&mut self, value: Option<&Expression>) -> Parsed<()> {
        let Some(Returns { result, exit }) = self.context.returns.clone() else {
            return fail("`return` belongs directly in a procedure", self.span);
        };
        match (result, value) {
            (None, Some(value)) => {
                let hint = "declare it with `: number` after its parameters";
                return fail_with_hint("this procedure gives no value", value.span, hint);
            }
            (Some(_), None) => return fail("this procedure must give a value", self.span),
            (Some(result), Some(value)) => {
                // Storing nobody's place changes nothing.
                if result.of_type == Type::Place {
                    self.clear_result(&result)?;
                }
                self.assign(result, value)?
            }
            (None, None) => {}
        }
        self.add(exit.map_or(Statement::Return, Statement::Exit))
    }

    /// Works a value out now, and gives what reads it later. An actor's place stays that actor's.
    pub(in crate::check::script) fn stash(&mut self, typed: Typed, lasts: bool) -> Parsed<Typed> {
        let of_type = match &typed {
            _ if typed.is_constant() => return Ok(typed),
            Typed::Place(Place::Actor(actor)) => {
                let actor = self.stash(Typed::Actor(actor.clone()), lasts)?;
                return actor.place(self.span).map(Typed::Place);
            }
            other => other.smallest_type(),
        };
        let slot = self.local_slot("stashed", of_type, lasts)?;
        if matches!(&typed, Typed::Actor(actor) if self.is_spawned(actor)) {
            self.checker.known.copies_of_spawned.insert(slot.location.clone());
        }
        let may_be_nobody = matches!(&typed, Typed::Place(place) if place.may_be_nobodys());
        self.store_result(&slot, typed)?;
        Ok(if may_be_nobody { read_after(Vec::new(), slot) } else { Typed::read(slot) })
    }
}
