//! Procedures. Each is checked when it is first called, which is how recursion is found.

use std::sync::Arc;

use zxkit_source::{Name, Parsed, Span};

use super::functions::FUNCTIONS;
use super::{Scope, Typed};
use crate::check::declare::Member;
use crate::check::{Checker, already_meant, fail, fail_with_hint};
use crate::effects::Effects;
use crate::model::{
    self, Actor, KindId, Place, Procedure, Slot, Statement, Stored, Term as Addend, Type, Value,
};
use crate::syntax::expression::{Expression, Term};
use crate::syntax::{body, statement};

const MAX_CALL_DEPTH: usize = 20;

#[derive(Clone)]
pub enum ProcedureStatus {
    BeingChecked,
    Checked(Parsed<Signature>),
}

#[derive(Clone)]
pub struct Signature {
    id: usize,
    parameters: Vec<Slot>,
    result: Option<Slot>,
    /// The longest chain of calls that starts with it.
    depth: usize,
}

impl<'p> Checker<'p> {
    pub(in crate::check) fn uncalled_procedures(&mut self) {
        let owners = (0..self.game.kinds.len())
            .filter(|&id| self.unmet_need(id).is_none())
            .map(Some)
            .chain([None])
            .collect::<Vec<_>>();
        for owner in owners {
            let lists: Vec<_> = match owner {
                Some(kind) => {
                    self.known.kind_info[kind].lineage.iter().map(|it| &it.procedures).collect()
                }
                None => vec![&self.program.procedures],
            };
            for list in lists {
                self.names("procedure", list.iter().map(|it| &it.name));
            }
            for written in self.procedures_of(owner) {
                if !self.takes_statement(written.name.span) {
                    return;
                }
                let name = &written.name;
                if own_words().any(|word| name.is(word)) {
                    self.note(already_meant(name));
                }
                let signature = self.signature(owner, written, name.span);
                self.report(signature);
            }
        }
    }

    /// A kind's own come before those that it inherits.
    fn procedures_of(&self, owner: Option<KindId>) -> Vec<&'p body::Procedure> {
        match owner {
            Some(kind) => self.known.kind_info[kind]
                .lineage
                .iter()
                .rev()
                .flat_map(|it| &it.procedures)
                .collect(),
            None => self.program.procedures.iter().collect(),
        }
    }

    fn signature(
        &mut self,
        owner: Option<KindId>,
        written: &body::Procedure,
        span: Span,
    ) -> Parsed<Signature> {
        let key = (owner, written.name.key());
        match self.known.procedures.get(&key) {
            Some(ProcedureStatus::Checked(signature)) => return signature.clone(),
            Some(ProcedureStatus::BeingChecked) => {
                let message = format!("`{}` would call itself", written.name.text);
                return fail_with_hint(message, span, "use a loop instead");
            }
            None => _ = self.known.procedures.insert(key.clone(), ProcedureStatus::BeingChecked),
        }
        let signature =
            self.nested(span, |it| Scope::new(it, owner, written.name.span).procedure(written));
        self.known.procedures.insert(key, ProcedureStatus::Checked(signature.clone()));
        signature
    }
}

