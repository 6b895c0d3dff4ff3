//! Lines of coloured text in a box.

use kurbo::{Point, Rect, Vec2};

use crate::canvas::{Colour, Font, Mark, Marks};
use crate::look::{self, BRIGHT, DIM};

pub const LINE: f64 = 14.0;
pub const MARGIN: f64 = 10.0;

/// What does not fit is left out.
pub struct Page<'m> {
    marks: &'m mut Marks,
    area: Rect,
    /// Where the next text goes.
    pen: Point,
}

impl<'m> Page<'m> {
    pub fn new(marks: &'m mut Marks, area: Rect) -> Self {
        let area = area.inset(-MARGIN);
        Self { marks, area, pen: area.origin() }
    }

    /// Moves the page up by some lines.
    pub fn scrolled(mut self, lines: usize) -> Self {
        self.pen.y -= LINE * lines as f64;
        self
    }

    pub fn lines_left(&self) -> isize {
        ((self.area.y1 - self.pen.y) / LINE).floor() as isize
    }

    pub fn columns(&self) -> usize {
        (self.area.width() / Font::Small.cell().width) as usize
    }

    /// All of the present line.
    pub fn row(&self) -> Rect {
        Rect::new(self.area.x0, self.pen.y, self.area.x1, self.pen.y + LINE)
    }

    pub fn highlight(&mut self, colour: Colour) {
        self.marks.push((Mark::Box(self.row().inflate(4.0, 0.0)), colour));
    }

    /// Writes on along the line, and gives where.
    pub fn write(&mut self, text: &str, colour: Colour) -> Rect {
        self.write_in(Font::Small, text, colour)
    }

    pub fn line(&mut self, parts: &[(&str, Colour)]) {
        parts.iter().for_each(|&(text, colour)| _ = self.write(text, colour));
        self.end_line();
    }

    pub fn heading(&mut self, text: &str, aside: &str) {
        self.write_in(Font::Bold, text, BRIGHT);
        self.line(&[("  ", DIM), (aside, DIM)]);
        self.pen.y += 3.0;
    }

    /// Names with their values, on as many lines as they need.
    pub fn values(&mut self, indent: &str, values: &[(&str, String)]) {
        for (name, value) in values {
            let width =
                Font::Small.width_of(name) + Font::Small.width_of(value) + Font::Small.cell().width;
            if self.pen.x > self.area.x0 && self.pen.x + width > self.area.x1 {
                self.end_line();
            }
            if self.pen.x == self.area.x0 {
                self.write(indent, DIM);
            }
            self.write(&format!("{name} "), DIM);
            self.write(value, BRIGHT);
            self.pen.x += 2.0 * Font::Small.cell().width;
        }
        if self.pen.x > self.area.x0 {
            self.end_line();
        }
    }

    pub fn end_line(&mut self) {
        self.pen = Point::new(self.area.x0, self.pen.y + LINE);
    }

    pub fn gap(&mut self) {
        self.pen.y += LINE / 2.0;
    }

    fn write_in(&mut self, font: Font, text: &str, colour: Colour) -> Rect {
        let (corner, room) = (self.pen, self.area.x1 - self.pen.x);
        if corner.y >= self.area.y0 && self.lines_left() > 0 && room > 2.0 * font.cell().width {
            self.marks.push((look::label(corner, room, text, font), colour));
        }
        self.pen += Vec2::new(font.width_of(text), 0.0);
        Rect::from_origin_size(corner, (font.width_of(text), LINE))
    }
}
