//! Writing out the body of a phrase or a procedure where it is used, and running a block that it
//! was given.

use std::ops::Range;
use std::rc::Rc;

use zxkit_source::{Parsed, Span};

use super::Returns;
use super::binding::Binding;
use super::procedures::{refuse_long_chain, would_call_itself};
use super::results;
use crate::check::script::scope::{Context, Instant};
use crate::check::script::{Scope, Typed};
use crate::effects::Effects;
use crate::model::{self, Slot, Statement};
use crate::syntax::procedure::Procedure;
use crate::syntax::statement::{self as written, Argument, Flow, World};

/// One use of a phrase or a procedure, whose body is being checked.
pub struct Inlining<'p> {
    pub(in crate::check::script) procedure: &'p Procedure,
    /// For a phrase of the library's, the author's statement. Its code counts as that line's.
    pub(in crate::check::script) authors_span: Option<Span>,
    /// The effects of the blocks that it was given.
    pub(in crate::check::script) block_effects: Effects,
    /// Where it is used.
    pub(super) span: Span,
    name: Span,
    pub(super) bindings: Vec<Binding>,
    pub(super) caller: Context<'p>,
    callers_locals: Range<usize>,
}

/// Where a use is.
#[derive(Clone, Copy)]
pub(super) struct Written {
    /// What messages point at.
    pub whole: Span,
    /// What tells it from any other, even in the library.
    pub name: Span,
}

/// Some text, and each use of a phrase that led to it. Two uses of a phrase are as two copies of its
/// body, with a gun or a `kept` variable each. All the calls of a procedure share theirs.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Site(Vec<Span>);

