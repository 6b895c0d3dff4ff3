//! The layout and colours of the display file, which is also the `.scr` format.

use crate::Error;
use crate::error::Fault;

/// In pixels, without the border.
pub const WIDTH: usize = 256;
/// In pixels, without the border.
pub const HEIGHT: usize = 192;
/// How many cells of 8 by 8 pixels there are across.
pub const COLUMNS: usize = WIDTH / 8;
/// How many cells there are down.
pub const ROWS: usize = HEIGHT / 8;
/// Where the display file starts in memory.
pub const ADDRESS: u16 = 0x4000;
/// The pixels alone, which come first.
pub const BITMAP_BYTES: usize = COLUMNS * HEIGHT;
/// The bitmap and the attributes after it.
pub const BYTES: usize = BITMAP_BYTES + COLUMNS * ROWS;

/// How a file from a +3's disk starts.
pub const PLUS3_SIGNATURE: &[u8] = b"PLUS3DOS\x1A";

/// The display file in a `.scr` file, which may have a +3DOS header.
pub fn from_scr(file: &[u8]) -> Result<&[u8; BYTES], Error> {
    const PLUS3_HEADER_BYTES: usize = 128;
    let header = if file.starts_with(PLUS3_SIGNATURE) { PLUS3_HEADER_BYTES } else { 0 };
    let screen = file.get(header..).ok_or(Fault::ShortHeader)?;
    screen.try_into().map_err(|_| Fault::ScreenSize(screen.len()).into())
}

/// Where pixel line `y`, from 0 to 191, starts in the display file.
pub const fn line_offset(y: usize) -> usize {
    (y & 0xC0) << 5 | (y & 7) << 8 | (y & 0x38) << 2
}

/// Where the attributes of pixel line `y` start in the display file.
pub const fn attribute_offset(y: usize) -> usize {
    BITMAP_BYTES + y / 8 * COLUMNS
}

/// The eight colours. One is cast to its number with `as`, and becomes its name in lower case with
/// `<&str>::from`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    /// 0, which looks the same when bright.
    Black,
    /// 1.
    Blue,
    /// 2.
    Red,
    /// 3: blue and red.
    Magenta,
    /// 4.
    Green,
    /// 5: blue and green.
    Cyan,
    /// 6: red and green.
    Yellow,
    /// 7, which is grey unless bright.
    White,
}

impl Colour {
    /// In the order of their numbers.
    pub const ALL: [Self; 8] = [
        Self::Black,
        Self::Blue,
        Self::Red,
        Self::Magenta,
        Self::Green,
        Self::Cyan,
        Self::Yellow,
        Self::White,
    ];

    /// The colour that the low three bits give.
    pub fn from_bits(bits: u8) -> Self {
        Self::ALL[usize::from(bits & 7)]
    }

    /// Its red, green and blue. Each that is lit is $D7, or $FF when bright.
    pub fn rgb(self, bright: bool) -> [u8; 3] {
        let level = if bright { 0xFF } else { 0xD7 };
        [2, 4, 1].map(|gun| if self as u8 & gun == 0 { 0 } else { level })
    }
}

/// The attribute byte of a cell that does not flash.
pub fn attribute(ink: Colour, paper: Colour, bright: bool) -> u8 {
    u8::from(bright) << 6 | (paper as u8) << 3 | ink as u8
}
