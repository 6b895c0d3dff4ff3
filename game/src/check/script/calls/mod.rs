//! Using a procedure, a phrase or a Z80 routine.
//!
//! Most procedures are subroutines. Phrases, and procedures that take time or a block, are inlined:
//! each use checks the body afresh, as the actor and the state that it stands in.

mod arguments;
mod binding;
mod blame;
mod inlining;
mod labels;
mod lists;
mod needs;
mod procedures;
mod results;
mod routines;

use std::rc::Rc;

use zxkit_source::{Name, Parsed, Span};

use super::functions::FUNCTIONS;
use super::{Scope, Typed};
use crate::check::{Checker, fail, fail_with_hint};
use crate::effects::Callees;
use crate::model::{KindId, Slot};
use crate::syntax::expression::{Expression, Term};
use crate::syntax::procedure::Procedure;
use crate::syntax::statement::{Argument, Block, Statement, Use};
use crate::syntax::{body, statement};
pub use arguments::Snapshot;
use inlining::Written;
pub use inlining::{Inlining, Site};
pub use procedures::ProcedureStatus;
pub use results::Returns;

impl<'p> Checker<'p> {
    pub(in crate::check) fn callees(&self, me: Option<KindId>) -> Rc<Callees<'p>> {
        let of_kind = |kind: KindId| self.known.kind_info[kind].lineage.iter().rev();
        let own = me.into_iter().flat_map(of_kind).flat_map(|body| &body.procedures);
        let mut known = self.known.callees.borrow_mut();
        known.entry(me).or_insert_with(|| Callees::new(self.program, own.collect()).into()).clone()
    }
}

impl<'p> Scope<'_, 'p> {
    pub(super) fn callees(&self) -> Rc<Callees<'p>> {
        self.checker.callees(self.context.me)
    }

    pub(super) fn phrase(&mut self, used: &Use, handler: Option<&Rc<Block>>) -> Parsed<()> {
        // One whose declaration has a mistake has drawn an error there.
        let Some(phrase) = self.checker.program.phrase_at(used.phrase) else { return Ok(()) };
        self.checker.refer(&used.name, &phrase.name);
        let mut arguments = used.arguments.clone();
        if let Some((last, handler)) = arguments.last_mut().zip(handler) {
            *last = Argument::Block(handler.clone());
        }
        self.inline_statements(
            phrase,
            arguments,
            Written { whole: self.span, name: used.name.span },
        )
        .map(drop)
    }

    pub(super) fn call_statement(
        &mut self,
        written: &Expression,
        block: Option<&Rc<Block>>,
    ) -> Parsed<()> {
        let does_nothing = |hint| fail_with_hint("this does nothing", written.span, hint);
        let (name, arguments, what) = match &written.term {
            Term::Name(name)
                if block.is_none()
                    && let Some(given) = self.block_called(name) =>
            {
                return self.run_given_block(&given);
            }
            Term::Name(name) => (name, &[][..], "statement"),
            Term::Call(name, _) if FUNCTIONS.iter().any(|it| name.is(it.0)) => {
                return does_nothing("store or test what it gives");
            }
            Term::Call(name, arguments) => (name, &arguments[..], "procedure"),
            _ => return does_nothing("to change it, add `= ...`"),
        };
        let procedure = self.procedure_for(name, what)?;
        if procedure.is_phrase {
            return does_nothing("store or test what it gives");
        }
        self.call(procedure, arguments, block, written.span).map(drop)
    }

    pub(super) fn call_for_value(
        &mut self,
        name: &Name,
        arguments: &[Expression],
        span: Span,
    ) -> Parsed<Typed> {
        if let Some((_, result)) = self.awaited.take_if(|it| it.0 == span) {
            return Ok(result);
        }
        let procedure = self.procedure_for(name, "function")?;
        if procedure.gives.is_none() {
            let message = format!("`{}` gives no value", name.text);
            return fail_with_hint(message, span, "declare it with `: number`");
        } else if procedure.passes_by_name() {
            let arguments = match_arguments(procedure, arguments, None, span)?;
            return self.inline_value(procedure, arguments, Written { whole: span, name: span });
        } else if self.callees().takes_time(procedure) {
            let message = "this takes time, so it cannot be part of a value";
            let hint = format!("among the statements, write `answer = {}(...)` first", name.text);
            return fail_with_hint(message, span, hint);
        }
        let (call, result) = self.gathering(|scope| scope.call(procedure, arguments, None, span));
        Ok(results::read_after(call, result?.expect("it gives a value")))
    }

    /// In `answer = ask()`, makes the call before the assignment is checked, if it takes time.
    pub(super) fn await_stored_call(&mut self, statement: &Statement) -> Parsed<()> {
        if let Some((procedure, call)) = self.callees().awaited(statement)
            && let Term::Call(name, arguments) = &call.term
        {
            self.checker.refer(name, &procedure.name);
            let result = self.call(procedure, arguments, None, call.span)?;
            self.awaited = result.map(|it| (call.span, results::read_after(Vec::new(), it)));
        }
        Ok(())
    }

    /// Gives where the result is, if there is one.
    fn call(
        &mut self,
        procedure: &'p Procedure,
        arguments: &[Expression],
        block: Option<&Rc<Block>>,
        span: Span,
    ) -> Parsed<Option<Slot>> {
        let matched = match_arguments(procedure, arguments, block, span)?;
        match self.callees().is_inlined(procedure) {
            true => self.inline_statements(procedure, matched, Written { whole: span, name: span }),
            false => self.call_subroutine(procedure, arguments, span),
        }
    }

    fn procedure_for(&self, name: &Name, what: &str) -> Parsed<&'p Procedure> {
        let callees = self.callees();
        let procedure = callees.find(name).ok_or_else(|| {
            let mut known: Vec<&str> = own_words().collect();
            known.extend(callees.visible_at(name.span).map(|it| it.name.text.as_str()));
            known
                .extend(self.checker.program.phrases_at(name.span).map(|it| it.name.text.as_str()));
            crate::habits::unknown(name, what, known)
        })?;
        self.checker.refer(name, &procedure.name);
        Ok(procedure)
    }
}

