//! Giving arguments to what is inlined.
//!
//! A procedure's are stored in variables first. A phrase's are checked once, where they are written,
//! and then stand wherever the body names them.

use std::rc::Rc;

use zxkit_source::{Diagnostic, Name, Parsed, Span};

use super::{noun, results};
use crate::check::declare::Member;
use crate::check::script::expression::limited;
use crate::check::script::lookup::is_reserved;
use crate::check::script::{Scope, Typed};
use crate::check::{already_meant, fail};
use crate::model::{Actor, BYTE, KindId, Place, Range, Slot, Statement, Stored, Type, Value};
use crate::syntax::expression::{Expression, Term};
use crate::syntax::procedure::{Parameter, Procedure, Takes};
use crate::syntax::statement::{Argument, Block};

pub struct Binding {
    pub name: Name,
    /// Where its argument is written, if it has one that is no block.
    pub span: Option<Span>,
    pub meaning: Meaning,
    /// How many parts it has, once the arguments in it are written out too.
    pub terms: usize,
}

pub enum Meaning {
    Absent,
    Value(Typed),
    List(Vec<Typed>),
    Kind(KindId),
    /// It is checked at each use, for whoever is running.
    Condition(Expression),
    Block(Rc<Block>),
    /// It is among the locals.
    Variable,
}

type Locals = Vec<(Name, Member)>;

impl Scope<'_, '_> {
    /// `lasts` is whether the body may go on in a later turn.
    pub(super) fn bind(
        &mut self,
        procedure: &Procedure,
        arguments: Vec<Argument>,
        lasts: bool,
    ) -> Parsed<(Vec<Binding>, Locals)> {
        self.checker.names("parameter", procedure.parameters.iter().map(|it| &it.name));
        let (mut bindings, mut locals) = (Vec::new(), Vec::new());
        for (parameter, argument) in procedure.parameters.iter().zip(arguments) {
            let (name, terms) = (parameter.name.clone(), self.terms);
            if is_reserved(&name) && !name.is("x") && !name.is("y") {
                return Err(already_meant(&name));
            }
            let (span, meaning) = match argument {
                Argument::Absent => (None, self.default_of(parameter)?),
                Argument::Block(block) => (None, Meaning::Block(block)),
                Argument::List(items) => {
                    let values = items.iter().map(|it| self.argument(parameter, it));
                    (Some(items[0].span), Meaning::List(values.collect::<Parsed<_>>()?))
                }
                Argument::Value(written) => {
                    let local = self.variable_for(procedure, parameter, &written, lasts)?;
                    let meaning = match local {
                        Some(_) => Meaning::Variable,
                        None => match self.meaning(parameter, &written)? {
                            // The body may spawn something else.
                            Meaning::Value(value)
                                if names_spawned(&written)
                                    && procedure.gives.is_none()
                                    && !procedure.is_routine() =>
                            {
                                Meaning::Value(self.stash(value, lasts)?)
                            }
                            meaning => meaning,
                        },
                    };
                    locals.extend(local.map(|it| (name.clone(), it)));
                    (Some(written.span), meaning)
                }
            };
            bindings.push(Binding { name, span, meaning, terms: self.terms - terms });
        }
        Ok((bindings, locals))
    }

    fn default_of(&mut self, parameter: &Parameter) -> Parsed<Meaning> {
        let Some(written) = &parameter.default else { return Ok(Meaning::Absent) };
        let mut scope = Scope::new(self.checker, None, written.span);
        scope.constant(written).and_then(|_| scope.meaning(parameter, written))
    }

    fn meaning(&mut self, parameter: &Parameter, written: &Expression) -> Parsed<Meaning> {
        Ok(match (&parameter.takes, &written.term) {
            (Takes::Condition, _) => Meaning::Condition(written.clone()),
            (Takes::Kind, Term::Name(name)) => Meaning::Kind(self.actor_kind(name)?),
            (Takes::Kind, _) => return fail("this should be an actor's name", written.span),
            _ => Meaning::Value(self.argument(parameter, written)?),
        })
    }

