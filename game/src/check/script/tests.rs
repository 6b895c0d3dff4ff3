//! A game's tests.

use zxkit_source::{Name, Parsed, Spanned};

use super::Scope;
use crate::check::{Checker, fail_with_hint};
use crate::model::{Block, Expectation, Test};
use crate::syntax::expression::Expression;
use crate::syntax::test::{self as written, Step};
use crate::test::TestStep;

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
            scope.context.instant = Some("a test's own step");
            let mut steps = Vec::new();
            for step in &written.steps {
                scope.span = step.span;
                let checked = scope.step(&step.value);
                steps.extend(
                    scope.checker.report(checked).map(|value| Spanned { value, span: step.span }),
                );
            }
            self.report(can_fail(written));
            self.game.tests.push(Test { name: written.name.clone(), steps });
        }
    }
}

impl Scope<'_, '_> {
    fn step(&mut self, step: &Step) -> Parsed<TestStep<Expectation, Block>> {
        Ok(match step {
            Step::Run(ticks) => TestStep::Run(*ticks),
            Step::RunUntil(condition, ticks) => {
                TestStep::RunUntil(self.expectation(condition)?, *ticks)
            }
            Step::Hold(keys) => TestStep::Hold(keys.clone()),
            Step::Release(keys) => TestStep::Release(keys.clone()),
            Step::Expect(condition) => TestStep::Expect(self.expectation(condition)?),
            Step::ExpectAlways(condition) => TestStep::ExpectAlways(self.expectation(condition)?),
            Step::ExpectSmooth => TestStep::ExpectSmooth,
            Step::Act(statement) => {
                self.statements(std::slice::from_ref(statement))?;
                TestStep::Act(std::mem::take(&mut self.made))
            }
        })
    }

    fn expectation(&mut self, written: &Expression) -> Parsed<Expectation> {
        self.readings.clear();
        Ok(Expectation {
            condition: self.condition(written)?,
            readings: std::mem::take(&mut self.readings),
        })
    }
}

/// A test that could never fail is a mistake.
fn can_fail(test: &written::Test) -> Parsed<()> {
    let runs = |step: &Step| matches!(step, Step::Run(_) | Step::RunUntil(..));
    let watches = |step: &Step| matches!(step, Step::ExpectAlways(_) | Step::ExpectSmooth);
    let checks =
        |step: &Step| watches(step) || matches!(step, Step::Expect(_) | Step::RunUntil(..));
    let mut after_last_run = test.steps.iter().rev().take_while(|step| !runs(&step.value));
    if let Some(idle) = after_last_run.find(|step| watches(&step.value)) {
        return fail_with_hint(
            "this watches later ticks, but none are run",
            idle.span,
            "put it before a `run`",
        );
    } else if !test.steps.iter().any(|step| checks(&step.value)) {
        return fail_with_hint("this test checks nothing", test.name.span, "add an `expect`");
    }
    Ok(())
}
