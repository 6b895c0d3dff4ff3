//! Turns a key file into a test.

use std::fmt::Write;

use zxkit_emulator::{Spectrum, State};
use zxkit_game::Build;

use super::{KeyStep, Keys};
use crate::{Error, Session};

impl Keys {
    /// The text of a test that presses these keys, and expects the game to end up as it does now.
    /// `loaded` has just loaded the game.
    pub fn to_test(&self, name: &str, build: &Build, loaded: &State) -> Result<String, Error> {
        // A test changes keys only between ticks, so it is those keys that give its expectations.
        let (in_ticks, _) = self.play(build, loaded)?;
        let (steps, session) = in_ticks.play(build, loaded)?;
        let steps = steps.to_string();
        let facts = build.facts(&session.spectrum.scratch().memory);
        let mut text = format!("test \"{}\" {{\n", name.replace('"', "\"\""));
        steps.lines().for_each(|step| _ = writeln!(text, "  {step}"));
        facts.iter().for_each(|fact| _ = writeln!(text, "  expect {fact}"));
        Ok(text + "}")
    }

    /// The room or the screen that the game opens with.
    pub(crate) fn first_room<'k>(&'k self, build: &'k Build) -> &'k str {
        self.room.as_deref().unwrap_or(build.opening_room())
    }

    /// Adds a tick with what is now held.
    pub(crate) fn push_tick(&mut self, spectrum: &mut Spectrum) {
        self.push(KeyStep::Input(*spectrum.input()));
        self.push(KeyStep::Mouse(*spectrum.mouse()));
        self.push(KeyStep::Ticks(1));
    }

    /// Gives what was held as each tick began, and the game at the end.
    fn play(&self, build: &Build, loaded: &State) -> Result<(Self, Session), Error> {
        let mut session = Session::replaying(build, self, Spectrum::from_state(loaded));
        let mut played = Self { room: Some(self.first_room(build).to_owned()), ..Self::default() };
        session.reach_gap()?;
        while session.has_keys_left() {
            played.push_tick(&mut session.spectrum);
            session.run_tick()?;
        }
        Ok((played, session))
    }
}
