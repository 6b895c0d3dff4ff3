//! Runs one of a game's tests.

use zxkit_emulator::{Key, Scratch};
use zxkit_formats::{Registers, screen};
use zxkit_game::Build;
use zxkit_game::test::{Check, STACK_TOP, Test, TestStep};
use zxkit_source::{Diagnostic, Parsed, Span};

use crate::Session;
use crate::smooth::Smoothness;

/// Far more than any condition takes.
const MOST_T_STATES: u64 = 100_000_000;
const CARRY: u16 = 1;

/// Runs `test` on a session that has just started, and gives how many ticks it took.
pub fn run_test(build: &Build, test: &Test, session: Session) -> Result<u64, Diagnostic> {
    let frames_a_tick = build.frames_a_tick();
    let mut runner = Runner { test, session, frames_a_tick, always: Vec::new(), smooth: None };
    for step in &test.steps {
        runner.step(&step.value, step.span)?;
    }
    runner.finish()
}

struct Runner<'t> {
    test: &'t Test,
    session: Session,
    frames_a_tick: u8,
    always: Vec<(&'t Check, Span)>,
    smooth: Option<(Smoothness, Span)>,
}

impl<'t> Runner<'t> {
    fn step(&mut self, step: &'t TestStep<Check, u16>, span: Span) -> Parsed<()> {
        match step {
            TestStep::Run(ticks) => (0..*ticks).try_for_each(|_| self.tick(span))?,
            TestStep::RunUntil(check, ticks) => {
                for _ in 0..*ticks {
                    if self.holds(check, span)? {
                        return Ok(());
                    }
                    self.tick(span)?;
                }
                self.expect(check, "this has not come true", span)?;
            }
            TestStep::Hold(keys) => self.press(keys, true),
            TestStep::Release(keys) => self.press(keys, false),
            TestStep::Act(routine) => self.act(*routine, span)?,
            TestStep::Expect(check) => self.expect(check, "this does not hold", span)?,
            TestStep::ExpectAlways(check) => self.always.push((check, span)),
            TestStep::ExpectSmooth if self.smooth.is_some() => {}
            TestStep::ExpectSmooth => {
                self.smooth =
                    Some((Smoothness::watch(&mut self.session, self.frames_a_tick), span));
            }
        }
        Ok(())
    }

    fn tick(&mut self, span: Span) -> Parsed<()> {
        self.session.run_tick().map_err(|error| self.failure(error, span))?;
        if let Some((smoothness, span)) = &mut self.smooth {
            let tick = self.session.ticks();
            let verdict = smoothness.after_tick(&mut self.session);
            verdict.map_err(|fault| failure_after(tick, fault, *span))?;
        }
        self.always
            .iter()
            .try_for_each(|&(check, span)| self.expect(check, "this does not hold", span))
    }

    fn finish(mut self) -> Parsed<u64> {
        let (ticks, whole_test) = (self.session.ticks(), self.test.name.span);
        if let Some((mut smoothness, span)) = self.smooth.take() {
            smoothness.finish(&mut self.session).map_err(|it| failure_after(ticks, it, span))?;
        }
        self.session.spectrum.compare_engines().map_err(|error| self.failure(error, whole_test))?;
        Ok(ticks)
    }

    fn press(&mut self, keys: &[Key], held: bool) {
        keys.iter().for_each(|&key| self.session.spectrum.input().set(key, held));
    }

    fn act(&mut self, routine: u16, span: Span) -> Parsed<()> {
        let (scratch, _) = self.call(routine, span)?;
        for address in screen::ADDRESS..=u16::MAX {
            let value = scratch.memory[usize::from(address)];
            if value != self.session.spectrum.peek(address) {
                self.session.spectrum.poke(address, value);
            }
        }
        self.session.enter_next_room().map_err(|error| self.failure(error, span))
    }

    fn expect(&self, check: &Check, complaint: &str, span: Span) -> Parsed<()> {
        if self.holds(check, span)? {
            return Ok(());
        }
        let mut failure = self.failure(complaint, span);
        for reading in &check.readings {
            let (_, Registers { de, hl, .. }) = self.call(reading.value.routine, span)?;
            failure = failure.related(reading.span, format!("is {}", reading.value.show(de, hl)));
        }
        Err(failure)
    }

    fn holds(&self, check: &Check, span: Span) -> Parsed<bool> {
        Ok(self.call(check.routine, span)?.1.af & CARRY != 0)
    }

    fn call(&self, routine: u16, span: Span) -> Parsed<(Scratch, Registers)> {
        let mut scratch = self.session.spectrum.scratch();
        scratch.memory[..self.test.code.len()].copy_from_slice(&self.test.code);
        let registers = Registers { pc: routine, sp: STACK_TOP, ..Registers::default() };
        let outcome = scratch.call(registers, MOST_T_STATES);
        let (registers, _) = outcome.ok_or_else(|| self.failure("this never ends", span))?;
        Ok((scratch, registers))
    }

    fn failure(&self, complaint: impl std::fmt::Display, span: Span) -> Diagnostic {
        failure_after(self.session.ticks(), complaint, span)
    }
}

fn failure_after(tick: u64, complaint: impl std::fmt::Display, span: Span) -> Diagnostic {
    Diagnostic::error(format!("after tick {tick}, {complaint}")).at(span)
}
