//! What a game's heading chooses.

use zxkit_formats::Key;
use zxkit_formats::screen::Colour;

use super::{Area, Colours, RoomId};

pub struct Settings {
    pub title: String,
    pub author: Option<String>,
    /// A display file.
    pub loading_screen: Option<Vec<u8>>,
    pub frames_a_tick: u8,
    pub border: Colour,
    pub colours: Colours,
    /// The colour that it is shown in, if it is.
    pub fog: Option<Colour>,
    pub seed: u16,
    pub area: Area,
    /// For each player: right, left, down, up and fire.
    pub keys: [[Key; 5]; 2],
    pub pause_key: Option<Key>,
    /// The characters from a space up, if they are not the ROM's.
    pub font: Option<Vec<u8>>,
    pub first_room: RoomId,
    pub title_screen: Option<RoomId>,
    /// How many changed cells are remembered in the rooms that the player is not in.
    pub remembered_changes: usize,
    /// In a tick, by the search for routes.
    pub searched_cells: u8,
    /// How many targets can be routed to at once, if the author has said.
    pub remembered_routes: Option<usize>,
}

impl Default for Settings {
    fn default() -> Self {
        let keys = |names: [&str; 5]| names.map(|name| Key::named(name).expect("a key's name"));
        Self {
            title: String::new(),
            author: None,
            loading_screen: None,
            frames_a_tick: 1,
            border: Colour::Black,
            colours: Colours { ink: Colour::White, paper: Colour::Black, bright: false },
            fog: None,
            seed: 0,
            area: Area::SCREEN,
            keys: [keys(["P", "O", "A", "Q", "Space"]), keys(["2", "1", "3", "4", "5"])],
            pause_key: None,
            font: None,
            first_room: 0,
            title_screen: None,
            remembered_changes: 0,
            searched_cells: 32,
            remembered_routes: None,
        }
    }
}
