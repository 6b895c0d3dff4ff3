//! Key files: what a player pressed and when, in the words of a test.
//!
//! ```text
//! machine 48k
//! start in yard
//! run 12 ticks
//! hold P, Space
//! run 30 ticks
//! release P
//! mouse 5, -3, left
//! ```

mod parse;
mod replay;
mod to_test;

use std::fmt;

use zxkit_emulator::{Input, KempstonMouse, Key, Model};

pub use replay::Replay;

/// The most ticks or frames in one `run`: about five and a half hours of play.
const LONGEST_RUN: u32 = 1_000_000;

/// What a player pressed and when. `Display` writes it as a key file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    /// The Spectrum that it was recorded on.
    pub model: Option<Model>,
    /// The room that the game starts in, with no title screen.
    pub room: Option<String>,
    steps: Vec<KeyStep>,
    /// These two are as the last step leaves them.
    input: Input,
    mouse: KempstonMouse,
}

/// A wait, or a change of the controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KeyStep {
    /// Waits until this many ticks have ended.
    Ticks(u32),
    /// Waits until this many frames have ended.
    Frames(u32),
    /// From now on, this is all that is held.
    Input(Input),
    /// From now on, the mouse is like this.
    Mouse(KempstonMouse),
}

impl Keys {
    /// Adds a step. One that changes nothing is left out, and like runs are joined.
    pub fn push(&mut self, step: KeyStep) {
        use KeyStep::{Frames, Ticks};
        let changes_nothing = match step {
            Ticks(count) | Frames(count) => count == 0,
            KeyStep::Input(input) => std::mem::replace(&mut self.input, input) == input,
            KeyStep::Mouse(mouse) => std::mem::replace(&mut self.mouse, mouse) == mouse,
        };
        match (self.steps.last_mut(), step) {
            _ if changes_nothing => {}
            (Some(Ticks(count)), Ticks(more)) | (Some(Frames(count)), Frames(more))
                if count.saturating_add(more) <= LONGEST_RUN =>
            {
                *count += more;
            }
            (Some(KeyStep::Input(last)), KeyStep::Input(input)) => *last = input,
            _ => self.steps.push(step),
        }
    }

    pub(crate) fn use_the_mouse(&self) -> bool {
        self.steps.iter().any(|step| matches!(step, KeyStep::Mouse(_)))
    }

    /// Do they wait for any tick or frame?
    pub fn has_waits(&self) -> bool {
        self.steps.iter().any(|step| matches!(step, KeyStep::Ticks(_) | KeyStep::Frames(_)))
    }
}

impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(model) = self.model {
            writeln!(f, "machine {}", model.name())?;
        }
        match &self.room {
            Some(room) if is_word(room) => writeln!(f, "start in {room}")?,
            Some(room) => writeln!(f, "start in \"{}\"", room.replace('"', "\"\""))?,
            None => {}
        }
        let (mut held, mut mouse) = Default::default();
        self.steps.iter().try_for_each(|&step| match step {
            KeyStep::Ticks(count) => write_run(f, count, "tick"),
            KeyStep::Frames(count) => write_run(f, count, "frame"),
            KeyStep::Input(input) => write_change(f, std::mem::replace(&mut held, input), input),
            KeyStep::Mouse(now) => write_mouse(f, std::mem::replace(&mut mouse, now), now),
        })
    }
}

fn is_word(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
}

fn write_run(f: &mut fmt::Formatter, count: u32, unit: &str) -> fmt::Result {
    (0..count).step_by(LONGEST_RUN as usize).try_for_each(|done| {
        let part = LONGEST_RUN.min(count - done);
        writeln!(f, "run {part} {unit}{}", if part == 1 { "" } else { "s" })
    })
}

fn write_change(f: &mut fmt::Formatter, before: Input, after: Input) -> fmt::Result {
    for (word, with, without) in [("release", before, after), ("hold", after, before)] {
        let changed = all_keys().filter(|&key| with.is_held(key) && !without.is_held(key));
        let names: Vec<_> = changed.map(|key| key.to_string()).collect();
        if !names.is_empty() {
            writeln!(f, "{word} {}", names.join(", "))?;
        }
    }
    Ok(())
}

fn write_mouse(f: &mut fmt::Formatter, before: KempstonMouse, after: KempstonMouse) -> fmt::Result {
    let [dx, dy] = after.moved_since(before);
    let left = if after.left_button { ", left" } else { "" };
    writeln!(f, "mouse {dx}, {dy}{left}{}", if after.right_button { ", right" } else { "" })
}

pub(crate) fn all_keys() -> impl Iterator<Item = Key> {
    Key::names().filter_map(Key::named)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_too_long_for_one_line_is_written_so_that_it_can_be_read() {
        let mut keys = Keys::default();
        keys.push(KeyStep::Frames(2 * LONGEST_RUN + 1));
        let mut sources = zxkit_source::Sources::default();
        let file = sources.add("long.keys", &keys.to_string());
        let read = Keys::parse(&sources, file, None).unwrap();
        assert_eq!(read.steps, [LONGEST_RUN, LONGEST_RUN, 1].map(KeyStep::Frames));
    }
}
