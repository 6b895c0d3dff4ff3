//! The arguments of what is inlined.
//!
//! A procedure's are stored in variables first. A phrase's are checked once, where they are written,
//! and then stand wherever the body names them.

use std::rc::Rc;

use zxkit_source::{Name, Parsed, Span};

use super::{Inlining, noun, results};
use crate::check::declare::Member;
use crate::check::script::expression::limited;
use crate::check::script::lookup::is_reserved;
use crate::check::script::{Scope, Typed};
use crate::check::{already_meant, fail, fail_with_hint};
use crate::model::{
    self, Actor, BYTE, Comparison, KindId, Place, Range, Slot, Statement, Stored, Type, Value,
};
use crate::syntax::expression::{Expression, Term};
use crate::syntax::procedure::{Parameter, Procedure, Takes};
use crate::syntax::statement::{Argument, Block};

/// How many parts of an argument count as one statement, each time that the body names it.
const TERMS_A_STATEMENT: usize = 8;

pub struct Binding {
    pub name: Name,
    /// Where its argument is written, if it has one that is no block.
    pub span: Option<Span>,
    pub meaning: Meaning,
    /// How many parts it has, once the arguments in it are written out too.
    terms: usize,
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

/// An argument that the body uses inside a `tell`, where `me` is another actor. It is worked out
/// before that.
pub struct Snapshot {
    /// How many `tell`s the argument was written in.
    tells: usize,
    /// The argument's place, and which of its list this is.
    key: (Span, usize),
    taking: model::Block,
    value: Typed,
}

type Locals = Vec<(Name, Member)>;

impl<'p> Scope<'_, 'p> {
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
                        None => self.meaning(parameter, &written)?,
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

