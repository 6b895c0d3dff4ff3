//! The window in which a program is played.

mod commands;
mod keys;
mod reload;
mod view;

use std::time::{Duration, Instant};

use zxkit_emulator::desktop::{HostKey, Pointer, Speaker, Window};
use zxkit_emulator::{Error, Loader, Model, Spectrum, Timing};
use zxkit_game::inspect::Situation;

use crate::pace::Pace;
use crate::run::{Bookmark, Saved, SetInput, Stop, Stops};
use crate::{Program, Run};
pub use reload::Rebuild;
use view::{Pane, View};

const SLOW_BY: u32 = 5;
const FAST_BY: u32 = 8;
/// The picture with its border.
const WIDTH: usize = 320;
const HEIGHT: usize = 240;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Speed {
    True,
    Paused,
    Slow,
    Fast,
}

/// The window in which a program is played, inspected and debugged. In it, F1 lists the keys.
pub struct Player {
    window: Window,
    title: String,
    model: Model,
    speaker: Option<Speaker>,
    pointer: Pointer,
    speed: Speed,
    view: View,
    saved: Option<Saved>,
    /// The same moment, for later builds.
    bookmark: Option<Bookmark>,
    /// Since when F9 has been down.
    rewinding: Option<Instant>,
    /// What the next build takes over from the last.
    left_off: Option<(Option<Situation>, Stops)>,
    has_quit: bool,
}

impl Player {
    /// The window starts at `scale` times 320 by 240, which must be at least once. If there is no
    /// sound, `warn` is told why and it plays in silence.
    pub fn open(
        title: &str,
        model: Model,
        scale: usize,
        warn: impl FnOnce(Error),
    ) -> Result<Self, Error> {
        Ok(Self {
            window: Window::open(&format!("{title} ({model})"), WIDTH * scale, HEIGHT * scale)?,
            title: title.to_owned(),
            model,
            speaker: Speaker::open(model).map_err(warn).ok(),
            pointer: Pointer::default(),
            speed: Speed::True,
            view: View::default(),
            saved: None,
            bookmark: None,
            rewinding: None,
            left_off: None,
            has_quit: false,
        })
    }

    /// Shows a tape loading, until its program starts or the window is closed.
    pub fn load(&mut self, mut loader: Loader) -> Result<Spectrum, Error> {
        self.show_status("loading: F8 hurries");
        let (mut pace, mut hurries) = (Pace::new(self.period()), false);
        while self.window.is_open() && !self.has_quit {
            let beats = pace.wait();
            for _ in 0..if hurries { FAST_BY } else { beats } {
                if loader.run_frame()? {
                    return Ok(loader.into_spectrum());
                }
                if let (false, Some(speaker)) = (hurries, &mut self.speaker) {
                    speaker.play(loader.spectrum().sound());
                }
            }
            self.window.show(&loader.spectrum().picture())?;
            hurries ^= self.window.keyboard.pressed().contains(&HostKey::F8);
            self.has_quit = self.window.keyboard.pressed().contains(&HostKey::Escape);
        }
        Ok(loader.into_spectrum())
    }

    /// Pauses, with a game's inspector or any other program's debugger open.
    pub fn pause_in(&mut self, run: &Run) {
        let pane = if run.program.game().is_some() { Pane::Inspector } else { Pane::Debugger };
        (self.speed, self.view.pane) = (Speed::Paused, Some(pane));
    }

