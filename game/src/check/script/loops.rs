//! Loops, spelt out as counters and conditions.

use zxkit_source::{Name, Parsed};

use super::expression::limited;
use super::{Scope, Typed};
use crate::check::declare::Member;
use crate::check::{fail, fail_with_hint};
use crate::effects::{Effects, block_has};
use crate::model::{
    self, ANY_NUMBER, Arithmetic, BYTE, Comparison, Condition, Operand, Slot, Statement, Stored,
    Type, Value,
};
use crate::runtime::rt;
use crate::syntax::expression::Expression;
use crate::syntax::property::MOST_OF_A_KIND;
use crate::syntax::statement::Block;

const MOST_VAIN_PASSES: i32 = 255;

impl Scope<'_, '_> {
    pub(super) fn while_loop(&mut self, written: &Expression, body: &Block) -> Parsed<()> {
        let (condition, errors) = (self.condition(written), self.checker.error_count());
        let mut turn = self.apart(|scope| {
            scope.context.in_loop = true;
            scope.statements(body)
        });
        let condition = condition?;
        let is_fixed =
            matches!(condition, Condition::Compare(_, Value::Constant(1..), Value::Constant(0)));
        let mut ways_out = Effects::TAKES_TIME | Effects::MAY_JUMP;
        ways_out.set(Effects::CHANGES_VALUES, !is_fixed);
        let may_end =
            |it: &Statement| it.effects().intersects(ways_out) && !self.is_output(it, &condition);
        if !self.may_call(written)
            && !model::any(&turn, &may_end)
            && self.checker.error_count() == errors
        {
            let hint = "add `wait 1` to let the rest of the game run, or use `wait until`";
            return fail_with_hint("once begun, this loop could never end", written.span, hint);
        }
        self.give_up_when_full(&condition, &mut turn)?;
        if !is_fixed {
            turn.splice(..0, self.apart(|scope| scope.break_if(condition.negated())));
        }
        self.add(Statement::Loop { body: turn, passes: None })
    }

    /// Does it only set an `asm var` that the condition does not read?
    fn is_output(&self, statement: &Statement, condition: &Condition) -> bool {
        let Statement::Assign(Slot { location, .. }, _) = statement else { return false };
        let is_read = |it| matches!(it, Operand::Slot(slot) if slot.location == *location);
        self.checker.known.outputs.values().any(|it| it == location)
            && !Operand::Condition(condition).whole().any(is_read)
    }

    /// Ends a loop that takes no time and keeps making what there is no room for. One that counts
    /// what it makes could only go on for ever. Any other may end by itself, and is given time to.
    fn give_up_when_full(&mut self, condition: &Condition, turn: &mut model::Block) -> Parsed<()> {
        let game = &self.checker.game;
        let reached = game.reach(self.context.me, [&*turn]);
        let made: Vec<_> = reached.iter().flat_map(|it| it.statement.makes()).collect();
        if made.is_empty() || block_has(turn, Effects::TAKES_TIME) || counts_passes(condition, turn)
        {
            return Ok(());
        }
        let counts_it = made.iter().all(|&kind| {
            let is_count =
                |it| matches!(it, Operand::Value(&Value::Count(head)) if game.is_a(kind, head));
            Operand::Condition(condition).whole().any(is_count)
        });
        let refusals = Slot::global(rt::refusals, Type::BYTE).read();
        let (seen, tries) =
            (self.hidden("refusals", Type::BYTE, false)?, self.hidden("tries", Type::BYTE, false)?);
        self.set(&seen, refusals.clone())?;
        self.set(&tries, if counts_it { 1 } else { MOST_VAIN_PASSES })?;
        turn.extend(self.apart(|scope| {
            scope.only_if(refusals.clone().compared(Comparison::NotEqual, seen.read()), |scope| {
                scope.set(&seen, refusals)?;
                scope.count(&tries, Arithmetic::Subtract)?;
                scope.break_if(tries.read().equals(0))
            })
        }));
        Ok(())
    }

    pub(super) fn repeat(&mut self, make: impl FnOnce(&mut Self) -> Parsed<()>) -> Parsed<()> {
        self.repeat_at_most(None, make)
    }

    fn repeat_at_most(
        &mut self,
        passes: Option<usize>,
        make: impl FnOnce(&mut Self) -> Parsed<()>,
    ) -> Parsed<()> {
        let body = self.apart(|scope| {
            scope.context.in_loop = true;
            make(scope)
        });
        self.add(Statement::Loop { body, passes })
    }

    pub(super) fn break_if(&mut self, condition: Condition) -> Parsed<()> {
        self.only_if(condition, |scope| scope.add(Statement::Break))
    }

