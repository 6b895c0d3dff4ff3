//! Pictures in ink and paper.

use crate::Size;

/// Why rows of text are no picture. Rows and columns count from 0.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// There are no rows, or they have nothing in them.
    #[error("this art has no pixels")]
    Empty,
    /// The rows are not all of one width.
    #[error("this row is {width} wide, but the first is {first_width}")]
    #[non_exhaustive]
    Ragged {
        /// The first that differs.
        row: usize,
        /// Its own, in pixels.
        width: usize,
        /// That of row 0.
        first_width: usize,
    },
    /// A character is none of `#`, `-` and `.`.
    #[error("`{found}` is not a pixel")]
    #[non_exhaustive]
    UnknownPixel {
        /// The first that has such a character.
        row: usize,
        /// In characters, not bytes.
        column: usize,
        /// What stands there.
        found: char,
    },
}

/// What a picture shows at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pixel {
    /// A set bit.
    Ink,
    /// A clear bit, which hides what is behind it.
    Paper,
    /// Whatever is behind it.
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

    /// Neither `width` nor `height` may be 0.
    pub(crate) fn from_fn((width, height): Size, pixel: impl Fn(usize, usize) -> Pixel) -> Self {
        Self { rows: (0..height).map(|y| (0..width).map(|x| pixel(x, y)).collect()).collect() }
    }

    /// In pixels, and never 0.
    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    /// In pixels, and never 0.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Counting from 0 at the top left. Everything beyond the edges is see-through.
    pub fn pixel(&self, x: usize, y: usize) -> Pixel {
        self.rows.get(y).and_then(|row| row.get(x)).copied().unwrap_or(Pixel::SeeThrough)
    }

    /// With left and right swapped.
    pub fn mirrored(&self) -> Self {
        Self { rows: self.rows.iter().map(|row| row.iter().rev().copied().collect()).collect() }
    }

    /// Upside down.
    pub fn flipped(&self) -> Self {
        Self { rows: self.rows.iter().rev().cloned().collect() }
    }

    /// With paper wherever a see-through pixel touches ink, even at a corner. It grows no larger.
    pub fn outlined(&self) -> Self {
        let around = |middle: usize| middle.saturating_sub(1)..=middle + 1;
        let touches_ink =
            |x, y| around(y).any(|y| around(x).any(|x| self.pixel(x, y) == Pixel::Ink));
        Self::from_fn((self.width(), self.height()), |x, y| match self.pixel(x, y) {
            Pixel::SeeThrough if touches_ink(x, y) => Pixel::Paper,
            pixel => pixel,
        })
    }

    /// How many bytes a row touches when it starts `shift` pixels into the first.
    pub fn columns(&self, shift: usize) -> usize {
        (shift + self.width()).div_ceil(8)
    }

    /// The bytes of row `y` when it starts `shift` pixels into the first. It panics if there is no
    /// such row.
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
