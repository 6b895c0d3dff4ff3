//! Statements that decide what runs next.

use zxkit_source::{Name, Parsed};

use super::Scope;
use crate::check::{fail, fail_with_hint};
use crate::model::{Condition, Role, Statement};
use crate::syntax::statement::Flow;

impl Scope<'_, '_> {
    pub(super) fn flow(&mut self, written: &Flow) -> Parsed<()> {
        match written {
            Flow::Local(variable) => self.local(variable, self.context.locals_outlast_turn),
            Flow::If { condition, then, otherwise } => {
                let (site, condition) = (self.site(condition.span), self.condition(condition));
                if let Ok(Condition::Known(holds)) = condition {
                    let block = self.block(if holds { then } else { otherwise });
                    self.made.extend(block);
                    return Ok(());
                }
                let [then, otherwise] = [(then, true), (otherwise, false)].map(|(block, holds)| {
                    self.apart(|scope| {
                        scope.context.branches.push((site.clone(), holds));
                        scope.statements(block)
                    })
                });
                self.add(Statement::If { condition: condition?, then, otherwise })
            }
            Flow::While(condition, body) => self.while_loop(condition, body),
            Flow::WaitUntil(condition) => {
                let condition = self.condition(condition)?;
                self.repeat(|scope| {
                    scope.break_if(condition).and_then(|()| scope.add(Statement::Wait(1.into())))
                })
            }
            Flow::Repeat(times, body) => {
                let times = self.value(times)?;
                self.counted(None, [1.into(), times], 1, |scope| scope.statements(body))
            }
            Flow::For { counter, bounds, step, body } => {
                self.for_loop(counter, bounds, step.as_ref(), body)
            }
            Flow::ForEach(name, body) => self.for_each(name, body),
            Flow::Tell(who, body) => self.tell(who, body),
            Flow::TellAny(name, body) => self.tell_any(name, body),
            Flow::Break if self.context.in_loop => self.add(Statement::Break),
            Flow::Break if self.is_test_step() => fail_with_hint(
                "only a loop with no steps in it can be left",
                self.span,
                "to stop when something happens, use `run until`",
            ),
            Flow::Break => fail("there is no loop here to leave", self.span),
            Flow::Return(value) => self.leave(value.as_ref()),
            Flow::Goto { state, now } => self.goto(state, *now),
            Flow::Wait(ticks) => {
                self.value(ticks).and_then(|ticks| self.add(Statement::Wait(ticks)))
            }
        }
    }

    fn goto(&mut self, name: &Name, now: bool) -> Parsed<()> {
        let Some(me) = self.context.me.filter(|&me| self.kind(me).role != Role::Bullet) else {
            return fail_with_hint(
                "nothing here has states",
                self.span,
                "put it in `tell Name { ... }`",
            );
        };
        if now && self.context.state.is_none() {
            return fail("`now` is only for a `goto` in a state's own turn", self.span);
        }
        let (states, rooms) =
            (&self.checker.known.kind_info[me].state_names, &self.checker.known.rooms);
        if states.get(name).is_none() && rooms.get(name).is_some() {
            return fail_with_hint(
                "this is a room",
                name.span,
                format!("write `enter {}`", name.text),
            );
        }
        let state = states.find(name)?;
        let declared = states.all()[state].span;
        self.checker.known.reached_states.insert(declared);
        self.may_end_turn = true;
        match self.context.when.clone() {
            Some(when) => self.goto_from_when(&when, state, now),
            None => self.add(Statement::Goto { state, now }),
        }
    }
}