impl<'p> Scope<'_, 'p> {
    /// Each with the kind that it belongs to, the nearest first.
    fn visible_procedures(&self) -> impl Iterator<Item = (Option<KindId>, &'p body::Procedure)> {
        let owners = self.context.me.map(Some).into_iter().chain([None]);
        owners.flat_map(|owner| {
            self.checker.procedures_of(owner).into_iter().map(move |it| (owner, it))
        })
    }

    pub(super) fn procedure_called(
        &self,
        name: &Name,
    ) -> Option<(Option<KindId>, &'p body::Procedure)> {
        self.visible_procedures().find(|(_, it)| name.is(&it.name.text))
    }

    fn procedure(&mut self, written: &body::Procedure) -> Parsed<Signature> {
        self.checker.names("parameter", written.parameters.iter().map(|it| &it.0));
        let mut parameters = Vec::new();
        for (name, of_type) in &written.parameters {
            let slot = self.hidden(&name.text, self.type_named(of_type.as_ref())?, false)?;
            // A procedure of the game's has no `x` of its own for a parameter to hide.
            if self.context.me.is_some() || !(name.is("x") || name.is("y")) {
                self.refuse_reserved(name)?;
            }
            self.locals.push((name.clone(), Member::Variable(slot.clone())));
            parameters.push(slot);
        }
        let result = match written.gives.as_ref().map(|it| self.type_named(Some(it))).transpose()? {
            None => None,
            Some(of_type @ (Type::Byte(..) | Type::Number | Type::Fraction)) => {
                Some(self.hidden("result", of_type, false)?)
            }
            Some(_) => {
                return fail("a procedure gives a `byte`, a `number` or a `fraction`", self.span);
            }
        };
        self.context.instant = Some("a procedure");
        self.context.returns = Some(result.clone());
        let body = self.apart(|scope| {
            scope.statements(&written.body)?;
            result.iter().try_for_each(|result| scope.set(result, 0))
        });
        if result.is_some() && self.may_end_turn {
            return fail("a procedure that gives a value cannot `goto` or `remove`", self.span);
        }
        let (me, may_end_turn) = (self.context.me, self.may_end_turn);
        let owner = me.map_or(String::new(), |me| format!("{}.", self.kind(me).name));
        let label = format!("procedure.{owner}{}", written.name.text);
        let procedures = &mut self.checker.game.procedures;
        let may_move = model::any(&body, &|statement| match *statement {
            Statement::Call(id) => procedures[id].may_move,
            ref other => other.effects().contains(Effects::MOVES),
        });
        procedures.push(Procedure { label, me, body, may_end_turn, may_move, is_called: false });
        Ok(Signature { id: procedures.len() - 1, parameters, result, depth: self.call_depth + 1 })
    }

    pub(super) fn call_statement(&mut self, written: &Expression) -> Parsed<()> {
        match &written.term {
            Term::Name(name) => self.call(name, &[], "statement", written.span).map(drop),
            Term::Call(name, _) if FUNCTIONS.iter().any(|it| name.is(it.0)) => {
                fail_with_hint("this does nothing", written.span, "store or test what it gives")
            }
            Term::Call(name, arguments) => {
                self.call(name, arguments, "procedure", written.span).map(drop)
            }
            _ => fail_with_hint("this does nothing", written.span, "to change it, add `= ...`"),
        }
    }

    pub(super) fn call_for_value(
        &mut self,
        name: &Name,
        arguments: &[Expression],
        span: Span,
    ) -> Parsed<Typed> {
        let made = std::mem::take(&mut self.made);
        let result = self.call(name, arguments, "function", span);
        let call = Arc::new(std::mem::replace(&mut self.made, made));
        let Some(result) = result? else {
            return fail_with_hint(
                format!("`{}` gives no value", name.text),
                span,
                "declare it with `: number`",
            );
        };
        let value = Value::After(call, result.read().into());
        Ok(if result.of_type == Type::Fraction {
            Typed::Fraction(value.into())
        } else {
            Typed::Number(value)
        })
    }

    /// Gives where the result is, if there is one.
    fn call(
        &mut self,
        name: &Name,
        arguments: &[Expression],
        what: &str,
        span: Span,
    ) -> Parsed<Option<Slot>> {
        let Some((owner, written)) = self.procedure_called(name) else {
            let mut known: Vec<&str> = own_words().collect();
            known.extend(self.visible_procedures().map(|(_, it)| it.name.text.as_str()));
            return Err(crate::habits::unknown(name, what, known));
        };
        self.checker.refer(name, &written.name);
        let Signature { id, parameters, result, depth } =
            self.checker.signature(owner, written, span)?;
        if depth > MAX_CALL_DEPTH {
            return fail(format!("this starts a chain of more than {MAX_CALL_DEPTH} calls"), span);
        }
        self.call_depth = self.call_depth.max(depth);
        if parameters.len() != arguments.len() {
            let (wanted, given) = (parameters.len(), arguments.len());
            let values = if wanted == 1 { "value" } else { "values" };
            return fail(format!("`{}` takes {wanted} {values}, not {given}", name.text), span);
        }
        // Nothing can wait in the middle of an expression, where a result is wanted.
        let may_wait = result.is_none() && self.context.plays && self.context.instant.is_none();
        if may_wait && self.checker.game.procedures[id].may_move {
            self.add(Statement::AwaitMove)?;
        }
        // An argument may call the same procedure, so all but the last wait elsewhere.
        let calls = arguments.iter().skip(1).any(Expression::has_call);
        let mut waiting = Vec::new();
        for (parameter, argument) in parameters.into_iter().zip(arguments) {
            let slot = if calls {
                self.hidden("argument", parameter.of_type, false)?
            } else {
                parameter.clone()
            };
            self.assign(slot.clone(), argument)?;
            waiting.extend(calls.then(|| Statement::Assign(parameter, copy_of(slot))));
        }
        waiting.into_iter().try_for_each(|copy| self.add(copy))?;
        let procedure = &mut self.checker.game.procedures[id];
        procedure.is_called = true;
        self.may_end_turn |= procedure.may_end_turn && self.context.outers.is_empty();
        self.add(Statement::Call(id)).map(|()| result)
    }
}

fn own_words() -> impl Iterator<Item = &'static str> {
    FUNCTIONS.iter().map(|it| it.0).chain(statement::keywords()).chain(body::keywords())
}

fn copy_of(slot: Slot) -> Stored {
    match slot.of_type {
        Type::Digits(_) => Stored::Total(Addend::Digits(slot).into()),
        Type::Place => Stored::Place(Place::Read(slot)),
        Type::Actor(_) => Stored::Actor(Actor::Read(slot)),
        _ => Stored::Value(Value::Read(slot)),
    }
}
