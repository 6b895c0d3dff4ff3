//! Pictures in, Spectrum bytes out.
//!
//! ```
//! use zxkit_art::{Art, MaskedByte};
//!
//! let art = Art::from_rows(&["#-.#"])?;
//! let moved = art.shifted_row(0, 2);
//! assert_eq!(moved, [MaskedByte { opaque: 0b0011_0100, ink: 0b0010_0100 }]);
//! # Ok::<(), zxkit_art::Error>(())
//! ```

/// Why rows of text are no picture. Rows and columns count from 0.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("this art has no pixels")]
    Empty,
    #[error("this row is {width} wide, but the first is {first_width}")]
    Ragged { row: usize, width: usize, first_width: usize },
    #[error("`{found}` is not a pixel")]
    UnknownPixel { row: usize, column: usize, found: char },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Pixel {
    Ink,
    Paper,
    SeeThrough,
}

/// Eight pixels, the leftmost in the highest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MaskedByte {
    /// The pixels that hide what is behind them.
    pub opaque: u8,
    /// Those of them that are ink.
    pub ink: u8,
}

/// A picture in ink and paper, through parts of which the scenery shows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Art {
    rows: Vec<Vec<Pixel>>,
}

impl Art {
    /// Reads rows of `#` (ink), `-` (paper) and `.` (see-through).
    pub fn from_rows(text: &[impl AsRef<str>]) -> Result<Self, Error> {
        let mut rows: Vec<Vec<Pixel>> = Vec::new();
        for (row, characters) in text.iter().enumerate() {
            let pixel = |(column, found)| match found {
                '#' => Ok(Pixel::Ink),
                '-' => Ok(Pixel::Paper),
                '.' => Ok(Pixel::SeeThrough),
                _ => Err(Error::UnknownPixel { row, column, found }),
            };
            rows.push(
                characters.as_ref().chars().enumerate().map(pixel).collect::<Result<_, _>>()?,
            );
            let (width, first_width) = (rows[row].len(), rows[0].len());
            if width != first_width {
                return Err(Error::Ragged { row, width, first_width });
            }
        }
        if rows.first().is_none_or(Vec::is_empty) { Err(Error::Empty) } else { Ok(Self { rows }) }
    }

    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// How many bytes a row touches when it starts `shift` pixels into the first.
    pub fn columns(&self, shift: usize) -> usize {
        (shift + self.width()).div_ceil(8)
    }

    /// The bytes of row `y` when it starts `shift` pixels into the first.
    pub fn shifted_row(&self, y: usize, shift: usize) -> Vec<MaskedByte> {
        let mut bytes = vec![MaskedByte::default(); self.columns(shift)];
        for (x, &pixel) in (shift..).zip(&self.rows[y]) {
            let (byte, place) = (&mut bytes[x / 8], 7 - x % 8);
            byte.opaque |= u8::from(pixel != Pixel::SeeThrough) << place;
            byte.ink |= u8::from(pixel == Pixel::Ink) << place;
        }
        bytes
    }
}
