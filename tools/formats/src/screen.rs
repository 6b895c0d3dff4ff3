//! The layout and colours of the display file, which is also the `.scr` format.

use crate::Error;

pub const WIDTH: usize = 256;
pub const HEIGHT: usize = 192;
pub const COLUMNS: usize = WIDTH / 8;
pub const ROWS: usize = HEIGHT / 8;
pub const ADDRESS: u16 = 0x4000;
pub const BITMAP_BYTES: usize = COLUMNS * HEIGHT;
/// The bitmap and the attributes after it.
pub const BYTES: usize = BITMAP_BYTES + COLUMNS * ROWS;

/// How a file from a +3's disk starts.
pub const PLUS3_SIGNATURE: &[u8] = b"PLUS3DOS\x1A";

/// The display file in a `.scr` file, which may have a +3DOS header.
pub fn from_scr(file: &[u8]) -> Result<&[u8; BYTES], Error> {
    const PLUS3_HEADER_BYTES: usize = 128;
    let header = if file.starts_with(PLUS3_SIGNATURE) { PLUS3_HEADER_BYTES } else { 0 };
    let screen = file.get(header..).ok_or(Error::ShortHeader)?;
    screen.try_into().map_err(|_| Error::ScreenSize(screen.len()))
}

/// Where pixel line `y` starts in the bitmap.
pub const fn line_offset(y: usize) -> usize {
    (y & 0xC0) << 5 | (y & 7) << 8 | (y & 0x38) << 2
}

/// Where the attributes of pixel line `y` start.
pub const fn attribute_offset(y: usize) -> usize {
    BITMAP_BYTES + y / 8 * COLUMNS
}

/// The eight colours, in the order of their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    Black,
    Blue,
    Red,
    Magenta,
    Green,
    Cyan,
    Yellow,
    White,
}

impl Colour {
    /// The colour that the low three bits give.
    pub fn from_bits(bits: u8) -> Self {
        <Self as strum::VariantArray>::VARIANTS[usize::from(bits & 7)]
    }

    pub fn rgb(self, bright: bool) -> [u8; 3] {
        let level = if bright { 0xFF } else { 0xD7 };
        [2, 4, 1].map(|gun| if self as u8 & gun == 0 { 0 } else { level })
    }
}

/// The attribute byte of a cell.
pub fn attribute(ink: Colour, paper: Colour, bright: bool) -> u8 {
    u8::from(bright) << 6 | (paper as u8) << 3 | ink as u8
}
