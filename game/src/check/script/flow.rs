//! Statements that decide what runs next.

use zxkit_source::{Name, Parsed};

use super::Scope;
use super::test_steps::TEST_STEP;
use crate::check::declare::Member;
use crate::check::{fail, fail_with_hint};
use crate::model::{Actor, Place, Role, Slot, Statement, Stored, Total, Type};
use crate::syntax::expression::Expression;
use crate::syntax::statement::Flow;
use crate::syntax::variable::Variable;

impl Scope<'_, '_> {
    pub(super) fn flow(&mut self, written: &Flow) -> Parsed<()> {
        match written {
            Flow::Local(variable) => self.local(variable, self.context.locals_outlast_turn),
            Flow::If { condition, then, otherwise } => {
                let condition = self.condition(condition);
                let [then, otherwise] = [(then, true), (otherwise, false)].map(|(block, holds)| {
                    self.apart(|scope| {
                        scope.context.branches.push((scope.span, holds));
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
            Flow::Break if self.context.instant == Some(TEST_STEP) => fail_with_hint(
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

    /// A variable that is given its first value each time that its line is reached.
    pub(super) fn local(&mut self, written: &Variable, lasts: bool) -> Parsed<()> {
        let name = &written.name;
        self.refuse_reserved(name)?;
        if written.is_constant {
            let label = format!("own.{}.{}", name.text, self.checker.game.globals.len());
            let member = self.declare(written, label, None)?;
            self.locals.push((name.clone(), member));
            return Ok(());
        } else if written.length.is_some() || written.initial.len() > 1 || written.is_kept {
            return fail("this belongs directly in an actor, a room or the game", name.span);
        }
        let of_type = self.type_named(written.of_type.as_ref())?;
        let slot = self.hidden(&name.text, of_type, lasts)?;
        let started = self.start_variable(slot.clone(), written);
        self.locals.push((name.clone(), Member::Variable(slot)));
        started
    }

    pub(super) fn start_variable(&mut self, slot: Slot, written: &Variable) -> Parsed<()> {
        match (written.initial.first(), slot.of_type) {
            (Some(value), _) => self.assign(slot, value),
            (None, of_type) => self.add(Statement::Assign(slot, nothing(of_type))),
        }
    }

    fn leave(&mut self, value: Option<&Expression>) -> Parsed<()> {
        match (self.context.returns.clone(), value) {
            (None, _) => return fail("`return` belongs directly in a procedure", self.span),
            (Some(None), Some(value)) => {
                let hint = "declare it with `: number` after its parameters";
                return fail_with_hint("this procedure gives no value", value.span, hint);
            }
            (Some(Some(_)), None) => return fail("this procedure must give a value", self.span),
            (Some(Some(result)), Some(value)) => self.assign(result, value)?,
            (Some(None), None) => {}
        }
        self.add(Statement::Return)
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

fn nothing(of_type: Type) -> Stored {
    match of_type {
        Type::Digits(_) => Stored::Total(Total(Vec::new())),
        Type::Place => Stored::Place(Place::Point(Box::new([0.into(), 0.into()]))),
        Type::Actor(_) => Stored::Actor(Actor::Nobody),
        _ => Stored::Value(0.into()),
    }
}
