//! Procedures that are subroutines. Each is checked when it is first called, which is how recursion
//! is found.

use std::collections::BTreeSet;

use zxkit_source::{Name, Parsed, Span};

use super::{FUNCTIONS, Returns, own_words};
use crate::check::declare::Member;
use crate::check::script::scope::Instant;
use crate::check::script::{Scope, Typed};
use crate::check::{Checker, already_meant, fail, fail_with_hint};
use crate::effects::{Effects, MAX_CALL_DEPTH};
use crate::model::{self, KindId, Procedure, Slot, Statement};
use crate::syntax::expression::Expression;
use crate::syntax::procedure::{self as written, Takes};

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
    /// What runs as its caller can be checked only where it is used.
    pub(in crate::check) fn uncalled_procedures(&mut self) {
        let kinds = (0..self.game.kinds.len()).filter(|&id| self.unmet_need(id).is_none());
        for owner in kinds.map(Some).chain([None]).collect::<Vec<_>>() {
            let lists: Vec<_> = match owner {
                Some(kind) => {
                    self.known.kind_info[kind].lineage.iter().map(|it| &it.procedures).collect()
                }
                None => vec![&self.program.own.procedures],
            };
            for list in &lists {
                self.names("procedure", list.iter().map(|it| &it.name));
            }
            let callees = self.callees(owner);
            for written in lists.into_iter().rev().flatten() {
                if !self.takes_statement(written.name.span) {
                    return;
                }
                let name = &written.name;
                let is_taken = match written.is_phrase {
                    true => FUNCTIONS.iter().any(|it| name.is(it.0)),
                    false => own_words().any(|word| name.is(word)),
                };
                if is_taken {
                    self.note(already_meant(name));
                }
                if !callees.is_inlined(written) && (owner.is_some() || !written.as_me) {
                    let signature = self.signature(owner, written, name.span);
                    self.report(signature);
                }
            }
        }
        self.warn_of_unchecked_bodies();
    }

    /// A file that has no actor and no room is taken for a library, which need not all be used.
    fn warn_of_unchecked_bodies(&mut self) {
        let program = self.program;
        let names =
            program.actors.iter().map(|it| &it.name).chain(program.rooms.iter().map(|it| &it.name));
        let files: BTreeSet<_> = names.map(|it| it.span.file()).collect();
        let kinds = (0..self.game.kinds.len()).filter(|&id| self.unmet_need(id).is_none());
        let own = kinds
            .filter_map(|id| self.known.kind_info[id].lineage.last())
            .flat_map(|it| &it.procedures);
        let all = own.chain(&program.own.procedures).chain(&program.own.phrases);
        let unchecked = all.map(|it| &it.name).filter(|name| {
            files.contains(&name.span.file()) && !self.known.checked_bodies.contains(&name.span)
        });
        for name in unchecked.collect::<Vec<_>>() {
            self.warn("this is never used, so it has not been checked", name.span);
        }
    }

    fn signature(
        &mut self,
        owner: Option<KindId>,
        written: &written::Procedure,
        span: Span,
    ) -> Parsed<Signature> {
        let key = (owner, written.name.key());
        match self.known.procedures.get(&key) {
            Some(ProcedureStatus::Checked(signature)) => return signature.clone(),
            Some(ProcedureStatus::BeingChecked) => return would_call_itself(&written.name, span),
            None => _ = self.known.procedures.insert(key.clone(), ProcedureStatus::BeingChecked),
        }
        let signature =
            self.nested(span, |it| Scope::new(it, owner, written.name.span).subroutine(written));
        self.known.procedures.insert(key, ProcedureStatus::Checked(signature.clone()));
        signature
    }
}

pub(super) fn would_call_itself<T>(name: &Name, span: Span) -> Parsed<T> {
    fail_with_hint(format!("`{}` would call itself", name.text), span, "use a loop instead")
}

pub(super) fn refuse_long_chain(depth: usize, span: Span) -> Parsed<()> {
    if depth > MAX_CALL_DEPTH {
        return fail(format!("this starts a chain of more than {MAX_CALL_DEPTH} calls"), span);
    }
    Ok(())
}

