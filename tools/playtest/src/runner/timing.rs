//! The steps that judge time: `expect at most` and `expect smooth`.

use zxkit_game::test::Budget;
use zxkit_source::Span;

use super::{Judged, Runner, Subject};
use crate::smooth::Smoothness;

impl<S: Subject> Runner<'_, S> {
    pub(super) fn watch_budget(&mut self, budget: Budget, span: Span) {
        self.session.spectrum.expect_steady_timing();
        let stopwatch = self.session.start_stopwatch();
        let timer = budget.routine.map(|entry| stopwatch.time_routine(entry));
        self.budgets.push((budget.t_states, timer, span));
    }

    pub(super) fn judge_budgets(&mut self) -> Judged {
        let work = self.session.take_work();
        for &(most, timer, span) in &self.budgets {
            let (what, taken) = match timer {
                Some(timer) => ("a call", self.longest_call(timer).unwrap_or(0)),
                None => ("the work", work),
            };
            if taken > most {
                return Err(self.failure(format!("{what} has taken {taken} T-states"), span));
            }
        }
        Ok(())
    }

    pub(super) fn finish_budgets(&self) -> Judged {
        for &(_, timer, span) in &self.budgets {
            if timer.is_some_and(|timer| self.longest_call(timer).is_none()) {
                return Err(self.failure("no call of this routine has returned", span));
            }
        }
        Ok(())
    }

    fn longest_call(&self, timer: usize) -> Option<u64> {
        self.session.stopwatch.as_ref()?.longest_call(timer)
    }

    pub(super) fn watch_smoothness(&mut self, span: Span) -> Judged {
        if self.smooth.is_none() {
            self.session.reach_gap().map_err(|error| self.failure(error, span))?;
            self.session.spectrum.expect_steady_timing();
            self.smooth = Some((Smoothness::watch(&mut self.session), span));
        }
        Ok(())
    }

    pub(super) fn judge_smoothness(&mut self) -> Judged {
        let Some((smoothness, span)) = &mut self.smooth else { return Ok(()) };
        let (session, span) = (&mut self.session, *span);
        if let Some(complaint) = smoothness.lateness(session) {
            return Err(self.failure(complaint, span));
        }
        let Err(flicker) = smoothness.judge_frames(session, u64::MAX) else { return Ok(()) };
        // The next tick tells whether too much work was the cause.
        let lateness = session.run_tick().ok().and_then(|()| smoothness.lateness(session));
        let complaint = lateness.unwrap_or_else(|| flicker.to_string());
        Err(self.failure_showing(&flicker.frame, complaint, span))
    }

    /// The frames that show the test's last tick end a little after it.
    pub(super) fn finish_smoothness(&mut self) -> Judged {
        let Some((mut smoothness, span)) = self.smooth.take() else { return Ok(()) };
        let last = self.session.ticks();
        for _ in 0..2 {
            self.session.run_tick().map_err(|error| self.failure(error, span))?;
            let judged = smoothness.judge_frames(&mut self.session, last);
            judged.map_err(|it| self.failure_showing(&it.frame, &it, span))?;
        }
        Ok(())
    }
}
