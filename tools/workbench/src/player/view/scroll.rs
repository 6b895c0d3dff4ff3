//! The parts of the window that scroll when their text is longer than they are.

use kurbo::Rect;

use super::page::{LINE, MARGIN, Page};
use super::{DisplayList, Target};
use crate::canvas::Mark;
use crate::look::{DIM, GRID};

const SHORTEST_THUMB: f64 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Side,
    Below,
    Stack,
    Errors,
    Help,
}

#[derive(Default)]
pub struct Scrolls([Scroll; 5]);

/// In pixels.
#[derive(Clone, Copy, Default)]
pub struct Scroll {
    pub area: Rect,
    pub offset: f64,
    most: f64,
}

impl Scrolls {
    /// Has `write` fill a part, and gives it a bar if some of that is out of view.
    pub fn draw(
        &mut self,
        part: Part,
        area: Rect,
        display: &mut DisplayList,
        write: impl FnOnce(&mut Page),
    ) {
        let scroll = self.of(part);
        let mut page = Page::new(display, area, scroll.offset);
        write(&mut page);
        let height = page.height();
        scroll.most = (height - area.height()).max(0.0);
        scroll.area = area;
        scroll.offset = scroll.offset.min(scroll.most);
        if scroll.most > 0.0 {
            let bar = Rect::new(area.x1 - 6.0, area.y0 + 2.0, area.x1 - 2.0, area.y1 - 2.0);
            let length = (bar.height() * area.height() / height).max(SHORTEST_THUMB);
            let y0 = bar.y0 + (bar.height() - length) * scroll.offset / scroll.most;
            let thumb = Rect { y0, y1: y0 + length, ..bar };
            display.marks.extend([(Mark::Box(bar), GRID), (Mark::Box(thumb), DIM)]);
            display.targets.push((bar.inflate(3.0, 0.0), Target::Scrollbar(part)));
        }
    }

    pub fn turn(&mut self, part: Part, pages: isize) {
        let scroll = self.of(part);
        // A line that the foot of one page cuts through is whole on the next.
        let page = (scroll.area.height() - 2.0 * MARGIN - LINE).max(1.0);
        scroll.offset = (scroll.offset + page * pages as f64).clamp(0.0, scroll.most);
    }

    /// Follows the pointer, which is at `y` along `bar`.
    pub fn drag(&mut self, part: Part, y: f64, bar: Rect) {
        let bar = bar.inflate(0.0, -SHORTEST_THUMB / 2.0);
        let scroll = self.of(part);
        scroll.offset = (scroll.most * ((y - bar.y0) / bar.height()).clamp(0.0, 1.0)).round();
    }

    pub fn rewind(&mut self, part: Part) {
        self.of(part).offset = 0.0;
    }

    pub fn of(&mut self, part: Part) -> &mut Scroll {
        &mut self.0[part as usize]
    }
}
