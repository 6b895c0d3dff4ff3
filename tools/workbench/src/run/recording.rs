//! The files that tell of a run from its start to the present moment, with what was wound back
//! left out.

use zxkit_emulator::{Change, Error};
use zxkit_playtest::{KeyStep, Keys, Trace};

use super::{Moment, Run};
use crate::film::Film;

/// Which of a [`Recording`]'s parts to make. The default is none.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Wanted {
    /// Whether to make the trace, which only a game has.
    pub trace: bool,
    /// At most how many of the last frames to film.
    pub frames_of_gif: u64,
}

/// The files that tell of a run. One that was not wanted is empty.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Recording {
    /// The CSV of a [`Trace`].
    pub trace: String,
    /// An animated GIF, at true speed.
    pub gif: Vec<u8>,
}

impl Run<'_> {
    /// The keys that lead from the start to this moment, with what was wound back left out.
    pub fn keys(&self) -> Keys {
        let (mut keys, mut last, now) = (self.heading.clone(), Moment::default(), self.now());
        let mut wait_for = |keys: &mut Keys, moment: Moment| {
            let frames = if moment.ticks > last.ticks {
                moment.frames_in_tick
            } else {
                moment.frames - last.frames
            };
            keys.push(KeyStep::Ticks((moment.ticks - last.ticks) as u32));
            keys.push(KeyStep::Frames(frames as u32));
            last = moment;
        };
        for &(moment, change) in self.history.changes.iter().take_while(|it| it.0.time < now.time) {
            if let Change::Controls(input, mouse) = change {
                wait_for(&mut keys, moment);
                keys.push(KeyStep::Input(input));
                keys.push(KeyStep::Mouse(mouse));
            }
        }
        // The start of a tick that has not ended is of no use to a replay or a test.
        let last_step = self.history.step_ends.iter().rfind(|it| it.moment.time <= now.time);
        let last_change = self.history.changes.iter().rfind(|it| it.0.time < now.time);
        let ends = last_step.map(|it| it.moment).into_iter().chain(last_change.map(|it| it.0));
        wait_for(&mut keys, ends.max_by_key(|it| it.time).unwrap_or(now));
        keys
    }

    /// Runs it all again, so that recording takes no time while the game is played.
    pub fn into_recording(mut self, wanted: Wanted) -> Result<Recording, Error> {
        let game = self.program.game();
        let (mut trace, mut film) = (game.filter(|_| wanted.trace).map(Trace::new), None::<Film>);
        if trace.is_none() && wanted.frames_of_gif == 0 {
            return Ok(Recording::default());
        }
        let (end, start) = (self.now(), self.history.start.clone());
        let unfilmed = end.frames.saturating_sub(wanted.frames_of_gif);
        self.monitor = None;
        self.load_checkpoint(&start);
        let mut is_filming = false;
        while self.now().time < end.time {
            let camera_is_due =
                !is_filming && wanted.frames_of_gif > 0 && self.frames() >= unfilmed;
            if camera_is_due && self.spectrum.can_save() {
                self.spectrum.start_lockstep()?;
                is_filming = true;
            }
            let arrival = self.advance(if camera_is_due { 0 } else { end.time }, &mut |_| {})?;
            if let (true, Some(trace)) = (arrival.tick_ended, &mut trace) {
                trace.add_tick(self.now().ticks, &self.spectrum);
            }
            match &mut film {
                _ if !(is_filming && arrival.frame_ended) => {}
                Some(film) => film.add(self.spectrum.picture()),
                None => film = Some(Film::new(self.spectrum.picture())),
            }
        }
        // A run that has had no whole frame is filmed as one.
        let film = film.or_else(|| (wanted.frames_of_gif > 0).then(|| Film::new(self.picture())));
        Ok(Recording {
            trace: trace.map_or_else(String::new, |trace| trace.csv().to_owned()),
            gif: film.map_or_else(Vec::new, Film::finish),
        })
    }
}
