//! `when`. One that has sent the actor to a state, and still holds, does not start that state
//! again on every tick, nor bring the actor back from where that state's own `when`s have sent it.
//! And no later `when` takes the actor away meanwhile.

use std::collections::BTreeSet;

use zxkit_source::Parsed;

use super::Scope;
use crate::model::{Condition, Operand, Slot, Statement, Type, Value};
use crate::syntax::body::Event;
use crate::syntax::expression::Expression;
use crate::syntax::statement::{Block, Flow, Statement as Written};

#[derive(Clone)]
pub struct When {
    /// Set from its `goto` for as long as it holds.
    still_holds: Slot,
    /// What to set that to, since the handler may have dealt with its cause.
    after_handler: Value,
    /// Whether it stands outside the states.
    is_shared: bool,
}

fn is_goto(statement: &Written) -> bool {
    matches!(statement, Written::Flow(Flow::Goto { .. }))
}

impl Scope<'_, '_> {
    /// `holding` has the flag of each earlier `when` of this turn that may be keeping the actor here.
    pub(super) fn when(
        &mut self,
        written: &Expression,
        body: &Block,
        holding: &mut Vec<Slot>,
    ) -> Parsed<()> {
        let condition = self.condition(written);
        let callees = self.callees();
        let has_goto = body.iter().any(|it| callees.any(&it.value, &is_goto));
        let when = condition.as_ref().ok().and_then(|it| self.when_with_flag(it, body));
        let leads_here = |when: &&When| {
            self.targets(body).into_iter().any(|target| self.is_held_by(when, target))
        };
        let flag = when.as_ref().filter(leads_here).map(|it| it.still_holds.clone());

        // With one `goto`, at its end, all of the handler is what comes with the change of state.
        let is_all_goto = body.split_last().is_some_and(|(last, rest)| {
            is_goto(&last.value) && !rest.iter().any(|it| callees.any(&it.value, &is_goto))
        });
        let then = self.apart(|scope| {
            scope.context.when = when;
            match flag.as_ref().filter(|_| is_all_goto) {
                Some(flag) => scope.only_if(flag.read().equals(0), |scope| scope.statements(body)),
                None => scope.statements(body),
            }
        });
        let otherwise = self.apart(|scope| flag.iter().try_for_each(|flag| scope.set(flag, 0)));
        let is_free = holding.iter().filter(|_| has_goto).map(|flag| flag.read().equals(0));
        let condition = is_free.rev().fold(condition?, |all, is_free| is_free.and(all));
        holding.extend(flag);
        self.add(Statement::If { condition, then, otherwise })
    }

    /// It needs a flag only if it also holds in a state that it leads to.
    fn when_with_flag(&mut self, condition: &Condition, body: &Block) -> Option<When> {
        let (me, state) = self.context.me.zip(self.context.state)?;
        let is_shared =
            self.checker.shared_handlers(me).iter().any(|it| it.event.span == self.span);
        if !self.targets(body).into_iter().any(|target| is_shared || target == state) {
            return None;
        }
        let still_holds = match self.checker.known.kind_info[me].counters.get(&self.span) {
            Some(flag) => flag.clone(),
            None => self.bookkeeping("holds", Type::BYTE),
        };
        self.checker.known.kind_info[me].counters.insert(self.span, still_holds.clone());
        let has_effects = Operand::Condition(condition).whole().any(Operand::has_side_effects);
        let after_handler = match has_effects || matches!(&body[..], [only] if is_goto(&only.value))
        {
            true => 1.into(),
            false => Value::Truth(condition.clone().into()),
        };
        Some(When { still_holds, after_handler, is_shared })
    }

    /// The states that a handler has a `goto` for.
    fn targets(&self, body: &Block) -> Vec<usize> {
        let Some(me) = self.context.me else { return Vec::new() };
        let info = &self.checker.known.kind_info[me];
        let goes_to = |statement: &Written, target| {
            matches!(statement, Written::Flow(Flow::Goto { state, .. })
                if info.state_names.get(state) == Some(target))
        };
        let is_target = |&target: &usize| {
            body.iter().any(|it| self.callees().any(&it.value, &|it| goes_to(it, target)))
        };
        (0..info.states.len()).filter(is_target).collect()
    }

    /// Is the present state one that a `when` leaves alone, having sent the actor to `target`?
    fn is_held_by(&self, when: &When, target: usize) -> bool {
        let Some((me, present)) = self.context.me.zip(self.context.state) else { return false };
        let (mut held, mut waiting) = (BTreeSet::new(), vec![target]);
        while let Some(state) = waiting.pop() {
            let (body, is_whole) = self.checker.known.kind_info[me].states[state];
            if held.insert(state) && when.is_shared && !is_whole {
                let whens =
                    body.handlers.iter().filter(|it| matches!(it.event.value, Event::When(_)));
                waiting.extend(whens.flat_map(|it| self.targets(&it.body)));
            }
        }
        held.contains(&present)
    }

    pub(super) fn goto_from_when(&mut self, when: &When, state: usize, now: bool) -> Parsed<()> {
        let goto = |scope: &mut Self| {
            scope.set(&when.still_holds, when.after_handler.clone())?;
            scope.add(Statement::Goto { state, now })
        };
        match self.is_held_by(when, state) {
            true => self.only_if(when.still_holds.read().equals(0), goto),
            false => goto(self),
        }
    }
}
