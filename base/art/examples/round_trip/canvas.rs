//! Pictures in the Spectrum's colours.

use std::fs::File;
use std::path::Path;

use zxkit_art::Cell;
use zxkit_formats::screen::Colour;

use crate::Outcome;

pub type Rgb = [u8; 3];
pub const BLACK: Rgb = [0; 3];

pub struct Canvas {
    pub width: usize,
    pub pixels: Vec<Rgb>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, pixels: vec![BLACK; width * height] }
    }

    pub fn set(&mut self, x: usize, y: usize, rgb: Rgb) {
        if let Some(pixel) = self.pixels.get_mut(y * self.width + x).filter(|_| x < self.width) {
            *pixel = rgb;
        }
    }

    pub fn draw_cell(&mut self, column: usize, row: usize, &Cell { attribute, lines }: &Cell) {
        for (x, y) in (0..64).map(|at| (at % 8, at / 8)) {
            let shift = if lines[y] >> (7 - x) & 1 == 1 { 0 } else { 3 };
            let rgb = Colour::from_bits(attribute >> shift).rgb(attribute & 64 != 0);
            self.set(column * 8 + x, row * 8 + y, rgb);
        }
    }

    pub fn differences(&self, other: &Self) -> usize {
        assert_eq!((self.width, self.pixels.len()), (other.width, other.pixels.len()));
        self.pixels.iter().zip(&other.pixels).filter(|(one, other)| one != other).count()
    }

    pub fn save(&self, path: &Path) -> Outcome<()> {
        let (width, height) = (self.width as u32, (self.pixels.len() / self.width) as u32);
        let mut encoder = png::Encoder::new(File::create(path)?, width, height);
        encoder.set_color(png::ColorType::Rgb);
        Ok(encoder.write_header()?.write_image_data(self.pixels.as_flattened())?)
    }
}
