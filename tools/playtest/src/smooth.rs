//! Judges smoothness by what a television would show.
//!
//! Between ticks the screen holds a finished picture. The game is smooth if each frame that the
//! beam scans is exactly one of those pictures, and no tick misses its frame. Painting a new
//! room is not judged.

use std::collections::VecDeque;

use zxkit_emulator::TvFrame;

use crate::Session;

/// A still scene matches its oldest picture for ever. No frame lags more than this.
const MOST_PICTURES: usize = 4;

pub struct Smoothness {
    late_ticks: u64,
    scenes: u64,
    /// From the one that was last seen, each with its tick.
    pictures: VecDeque<(u64, TvFrame)>,
    /// The frame under way when the watching began has only partly been seen.
    frames_to_skip: usize,
}

/// A frame that is none of the finished pictures.
#[derive(thiserror::Error, Debug)]
#[error("the beam catches a sprite half drawn, at line {line}")]
pub struct Flicker {
    line: usize,
    pub frame: TvFrame,
}

impl Smoothness {
    pub fn watch(session: &mut Session) -> Self {
        session.spectrum.take_tv_frames();
        let pictures =
            VecDeque::from([(session.ticks(), TvFrame::still(session.spectrum.screen()))]);
        Self {
            late_ticks: session.late_ticks(),
            scenes: session.scenes(),
            pictures,
            frames_to_skip: 1,
        }
    }

    /// The complaint, if a tick has been late since this was last asked. Drawing that overruns
    /// tears first, and is found to be late only in the next tick.
    pub fn lateness(&mut self, session: &Session) -> Option<String> {
        let before = std::mem::replace(&mut self.late_ticks, session.late_ticks());
        (session.late_ticks() > before).then(|| {
            let rate = (500.0 / f64::from(session.frames_a_tick)).round() / 10.0;
            format!("the game falls behind: there is too much work for {rate} ticks a second")
        })
    }

    /// Judges the frames that ended in the tick that has just run, as far as the first that shows
    /// the picture of `last_tick`.
    pub fn judge_frames(&mut self, session: &mut Session, last_tick: u64) -> Result<(), Flicker> {
        if session.scenes() != self.scenes {
            *self = Self { late_ticks: self.late_ticks, ..Self::watch(session) };
            return Ok(());
        }
        self.pictures.push_back((session.ticks(), TvFrame::still(session.spectrum.screen())));
        let skipped = std::mem::take(&mut self.frames_to_skip);
        let frames = session.spectrum.take_tv_frames();
        self.frames_to_skip = skipped.saturating_sub(frames.len());
        let verdict = frames.into_iter().skip(skipped).try_for_each(|it| self.judge(it, last_tick));
        self.pictures.drain(..self.pictures.len().saturating_sub(MOST_PICTURES));
        verdict
    }

    fn judge(&mut self, frame: TvFrame, last_tick: u64) -> Result<(), Flicker> {
        if self.pictures[0].0 >= last_tick {
            return Ok(());
        }
        let Some(shown) = self.pictures.iter().position(|(_, picture)| *picture == frame) else {
            let differences = self.pictures.iter().filter_map(|it| it.1.first_difference(&frame));
            return Err(Flicker { line: differences.max().unwrap_or(0), frame });
        };
        self.pictures.drain(..shown);
        Ok(())
    }
}
