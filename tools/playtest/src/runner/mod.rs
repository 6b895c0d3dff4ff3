//! Runs one test, of a game or of a plain program.

mod subject;
mod timing;
mod verdict;

use std::fmt::Display;

use zxkit_emulator::{Key, Spectrum, TvFrame};
use zxkit_game::test::{Period, PlainTest, Shortage, Test, TestStep};
use zxkit_source::{Diagnostic, Span, Spanned};

use crate::Session;
use crate::smooth::Smoothness;
use subject::{Plain, Subject};
pub use verdict::{Failure, Moment, Shot, Verdict};

/// Which of a test's expectations are judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// All of them.
    Everything,
    /// Only `expect smooth`, as on a model that the test was not written for. A hang still fails.
    Smoothness,
}

/// Runs `test` on a session that has just started. [`Session::for_test`] starts one in its room.
pub fn run_test(test: &Test, session: Session) -> Verdict {
    Scope::Everything.run_test(test, session)
}

/// Runs `test` on a Spectrum that has just loaded its program.
pub fn run_plain_test(test: &PlainTest, spectrum: Spectrum) -> Verdict {
    Scope::Everything.run_plain_test(test, spectrum)
}

impl Scope {
    /// As [`run_test`], for this scope.
    pub fn run_test(self, test: &Test, session: Session) -> Verdict {
        Runner::new(test, session, self).run(&test.steps, test.name.span)
    }

    /// As [`run_plain_test`], for this scope.
    pub fn run_plain_test(self, test: &PlainTest, mut spectrum: Spectrum) -> Verdict {
        unplug_unused_mouse(&test.steps, &mut spectrum);
        let session = Session::plain(spectrum, test.tick, test.frames_a_tick);
        let runner = Runner::new(&Plain, session, self);
        Runner { moment: Moment::Frame(0), ..runner }.run(&test.steps, test.name.span)
    }
}

/// Most Spectrums have no mouse, so a test has one only if it uses it.
pub(crate) fn unplug_unused_mouse<C, A>(
    steps: &[Spanned<TestStep<C, A>>],
    spectrum: &mut Spectrum,
) {
    if !steps.iter().any(|step| matches!(step.value, TestStep::Mouse { .. })) {
        spectrum.unplug_mouse();
    }
}

type StepOf<S> = TestStep<<S as Subject>::Condition, <S as Subject>::Action>;
type Judged<T = ()> = Result<T, Failure>;

