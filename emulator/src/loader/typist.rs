//! Types the command that loads a tape.

use zxkit_formats::Tape;

use crate::{Input, Model};

pub const BOOT_FRAMES: u64 = 100;
/// The ROM takes a key as pressed again only after five frames without it.
const FRAMES_A_KEY: u64 = 10;
const FRAMES_HELD: u64 = 3;

/// The keys that are pressed together, in turn.
pub struct Typist(&'static [&'static str]);

impl Typist {
    pub fn new(model: Model, tape: &Tape) -> Self {
        let has_code = tape.blocks().iter().any(|block| block.announces_code());
        Self(match model {
            Model::Spectrum48 if has_code && tape.programs().next().is_none() => {
                &["J", "Symbol P", "Symbol P", "Caps Symbol", "I", "Enter"]
            }
            Model::Spectrum48 => &["J", "Symbol P", "Symbol P", "Enter"],
            // The 128K's menu opens on its tape loader.
            _ => &["Enter"],
        })
    }

    /// What is held down in a frame, until the typing is over.
    pub fn keys_in(&self, frame: u64) -> Option<Input> {
        let typing = frame.saturating_sub(BOOT_FRAMES);
        let keys = self.0.get((typing / FRAMES_A_KEY) as usize)?;
        let is_held = frame >= BOOT_FRAMES && typing % FRAMES_A_KEY < FRAMES_HELD;
        Some(Input::from_names(if is_held { keys } else { "" }))
    }
}
