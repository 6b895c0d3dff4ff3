//! Lines of coloured text in a box. A long line goes on in the next, so nothing is cut short.

use kurbo::{Point, Rect};

use super::{DisplayList, Target};
use crate::canvas::{Colour, Font, Mark};
use crate::look::{BRIGHT, DIM};

pub const LINE: f64 = 14.0;
pub const MARGIN: f64 = 10.0;
/// How far in a line goes on.
const INDENT: f64 = 12.0;

/// Only whole lines are drawn. Those above and below the box are there to be scrolled to.
pub struct Page<'s> {
    display: &'s mut DisplayList,
    area: Rect,
    /// The y of the first line.
    top: f64,
    /// Where the next text goes.
    pen: Point,
}

impl<'s> Page<'s> {
    /// The text is moved up by `scrolled` pixels.
    pub fn new(display: &'s mut DisplayList, area: Rect, scrolled: f64) -> Self {
        let area = area.inflate(-MARGIN, -MARGIN);
        let top = area.y0 - scrolled;
        Self { display, area, top, pen: Point::new(area.x0, top) }
    }

    /// The height of a box of this width that holds what `write` writes.
    pub fn measure(width: f64, write: impl FnOnce(&mut Page)) -> f64 {
        let mut display = DisplayList::default();
        let mut page = Page::new(&mut display, Rect::new(0.0, 0.0, width, 2.0 * MARGIN), 0.0);
        write(&mut page);
        page.height()
    }

    /// That of the lines so far, with the margins.
    pub fn height(&self) -> f64 {
        self.pen.y - self.top + 2.0 * MARGIN
    }

    /// How much more would fit with no scrolling.
    pub fn room(&self) -> f64 {
        self.area.height() - (self.pen.y - self.top)
    }

    pub fn columns(&self) -> usize {
        (self.area.width() / Font::Small.cell().width) as usize
    }

    /// All of the present line.
    pub fn row(&self) -> Rect {
        Rect::new(self.area.x0, self.pen.y, self.area.x1, self.pen.y + LINE)
    }

    /// Sets aside a strip to draw in, and gives it if it is in view.
    pub fn strip(&mut self, height: f64) -> Option<Rect> {
        let strip = Rect { y1: self.pen.y + height, ..self.row() };
        self.pen.y += height;
        self.shows(strip).then_some(strip)
    }

    pub fn mark(&mut self, mark: Mark, colour: Colour) {
        self.display.marks.push((mark, colour));
    }

    /// Lets a part of the page be clicked, while it is in view.
    pub fn target(&mut self, area: Rect, target: Target) {
        if self.shows(area) {
            self.display.targets.push((area, target));
        }
    }

    pub fn highlight(&mut self, colour: Colour) {
        if self.shows(self.row()) {
            self.mark(Mark::Box(self.row().inflate(2.0, 0.0)), colour);
        }
    }

    /// Writes on along the line, and gives where it ended.
    pub fn write(&mut self, text: &str, colour: Colour) -> Rect {
        self.write_in(Font::Small, text, colour)
    }

    pub fn line(&mut self, parts: &[(&str, Colour)]) {
        parts.iter().for_each(|&(text, colour)| _ = self.write(text, colour));
        self.end_line();
    }

    pub fn heading(&mut self, text: &str, note: &str) {
        self.write_in(Font::Bold, text, BRIGHT);
        self.line(&[("  ", DIM), (note, DIM)]);
        self.pen.y += 3.0;
    }

    /// Names with their values, on as many lines as they need.
    pub fn values(&mut self, indent: &str, values: &[(&str, String)]) {
        for (name, value) in values {
            let width = Font::Small.width_of(&format!("{name} {value}"));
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

    /// Writes the `least` entries of an endless list, and as many more as fit whole.
    pub fn fill(&mut self, least: usize, mut entry: impl FnMut(&mut Self)) {
        (0..least).for_each(|_| entry(self));
        while self.room() >= LINE {
            let (pen, marks, targets) =
                (self.pen, self.display.marks.len(), self.display.targets.len());
            entry(self);
            if self.room() < 0.0 {
                self.pen = pen;
                self.display.marks.truncate(marks);
                return self.display.targets.truncate(targets);
            }
        }
    }

    pub fn end_line(&mut self) {
        self.pen = Point::new(self.area.x0, self.pen.y + LINE);
    }

    pub fn gap(&mut self) {
        self.pen.y += LINE / 2.0;
    }

    fn shows(&self, part: Rect) -> bool {
        self.area.y0 <= part.y0 && part.y1 <= self.area.y1
    }

    /// A text is kept together if a line can hold it, and failing that so is each word.
    fn write_in(&mut self, font: Font, text: &str, colour: Colour) -> Rect {
        let (margin, right) = (self.area.x0 + INDENT, self.area.x1);
        let fits_from = |x: f64, text: &str| x + font.width_of(text.trim_end()) <= right;
        if !fits_from(self.pen.x.min(margin), text) && text.chars().count() > 1 {
            let parts: Vec<_> = match text.trim_end().contains(' ') {
                true => text.split_inclusive(' ').collect(),
                false => text.split_inclusive(|_| true).collect(),
            };
            let write = |_, part| self.write_in(font, part, colour);
            return parts.into_iter().fold(Rect::ZERO, write);
        }
        let ink = text.trim_end();
        if !ink.is_empty() && !fits_from(self.pen.x, ink) {
            self.pen = Point::new(margin, self.pen.y + LINE);
        }
        let place = Rect::from_origin_size(self.pen, (font.width_of(text), LINE));
        if !ink.is_empty() && self.shows(place) {
            self.mark(Mark::Text { corner: self.pen, text: ink.to_owned(), font }, colour);
        }
        self.pen.x = place.x1;
        place
    }
}
