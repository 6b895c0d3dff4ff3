//! A game's tests.

use zxkit_source::{Diagnostic, Parsed, Spanned};

use super::Checker;
use super::expression::Scope;
use crate::model::{Action, Axis, Expectation, Test, Value};
use crate::syntax::expression::Expression;
use crate::syntax::{self, test::Step};
use crate::test::TestStep;

impl Checker {
    pub(super) fn tests(&mut self, written: &[syntax::test::Test]) -> Vec<Test> {
        let names: Vec<_> = written
            .iter()
            .map(|test| zxkit_source::Name { text: test.name.value.clone(), span: test.name.span })
            .collect();
        self.names("test", names.iter());
        written.iter().map(|test| self.test(test)).collect()
    }

    fn test(&mut self, written: &syntax::test::Test) -> Test {
        let mut steps = Vec::new();
        for step in &written.steps {
            let checked = self.step(&step.value);
            steps.extend(self.report(checked).map(|value| Spanned { value, span: step.span }));
        }
        self.report(can_fail(written));
        Test { name: written.name.clone(), steps }
    }

    fn step(&self, step: &Step) -> Parsed<TestStep<Expectation, Action>> {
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
            Step::Place { actor, x, y } => {
                let mut scope = Scope::of_test(self);
                let actor = scope.actor(actor)?;
                let mut coordinate = |axis, written: &Expression| match scope.value(written)? {
                    Value::Constant(at) => self
                        .fits_on_screen(actor.kind(), axis, at.into(), written.span)
                        .map(|()| Value::Constant(at)),
                    computed => Ok(computed),
                };
                let (x, y) = (coordinate(Axis::X, x)?, coordinate(Axis::Y, y)?);
                TestStep::Act(Action::Place { actor, x, y })
            }
        })
    }

    fn expectation(&self, written: &Expression) -> Parsed<Expectation> {
        let mut scope = Scope::of_test(self);
        Ok(Expectation { condition: scope.condition(written)?, readings: scope.readings })
    }
}

/// A test that could never fail is a mistake.
fn can_fail(test: &syntax::test::Test) -> Parsed<()> {
    let after_last_run = test.steps.iter().rev();
    let mut after_last_run =
        after_last_run.take_while(|step| !matches!(step.value, Step::Run(_) | Step::RunUntil(..)));
    let watches = |step: &Step| matches!(step, Step::ExpectAlways(_) | Step::ExpectSmooth);
    if let Some(idle) = after_last_run.find(|step| watches(&step.value)) {
        let error = Diagnostic::error("this watches later ticks, but none are run");
        return Err(error.at(idle.span).hint("put it before a `run`"));
    }
    let checks =
        |step: &Step| watches(step) || matches!(step, Step::Expect(_) | Step::RunUntil(..));
    if !test.steps.iter().any(|step| checks(&step.value)) {
        let error = Diagnostic::error("this test checks nothing");
        return Err(error.at(test.name.span).hint("add an `expect`"));
    }
    Ok(())
}
