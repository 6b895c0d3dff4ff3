//! What a parameter's name stands for in an inlined body.

use std::rc::Rc;

use zxkit_source::{Name, Parsed, Span};

use super::Inlining;
use super::binding::Meaning;
use crate::check::script::{Scope, Typed};
use crate::check::{fail, fail_with_hint};
use crate::model::{self, KindId};
use crate::syntax::expression::Expression;
use crate::syntax::statement::Block;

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

impl<'p> Scope<'_, 'p> {
    /// The use that is being checked, and the index of its parameter with this name.
    pub(super) fn binding(&self, name: &Name) -> Option<(Rc<Inlining<'p>>, usize)> {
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
                let condition = self.as_the_caller_wrote(|scope| scope.condition(written));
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

    /// A parameter's value, or the one with this index in its list, for use here.
    pub(super) fn recall(
        &mut self,
        inlining: &Inlining,
        index: usize,
        (item, value): (usize, &Typed),
    ) -> Parsed<Typed> {
        let (binding, tells) = (&inlining.bindings[index], inlining.caller.tells);
        if item == 0 {
            self.count_terms(binding.terms)?;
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
