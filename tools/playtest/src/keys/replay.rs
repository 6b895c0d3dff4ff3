//! Presses a key file's keys on a running Spectrum.

use std::sync::Arc;

use zxkit_emulator::Spectrum;
use zxkit_game::Build;

use super::{KeyStep, Keys};

/// Presses [`Keys`] on a running Spectrum, and keeps its place in them.
#[derive(Clone)]
pub struct Replay {
    steps: Arc<[KeyStep]>,
    next: usize,
    /// How many of the next step's ticks or frames have ended.
    waited: u32,
    frame: u64,
    between_ticks: Option<u16>,
    /// The game passes `between_ticks` once before its first tick.
    ticks_have_begun: bool,
}

impl Replay {
    /// Starts on a Spectrum that has just loaded `game`, or some other program. For a game, it
    /// sets a breakpoint at [`Build::between_ticks`].
    pub fn start(keys: &Keys, game: Option<&Build>, spectrum: &mut Spectrum) -> Self {
        let room = game.zip(keys.room.as_deref()).and_then(|(game, room)| game.start_in(room));
        if let Some((address, room)) = room {
            spectrum.poke(address, room);
        }
        let between_ticks = game.map(Build::between_ticks);
        between_ticks.into_iter().for_each(|address| spectrum.set_breakpoint(address, true));
        let mut replay = Self {
            steps: keys.steps.as_slice().into(),
            next: 0,
            waited: 0,
            frame: spectrum.frame(),
            between_ticks,
            ticks_have_begun: false,
        };
        // A key that is held while the first room is painted would be no press in the first tick.
        let first_wait =
            keys.steps.iter().find(|it| matches!(it, KeyStep::Ticks(_) | KeyStep::Frames(_)));
        if game.is_none() || matches!(first_wait, Some(KeyStep::Frames(_))) {
            replay.press(spectrum);
        }
        replay
    }

    /// Presses the keys that are due. Call it once after each run or step of the Spectrum.
    pub fn follow(&mut self, spectrum: &mut Spectrum) {
        if std::mem::replace(&mut self.frame, spectrum.frame()) != spectrum.frame() {
            self.count(KeyStep::Frames, spectrum);
        }
        if spectrum.breakpoint().is_some_and(|address| Some(address) == self.between_ticks) {
            match std::mem::replace(&mut self.ticks_have_begun, true) {
                true => self.count(KeyStep::Ticks, spectrum),
                false => self.press(spectrum),
            }
        }
    }

    /// Has the last step been taken? What is held then stays held.
    pub fn is_over(&self) -> bool {
        self.next == self.steps.len()
    }

    fn count(&mut self, unit: fn(u32) -> KeyStep, spectrum: &mut Spectrum) {
        if let Some(&step @ (KeyStep::Ticks(count) | KeyStep::Frames(count))) =
            self.steps.get(self.next)
            && step == unit(count)
        {
            self.waited += 1;
            if self.waited == count {
                (self.next, self.waited) = (self.next + 1, 0);
                self.press(spectrum);
            }
        }
    }

    fn press(&mut self, spectrum: &mut Spectrum) {
        while let Some(&step) = self.steps.get(self.next) {
            match step {
                KeyStep::Input(input) => *spectrum.input() = input,
                KeyStep::Mouse(mouse) => *spectrum.mouse() = mouse,
                KeyStep::Ticks(_) | KeyStep::Frames(_) => break,
            }
            self.next += 1;
        }
    }
}
