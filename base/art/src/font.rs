//! Character sets.

use std::array;

use crate::{Colours, Image, ImportError, Transparency, image, refuse};

const CHARACTERS: usize = 96;
/// A font that ends before the small letters.
const FEWEST: usize = 64;
/// The lengths of a file that is a font's bytes.
pub const LENGTHS: [usize; 2] = [FEWEST * 8, CHARACTERS * 8];
const SPACE: usize = 32;

/// Reads the characters from the space on, eight lines each: at least the 64 up to `_`, and at most
/// the 96 up to ©.
///
/// The file is either their 512 or 768 bytes (`.ch8`) or a picture of them, 8 by 8 each, in reading
/// order. A picture that has more than 96 may start at the space or at character 0.
pub fn read_font(bytes: &[u8]) -> Result<Vec<[u8; 8]>, ImportError> {
    let characters: Vec<[u8; 8]> = if image::is_picture(bytes) {
        let sheet = Image::read(bytes)?;
        let sprites = sheet.sprites(Some((8, 8)), Transparency::Auto, Colours::default())?;
        sprites
            .iter()
            .map(|sprite| array::from_fn(|y| sprite.art.shifted_row(y, 0)[0].ink))
            .collect()
    } else if LENGTHS.contains(&bytes.len()) {
        bytes.as_chunks().0.to_vec()
    } else {
        let ([short, full], length) = (LENGTHS, bytes.len());
        refuse!("a font is a picture or a file of {short} or {full} bytes, but this has {length}")
    };

    let count = characters.len();
    let starts_at = |first: usize| {
        count >= first + CHARACTERS
            && characters[first] == [0; 8]
            && characters[first + 1] != [0; 8]
    };
    let first = match count {
        ..FEWEST => {
            refuse!("a font has at least 64 characters of 8 by 8 pixels, but this has {count}")
        }
        FEWEST..=CHARACTERS => 0,
        _ if starts_at(SPACE) && characters[2 * SPACE + 1] != [0; 8] => SPACE,
        _ if starts_at(0) => 0,
        _ => refuse!(
            "this picture has {count} characters, and neither the first nor the 33rd is a space \
             followed by `!`"
        ),
    };
    Ok(characters.into_iter().skip(first).take(CHARACTERS).collect())
}