struct Runner<'t, S: Subject> {
    subject: &'t S,
    session: Session,
    scope: Scope,
    first_frame: u64,
    moment: Moment,
    always: Vec<(&'t S::Condition, Span)>,
    /// Keys that are held while a condition holds.
    held_while: Vec<(Key, &'t S::Condition, Span)>,
    smooth: Option<(Smoothness, Span)>,
    /// The most T-states, and for a routine the number of its timer.
    budgets: Vec<(u64, Option<usize>, Span)>,
    shots: Vec<Shot>,
    /// The first of the test's own steps to find a pool full, which may explain a later failure.
    left_out: Option<Spanned<Shortage>>,
}

impl<'t, S: Subject> Runner<'t, S> {
    fn new(subject: &'t S, session: Session, scope: Scope) -> Self {
        let (first_frame, moment) = (session.spectrum.frame(), Moment::Tick(0));
        let (always, held_while, smooth, budgets, shots, left_out) = Default::default();
        Self {
            subject,
            session,
            scope,
            first_frame,
            moment,
            always,
            held_while,
            smooth,
            budgets,
            shots,
            left_out,
        }
    }

    fn run(mut self, steps: &'t [Spanned<StepOf<S>>], name: Span) -> Verdict {
        let outcome = self.steps(steps).and_then(|()| self.finish(name));
        // A broken rule may be the cause of any other failure.
        let outcome = self.judge_hardware(name).and(outcome).map(|()| self.moment);
        Verdict { outcome, shots: self.shots }
    }

    fn steps(&mut self, mut later: &'t [Spanned<StepOf<S>>]) -> Judged {
        while let Some(step) = later.split_off_first() {
            self.step(&step.value, step.span, &mut later)?;
        }
        Ok(())
    }

    fn step(
        &mut self,
        step: &'t StepOf<S>,
        span: Span,
        later: &mut &'t [Spanned<StepOf<S>>],
    ) -> Judged {
        match step {
            TestStep::Expect(_)
            | TestStep::ExpectAlways(_)
            | TestStep::ExpectAtMost(_)
            | TestStep::ExpectScreen(_)
                if self.scope == Scope::Smoothness => {}
            &TestStep::Repeat { times, steps } => {
                let body = later.split_off(..steps).unwrap_or_default();
                for time in 1..=times {
                    self.steps(body).map_err(|mut failure| {
                        let label = format!("time {time} of {times}");
                        failure.diagnostic = failure.diagnostic.related(span, label);
                        failure
                    })?;
                }
            }
            TestStep::Run(period) => {
                (0..period.count()).try_for_each(|_| self.advance(*period, span))?;
            }
            TestStep::RunUntil(condition, period) => {
                for _ in 0..period.count() {
                    if self.holds(condition, span)? {
                        return Ok(());
                    }
                    self.advance(*period, span)?;
                }
                if self.scope == Scope::Everything {
                    self.expect(condition, "this has not come true", span)?;
                }
            }
            TestStep::Hold(keys) => self.press(keys, true),
            TestStep::HoldWhile(keys, condition) => {
                self.held_while.retain(|(key, ..)| !keys.contains(key));
                self.held_while.extend(keys.iter().map(|&key| (key, condition, span)));
            }
            TestStep::Release(keys) => self.press(keys, false),
            &TestStep::Mouse { by: [dx, dy], left, right } => {
                let mouse = self.session.spectrum.mouse();
                mouse.move_by(dx, dy);
                (mouse.left_button, mouse.right_button) = (left, right);
            }
            TestStep::Act(action) => {
                self.subject.act(action, &mut self.session).map_err(|it| self.failure(it, span))?;
                self.judge_shortages(false, span)?;
            }
            TestStep::Expect(condition) => self.expect(condition, "this does not hold", span)?,
            TestStep::ExpectAlways(condition) => self.always.push((condition, span)),
            TestStep::ExpectSmooth => self.watch_smoothness(span)?,
            TestStep::ExpectAtMost(budget) => self.watch_budget(*budget, span),
            TestStep::ExpectScreen(file) => {
                let spectrum = &self.session.spectrum;
                let picture = TvFrame::still(spectrum.screen()).picture(spectrum.border());
                self.shots.push(Shot {
                    file: file.clone(),
                    picture,
                    moment: self.moment,
                    wants_128k: spectrum.wants_128k(),
                    elapsed: self.elapsed(),
                });
            }
            _ => return Err(self.failure("this step needs a newer zxkit-playtest", span)),
        }
        Ok(())
    }

    /// Runs one tick or frame, and judges it.
    fn advance(&mut self, period: Period, span: Span) -> Judged {
        for &(key, condition, span) in &self.held_while {
            let held = self.holds(condition, span)?;
            self.session.spectrum.input().set(key, held);
        }
        let (scenes, session) = (self.session.scenes(), &mut self.session);
        let ran = match period {
            Period::Ticks(_) => session.reach_gap().and_then(|()| {
                session.take_work();
                session.run_tick()
            }),
            Period::Frames(_) => session.run_frame(),
        };
        self.moment = match period {
            Period::Ticks(_) => Moment::Tick(session.ticks()),
            Period::Frames(_) => Moment::Frame(session.spectrum.frame() - self.first_frame),
        };
        self.judge_hardware(span)?;
        ran.map_err(|error| self.failure(error, span))?;
        self.judge_shortages(true, span)?;
        if self.session.scenes() == scenes {
            self.judge_budgets()?;
        }
        self.judge_smoothness()?;
        self.always.iter().try_for_each(|&(it, span)| self.expect(it, "this does not hold", span))
    }

    fn judge_shortages(&mut self, is_after_tick: bool, span: Span) -> Judged {
        let shortage = self.session.shortage(is_after_tick);
        let Some(shortage) = shortage.filter(|_| self.scope == Scope::Everything) else {
            return Ok(());
        };
        if shortage.is_pool && !is_after_tick {
            self.left_out.get_or_insert(Spanned { value: shortage, span });
            return Ok(());
        }
        let failure = self.failure(shortage.complaint, span);
        Err(Failure { diagnostic: failure.diagnostic.hint(shortage.remedy), ..failure })
    }

    fn judge_hardware(&self, span: Span) -> Judged {
        self.session.breach().map_or(Ok(()), |breach| {
            Err(Failure {
                breach: Some(Box::new(breach.clone())),
                ..self.failure(&breach.complaint, span)
            })
        })
    }

    fn finish(&mut self, name: Span) -> Judged {
        self.finish_budgets()?;
        self.finish_smoothness()?;
        self.session.spectrum.compare_engines().map_err(|error| self.failure(error, name))
    }

    fn elapsed(&self) -> u64 {
        match self.moment {
            Moment::Tick(tick) if self.session.is_a_game() => tick,
            _ => self.session.spectrum.frame() - self.first_frame,
        }
    }

    fn press(&mut self, keys: &[Key], held: bool) {
        self.held_while.retain(|(key, ..)| !keys.contains(key));
        keys.iter().for_each(|&key| self.session.spectrum.input().set(key, held));
    }

    fn holds(&self, condition: &S::Condition, span: Span) -> Judged<bool> {
        self.subject.holds(condition, &self.session.spectrum).map_err(|it| self.failure(it, span))
    }

    fn expect(&self, condition: &S::Condition, complaint: &str, span: Span) -> Judged {
        if self.holds(condition, span)? {
            return Ok(());
        }
        let mut failure = self.failure(complaint, span);
        for (span, value) in self.subject.readings(condition, &self.session.spectrum) {
            failure.diagnostic = failure.diagnostic.related(span, format!("is {value}"));
        }
        if let Some(Spanned { value, span }) = &self.left_out {
            failure.diagnostic =
                failure.diagnostic.related(*span, &value.complaint).hint(&value.remedy);
        }
        Err(failure)
    }

    fn failure(&self, complaint: impl Display, span: Span) -> Failure {
        self.failure_showing(&TvFrame::still(self.session.spectrum.screen()), complaint, span)
    }

    fn failure_showing(&self, frame: &TvFrame, complaint: impl Display, span: Span) -> Failure {
        let diagnostic = Diagnostic::error(format!("after {}, {complaint}", self.moment)).at(span);
        let picture = frame.picture(self.session.spectrum.border());
        let wants_128k = self.session.spectrum.wants_128k();
        Failure { diagnostic, elapsed: self.elapsed(), picture, breach: None, wants_128k }
    }
}
