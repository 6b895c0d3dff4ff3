//! Pictures in, Spectrum bytes out.
//!
//! An [`Image`] is a PNG, an Aseprite file or a screen. It is cut into [`Sprite`]s, whose shapes are
//! [`Art`], or into [`Cells`] of scenery. A [`Map`] is a Tiled map made of such cells, and
//! [`read_font`] reads a character set. The game's own [`Colours`] settle which of a picture's
//! colours is ink. Nothing here opens a file.
//!
//! ```
//! use zxkit_art::{Art, Colours, Image, MaskedByte, Transparency};
//! use zxkit_formats::screen;
//!
//! // A screen of white on black, with a dash in its second line.
//! let mut file = vec![0; screen::BITMAP_BYTES];
//! file.resize(screen::BYTES, 7);
//! file[screen::line_offset(1)] = 0b0110_0000;
//!
//! let sprites = Image::read(&file)?.sprites(Some((4, 3)), Transparency::Auto, Colours::default())?;
//! assert_eq!(sprites[0].art, Art::from_rows(&["....", ".##.", "...."])?);
//!
//! // The bytes that draw that line two pixels further right, with paper round the ink.
//! let line = sprites[0].art.outlined().shifted_row(1, 2);
//! assert_eq!(line, [MaskedByte { opaque: 0b0011_1100, ink: 0b0001_1000 }]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod art;
mod blend;
mod cell;
mod colour;
mod error;
mod font;
mod image;
mod map;
mod sprite;

pub use art::{Art, Error, MaskedByte, Pixel};
pub use cell::{Cell, Cells};
pub use colour::{Colours, Shade};
pub use error::ImportError;
use error::{Imported, check_file_size, refuse};
pub use font::read_font;
pub use image::{Grid, Image, Tag};
pub use map::{Map, MapObject, MapTile, Properties, TilePart, Value};
pub use sprite::{Sprite, Transparency};

/// A width and a height.
type Size = (usize, usize);
