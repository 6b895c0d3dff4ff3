//! Character sets.

use std::array;

use crate::{Colours, Image, ImportError, Transparency, image, refuse};

const CHARACTERS: usize = 96;
pub const BYTES: usize = CHARACTERS * 8;
const SPACE: usize = 32;

/// Reads the 96 characters from space to ©, eight lines each.
///
/// The file is either their 768 bytes (`.ch8`) or a picture of them, 8 by 8 each, in reading
/// order. A picture that has more may start at the space or at character 0.
pub fn read_font(bytes: &[u8]) -> Result<[[u8; 8]; CHARACTERS], ImportError> {
    let characters: Vec<[u8; 8]> = if image::is_picture(bytes) {
        let sheet = Image::read(bytes)?;
        let sprites = sheet.sprites(Some((8, 8)), Transparency::Auto, Colours::default())?;
        sprites
            .iter()
            .map(|sprite| array::from_fn(|y| sprite.art.shifted_row(y, 0)[0].ink))
            .collect()
    } else if bytes.len() == BYTES {
        bytes.as_chunks().0.to_vec()
    } else {
        refuse!("a font is a picture or a file of {BYTES} bytes, but this has {}", bytes.len())
    };

    let count = characters.len();
    let starts_at = |first: usize| {
        count >= first + CHARACTERS
            && characters[first] == [0; 8]
            && characters[first + 1] != [0; 8]
    };
    let first = match count {
        ..CHARACTERS => refuse!("a font has 96 characters of 8 by 8 pixels, but this has {count}"),
        CHARACTERS => 0,
        _ if starts_at(SPACE) && characters[2 * SPACE + 1] != [0; 8] => SPACE,
        _ if starts_at(0) => 0,
        _ => refuse!(
            "this picture has {count} characters, and neither the first nor the 33rd is a space \
             followed by `!`"
        ),
    };
    Ok(array::from_fn(|index| characters[first + index]))
}
