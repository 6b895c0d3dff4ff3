//! Variables, constants and tables.

use std::collections::HashMap;

use zxkit_source::{Name, Parsed, Span};

use crate::check::script::{Scope, Typed};
use crate::check::{Checker, fail, fail_with_hint};
use crate::model::{Global, KindId, Life, Slot, Type};
use crate::syntax::expression::Expression;
use crate::syntax::variable::{TypeName, Variable};

/// With its other fields, a record must be within reach of an index register.
const MOST_BYTES_OF_AN_ACTOR: usize = 48;
const LONGEST_ARRAY: i32 = 4096;
/// All of a Spectrum's memory.
const MOST_KILOBYTES: usize = 48;

/// What a declared name stands for.
#[derive(Clone)]
pub enum Member {
    /// A constant, or a loop's counter.
    Fixed(Typed),
    Variable(Slot),
    Array {
        first: Slot,
        length: usize,
        is_constant: bool,
    },
}

/// The game's names are declared when they are first needed, so their order does not matter.
pub enum GlobalName<'p> {
    Waiting(&'p Variable),
    BeingDeclared,
    Declared(Parsed<Member>),
}

impl<'p> Checker<'p> {
    pub(in crate::check) fn declare_variables(&mut self) {
        let program = self.program;
        let of_heading = program.headings.iter().take(1).flat_map(|it| &it.body.variables);
        let globals: Vec<_> = program.variables.iter().chain(of_heading).collect();
        self.names("variable", globals.iter().map(|it| &it.name));
        for &variable in &globals {
            self.known.globals.insert(variable.name.key(), GlobalName::Waiting(variable));
        }
        for variable in globals {
            let declared = self.global(&variable.name).transpose();
            self.report(declared);
        }
        (0..self.game.kinds.len()).for_each(|kind| self.declare_needs(kind));
        let director = self.game.director;
        for kind in (0..self.game.kinds.len()).filter(|&kind| Some(kind) != director) {
            self.declare_members(kind);
        }
    }

    pub(in crate::check) fn global(&mut self, name: &Name) -> Option<Parsed<Member>> {
        let entry = self.known.globals.get_mut(&name.key())?;
        let member = match std::mem::replace(entry, GlobalName::BeingDeclared) {
            GlobalName::Declared(member) => member,
            GlobalName::BeingDeclared => {
                return Some(fail(format!("`{}` depends on itself", name.text), name.span));
            }
            GlobalName::Waiting(variable) => self.nested(name.span, |checker| {
                let label = format!("var.{}", variable.name.text);
                Scope::new(checker, None, name.span).declare(variable, label, None)
            }),
        };
        self.known.globals.insert(name.key(), GlobalName::Declared(member.clone()));
        Some(member)
    }

    /// An inherited variable keeps its place in the record, even if it is given another value.
    fn declare_members(&mut self, kind: KindId) {
        let (mut names, mut variables) = (self.names("variable", []), Vec::<&Variable>::new());
        let mut given = HashMap::new();
        for body in self.known.drafts[kind].lineage.clone() {
            for (name, value) in &body.given {
                let needs =
                    self.known.drafts[kind].needs.iter().map(|need| need.name.text.as_str());
                if names.get(name).is_some() {
                    given.insert(name.key(), std::slice::from_ref(value));
                } else if !needs.clone().any(|need| name.is(need)) {
                    self.note(name.unknown("parameter", names.texts().chain(needs)));
                }
            }
            self.names("variable", body.variables.iter().map(|it| &it.name));
            for variable in &body.variables {
                given.remove(&variable.name.key());
                match variables.get_mut(names.include(&variable.name)) {
                    None => variables.push(variable),
                    Some(inherited) if self.is_same_shape(inherited, variable) => {
                        *inherited = variable
                    }
                    Some(_) => self.error(
                        "this has another type or length in the actor that it comes from",
                        variable.name.span,
                    ),
                }
            }
        }
        for variable in variables {
            if !self.takes_statement(variable.name.span) {
                return;
            }
            let label = format!("var.{}.{}", self.game.kinds[kind].name, variable.name.text);
            let member = match self.game.kinds[kind].is_bullet() && !variable.is_constant {
                true => fail("a bullet has no variables", variable.name.span),
                false => Scope::new(self, Some(kind), variable.name.span).declare_as(
                    variable,
                    given.get(&variable.name.key()).unwrap_or(&&variable.initial[..]),
                    label,
                    Some(kind),
                ),
            };
            let stand_in = Member::Variable(Slot::global("", Type::BYTE));
            let member = self.report(member).unwrap_or(stand_in);
            self.known.drafts[kind].members.insert(variable.name.key(), member);
        }
    }

    fn is_same_shape(&self, one: &Variable, other: &Variable) -> bool {
        let shape = |it: &Variable| {
            let length = it.length.as_ref().map(|length| self.sources.slice(length.span));
            let values = if length.is_none() { it.initial.len().max(1) } else { 0 };
            (self.type_named(it.of_type.as_ref()).ok(), length, values)
        };
        one.is_constant == other.is_constant && (one.is_constant || shape(one) == shape(other))
    }