/// Gives one for each parameter.
fn match_arguments(
    procedure: &Procedure,
    values: &[Expression],
    block: Option<&Rc<Block>>,
    span: Span,
) -> Parsed<Vec<Argument>> {
    let (name, takes_block) = (&procedure.name.text, procedure.takes_block());
    let (wanted, given) = (procedure.parameters.len() - usize::from(takes_block), values.len());
    if wanted != given && procedure.is_phrase && wanted > 0 {
        let nouns: Vec<_> = procedure.parameters.iter().map(|it| noun(&it.name)).collect();
        return fail(format!("`{name}` takes {}", nouns.join(" and ")), span);
    } else if wanted != given {
        let values = if wanted == 1 { "value" } else { "values" };
        return fail(format!("`{name}` takes {wanted} {values}, not {given}"), span);
    } else if takes_block && block.is_none() {
        return fail_with_hint(format!("`{name}` takes a block"), span, "add `{ ... }`");
    } else if !takes_block && block.is_some() {
        let hint = "give it a last parameter such as `action: statements`";
        return fail_with_hint(format!("`{name}` takes no block"), span, hint);
    }
    let values = values.iter().cloned().map(Argument::Value);
    Ok(values.chain(block.cloned().map(Argument::Block)).collect())
}

/// `a side`, or `an arm`. A name as short as `dx` is no word.
fn noun(name: &Name) -> String {
    if name.text.len() <= 2 {
        return format!("`{}`", name.text);
    }
    let words = name.key().replace('_', " ");
    format!("{} {words}", if words.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

fn own_words() -> impl Iterator<Item = &'static str> {
    FUNCTIONS.iter().map(|it| it.0).chain(statement::keywords()).chain(body::keywords())
}
