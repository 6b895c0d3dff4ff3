//! The window in which a program is played.

use std::time::{Duration, Instant};

use zxkit_emulator::desktop::{HostKey, Pointer, Speaker, Window};
use zxkit_emulator::{Error, Timing};

use crate::Run;
use crate::pace::Pace;

const SLOW_BY: u32 = 5;
const FAST_BY: u32 = 8;
const HELP: &str = "F5 pause, F6 step, F7 slow, F8 fast, Esc quit";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Speed {
    True,
    Paused,
    Slow,
    Fast,
}

/// Plays `run`, whose Spectrum is in lockstep, until the window is closed or the program has had
/// `frames`. `warn` is told if there is no sound.
pub fn play(
    run: &mut Run,
    title: &str,
    scale: usize,
    frames: Option<u64>,
    warn: impl FnOnce(Error),
) -> Result<(), Error> {
    let (model, picture) = (run.spectrum().model(), run.spectrum().picture());
    let mut window = Window::open(title, picture.width() * scale, picture.height() * scale)?;
    let mut speaker = Speaker::open(model).map_err(warn).ok();
    let period = Timing::of(model).frame_duration();
    let mut pace = Pace::new(period);
    let (mut speed, mut beats_passed) = (Speed::True, 0);
    let mut pointer = Pointer::default();
    let is_over = |run: &Run| frames.is_some() && run.frames() >= frames;

    while window.is_open() && !is_over(run) {
        let beats = pace.wait();
        beats_passed += 1;
        let mut due = match speed {
            Speed::True => beats,
            Speed::Paused => 0,
            Speed::Slow => u32::from(beats_passed % SLOW_BY == 0),
            Speed::Fast => FAST_BY,
        };
        for key in window.keyboard.pressed() {
            let toggle = |other| if speed == other { Speed::True } else { other };
            match key {
                HostKey::Escape => return Ok(()),
                HostKey::F5 | HostKey::Pause => speed = toggle(Speed::Paused),
                HostKey::F6 => (speed, due) = (Speed::Paused, 1),
                HostKey::F7 => speed = toggle(Speed::Slow),
                HostKey::F8 => speed = toggle(Speed::Fast),
                _ => {}
            }
        }

        let started = Instant::now();
        for _ in 0..due {
            if is_over(run) || speed == Speed::Fast && started.elapsed() > period {
                break;
            }
            let kempston = run.spectrum().reads_kempston();
            *run.spectrum().input() = window.keyboard.next_frame(kempston);
            pointer.next_frame(run.spectrum().mouse());
            run.run_frame()?;
            if let (Speed::True, Some(speaker)) = (speed, &mut speaker) {
                speaker.play(run.spectrum().sound());
            }
        }
        window.set_title(&format!("{title} ({model}) - {}", status(speed, run)));
        // Watching for clicks keeps the host busy, so it is done only for a program that wants them.
        let watch_for = if run.spectrum().reads_mouse() { period * 3 / 4 } else { Duration::ZERO };
        pointer.update(&window.show_until(&run.spectrum().picture(), started + watch_for)?);
    }
    Ok(())
}

fn status(speed: Speed, run: &Run) -> String {
    match (speed, run.frames()) {
        (Speed::True, None) => "loading: F8 hurries".to_owned(),
        (Speed::True, _) => HELP.to_owned(),
        (Speed::Paused, frames) => {
            format!("paused at frame {}: F5 plays, F6 steps", frames.unwrap_or(0))
        }
        (Speed::Slow, _) => "slow: F7 for true speed".to_owned(),
        (Speed::Fast, _) => "fast: F8 for true speed".to_owned(),
    }
}
