//! A Spectrum's frames as an animated GIF.

use gif::{Encoder, Frame, Repeat};
use zxkit_emulator::Picture;
use zxkit_formats::screen::Colour;

/// The index of a pixel that is as it was in the frame before. It follows the palette's colours.
pub const UNCHANGED: u8 = u8::MAX;
const HUNDREDTHS_A_FRAME: u16 = 2;
const CANNOT_FAIL: &str = "the frames are all one size, and memory cannot fail to take them";

pub struct Film {
    encoder: Encoder<Vec<u8>>,
    palette: [u32; 16],
    shown: Picture,
    /// What `shown` changed, kept until it is known how long it lasts.
    changes: Vec<u8>,
    delay: u16,
}

impl Film {
    pub fn new(first: Picture) -> Self {
        let colours: [_; 16] = std::array::from_fn(|it| Colour::from_bits(it as u8).rgb(it >= 8));
        let mut table = colours.as_flattened().to_vec();
        table.resize(3 * (usize::from(UNCHANGED) + 1), 0);
        let (width, height) = (first.width() as u16, first.height() as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, &table).expect(CANNOT_FAIL);
        encoder.set_repeat(Repeat::Infinite).expect(CANNOT_FAIL);
        let palette = colours.map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
        let changes = first.pixels().iter().map(|&pixel| index(&palette, pixel)).collect();
        Self { encoder, palette, shown: first, changes, delay: HUNDREDTHS_A_FRAME }
    }

    pub fn add(&mut self, picture: Picture) {
        if picture == self.shown
            && let Some(longer) = self.delay.checked_add(HUNDREDTHS_A_FRAME)
        {
            self.delay = longer;
            return;
        }
        self.write();
        let change = |(&now, &was)| if now == was { UNCHANGED } else { index(&self.palette, now) };
        self.changes = picture.pixels().iter().zip(self.shown.pixels()).map(change).collect();
        (self.shown, self.delay) = (picture, HUNDREDTHS_A_FRAME);
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.write();
        self.encoder.into_inner().expect(CANNOT_FAIL)
    }

    fn write(&mut self) {
        let frame = Frame { delay: self.delay, ..changed_rows(&self.changes, self.shown.width()) };
        self.encoder.write_frame(&frame).expect(CANNOT_FAIL);
    }
}

fn index(palette: &[u32], pixel: u32) -> u8 {
    palette.iter().position(|&colour| colour == pixel).expect("a Spectrum has no other colours")
        as u8
}

/// A frame from the first row that has changed to the last.
pub fn changed_rows(changes: &[u8], width: usize) -> Frame<'_> {
    let is_change = |&index: &u8| index != UNCHANGED;
    let [top, bottom] = [changes.iter().position(is_change), changes.iter().rposition(is_change)]
        .map(|pixel| pixel.unwrap_or(0) / width);
    Frame {
        top: top as u16,
        width: width as u16,
        height: (bottom + 1 - top) as u16,
        buffer: changes[top * width..(bottom + 1) * width].into(),
        transparent: Some(UNCHANGED),
        ..Frame::default()
    }
}
