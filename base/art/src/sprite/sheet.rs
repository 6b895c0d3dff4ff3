//! A picture cut into frames.

use crate::colour::{Census, Rgba};
use crate::{Image, Imported, Size, refuse};

const MOST_SPRITES: usize = 4096;

pub struct Sheet {
    pub width: usize,
    height: usize,
    /// Frame after frame, each in reading order.
    pub pixels: Vec<Rgba>,
}

impl Sheet {
    pub fn cut(image: &Image, size: Option<Size>) -> Imported<Self> {
        let (width, height) = size.unwrap_or((image.width(), image.height()));
        check_fit(image, (width, height), &format!("{width} by {height}"))?;
        Ok(Self::gather(image, (width, height), 0, width))
    }

    /// The frames, and the masks that stand to their right.
    pub fn cut_pairs(image: &Image, size: Option<Size>) -> Imported<(Self, Self)> {
        let (width, height) = size.unwrap_or((image.width().div_ceil(2), image.height()));
        let pair = width.saturating_mul(2);
        check_fit(image, (pair, height), &format!("{width} by {height} with a mask beside each"))?;
        let half = |first| Self::gather(image, (width, height), first, pair);
        Ok((half(0), half(width)))
    }

    fn gather(image: &Image, (width, height): Size, first: usize, step: usize) -> Self {
        let mut pixels = Vec::new();
        for frame in 0..image.frames() {
            for top in (0..image.height()).step_by(height) {
                for left in (first..image.width()).step_by(step) {
                    let pixel = |at| image.pixel(frame, left + at % width, top + at / width);
                    pixels.extend((0..width * height).map(pixel));
                }
            }
        }
        Self { width, height, pixels }
    }

    pub fn frames(&self) -> impl Iterator<Item = &[Rgba]> {
        self.pixels.chunks(self.width * self.height)
    }

    /// The four corners of every frame.
    pub fn corners(&self) -> impl Iterator<Item = Rgba> {
        let area = self.width * self.height;
        let corners = [0, self.width - 1, area - self.width, area - 1];
        self.frames().flat_map(move |frame| corners.map(|at| frame[at]))
    }

    /// Whether this one of the pixels is at an edge of its frame.
    pub fn is_on_edge(&self, at: usize) -> bool {
        [0, self.width - 1].contains(&(at % self.width))
            || [0, self.height - 1].contains(&(at / self.width % self.height))
    }

    pub fn census(&self) -> Census {
        self.pixels.iter().filter_map(|pixel| pixel.shade()).collect()
    }

    pub fn has_transparency(&self) -> bool {
        self.pixels.iter().any(|pixel| pixel.rgb().is_none())
    }

    pub fn clear(&mut self, see_through: impl Fn(Rgba) -> bool) {
        for pixel in self.pixels.iter_mut().filter(|pixel| see_through(**pixel)) {
            *pixel = Rgba::default();
        }
    }
}

fn check_fit(image: &Image, (step_x, step_y): Size, frames: &str) -> Imported<()> {
    let (width, height) = (image.width(), image.height());
    if !width.is_multiple_of(step_x) || !height.is_multiple_of(step_y) {
        refuse!("a picture of {width} by {height} does not divide into frames of {frames}");
    }
    match width / step_x * (height / step_y) * image.frames() {
        ..=MOST_SPRITES => Ok(()),
        count => refuse!("this makes {count} frames of {frames}, but the limit is {MOST_SPRITES}"),
    }
}
