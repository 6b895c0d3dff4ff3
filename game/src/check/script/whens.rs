//! `when`. One that has sent the actor to a state, and still holds, does not start that state
//! again on every tick. Nor can a later `when` take the actor away, as it could not have before.

use zxkit_source::Parsed;

use super::Scope;
use crate::model::{Condition, Operand, Slot, Statement, Type, Value};
use crate::syntax::expression::Expression;
use crate::syntax::statement::{Block, Flow, Statement as Written};

#[derive(Clone)]
pub struct When {
    /// Set from its `goto` for as long as it holds.
    still_holds: Slot,
    /// What to set that to, since the handler may have dealt with its cause.
    after_handler: Value,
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
        let has_goto = body.iter().any(|it| it.value.any(&is_goto));
        let when = condition.as_ref().ok().and_then(|it| self.when_with_flag(it, body));
        let leads_here = |state| body.iter().any(|it| it.value.any(&|it| self.leads_to(it, state)));
        let flag = when
            .as_ref()
            .map(|it| it.still_holds.clone())
            .filter(|_| self.context.state.is_some_and(leads_here));

        // With one `goto`, at its end, all of the handler is what comes with the change of state.
        let is_all_goto = body.split_last().is_some_and(|(last, rest)| {
            is_goto(&last.value) && !rest.iter().any(|it| it.value.any(&is_goto))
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
        let may_return =
            |it: &Written| if is_shared { is_goto(it) } else { self.leads_to(it, state) };
        if !body.iter().any(|it| it.value.any(&may_return)) {
            return None;
        }
        let still_holds = match self.checker.known.drafts[me].counters.get(&self.span) {
            Some(flag) => flag.clone(),
            None => self.bookkeeping("holds", Type::BYTE),
        };
        self.checker.known.drafts[me].counters.insert(self.span, still_holds.clone());
        let has_effects = Operand::Condition(condition).whole().any(|it| {
            matches!(
                it,
                Operand::Value(Value::Random(_) | Value::After(..))
                    | Operand::Condition(Condition::Sees(_))
            )
        });
        let after_handler = match has_effects || matches!(&body[..], [only] if is_goto(&only.value))
        {
            true => 1.into(),
            false => Value::Truth(condition.clone().into()),
        };
        Some(When { still_holds, after_handler })
    }

    fn leads_to(&self, statement: &Written, state: usize) -> bool {
        let (Some(me), Written::Flow(Flow::Goto { state: name, .. })) =
            (self.context.me, statement)
        else {
            return false;
        };
        self.checker.known.drafts[me].state_names.get(name) == Some(state)
    }

    pub(super) fn goto_from_when(&mut self, when: &When, state: usize, now: bool) -> Parsed<()> {
        let goto = |scope: &mut Self| {
            scope.set(&when.still_holds, when.after_handler.clone())?;
            scope.add(Statement::Goto { state, now })
        };
        match self.context.state == Some(state) {
            true => self.only_if(when.still_holds.read().equals(0), goto),
            false => goto(self),
        }
    }
}