    /// Plays until the window is closed or the program has had `frames`. With `rebuild`, it also
    /// stops as soon as there is a new build, and gives that for [`Self::restart`].
    pub fn play(
        &mut self,
        run: &mut Run,
        frames: Option<u64>,
        rebuild: Option<Rebuild>,
    ) -> Result<Option<Program>, Error> {
        self.follow_model(run.spectrum.model());
        run.start_monitor();
        self.carry_on(run);
        let mut pace = Pace::new(self.period());
        let is_over = |run: &Run| frames.is_some_and(|frames| run.frames() >= frames);
        for turn in 0_u64.. {
            if self.has_quit || !self.window.is_open() || is_over(run) {
                break;
            }
            if let Some(program) = rebuild.and_then(|it| self.rebuilt(it, run)) {
                return Ok(Some(program));
            }
            let beats = pace.wait();
            let started = Instant::now();
            self.take_keys(run)?;
            let due = match self.speed {
                Speed::True => beats,
                Speed::Paused => 0,
                Speed::Slow => u32::from(turn % u64::from(SLOW_BY) == 0),
                Speed::Fast => FAST_BY,
            };
            for _ in 0..due {
                let is_out_of_time = self.speed == Speed::Fast && started.elapsed() > self.period();
                if is_over(run) || is_out_of_time || self.speed == Speed::Paused {
                    break;
                }
                self.drive(run, Run::run_frame)?;
                if let (Speed::True, Some(speaker)) = (self.speed, &mut self.speaker) {
                    speaker.play(run.spectrum.sound());
                }
            }
            self.show(run, started)?;
        }
        Ok(None)
    }

    /// A new build may be for another Spectrum, whose frames come at another pace.
    fn follow_model(&mut self, model: Model) {
        if std::mem::replace(&mut self.model, model) != model && self.speaker.take().is_some() {
            self.speaker = Speaker::open(model).ok();
        }
    }

    fn period(&self) -> Duration {
        Timing::of(self.model).frame_duration()
    }

    fn show_status(&mut self, status: &str) {
        self.window.set_title(&format!("{} ({}) - {status}", self.title, self.model));
    }

    /// Runs on with the player's keys and mouse, and opens the debugger at a stop.
    fn drive<'p>(
        &mut self,
        run: &mut Run<'p>,
        how: impl FnOnce(&mut Run<'p>, SetInput) -> Result<Option<Stop>, Error>,
    ) -> Result<(), Error> {
        let (keyboard, pointer, is_typing) =
            (&mut self.window.keyboard, &mut self.pointer, self.view.prompt.is_some());
        if !is_typing && keyboard.is_playing() {
            run.take_over();
        }
        let stop = how(run, &mut |spectrum| {
            let input = keyboard.next_frame(spectrum.reads_kempston());
            *spectrum.input() = if is_typing { Default::default() } else { input };
            if spectrum.reads_mouse() {
                pointer.next_frame(spectrum.mouse());
            }
        })?;
        self.view.moved(stop);
        if stop.is_some() {
            (self.speed, self.view.pane, run.stops.step_over) =
                (Speed::Paused, Some(Pane::Debugger), None);
        }
        Ok(())
    }

    fn show(&mut self, run: &mut Run, started: Instant) -> Result<(), Error> {
        let status = self.status(run);
        self.show_status(&status);
        let picture = self.view.draw(run, self.window.size(), self.speed == Speed::Paused);
        // Watching for clicks can keep the host busy, so it is done only when they are wanted.
        let wants_clicks = run.spectrum.reads_mouse() || self.view.pane.is_some();
        let watch_for = if wants_clicks { self.period() * 3 / 4 } else { Duration::ZERO };
        let states = self.window.show_until(&picture, started + watch_for)?;
        if run.spectrum.reads_mouse() && self.speed != Speed::Paused {
            self.pointer
                .update(&Vec::from_iter(states.iter().map(|&it| self.view.on_spectrum(it))));
        }
        self.take_mouse(&states, run)
    }

    fn status(&self, run: &Run) -> String {
        let now = run.now();
        match self.speed {
            _ if self.view.fault.is_some() => "the new build has a mistake".to_owned(),
            Speed::Paused if run.program.game().is_some() => {
                format!("paused at tick {}: F5 plays, F1 lists the keys", now.ticks)
            }
            Speed::Paused => format!("paused at frame {}: F5 plays, F1 lists the keys", now.frames),
            Speed::Slow => "slow: F7 for true speed".to_owned(),
            Speed::Fast => "fast: F8 for true speed".to_owned(),
            Speed::True if run.is_replaying() => "replaying: any key takes over".to_owned(),
            Speed::True => "F1 lists the keys".to_owned(),
        }
    }
}
