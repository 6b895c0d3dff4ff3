//! What a game's heading chooses.

use zxkit_formats::screen::Colour;
use zxkit_formats::{Key, Model};

use super::{Area, Colours, RoomId};
use crate::ForcedSprites;

/// The numbers of the keys 6 to 0.
pub const SINCLAIR_KEYS: std::ops::Range<u8> = 20..25;

pub struct Settings {
    pub title: String,
    pub author: Option<String>,
    /// A display file.
    pub loading_screen: Option<Vec<u8>>,
    pub frames_a_tick: u8,
    /// The least that it runs on: a 48K or a 128K.
    pub machine: Model,
    pub border: Colour,
    pub colours: Colours,
    /// The colour that it is shown in, if it is.
    pub fog: Option<Colour>,
    pub seed: u16,
    /// Whether each tick on the title screen stirs the random numbers.
    pub title_stirs_seed: bool,
    pub area: Area,
    /// For each player: right, left, down, up and fire.
    pub keys: [[Key; 5]; 2],
    pub pause_key: Option<Key>,
    /// The characters from a space up, if they are not the ROM's.
    pub font: Option<Vec<u8>>,
    pub first_room: RoomId,
    pub title_screen: Option<RoomId>,
    /// For rooms and for screens, the bits of the keys 6 to 0 that scripts ask about.
    pub own_joystick_keys: [u8; 2],
    /// In a tick, by the search for routes.
    pub searched_cells: u8,
    /// How many targets can be routed to at once, if the author has said.
    pub remembered_routes: Option<usize>,
    /// No heading chooses this. It is for checking that every form of sprite gives the same game.
    pub forced_sprites: Option<ForcedSprites>,
}

impl Settings {
    pub fn has_banks(&self) -> bool {
        self.machine != Model::Spectrum48
    }
}

impl Default for Settings {
    fn default() -> Self {
        let keys = |names: [&str; 5]| names.map(|name| Key::named(name).expect("a key's name"));
        Self {
            title: String::new(),
            author: None,
            loading_screen: None,
            frames_a_tick: 1,
            machine: Model::Spectrum48,
            border: Colour::Black,
            colours: Colours { ink: Colour::White, paper: Colour::Black, bright: false },
            fog: None,
            seed: 0,
            title_stirs_seed: false,
            area: Area::SCREEN,
            keys: [keys(["P", "O", "A", "Q", "Space"]), keys(["2", "1", "3", "4", "5"])],
            pause_key: None,
            font: None,
            first_room: 0,
            title_screen: None,
            own_joystick_keys: [0; 2],
            searched_cells: 32,
            remembered_routes: None,
            forced_sprites: None,
        }
    }
}
