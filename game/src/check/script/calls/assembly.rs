//! Z80 routines and variables that a script names: the runtime's, and those of the game's `.asm` files.

use zxkit_asm::isa::Register;
use zxkit_source::{Name, Parsed};

use super::{noun, results};
use crate::check::declare::Member;
use crate::check::script::{Scope, Typed};
use crate::check::{fail, fail_with_hint};
use crate::effects::Effects;
use crate::model::{Actor, Input, Location, Place, Role, Routine, Slot, Statement, Type, Value};
use crate::runtime::{self, Kind};
use crate::syntax::assembly::{self as written, Label, RoutineCall};
use crate::syntax::expression::{Expression, Term};

const VARIABLE: &str = "variable or constant of the runtime's";

/// Letter case counts only where two labels differ in nothing else.
fn best_spelling<'l>(name: &Name, labels: impl Iterator<Item = &'l str>) -> Option<&'l str> {
    labels.filter(|it| name.is(it)).max_by_key(|&it| it == name.text)
}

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
        let entry = self.location_of(&call.label, "routine", &[Kind::Routine])?;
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

    /// A label of the game's own comes before one that the runtime exports. Only the assembler can
    /// tell whether the game's files have a label, so an unknown one is left to that.
    fn location_of(&mut self, label: &Name, what: &str, kinds: &[Kind]) -> Parsed<Location> {
        let (program, sources) = (self.checker.program, self.checker.sources);
        let files = if program.is_library(label.span) { &[][..] } else { &program.assembly_files };
        let lines = files.iter().flat_map(|&file| sources.slice(file).lines());
        let own = best_spelling(label, lines.filter_map(|it| it.split([' ', '\t', ':']).next()));
        let exports = || {
            runtime::symbols().iter().filter(|it| kinds.contains(&it.kind())).map(|it| it.name())
        };
        let location = match (own, best_spelling(label, exports()).and_then(runtime::find)) {
            (None, Some(symbol)) => symbol.into(),
            _ if !files.is_empty() => Location::Assembly(own.unwrap_or(&label.text).to_owned()),
            _ => return Err(label.unknown(what, exports())),
        };
        if !program.is_library(label.span) {
            self.checker
                .game
                .assembly_names
                .push(Name { text: location.label().to_owned(), ..*label });
        }
        Ok(location)
    }

    /// What an `asm var` or an `asm const` with this name stands for. With an `owner` it must be a
    /// field of the records, and without one it must not.
    pub(in crate::check::script) fn label_called(
        &mut self,
        name: &Name,
        owner: Option<&Actor>,
    ) -> Option<Parsed<Member>> {
        let label = self.checker.program.label_called(name)?;
        let location =
            self.location_of(&label.label, VARIABLE, &[Kind::Memory, Kind::Constant, Kind::Field]);
        let is_field = matches!(location, Ok(Location::Runtime(it)) if it.kind() == Kind::Field);
        (is_field == owner.is_some()).then(|| self.label(name, label, owner))
    }

    /// `outline.gap` and the like, unless the author has given the first name another meaning.
    pub(in crate::check::script) fn label_in_group(
        &mut self,
        group: &Expression,
        name: &Name,
    ) -> Option<Parsed<Member>> {
        let Term::Name(group) = &group.term else { return None };
        let is_in = |it: &&Label| it.group.as_ref().is_some_and(|it| it.is(&group.text));
        let labels: Vec<_> = self.checker.program.labels_at(group.span).filter(is_in).collect();
        let known = &self.checker.known;
        if labels.is_empty()
            || known.kinds.get(group).or(known.rooms.get(group)).is_some()
            || self.is_variable(group)
        {
            return None;
        }
        Some(match labels.iter().find(|it| it.name.is(&name.text)) {
            Some(label) => self.label(name, label, None),
            None => {
                let parts = labels.iter().map(|it| it.name.text.as_str());
                Err(name.unknown(&format!("part of {}", noun(group)), parts))
            }
        })
    }

    fn label(&mut self, name: &Name, label: &Label, owner: Option<&Actor>) -> Parsed<Member> {
        self.checker.refer(name, &label.name);
        let kinds: &[_] =
            if owner.is_some() { &[Kind::Field] } else { &[Kind::Memory, Kind::Constant] };
        let location = self.location_of(&label.label, VARIABLE, kinds)?;
        if let Location::Runtime(symbol) = location
            && symbol.kind() == Kind::Constant
        {
            return match runtime::value(symbol).filter(|_| label.is_constant) {
                Some(value) => Ok(Member::Fixed(Typed::Number(value.into()))),
                None => fail(
                    "this is no variable, and no plain number for an `asm const`",
                    label.label.span,
                ),
            };
        }
        let mut slot = Slot::global(location, self.checker.type_named(label.of_type.as_ref())?);
        if let Some(owner) = owner {
            match owner.kind() {
                None if !self.is_spawned(owner) => return Self::of_unknown_kind(name.span),
                Some(kind) if self.kind(kind).role == Role::Bullet => {
                    return fail("a bullet has no such field", name.span);
                }
                _ => slot = slot.of(owner.clone()),
            }
        } else if !label.is_constant {
            self.checker.known.outputs.insert(slot.location.clone());
        }
        Ok(match (label.length, label.is_constant) {
            (Some(length), is_constant) => Member::Array { first: slot, length, is_constant },
            (None, true) => Member::Fixed(Typed::read(slot)),
            (None, false) => Member::Variable(slot),
        })
    }
}
