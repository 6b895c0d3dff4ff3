//! Pictures in, Spectrum bytes out.
//!
//! An [`Image`] is a picture file, which is cut into [`Sprite`]s or [`Cells`]. A [`Map`] is a
//! Tiled map. [`Art`] is a sprite's shape, and can also be typed:
//!
//! ```
//! use zxkit_art::{Art, MaskedByte};
//!
//! let art = Art::from_rows(&["#-.#"])?;
//! let moved = art.shifted_row(0, 2);
//! assert_eq!(moved, [MaskedByte { opaque: 0b0011_0100, ink: 0b0010_0100 }]);
//! # Ok::<(), zxkit_art::Error>(())
//! ```

mod art;
mod cell;
mod colour;
mod font;
mod image;
mod map;
mod sprite;

pub use art::{Art, Error, MaskedByte, Pixel};
pub use cell::{Cell, Cells};
pub use colour::{Colours, Shade};
pub use font::read_font;
pub use image::Image;
pub use map::{Map, MapObject, MapTile, Properties, Value};
pub use sprite::{Sprite, Transparency};

/// Why a picture, map or font cannot be imported, in words for its author.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ImportError(String);

type Imported<T> = Result<T, ImportError>;

/// A width and a height.
type Size = (usize, usize);

macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::ImportError(format!($($message)*)))
    };
}
use refuse;

fn check_file_size(bytes: &[u8]) -> Imported<()> {
    const MOST_MEGABYTES: usize = 16;
    match bytes.len() {
        0 => refuse!("the file is empty"),
        size if size > MOST_MEGABYTES << 20 => refuse!("the file is over {MOST_MEGABYTES} MB"),
        _ => Ok(()),
    }
}