impl<'p> Scope<'_, 'p> {
    fn subroutine(&mut self, written: &written::Procedure) -> Parsed<Signature> {
        self.checker.known.checked_bodies.insert(written.name.span);
        self.checker.names("parameter", written.parameters.iter().map(|it| &it.name));
        let mut parameters = Vec::new();
        for parameter in &written.parameters {
            let (name, Takes::Value(of_type)) = (&parameter.name, &parameter.takes) else {
                unreachable!("one that takes anything else is inlined")
            };
            let slot = self.hidden(&name.text, self.type_named(of_type.as_ref())?, false)?;
            // A procedure of the game's has no `x` of its own for a parameter to hide.
            if self.context.me.is_some() || !(name.is("x") || name.is("y")) {
                self.refuse_reserved(name)?;
            }
            self.locals.push((name.clone(), Member::Variable(slot.clone())));
            parameters.push(slot);
        }
        let result = self.result_slot(written)?;
        self.context.instant = Some(Instant::In("a procedure"));
        self.context.returns = Some(Returns { result: result.clone(), exit: None });
        let body = self.apart(|scope| {
            scope.statements(&written.body)?;
            result.iter().try_for_each(|result| scope.clear_result(result))
        });
        if result.is_some() && self.may_end_turn {
            return fail("a procedure that gives a value cannot `goto` or `remove`", self.span);
        }
        let has = |test: fn(&Statement) -> bool| model::any(&body, &test);
        if result.is_some()
            && has(|it| matches!(it, Statement::Routine(_)))
            && !has(|it| matches!(it, Statement::Return))
        {
            let hint = "declare one that is only the routine, and `return` what that gives";
            return fail_with_hint("this procedure never gives a value", self.span, hint);
        }
        let (me, may_end_turn) = (self.context.me, self.may_end_turn);
        let owner = me.map_or(String::new(), |me| format!("{}.", self.kind(me).name));
        let label = format!("procedure.{owner}{}", written.name.text);
        let procedures = &mut self.checker.game.procedures;
        let may_move = model::any(&body, &|statement| match *statement {
            Statement::Call(id) => procedures[id].may_move,
            ref other => other.effects().contains(Effects::MOVES),
        });
        let passed = parameters.iter().chain(&result).cloned().collect();
        procedures.push(Procedure {
            label,
            me,
            body,
            passed,
            may_end_turn,
            may_move,
            is_called: false,
        });
        Ok(Signature { id: procedures.len() - 1, parameters, result, depth: self.call_depth + 1 })
    }

    /// Gives where the result is, if there is one.
    pub(super) fn call_subroutine(
        &mut self,
        written: &'p written::Procedure,
        arguments: &[Expression],
        span: Span,
    ) -> Parsed<Option<Slot>> {
        let is_own = self.callees().own().iter().any(|&it| std::ptr::eq(it, written));
        let owner = self.context.me.filter(|_| is_own || written.as_me);
        if written.as_me && owner.is_none() {
            let message =
                format!("`{}` runs as its caller, and there is none here", written.name.text);
            return fail_with_hint(message, span, "put it in an actor, or in `tell Name { ... }`");
        }
        let first_problem = self.checker.problems.len();
        let signature = self.checker.signature(owner, written, span);
        if written.as_me {
            self.checker.show_use(first_problem, written, span);
        }
        let Signature { id, parameters, result, depth } = signature?;
        refuse_long_chain(depth, span)?;
        self.call_depth = self.call_depth.max(depth);
        // Nothing can wait in the middle of an expression, where a result is wanted.
        let may_wait = result.is_none() && self.context.plays && self.context.instant.is_none();
        if may_wait && self.checker.game.procedures[id].may_move {
            self.add(Statement::AwaitMove)?;
        }
        self.pass_values(parameters, arguments)?;
        let procedure = &mut self.checker.game.procedures[id];
        procedure.is_called = true;
        self.may_end_turn |= procedure.may_end_turn && self.context.outers.is_empty();
        self.add(Statement::Call(id)).map(|()| result)
    }

    /// An argument may call the same procedure, so then all wait elsewhere until the last is known.
    fn pass_values(&mut self, parameters: Vec<Slot>, arguments: &[Expression]) -> Parsed<()> {
        let calls = arguments.iter().skip(1).any(|it| self.may_call(it));
        let mut waiting = Vec::new();
        for (parameter, argument) in parameters.into_iter().zip(arguments) {
            let slot = match calls {
                true => self.hidden("argument", parameter.of_type, false)?,
                false => parameter.clone(),
            };
            self.assign(slot.clone(), argument)?;
            waiting.extend(calls.then(|| Statement::Assign(parameter, Typed::read(slot).stored())));
        }
        waiting.into_iter().try_for_each(|copy| self.add(copy))
    }
}