    /// A constant takes no variable. A place is kept as its two coordinates, which for an actor
    /// may be off the screen.
    fn once(&mut self, parameter: &Parameter, written: &Expression, lasts: bool) -> Parsed<Member> {
        Ok(match self.argument(parameter, written)? {
            constant if constant.is_constant() => Member::Fixed(constant),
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

    fn stash_number(&mut self, value: Value, lasts: bool) -> Parsed<Value> {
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
            return fail(parameter.refusal.clone().unwrap_or(usual), written.span);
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

    /// The use that is being checked, and the index of its parameter with this name.
    fn binding(&self, name: &Name) -> Option<(Rc<Inlining<'p>>, usize)> {
        let inlining =
            self.context.inlining.clone().filter(|_| self.local_called(name).is_none())?;
        let index = inlining.bindings.iter().position(|it| name.is(&it.name.text))?;
        self.checker.refer(name, &inlining.bindings[index].name);
        Some((inlining, index))
    }

    pub(in crate::check::script) fn is_argument(&self, name: &Name) -> bool {
        self.binding(name).is_some()
    }

    /// Might working this out call a procedure? An argument may, though it looks like a name.
    pub(in crate::check::script) fn may_call(&self, written: &Expression) -> bool {
        written.has_call() || written.names().into_iter().any(|it| self.is_argument(it))
    }

    pub(super) fn block_called(&self, name: &Name) -> Option<Rc<Block>> {
        let (inlining, index) = self.binding(name)?;
        match &inlining.bindings[index].meaning {
            Meaning::Block(block) => Some(block.clone()),
            Meaning::Absent if inlining.procedure.has_block_called(name) => Some(Rc::default()),
            _ => None,
        }
    }

    pub(in crate::check) fn kind_argument(&self, name: &Name) -> Option<KindId> {
        let (inlining, index) = self.binding(name)?;
        if let Meaning::Kind(kind) = inlining.bindings[index].meaning { Some(kind) } else { None }
    }

    /// `given(ink)`, if that is a parameter.
    pub(in crate::check::script) fn is_given(&self, name: &Name) -> Option<bool> {
        let inlining = self.context.inlining.as_ref()?;
        let binding = inlining.bindings.iter().find(|it| name.is(&it.name.text))?;
        self.checker.refer(name, &binding.name);
        Some(binding.span.is_some() || matches!(binding.meaning, Meaning::Block(_)))
    }

    /// What a parameter stands for as a value. A kind is left to be looked up as any other is.
    pub(in crate::check::script) fn argument_called(
        &mut self,
        name: &Name,
    ) -> Option<Parsed<Typed>> {
        let (inlining, index) = self.binding(name)?;
        Some(match &inlining.bindings[index].meaning {
            Meaning::Kind(_) | Meaning::Variable => return None,
            Meaning::Value(value) => self.recall(&inlining, index, (0, value)),
            Meaning::Condition(written) => {
                let condition = self
                    .checker
                    .charge(1, self.span)
                    .and_then(|()| self.as_the_caller_wrote(|scope| scope.condition(written)));
                condition.map(Typed::Condition)
            }
            Meaning::List(_) => Self::whole_array(name.span),
            Meaning::Block(_) => fail("this is a block", name.span),
            Meaning::Absent => {
                let hint = format!("ask `given({})` first, or give it a default", name.text);
                fail_with_hint("this may be left out", name.span, hint)
            }
        })
    }

    pub(in crate::check::script) fn length_of_list(&self, written: &Expression) -> Option<usize> {
        let Term::Name(name) = &written.term else { return None };
        let (inlining, index) = self.binding(name)?;
        if let Meaning::List(items) = &inlining.bindings[index].meaning {
            Some(items.len())
        } else {
            None
        }
    }

    /// Each of the values, if this names a parameter that takes several.
    pub(in crate::check::script) fn list_called(
        &mut self,
        written: &Expression,
    ) -> Option<Parsed<Vec<Typed>>> {
        let Term::Name(name) = &written.term else { return None };
        let (inlining, index) = self.binding(name)?;
        match &inlining.bindings[index].meaning {
            Meaning::List(items) => {
                Some(items.iter().enumerate().map(|it| self.recall(&inlining, index, it)).collect())
            }
            _ => None,
        }
    }

    /// Only the one that is picked is worked out. An index outside the list means its nearer end.
    pub(in crate::check::script) fn pick(
        &mut self,
        mut items: Vec<Typed>,
        nth: Value,
    ) -> Parsed<Typed> {
        if let Some(nth) = nth.constant() {
            return Ok(items.swap_remove(nth.clamp(1, items.len() as i32) as usize - 1));
        }
        let types = items.iter().map(Typed::smallest_type);
        let of_type = types.reduce(|one, other| self.common_type(one, other)).expect("it has two");
        let result = self.hidden("picked", of_type, false)?;
        let (picking, outcome) = self.gathering(|scope| {
            let nth = match nth.is_pure() {
                true => nth,
                false => scope.stash_number(nth, false)?,
            };
            if items.iter().any(|it| matches!(it, Typed::Place(it) if it.may_be_nobodys())) {
                scope.clear_result(&result)?;
            }
            scope.pick_among(&result, &items, (&nth, 1))
        });
        outcome.map(|()| results::read_after(picking, result))
    }

    /// Halves the list, whose first item has the number `first`.
    fn pick_among(
        &mut self,
        result: &Slot,
        items: &[Typed],
        (nth, first): (&Value, usize),
    ) -> Parsed<()> {
        if let [only] = items {
            return self.add(Statement::Assign(result.clone(), only.clone().stored()));
        }
        let (early, late) = items.split_at(items.len() / 2);
        let middle = first + early.len();
        let then = self.apart(|scope| scope.pick_among(result, early, (nth, first)));
        let otherwise = self.apart(|scope| scope.pick_among(result, late, (nth, middle)));
        let condition = nth.clone().compared(Comparison::Less, middle as i32);
        self.add(Statement::If { condition, then, otherwise })
    }

    fn common_type(&self, one: Type, other: Type) -> Type {
        match (one, other) {
            _ if one == other => one,
            (Type::Actor(one), Type::Actor(other)) => {
                let game = &self.checker.game;
                let shared = |(one, other)| game.lineage(one).find(|&it| game.is_a(other, it));
                Type::Actor(one.zip(other).and_then(shared))
            }
            _ => Type::Number,
        }
    }

    /// A parameter's value, or the one with this index in its list, for use here.
    fn recall(
        &mut self,
        inlining: &Inlining,
        index: usize,
        (item, value): (usize, &Typed),
    ) -> Parsed<Typed> {
        let (binding, tells) = (&inlining.bindings[index], inlining.caller.tells);
        if item == 0 {
            self.terms += binding.terms;
            self.checker.charge(binding.terms / TERMS_A_STATEMENT, self.span)?;
        }
        let Some(span) = binding.span.filter(|_| self.context.tells > tells) else {
            return Ok(value.clone());
        };
        let key = (span, item);
        if let Some(known) = self.snapshots.iter().find(|it| it.tells == tells && it.key == key) {
            return Ok(known.value.clone());
        }
        let (taking, value) = self.gathering(|scope| scope.stash(value.clone(), false));
        value.inspect(|it| self.snapshots.push(Snapshot { tells, key, taking, value: it.clone() }))
    }

    /// What must run before the `tell` that has just been checked.
    pub(in crate::check::script) fn take_snapshots(&mut self) -> model::Block {
        let tells = self.context.tells;
        self.snapshots.extract_if(.., |it| it.tells == tells).flat_map(|it| it.taking).collect()
    }
}

fn clamped(value: Value, limits: Range) -> Typed {
    Typed::Number(limited(value, *limits.start(), *limits.end()))
}