impl<'p> Scope<'_, 'p> {
    pub(in crate::check::script) fn site(&self, text: Span) -> Site {
        let uses = self.inlinings().take_while(|it| it.procedure.is_phrase).map(|it| it.name);
        Site([text].into_iter().chain(uses).collect())
    }

    /// The one whose text this is, the one whose text uses that, and so on.
    fn inlinings(&self) -> impl Iterator<Item = &Inlining<'p>> {
        std::iter::successors(self.context.inlining.as_deref(), |it| it.caller.inlining.as_deref())
    }
    /// Gives where the result is, if there is one.
    pub(super) fn inline_statements(
        &mut self,
        procedure: &'p Procedure,
        arguments: Vec<Argument>,
        written: Written,
    ) -> Parsed<Option<Slot>> {
        if self.callees().takes_time(procedure) {
            self.refuse_waiting()?;
        }
        self.inline(procedure, arguments, written, |scope| {
            let (result, exit) = (scope.result_slot(procedure)?, scope.checker.statements_checked);
            scope.context.returns = Some(Returns { result: result.clone(), exit: Some(exit) });
            let body = scope.apart(|scope| {
                scope.statements(&procedure.body)?;
                result.iter().try_for_each(|result| scope.clear_result(result))
            });
            match model::any(&body, &|it| matches!(*it, Statement::Exit(id) if id == exit)) {
                true => scope.add(Statement::Inlined { id: exit, body })?,
                false => scope.made.extend(body),
            }
            Ok(result)
        })
    }

    /// For a phrase or a routine, whose body is one value.
    pub(super) fn inline_value(
        &mut self,
        procedure: &'p Procedure,
        arguments: Vec<Argument>,
        written: Written,
    ) -> Parsed<Typed> {
        let (mut first, value) = self.gathering(|scope| {
            scope.inline(procedure, arguments, written, |scope| {
                // A test that fails shows what the author wrote, and not how the phrase works.
                let (readings, value) = (scope.readings.len(), scope.value_of_body(procedure));
                scope.readings.truncate(readings);
                value
            })
        });
        let value = value?;
        if first.is_empty() {
            return Ok(value);
        }
        // Some arguments have to be stored first.
        let is_condition = matches!(value, Typed::Condition(_));
        let result = self.hidden("result", value.smallest_type(), false)?;
        first.extend(self.apart(|scope| scope.store_result(&result, value)));
        let value = results::read_after(first, result);
        if is_condition { value.condition(written.whole).map(Typed::Condition) } else { Ok(value) }
    }

    fn value_of_body(&mut self, procedure: &Procedure) -> Parsed<Typed> {
        let of_type = match self.gives_condition(procedure) {
            true => None,
            false => Some(self.type_named(procedure.gives.as_ref())?),
        };
        match (procedure.body.first().map(|it| &it.value), of_type) {
            (Some(written::Statement::World(World::Routine(call))), _) => {
                self.routine_value(call, of_type)
            }
            (Some(written::Statement::Flow(Flow::Return(Some(value)))), None) => {
                self.condition(value).map(Typed::Condition)
            }
            (Some(written::Statement::Flow(Flow::Return(Some(value)))), Some(of_type)) => {
                self.value_of_type(value, of_type)
            }
            _ => unreachable!("the parser allows no other body"),
        }
    }

    fn inline<T>(
        &mut self,
        procedure: &'p Procedure,
        arguments: Vec<Argument>,
        Written { whole: span, name }: Written,
        check_body: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        self.refuse_endless_inlining(procedure, span)?;
        self.checker.known.checked_bodies.insert(procedure.name.span);
        self.meet_need_of_actor(procedure)?;
        let (locals, borrowed) = (self.locals.len(), self.borrowed_locals.len());
        let block_effects = self.effects_of_blocks(&arguments);
        let lasts = self.is_slow(self.callees().of_body(procedure) | block_effects);
        let (bindings, own_locals) = self.bind(procedure, arguments, lasts)?;
        let is_library = self.checker.program.is_library(procedure.name.span);
        let inlining = Rc::new(Inlining {
            procedure,
            authors_span: is_library.then_some(self.span),
            block_effects,
            span,
            name,
            bindings,
            caller: self.context.clone(),
            callers_locals: self.context.first_local..locals,
        });
        self.locals.extend(own_locals);
        self.context = Context {
            inlining: Some(inlining.clone()),
            first_local: locals,
            outers: Vec::new(),
            in_loop: false,
            passed: None,
            when: inlining.caller.when.clone().filter(|_| procedure.is_phrase),
            returns: None,
            ..inlining.caller.clone()
        };
        let first_problem = self.checker.problems.len();
        let outcome = self.meet_needs_of(&inlining).and_then(|()| check_body(self));
        self.context = inlining.caller.clone();
        self.locals.truncate(locals);
        self.give_back_locals(borrowed);
        self.checker.blame_use(first_problem, &inlining, outcome)
    }

    fn refuse_endless_inlining(&mut self, procedure: &Procedure, span: Span) -> Parsed<()> {
        let chain: Vec<_> = self.inlinings().map(|it| it.procedure.name.span).collect();
        if chain.contains(&procedure.name.span) {
            return would_call_itself(&procedure.name, span);
        }
        let is_authors = |&&name: &&Span| !self.checker.program.is_library(name);
        refuse_long_chain(
            chain.iter().chain([&procedure.name.span]).filter(is_authors).count(),
            span,
        )?;
        self.checker.charge(1, self.span)
    }

    fn effects_of_blocks(&self, arguments: &[Argument]) -> Effects {
        let statements = arguments.iter().filter_map(Argument::block).flatten();
        statements.map(|it| self.effects_of(&it.value)).collect()
    }

    pub(super) fn run_given_block(&mut self, block: &written::Block) -> Parsed<()> {
        let block = self.apart(|scope| scope.as_the_caller_wrote(|scope| scope.statements(block)));
        self.made.extend(block);
        Ok(())
    }

    /// Checks some of the caller's text with the caller's names, for whoever is running now. Its
    /// `break` leaves the nearest loop, the body's or else the caller's.
    pub(super) fn as_the_caller_wrote<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let (body, locals) = (self.context.clone(), self.locals.len());
        let inlining = body.inlining.as_deref().expect("only a body has arguments");
        let (caller, context) = (&inlining.caller, &mut self.context);
        self.locals.extend_from_within(inlining.callers_locals.clone());
        (context.inlining, context.first_local) = (caller.inlining.clone(), locals);
        context.outers.splice(..0, caller.outers.iter().cloned());
        context.is_given = true;
        if body.tells == caller.tells {
            (context.returns, context.when) = (caller.returns.clone(), caller.when.clone());
            if body.passed.is_none() {
                context.in_loop |= caller.in_loop;
                context.passed = caller.passed.clone();
            }
        } else if inlining.authors_span.is_some() {
            context.instant = Some(Instant::BlockOf(&inlining.procedure.name.text));
        }
        let outcome = check(self);
        self.context = body;
        self.locals.truncate(locals);
        outcome
    }
}