    pub(in crate::check) fn type_named(&self, written: Option<&TypeName>) -> Parsed<Type> {
        const TYPES: [(&str, Type); 5] = [
            ("byte", Type::BYTE),
            ("number", Type::Number),
            ("fraction", Type::Fraction),
            ("place", Type::Place),
            ("actor", Type::Actor(None)),
        ];
        let name = match written {
            None => return Ok(Type::BYTE),
            Some(TypeName::Digits(digits)) => return Ok(Type::Digits(*digits)),
            Some(TypeName::Named(name)) => name,
        };
        let own = TYPES.iter().find(|(word, _)| name.is(word)).map(|it| it.1);
        let kind = self.known.kinds.get(name).map(|kind| Type::Actor(Some(kind)));
        let words = TYPES.iter().map(|it| it.0).chain(["digits"]).chain(self.known.kinds.texts());
        own.or(kind).ok_or_else(|| name.unknown("type", words))
    }

    /// Finds room for a variable in a kind's record, or else among the game's.
    pub(in crate::check) fn allocate(
        &mut self,
        slot: &Slot,
        initial: Vec<u8>,
        home: Result<KindId, Life>,
        span: Span,
    ) -> Parsed<()> {
        match home {
            Ok(kind) => {
                let (kind, most) = (&mut self.game.kinds[kind], MOST_BYTES_OF_AN_ACTOR);
                if kind.variable_bytes() + initial.len() > most {
                    return fail_with_hint(
                        format!("this takes the variables and timers here past {most} bytes"),
                        span,
                        "declare large ones outside, for the whole game",
                    );
                }
                kind.variables.push((slot.clone(), initial));
            }
            Err(life) => {
                self.known.variable_bytes += initial.len();
                if self.known.variable_bytes > MOST_KILOBYTES << 10 {
                    return fail(
                        format!(
                            "this takes the game's variables and tables past {MOST_KILOBYTES} KB"
                        ),
                        span,
                    );
                }
                self.game.globals.push(Global { label: slot.label.clone(), initial, life });
            }
        }
        Ok(())
    }
}

impl Scope<'_, '_> {
    /// A need that is not met could be any actor.
    pub(in crate::check) fn type_named(&self, written: Option<&TypeName>) -> Parsed<Type> {
        match written {
            Some(TypeName::Named(name)) if let Some(need) = self.need_called(name) => {
                Ok(Type::Actor(need.kind))
            }
            _ => self.checker.type_named(written),
        }
    }

    pub(in crate::check) fn declare(
        &mut self,
        written: &Variable,
        label: String,
        owner: Option<KindId>,
    ) -> Parsed<Member> {
        self.declare_as(written, &written.initial, label, owner)
    }

    /// The same, with these values in place of those that are written beside it.
    fn declare_as(
        &mut self,
        written: &Variable,
        values: &[Expression],
        label: String,
        owner: Option<KindId>,
    ) -> Parsed<Member> {
        let span = written.name.span;
        self.refuse_reserved(&written.name)?;
        let length = self.length(written)?;
        if let (true, None, [value]) = (written.is_constant, length, values) {
            let of_type = self.type_named(written.of_type.as_ref())?;
            if written.of_type.is_some() {
                self.constant_bytes(value, &Slot::global(label, of_type))?;
            }
            return Ok(Member::Fixed(match self.constant(value)? {
                whole if of_type == Type::Fraction => Typed::Fraction(whole.fraction(value.span)?),
                other => other,
            }));
        }
        let of_type = self.type_named(written.of_type.as_ref())?;
        let (slot, mut initial) = (Slot::global(label, of_type), Vec::new());
        for value in values {
            initial.extend(self.constant_bytes(value, &slot)?);
        }
        let bytes = of_type.bytes() * length.unwrap_or(1);
        initial = match values.len() {
            1 => initial.repeat(length.unwrap_or(1)),
            0 => vec![0; bytes],
            _ if initial.len() == bytes => initial,
            given => {
                return fail(
                    format!(
                        "this array has {} elements, but {given} values",
                        bytes / of_type.bytes()
                    ),
                    span,
                );
            }
        };
        let home = match (owner, written.is_kept) {
            _ if written.is_constant => Err(Life::Program),
            (Some(_), true) => return fail("only the game's own variables can be `kept`", span),
            (Some(kind), false) => Ok(kind),
            (None, true) => Err(Life::Program),
            (None, false) => Err(Life::Game),
        };
        self.checker.allocate(&slot, initial, home, span)?;
        if !written.is_constant && slot.label.starts_with("var.") {
            let (name, label) = (written.name.text.clone(), slot.label.clone());
            let variable = crate::model::Variable { name, owner, label, of_type, length };
            self.checker.game.variables.push(variable);
        }
        let slot = home.map_or(slot.clone(), |kind| slot.of(crate::model::Actor::Me(kind)));
        Ok(match length {
            Some(length) => Member::Array { first: slot, length, is_constant: written.is_constant },
            None => Member::Variable(slot),
        })
    }

    fn length(&mut self, written: &Variable) -> Parsed<Option<usize>> {
        let (length, span) = match &written.length {
            Some(length) => (self.value(length)?.constant(), length.span),
            None if written.initial.len() > 1 => {
                (Some(written.initial.len() as i32), written.name.span)
            }
            None => return Ok(None),
        };
        match length {
            Some(length @ 1..=LONGEST_ARRAY) => Ok(Some(length as usize)),
            _ => fail(format!("an array's length is a constant from 1 to {LONGEST_ARRAY}"), span),
        }
    }
}
