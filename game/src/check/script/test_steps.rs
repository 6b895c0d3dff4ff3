//! A game's tests.

use zxkit_source::{Name, Parsed, Spanned};

use super::Scope;
use super::scope::Instant;
use crate::check::{Checker, fail};
use crate::model::Arithmetic::Add;
use crate::model::Comparison::{Greater, Less};
use crate::model::{
    Actor, Axis, Block, Condition, Expectation, Reading, Slot, Statement, Stored, Test, Value,
};
use crate::syntax::expression::Expression;
use crate::syntax::test::{Action, Guide, REPEATS, Step, can_fail, repeated};
use crate::test::TestStep;

use super::scope::TestSpawn;
use crate::runtime::rt;

/// In pixels on an axis: the gap that `guide` presses no key to close, and one that counts as arriving.
const SLACK: i32 = 1;
const NEAR: i32 = 2;

type Steps = Vec<Spanned<TestStep<Expectation, Block>>>;

impl Checker<'_> {
    pub(in crate::check) fn tests(&mut self) {
        let tests = &self.program.tests;
        let names: Vec<_> = tests
            .iter()
            .map(|it| Name { text: it.name.value.clone(), span: it.name.span })
            .collect();
        self.names("test", &names);
        for written in tests {
            let mut scope = Scope::new(self, None, written.name.span);
            scope.context.instant = Some(Instant::TestStep);
            let (mut steps, is_whole) = scope.steps(&written.steps);
            scope.keep_spawns(&mut steps);
            // A step with a mistake may have been the test's one check.
            if is_whole {
                self.report(can_fail(&written.name, &steps));
            }
            let room = written.room.as_ref().map(|name| self.known.rooms.find(name));
            let room = room.and_then(|room| self.report(room));
            let (name, seeds) = (written.name.clone(), written.seeds.clone());
            self.game.tests.push(Test { name, seeds, room, steps });
        }
    }
}

impl Scope<'_, '_> {
    pub(super) fn is_test_step(&self) -> bool {
        self.context.instant == Some(Instant::TestStep)
    }
    /// Those that have no mistake, and whether that is all of them.
    fn steps(&mut self, written: &[Spanned<Step>]) -> (Steps, bool) {
        let (mut steps, mut is_whole) = (Vec::new(), true);
        for step in written {
            self.span = step.span;
            let checked = self.step(&step.value, &mut is_whole);
            is_whole &= checked.is_ok();
            steps.extend(self.checker.report(checked).into_iter().flatten());
        }
        (steps, is_whole)
    }

    fn step(&mut self, step: &Step, is_whole: &mut bool) -> Parsed<Steps> {
        match step {
            TestStep::Act(Action::Guide(guide)) => return self.guide(guide),
            TestStep::Act(Action::Repeat(times, body)) => {
                let (times, locals) = (self.times(times)?, self.locals.len());
                let (body, body_is_whole) = self.steps(body);
                self.locals.truncate(locals);
                *is_whole &= body_is_whole;
                return repeated(times, body);
            }
            _ => {}
        }
        let value = step.try_map(self, Self::expectation, |scope, action| {
            if let Action::Statement(statement) = action {
                scope.statements(std::slice::from_ref(statement))?;
            }
            scope.context.has_spawned = false;
            if matches!(scope.test_spawn, TestSpawn::Nothing) && scope.spawns(&scope.made) {
                scope.test_spawn = TestSpawn::Unread;
            }
            Ok(std::mem::take(&mut scope.made))
        })?;
        Ok(vec![Spanned { value, span: self.span }])
    }

    fn spawns(&self, action: &Block) -> bool {
        let reached = self.checker.game.reach(None, [action]);
        reached.iter().any(|it| matches!(it.statement, Statement::Spawn { .. }))
    }

    /// Has each action that spawns keep what it made, if a later step asks for it.
    fn keep_spawns(&self, steps: &mut Steps) {
        let TestSpawn::KeptIn(slot) = &self.test_spawn else { return };
        for step in steps {
            if let TestStep::Act(action) = &mut step.value
                && self.spawns(action)
            {
                let latest = Actor::Read(Slot::global(rt::spawned, slot.of_type));
                let value = Statement::Assign(slot.clone(), Stored::Actor(latest));
                action.push(Spanned { value, span: step.span });
            }
        }
    }

    fn times(&mut self, written: &Expression) -> Parsed<Spanned<u16>> {
        match self.value(written)?.constant().filter(|times| REPEATS.contains(times)) {
            Some(times) => Ok(Spanned { value: times as u16, span: written.span }),
            None => fail("steps are repeated a constant number of times, from 1 up", written.span),
        }
    }

    /// Spells it out: for each place, a `hold ... while` for each direction, and a `run until`.
    fn guide(&mut self, guide: &Guide) -> Parsed<Steps> {
        let [keys @ .., _fire] = self.checker.game.settings.keys[0];
        let actor = self.place(&guide.actor)?;
        let here = Axis::BOTH.map(|axis| self.coordinate(actor.clone(), axis));
        let mut steps = Vec::new();
        for (index, written) in guide.places.iter().enumerate() {
            let place = self.place(written)?;
            let there = Axis::BOTH.map(|axis| self.coordinate(place.clone(), axis));
            let presses_on = guide.until.is_some() && index + 1 == guide.places.len();
            let slack = if presses_on { 0 } else { SLACK };
            for (key, condition) in keys.iter().zip(ways_to_go(&here, &there, slack)) {
                let needed = Expectation { condition, readings: Vec::new() };
                let value = TestStep::HoldWhile(vec![*key], needed);
                steps.push(Spanned { value, span: written.span });
            }
            let [right, left, down, up] = ways_to_go(&here, &there, NEAR);
            let reading = |value| Spanned { value: Reading::Number(value), span: guide.actor.span };
            let mut end = Expectation {
                condition: right.or(left).or(down).or(up).negated(),
                readings: here.clone().map(reading).into(),
            };
            if let Some(until) = &guide.until {
                let done = self.expectation(until)?;
                end.condition =
                    if presses_on { done.condition } else { end.condition.or(done.condition) };
                end.readings.extend(done.readings);
            }
            steps
                .push(Spanned { value: TestStep::RunUntil(end, guide.within), span: written.span });
        }
        let value = TestStep::Release(keys.into());
        steps.push(Spanned { value, span: self.span });
        Ok(steps)
    }

    fn expectation(&mut self, written: &Expression) -> Parsed<Expectation> {
        self.readings.clear();
        let condition = self.condition(written)?;
        self.name_readings(written);
        Ok(Expectation { condition, readings: std::mem::take(&mut self.readings) })
    }
}

/// Whether `there` is more than `gap` to the right, to the left, below and above.
fn ways_to_go(here: &[Value; 2], there: &[Value; 2], gap: i32) -> [Condition; 4] {
    [(0, Less, -gap), (0, Greater, gap), (1, Less, -gap), (1, Greater, gap)].map(
        |(axis, way, gap)| here[axis].clone().compared(way, there[axis].clone().with(Add, gap)),
    )
}