    pub(super) fn for_loop(
        &mut self,
        counter: &Name,
        bounds: &[Expression; 2],
        step: Option<&Expression>,
        body: &Block,
    ) -> Parsed<()> {
        self.refuse_reserved(counter)?;
        let bounds = [self.value(&bounds[0])?, self.value(&bounds[1])?];
        let step = match step {
            None => 1,
            Some(written) => match self.value(written)?.constant() {
                Some(step @ (-255..=-1 | 1..=255)) => step,
                _ => return fail("a step is a constant from -255 to 255, and not 0", written.span),
            },
        };
        self.counted(Some(counter), bounds, step, |scope| scope.statements(body))
    }

    /// The counter never passes the last value, so it needs no larger type than that does.
    pub(super) fn counted(
        &mut self,
        name: Option<&Name>,
        [first, last]: [Value; 2],
        step: i32,
        body: impl FnOnce(&mut Self) -> Parsed<()>,
    ) -> Parsed<()> {
        let (lasts, rising) = (self.context.locals_outlast_turn, step > 0);
        let is_byte = first.is_within(&BYTE) && last.is_within(&BYTE);
        let of_type = if is_byte { Type::BYTE } else { Type::Number };
        let [low, high] = if rising { [&first, &last] } else { [&last, &first] }.map(Value::range);
        let known = |less_at_bottom: i32, less_at_top: i32| match is_byte {
            true => {
                let least = (low.start() + less_at_bottom).min(255);
                Type::Byte(least as u8, (high.end() - less_at_top).max(least) as u8)
            }
            false => Type::Number,
        };
        let sure_to_start = low.end() <= high.start();
        let passes = (high.end() - low.start()) / step.abs() + 1;
        let is_known = passes <= MOST_OF_A_KIND || first.constant().and(last.constant()).is_some();
        let passes = (passes > 1 && is_known).then_some(passes as usize);
        if first.constant().is_some() && last.constant().is_some() && !sure_to_start {
            let hint = if name.is_some() && rising {
                "to count down, add `step -1`"
            } else {
                "check its count"
            };
            self.checker.warn_with_hint("this loop never runs", self.span, hint);
        }
        let counter = self.local_slot(name.map_or("count", |name| &name.text), of_type, lasts)?;
        self.set(&counter, first)?;
        let last = match last.constant() {
            Some(_) => last,
            None => {
                let limit = self.local_slot("limit", of_type, lasts)?;
                self.set(&limit, last).map(|()| limit.read())?
            }
        };
        let onward = if rising { Comparison::LessOrEqual } else { Comparison::GreaterOrEqual };
        let starts = counter.read().compared(onward, last.clone());
        let read_as = |of_type| Slot { of_type, ..counter.clone() }.read();
        let turns = |scope: &mut Self| {
            scope.repeat_at_most(passes, |scope| {
                let value = Member::Fixed(Typed::Number(read_as(known(0, 0))));
                scope.locals.extend(name.map(|name| (name.clone(), value)));
                let span = scope.span;
                body(scope)?;
                scope.span = span;
                // From here on a step would pass the last value. It must not wrap round.
                let short = step - step.signum();
                let (least, most) = ANY_NUMBER.into_inner();
                let final_value = limited(last, least + short.max(0), most + short.min(0))
                    .with(Arithmetic::Subtract, short);
                scope.break_if(counter.read().compared(onward.reversed(), final_value))?;
                let present = read_as(known((-step).max(0), step.max(0)));
                let operation = if rising { Arithmetic::Add } else { Arithmetic::Subtract };
                scope.set(&counter, present.with(operation, step.abs()))
            })
        };
        if sure_to_start { turns(self) } else { self.only_if(starts, turns) }
    }
}

/// Is it a loop like `while n < 300 { ...; n = n + 1 }`, which ends whatever else happens?
fn counts_passes(condition: &Condition, turn: &model::Block) -> bool {
    let Condition::Compare(_, Value::Read(counter), Value::Constant(_)) = condition else {
        return false;
    };
    let mut writes = turn.iter().map(|it| &it.value).filter(|statement| {
        statement.any(
            &|it| matches!(it, Statement::Assign(slot, _) if slot.location == counter.location),
        )
    });
    matches!(
        (writes.next(), writes.next()),
        (Some(Statement::Assign(_, Stored::Value(Value::Arithmetic(Arithmetic::Add | Arithmetic::Subtract, sides)))), None)
            if sides[0].is_same(&counter.read()) && sides[1].constant().is_some()
    )
}
