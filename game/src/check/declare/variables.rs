//! Which variables and constants the game has, and which each kind has or inherits.

use std::collections::HashMap;

use zxkit_source::{Name, Parsed};

use crate::check::script::{Scope, Typed};
use crate::check::{Checker, fail};
use crate::model::{KindId, Slot, Type};
use crate::syntax::variable::Variable;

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
        self.known.global_names = self.names("variable", globals.iter().map(|it| &it.name));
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
        self.known.global_names.resolve(name);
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
        for body in self.known.kind_info[kind].lineage.clone() {
            for (name, value) in &body.given {
                let needs =
                    self.known.kind_info[kind].needs.iter().map(|need| need.name.text.as_str());
                if names.resolve(name).is_some() {
                    given.insert(name.key(), std::slice::from_ref(value));
                } else if !needs.clone().any(|need| name.is(need)) {
                    self.note(name.unknown("parameter", names.texts().chain(needs)));
                }
            }
            self.names("variable", body.variables.iter().map(|it| &it.name));
            for variable in &body.variables {
                given.remove(&variable.name.key());
                match variables.get_mut(names.declare(&variable.name)) {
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
        self.known.kind_info[kind].member_names = names;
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
            let stand_in = Member::Variable(Slot::global(String::new(), Type::BYTE));
            let member = self.report(member).unwrap_or(stand_in);
            self.known.kind_info[kind].members.insert(variable.name.key(), member);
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
}
