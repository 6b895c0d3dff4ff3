//! Calls of Z80 routines: the runtime's, and those of the game's `.asm` files.

use zxkit_asm::isa::Register;
use zxkit_source::Parsed;

use super::results;
use crate::check::script::{Scope, Typed};
use crate::check::{fail, fail_with_hint};
use crate::effects::Effects;
use crate::model::{Input, Place, Routine, Slot, Statement, Type, Value};
use crate::runtime::SymbolKind;
use crate::syntax::assembly::{self as written, RoutineCall};

impl Scope<'_, '_> {
    pub(in crate::check::script) fn routine_statement(&mut self, call: &RoutineCall) -> Parsed<()> {
        let anything = Effects::CHANGES_VALUES | Effects::CHANGES_OTHER_ACTORS | Effects::DRAWS;
        let routine = self.routine(call, anything)?;
        self.add(Statement::Routine(routine))
    }

    /// With no type, it gives a condition.
    pub(super) fn routine_value(
        &mut self,
        call: &RoutineCall,
        gives: Option<Type>,
    ) -> Parsed<Typed> {
        let mut routine = self.routine(call, Effects::CHANGES_VALUES)?;
        if !Effects::CHANGES_VALUES.contains(routine.effects) {
            return fail("a routine that gives a value can change only values", call.label.span);
        }
        routine.gives_word = gives.is_some_and(|it| it.bytes() == 2 && it != Type::Place);
        Ok(match gives {
            None => Typed::Condition(Value::Routine(routine).not_zero()),
            Some(Type::Byte(..) | Type::Number) => Typed::Number(Value::Routine(routine)),
            Some(Type::Fraction) => Typed::Fraction(Value::Routine(routine).into()),
            Some(Type::Place) => Typed::Place(Place::Routine(routine)),
            Some(of_type @ Type::Actor(_)) => {
                let result = self.hidden("result", of_type, false)?;
                let address = Slot { of_type: Type::Number, ..result.clone() };
                let (call, outcome) =
                    self.gathering(|it| it.set(&address, Value::Routine(routine)));
                outcome.map(|()| results::read_after(call, result))?
            }
            Some(Type::Digits(_)) => return fail("no register holds `digits`", call.label.span),
        })
    }

    fn routine(&mut self, call: &RoutineCall, usual: Effects) -> Parsed<Box<Routine>> {
        let entry = self.location_of(&call.label, "routine", &[SymbolKind::Routine])?;
        let inputs = call.inputs.iter().map(|it| Ok((it.register, self.input(it)?)));
        let (inputs, effects) = (inputs.collect::<Parsed<_>>()?, call.effects.unwrap_or(usual));
        Ok(Box::new(Routine { entry, inputs, gives_word: false, effects }))
    }

    fn input(&mut self, written: &written::Input) -> Parsed<Input> {
        let (value, span) = (&written.value, written.value.span);
        let input = match written.is_cell {
            true => Input::Cell(self.place(value)?),
            false => match self.typed(value)? {
                Typed::Place(place) => Input::Place(place),
                Typed::Actor(actor) => Input::Actor(actor),
                Typed::Fraction(fraction) => Input::Value(fraction.stored()),
                other => Input::Value(other.number(span)?),
            },
        };
        match (written.register, &input) {
            (Register::A, Input::Actor(_) | Input::Place(_) | Input::Cell(_)) => {
                fail_with_hint("this does not fit in A", span, "use `bc`, `de` or `hl`")
            }
            _ => Ok(input),
        }
    }
}
