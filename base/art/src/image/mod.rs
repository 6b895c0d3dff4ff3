//! Picture files, told apart by their content.

mod aseprite;
mod grid;
mod png;
mod scr;
mod tag;

use crate::colour::Rgba;
use crate::{Cell, ImportError, Imported, Size, check_file_size, refuse};

pub use self::grid::Grid;
pub use self::tag::Tag;

const MOST_PIXELS: usize = 1 << 22;

/// A decoded picture of one or more frames.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    width: usize,
    height: usize,
    /// Frame after frame, each in reading order.
    pixels: Vec<Rgba>,
    tags: Vec<Tag>,
    durations: Vec<u16>,
    screen_cells: Option<Vec<Cell>>,
    /// It has no colours of its own, and black stands for ink.
    is_bitmap: bool,
    /// Where its parts were in the file, if it has been packed.
    grid: Option<Grid>,
    warnings: Vec<String>,
}

impl Image {
    /// Reads a PNG, an Aseprite file, or a screen (`.scr`) with or without a +3DOS header. A
    /// screen may lack its attributes, or have a ULAplus palette after them.
    ///
    /// The file may have 16 MB, and its frames together 4,194,304 pixels (2048 by 2048).
    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        check_file_size(bytes)?;
        match bytes {
            _ if png::recognises(bytes) => png::read(bytes),
            _ if aseprite::recognises(bytes) => aseprite::read(bytes),
            _ if scr::recognises(bytes) => scr::read(bytes),
            [b'G', b'I', b'F', b'8', ..] => refuse!("this is a GIF: save it as PNG"),
            [0xFF, 0xD8, 0xFF, ..] => refuse!("this is a JPEG: save it as PNG"),
            [b'B', b'M', ..] => refuse!("this is a BMP: save it as PNG"),
            _ => refuse!(
                "this is neither a PNG nor an Aseprite file, and a screen has 6912 bytes, not {}",
                bytes.len()
            ),
        }
    }

    /// In pixels, and never 0.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Of one frame, in pixels, and never 0.
    pub fn height(&self) -> usize {
        self.height
    }

    /// How many frames it has. Only an Aseprite file has more than one.
    pub fn frames(&self) -> usize {
        self.pixels.len() / (self.width * self.height)
    }

    /// An Aseprite file's tags.
    pub fn tags(&self) -> &[Tag] {
        &self.tags
    }

    /// How long each frame of an Aseprite file lasts, in milliseconds. Other files have none.
    pub fn durations(&self) -> &[u16] {
        &self.durations
    }

    /// What makes the file look different in the program that saved it.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The colour of a pixel of the first frame, unless it is transparent or beyond the edges.
    pub fn rgb(&self, x: usize, y: usize) -> Option<[u8; 3]> {
        self.pixel(0, x, y).rgb()
    }

    fn new((width, height): Size, pixels: Vec<Rgba>) -> Self {
        let (tags, durations, screen_cells, is_bitmap, grid, warnings) = Default::default();
        Self { width, height, pixels, tags, durations, screen_cells, is_bitmap, grid, warnings }
    }

    /// Everything beyond the edges is transparent.
    pub(crate) fn pixel(&self, frame: usize, x: usize, y: usize) -> Rgba {
        if x < self.width && y < self.height {
            self.pixels[(frame * self.height + y) * self.width + x]
        } else {
            Rgba::default()
        }
    }

    pub(crate) fn screen_cells(&self) -> Option<&[Cell]> {
        self.screen_cells.as_deref()
    }

    pub(crate) fn is_bitmap(&self) -> bool {
        self.is_bitmap
    }
}

/// A picture's width and height. A PNG is not unpacked for that.
pub fn size(bytes: &[u8]) -> Imported<Size> {
    match png::recognises(bytes) {
        true => png::size(bytes),
        false => Image::read(bytes).map(|image| (image.width, image.height)),
    }
}

pub fn is_picture(bytes: &[u8]) -> bool {
    png::recognises(bytes) || aseprite::recognises(bytes) || scr::recognises(bytes)
}

fn check_size((width, height): Size, frames: usize) -> Imported<()> {
    let frames_of = if frames > 1 { format!("{frames} frames of ") } else { String::new() };
    match width.saturating_mul(height).saturating_mul(frames) {
        0 => refuse!("the picture has no pixels"),
        1..=MOST_PIXELS => Ok(()),
        _ => refuse!(
            "the picture has {frames_of}{width} by {height} pixels, but the limit is \
             {MOST_PIXELS} in all"
        ),
    }
}
