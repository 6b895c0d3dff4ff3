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

/// The bitmap, the attributes and ULAplus's palette.
const ULAPLUS_BYTES: usize = BYTES + 64;
/// The lengths of a `.scr` file that has no header.
pub const SCR_LENGTHS: [usize; 3] = [BITMAP_BYTES, BYTES, ULAPLUS_BYTES];

/// What a `.scr` file shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scr {
    /// The bitmap and the attributes.
    pub display: [u8; BYTES],
    /// Where those attributes come from.
    pub colouring: Colouring,
}

/// How a `.scr` file gives its colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colouring {
    /// It is a bitmap alone, and is shown black on white, as BASIC would load it.
    Absent,
    /// As the Spectrum does.
    Attributes,
    /// By a ULAplus palette. Each cell is shown in the nearest colours that the Spectrum has.
    UlaPlus,
}

impl Scr {
    /// How it differs from the picture that was saved, in words for its author.
    pub fn warning(&self) -> Option<&'static str> {
        (self.colouring == Colouring::UlaPlus)
            .then_some("its ULAplus palette is replaced by the Spectrum's nearest colours")
    }
}

/// Reads a `.scr` file of any of the [`SCR_LENGTHS`], which may have a +3DOS header.
pub fn from_scr(file: &[u8]) -> Result<Scr, Error> {
    const PLUS3_HEADER_BYTES: usize = 128;
    let header = if file.starts_with(PLUS3_SIGNATURE) { PLUS3_HEADER_BYTES } else { 0 };
    let screen = file.get(header..).ok_or(Fault::ShortHeader)?;
    if !SCR_LENGTHS.contains(&screen.len()) {
        return Err(Fault::ScreenSize(screen.len()).into());
    }
    let (saved, palette) = screen.split_at(screen.len().min(BYTES));
    let mut display = [attribute(Colour::Black, Colour::White, false); BYTES];
    display[..saved.len()].copy_from_slice(saved);
    let colouring = if saved.len() == BITMAP_BYTES {
        Colouring::Absent
    } else if palette.iter().all(|&entry| entry == palette[0]) {
        // A palette of one colour was never set.
        Colouring::Attributes
    } else {
        display[BITMAP_BYTES..].iter_mut().for_each(|it| *it = nearest_attribute(*it, palette));
        Colouring::UlaPlus
    };
    Ok(Scr { display, colouring })
}

/// With ULAplus, the flash and bright bits choose a quarter of the palette: 8 inks and 8 papers.
fn nearest_attribute(saved: u8, palette: &[u8]) -> u8 {
    let quarter = &palette[usize::from(saved >> 6) * 16..];
    let entries = [saved & 7, 8 + (saved >> 3 & 7)].map(|index| quarter[usize::from(index)]);
    let [ink, paper] = entries.map(|entry| {
        // The bits are GGGRRRBB, and blue's missing third is set if either of the others is.
        let blue = (entry & 3) << 1 | u8::from(entry & 3 != 0);
        [entry >> 2 & 7, entry >> 5, blue].map(|level| (u16::from(level) * 255 / 7) as u8)
    });
    let error = |&plain: &u8| {
        let shown = |bits| Colour::from_bits(bits).rgb(plain & 0x40 != 0);
        distance(shown(plain), ink) + distance(shown(plain >> 3), paper)
    };
    (0..0x80).min_by_key(error).expect("there are attributes")
}

/// The square of the distance between two colours, each as its red, green and blue.
pub fn distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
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
