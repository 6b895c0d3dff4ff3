//! What a television is shown: each byte of the screen as it is when the beam gets there.

use rustzx_core::zx::constants::{CANVAS_X, CANVAS_Y, SCREEN_HEIGHT, SCREEN_WIDTH};
use zxkit_formats::screen::{self, BITMAP_BYTES, COLUMNS, Colour};

use crate::{Picture, Timing};

const T_STATES_A_COLUMN: u32 = 4;
const BRIGHT: u8 = 1 << 6;
const FLASH: u8 = 1 << 7;

/// One frame's pixels, and the attributes that each line of them was shown in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TvFrame {
    pixels: Vec<u8>,
    attributes: Vec<u8>,
}

impl TvFrame {
    /// What the display file `screen` shows when nothing changes it. It panics if that is shorter
    /// than 6,912 bytes.
    pub fn still(screen: &[u8]) -> Self {
        let mut frame = Self::blank();
        frame.scan(screen, BITMAP_BYTES);
        frame
    }

    /// The first pixel line in which the two differ.
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        let differs = |&at: &usize| {
            self.pixels[at] != other.pixels[at] || self.attributes[at] != other.attributes[at]
        };
        (0..BITMAP_BYTES).find(differs).map(|at| at / COLUMNS)
    }

    /// The 32 bytes of pixels of each line in turn, and the attribute that each was shown in.
    pub fn bytes(&self) -> [&[u8]; 2] {
        [&self.pixels, &self.attributes]
    }

    /// It is 320 by 240, with a border of one colour and nothing flashing.
    pub fn picture(&self, border: Colour) -> Picture {
        self.picture_in_frame(border, 0)
    }

    /// Ink and paper change places in cells that flash, every 16 frames.
    pub(crate) fn picture_in_frame(&self, border: Colour, frame: u64) -> Picture {
        let swapped = if frame & 16 == 0 { 0 } else { FLASH };
        Picture::from_fn(SCREEN_WIDTH, SCREEN_HEIGHT, |x, y| {
            let (x, y) = (x.wrapping_sub(CANVAS_X), y.wrapping_sub(CANVAS_Y));
            if x >= screen::WIDTH || y >= screen::HEIGHT {
                return border.rgb(false);
            }
            let at = y * COLUMNS + x / 8;
            let (is_ink, attribute) = (self.pixels[at] << (x % 8) >= 0x80, self.attributes[at]);
            let is_ink = is_ink != (attribute & swapped != 0);
            let colour = Colour::from_bits(if is_ink { attribute } else { attribute >> 3 });
            colour.rgb(attribute & BRIGHT != 0)
        })
    }

    fn blank() -> Self {
        let bytes = || Vec::with_capacity(BITMAP_BYTES);
        Self { pixels: bytes(), attributes: bytes() }
    }

    /// Carries on until `end` bytes have been shown.
    fn scan(&mut self, screen: &[u8], end: usize) {
        while self.pixels.len() < end {
            let (y, column) = (self.pixels.len() / COLUMNS, self.pixels.len() % COLUMNS);
            let columns = column..COLUMNS.min(end - y * COLUMNS);
            self.pixels.extend(&screen[screen::line_offset(y)..][columns.clone()]);
            self.attributes.extend(&screen[screen::attribute_offset(y)..][columns]);
        }
    }
}

#[derive(Clone)]
pub struct Beam {
    current: TvFrame,
    pub finished: Vec<TvFrame>,
    /// Otherwise only the last is kept.
    pub keeps_every_frame: bool,
}

impl Beam {
    pub fn new() -> Self {
        Self { current: TvFrame::blank(), finished: Vec::new(), keeps_every_frame: false }
    }

    pub fn advance(&mut self, clock: u32, timing: Timing, screen: &[u8]) {
        if let Some(elapsed) = clock.checked_sub(timing.first_pixel + 2) {
            let columns = (elapsed % timing.line / T_STATES_A_COLUMN + 1) as usize;
            let shown = (elapsed / timing.line) as usize * COLUMNS + columns.min(COLUMNS);
            self.current.scan(screen, shown.min(BITMAP_BYTES));
        }
    }

    pub fn end_frame(&mut self, screen: &[u8]) {
        self.current.scan(screen, BITMAP_BYTES);
        if !self.keeps_every_frame {
            self.finished.clear();
        }
        self.finished.push(std::mem::replace(&mut self.current, TvFrame::blank()));
    }
}