    /// The local that stands for an argument, if one does.
    fn variable_for(
        &mut self,
        procedure: &Procedure,
        parameter: &Parameter,
        written: &Expression,
        lasts: bool,
    ) -> Parsed<Option<Member>> {
        let slot = match &parameter.takes {
            Takes::Variable => self.variable_argument(written, lasts)?,
            _ if parameter.is_once => return self.once(parameter, written, lasts).map(Some),
            Takes::Value(of_type) if !procedure.passes_by_name() => {
                let of_type = self.type_named(of_type.as_ref())?;
                let slot = self.local_slot(&parameter.name.text, of_type, lasts)?;
                self.assign(slot.clone(), written).map(|()| slot)?
            }
            _ => return Ok(None),
        };
        Ok(Some(Member::Variable(slot)))
    }

    /// A constant takes no variable. A place that cannot be nobody's is kept as its two coordinates,
    /// which may be off the screen.
    fn once(&mut self, parameter: &Parameter, written: &Expression, lasts: bool) -> Parsed<Member> {
        Ok(match self.argument(parameter, written)? {
            constant if constant.is_constant() => Member::Fixed(constant),
            Typed::Place(place) if place.may_be_nobodys() => {
                let slot = self.local_slot(&parameter.name.text, Type::Place, lasts)?;
                self.store_result(&slot, Typed::Place(place))?;
                Member::Fixed(results::read_after(Vec::new(), slot))
            }
            Typed::Place(place) => {
                let [x, y] = self.coordinates(place)?;
                let at = [self.stash_number(x, lasts)?, self.stash_number(y, lasts)?];
                Member::Fixed(Typed::Place(Place::Point(at.into())))
            }
            value => {
                let slot = self.local_slot(&parameter.name.text, value.smallest_type(), lasts)?;
                self.add(Statement::Assign(slot.clone(), value.stored()))?;
                Member::Variable(slot)
            }
        })
    }

    pub(super) fn stash_number(&mut self, value: Value, lasts: bool) -> Parsed<Value> {
        self.stash(Typed::Number(value), lasts)?.number(self.span)
    }

    /// Whose it is, and which element, are settled once.
    fn variable_argument(&mut self, written: &Expression, lasts: bool) -> Parsed<Slot> {
        let Member::Variable(mut slot) = self.reference(written)? else {
            return fail("this should be a variable", written.span);
        };
        if let Some(owner) = slot.owner.as_mut().filter(|it| !matches!(***it, Actor::Me(_))) {
            if owner.kind().is_none() {
                return Self::of_unknown_kind(written.span);
            } else if let Typed::Actor(it) = self.stash(Typed::Actor((**owner).clone()), lasts)? {
                **owner = it;
            }
        }
        if let Some((nth, _)) = &mut slot.index {
            **nth = self.stash_number((**nth).clone(), lasts)?;
        }
        Ok(slot)
    }

    fn argument(&mut self, parameter: &Parameter, written: &Expression) -> Parsed<Typed> {
        let limits = match &parameter.takes {
            Takes::Range(limits) => limits.clone(),
            Takes::Value(of_type) => match self.type_named(of_type.as_ref())? {
                Type::BYTE => BYTE,
                of_type => return self.value_of_type(written, of_type),
            },
            _ => unreachable!("the others are no values"),
        };
        let value = self.value(written)?;
        if value.constant().is_some_and(|it| !limits.contains(&it)) {
            let (name, least, most) = (noun(&parameter.name), limits.start(), limits.end());
            let usual = format!("{name} is from {least} to {most}");
            let error =
                Diagnostic::error(parameter.refusal.clone().unwrap_or(usual)).at(written.span);
            let is_untyped = matches!(parameter.takes, Takes::Value(None))
                && !self.checker.program.is_library(parameter.name.span);
            return Err(if is_untyped {
                error.hint("declare the parameter with `: number`")
            } else {
                error
            });
        }
        Ok(clamped(value, limits))
    }

    /// What a variable of this type would hold, with no variable.
    pub(super) fn value_of_type(&mut self, written: &Expression, of_type: Type) -> Parsed<Typed> {
        if let Type::Byte(..) | Type::Number = of_type {
            return self.value(written).map(|value| clamped(value, of_type.range()));
        }
        Ok(match self.stored(written, of_type)? {
            Stored::Value(parts) => Typed::Fraction(parts.into()),
            Stored::Total(total) => Typed::Total(total),
            Stored::Place(place) => Typed::Place(place),
            Stored::Actor(actor) => Typed::Actor(actor),
        })
    }
}

fn names_spawned(written: &Expression) -> bool {
    written.names().into_iter().any(|name| name.is("spawned"))
}

fn clamped(value: Value, limits: Range) -> Typed {
    Typed::Number(limited(value, *limits.start(), *limits.end()))
}
