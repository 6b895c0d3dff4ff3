//! A picture to draw lines, dots and text on.

use std::convert::Infallible;
use std::iter::repeat_n;

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, iso_8859_1};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::pixelcolor::raw::RawU24;
use embedded_graphics::prelude::{Dimensions, DrawTarget, OriginDimensions, Pixel, RgbColor};
use embedded_graphics::text::{Baseline, Text};
use embedded_graphics::{Drawable, geometry};
use kurbo::{Point, Rect, Size};
use tiny_skia::{ColorU8, FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};
use zxkit_emulator::Picture;

/// `0xRRGGBB`, under a byte that says how much of what is behind shows through.
pub type Colour = u32;
pub type Marks = Vec<(Mark, Colour)>;

/// The width of lines and rings.
pub const PEN: f64 = 1.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Font {
    Small,
    Bold,
}

impl Font {
    /// The size of each character.
    pub fn cell(self) -> Size {
        let size = self.glyphs().character_size;
        Size::new(size.width.into(), size.height.into())
    }

    pub fn width_of(self, text: &str) -> f64 {
        self.cell().width * text.chars().count() as f64
    }

    fn glyphs(self) -> &'static MonoFont<'static> {
        match self {
            Self::Small => &iso_8859_1::FONT_6X13,
            Self::Bold => &iso_8859_1::FONT_7X14_BOLD,
        }
    }
}

/// Something to draw. A text is placed by its top left corner.
pub enum Mark {
    Box(Rect),
    Lines(Vec<Point>),
    Dot { centre: Point, radius: f64 },
    Ring { centre: Point, radius: f64 },
    Text { corner: Point, text: String, font: Font },
}

#[derive(Clone)]
pub struct Canvas(Pixmap);

impl Canvas {
    pub fn new(size: Size, colour: Colour) -> Self {
        let pixmap = Pixmap::new(size.width as u32, size.height as u32);
        let mut canvas = Self(pixmap.expect("a canvas has an area"));
        canvas.0.data_mut().as_chunks_mut().0.fill(opaque(colour));
        canvas
    }

    /// Draws what lies on the canvas, and leaves out the rest.
    pub fn mark(&mut self, mark: &Mark, colour: Colour) {
        let mut path = PathBuilder::new();
        match *mark {
            Mark::Box(area) => {
                let Rect { x0, y0, x1, y1 } = area.round();
                let area = tiny_skia::Rect::from_ltrb(x0 as f32, y0 as f32, x1 as f32, y1 as f32);
                area.into_iter().for_each(|area| path.push_rect(area));
            }
            Mark::Lines(ref points) => {
                for point in points {
                    let go =
                        if path.is_empty() { PathBuilder::move_to } else { PathBuilder::line_to };
                    go(&mut path, point.x as f32, point.y as f32);
                }
            }
            Mark::Dot { centre, radius } | Mark::Ring { centre, radius } => {
                path.push_circle(centre.x as f32, centre.y as f32, radius as f32);
            }
            Mark::Text { corner, ref text, font } => return self.write(corner, text, font, colour),
        }
        let Some(path) = path.finish() else { return };
        let [clearness, red, green, blue] = colour.to_be_bytes();
        let mut paint = Paint { anti_alias: !matches!(mark, Mark::Box(_)), ..Paint::default() };
        paint.set_color_rgba8(red, green, blue, !clearness);
        if let Mark::Lines(_) | Mark::Ring { .. } = mark {
            let pen = Stroke { width: PEN as f32, line_join: LineJoin::Bevel, ..Stroke::default() };
            self.0.stroke_path(&path, &paint, &pen, Transform::identity(), None);
        } else {
            self.0.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    }

    pub fn mark_all(&mut self, marks: &[(Mark, Colour)]) {
        marks.iter().for_each(|(mark, colour)| self.mark(mark, *colour));
    }

    /// Draws a picture, which must fit, with each of its pixels `scale` wide and high.
    pub fn paste(&mut self, picture: &Picture, corner: Point, scale: usize) {
        let (width, left) = (self.0.width() as usize, corner.x as usize);
        let mut rows =
            self.0.data_mut().as_chunks_mut().0.chunks_mut(width).skip(corner.y as usize);
        for line in picture.pixels().chunks(picture.width()) {
            let line: Vec<_> =
                line.iter().flat_map(|&pixel| repeat_n(opaque(pixel), scale)).collect();
            rows.by_ref()
                .take(scale)
                .for_each(|row| row[left..][..line.len()].copy_from_slice(&line));
        }
    }

    /// Red, green, blue and 255, row by row.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.0.data().as_chunks().0
    }

    pub fn picture(&self) -> Picture {
        let pixels = self.pixels().iter().map(|&pixel| u32::from_be_bytes(pixel) >> 8);
        Picture::from_pixels(self.0.width() as usize, pixels.collect())
    }

    fn write(&mut self, corner: Point, text: &str, font: Font, colour: Colour) {
        let corner = geometry::Point::new(corner.x as i32, corner.y as i32);
        let style = MonoTextStyle::new(font.glyphs(), RawU24::new(colour).into());
        let Ok(_) = Text::with_baseline(text, corner, style, Baseline::Top).draw(self);
    }
}

fn opaque(colour: Colour) -> [u8; 4] {
    (colour << 8 | 0xFF).to_be_bytes()
}

impl OriginDimensions for Canvas {
    fn size(&self) -> geometry::Size {
        geometry::Size::new(self.0.width(), self.0.height())
    }
}

impl DrawTarget for Canvas {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let (bounds, width) = (self.bounding_box(), self.0.width() as usize);
        for Pixel(at, colour) in pixels.into_iter().filter(|pixel| bounds.contains(pixel.0)) {
            let colour = ColorU8::from_rgba(colour.r(), colour.g(), colour.b(), u8::MAX);
            self.0.pixels_mut()[at.y as usize * width + at.x as usize] = colour.premultiply();
        }
        Ok(())
    }
}
