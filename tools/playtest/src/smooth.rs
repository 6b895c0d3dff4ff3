//! Judges smoothness by what a television would show.
//!
//! Between ticks the screen holds a finished picture. The game is smooth if each frame that the
//! beam scans is exactly one of those pictures, and no tick misses its frame. Painting a new
//! room is not judged.

use std::collections::VecDeque;

use zxkit_emulator::TvFrame;

use crate::Session;

pub struct Smoothness {
    frames_a_tick: u8,
    late_ticks: u64,
    scenes: u64,
    /// From the one that was last seen, each with its tick.
    pictures: VecDeque<(u64, TvFrame)>,
    /// The frame under way when the watching began has only partly been seen.
    frames_to_skip: usize,
}

impl Smoothness {
    pub fn watch(session: &mut Session, frames_a_tick: u8) -> Self {
        session.spectrum.take_tv_frames();
        let pictures =
            VecDeque::from([(session.ticks(), TvFrame::still(session.spectrum.screen()))]);
        Self {
            frames_a_tick,
            late_ticks: session.late_ticks(),
            scenes: session.scenes(),
            pictures,
            frames_to_skip: 1,
        }
    }

    /// Judges the tick that has just run, and the frames that ended in it. After a failure the
    /// session may have run on.
    pub fn after_tick(&mut self, session: &mut Session) -> Result<(), String> {
        self.judge_time(session)?;
        self.judge_frames(session, u64::MAX).or_else(|tear| {
            // Drawing that overruns tears first, and is found to be late only in the next tick.
            session.run_tick().map_err(|error| error.to_string())?;
            self.judge_time(session).and(Err(tear))
        })
    }

    /// Judges the frames that show the test's last tick, which end a little after it.
    pub fn finish(&mut self, session: &mut Session) -> Result<(), String> {
        let last = session.ticks();
        (0..2).try_for_each(|_| {
            session.run_tick().map_err(|error| error.to_string())?;
            self.judge_frames(session, last)
        })
    }

    fn judge_time(&self, session: &Session) -> Result<(), String> {
        if session.late_ticks() > self.late_ticks {
            let rate = 50 / self.frames_a_tick;
            return Err(format!(
                "the game falls behind: there is too much work for {rate} ticks a second"
            ));
        }
        Ok(())
    }

    fn judge_frames(&mut self, session: &mut Session, until_tick: u64) -> Result<(), String> {
        if session.scenes() != self.scenes {
            *self = Self::watch(session, self.frames_a_tick);
            return Ok(());
        }
        self.pictures.push_back((session.ticks(), TvFrame::still(session.spectrum.screen())));
        let skipped = std::mem::take(&mut self.frames_to_skip);
        let frames = session.spectrum.take_tv_frames();
        self.frames_to_skip = skipped.saturating_sub(frames.len());
        for frame in frames.iter().skip(skipped) {
            if self.pictures[0].0 >= until_tick {
                break;
            }
            let Some(shown) = self.pictures.iter().position(|(_, picture)| picture == frame) else {
                let differences =
                    self.pictures.iter().filter_map(|(_, it)| it.first_difference(frame));
                let line = differences.max().unwrap_or(0);
                return Err(format!("the beam catches a sprite half drawn, at line {line}"));
            };
            self.pictures.drain(..shown);
        }
        // A still scene matches its oldest picture for ever. No frame lags more than this.
        const MOST_PICTURES: usize = 4;
        self.pictures.drain(..self.pictures.len().saturating_sub(MOST_PICTURES));
        Ok(())
    }
}
