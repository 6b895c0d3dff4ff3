//! Someone at a Spectrum, who loads a game's tape, presses keys, reads the screen and listens.

use zxkit_emulator::{Key, Loader, Model, Spectrum};
use zxkit_formats::screen;

use crate::support::Game;

const ROM_FONT: u16 = 0x3C00;
/// Long enough for a room to be painted or a menu printed.
const FRAMES_TO_SETTLE: u64 = 40;

/// A row of the screen as text, with `?` for a cell that is no character.
pub fn row(spectrum: &Spectrum, nth: usize) -> String {
    let character = |column| {
        let is_shown = |&code: &u8| {
            (0..8).all(|line| {
                spectrum.screen()[screen::line_offset(8 * nth + line) + column]
                    == spectrum.peek(ROM_FONT + 8 * u16::from(code) + line as u16)
            })
        };
        (b' '..=127).find(is_shown).map_or('?', char::from)
    };
    (0..screen::COLUMNS).map(character).collect::<String>().trim_end().to_owned()
}

pub struct Player<'g> {
    game: &'g Game,
    pub spectrum: Spectrum,
}

impl<'g> Player<'g> {
    pub fn loads(game: &'g Game, model: Model) -> Self {
        let spectrum = Loader::instant(model, game.build.tape()).unwrap();
        let mut player = Self { game, spectrum };
        player.waits(FRAMES_TO_SETTLE);
        player
    }

    pub fn waits(&mut self, frames: u64) {
        self.spectrum.run_frames(frames).unwrap();
    }

    /// Holds the keys whose names are between the spaces, and no others.
    pub fn holds(&mut self, keys: &str, frames: u64) {
        *self.spectrum.input() =
            keys.split_whitespace().map(|it| Key::named(it).unwrap()).collect();
        self.waits(frames);
    }

    /// Taps each key in turn, and waits for the screen to settle.
    pub fn types(&mut self, keys: &str) {
        for key in keys.split_whitespace() {
            self.holds(key, 4);
            self.holds("", 4);
        }
        self.waits(FRAMES_TO_SETTLE);
    }

    /// Where the first actor of a kind is.
    pub fn finds(&self, kind: &str) -> [i32; 2] {
        let actor = self.game.actor(&self.spectrum, kind);
        [actor.x, actor.y].map(i32::from)
    }

    /// Which way an actor goes on each axis while some keys are held.
    pub fn steers(&mut self, kind: &str, keys: &str) -> [i32; 2] {
        let before = self.finds(kind);
        self.holds(keys, 4);
        self.holds("", 4);
        let after = self.finds(kind);
        [0, 1].map(|axis| (after[axis] - before[axis]).signum())
    }

    /// A row of the screen, without the spaces round it.
    pub fn reads(&self, nth: usize) -> String {
        row(&self.spectrum, nth).trim_start().to_owned()
    }

    /// The samples of each of the next frames.
    pub fn listens(&mut self, frames: usize) -> Vec<Vec<f32>> {
        self.spectrum.start_lockstep().unwrap();
        self.waits(1);
        let frame = |_| {
            self.waits(1);
            self.spectrum.sound().to_vec()
        };
        (0..frames).map(frame).collect()
    }
}
