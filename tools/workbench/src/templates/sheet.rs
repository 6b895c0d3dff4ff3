//! Templates side by side, each on a card with its figures.

use kurbo::{Insets, Point, Rect, Size};
use zxkit_patterns::Template;
use zxkit_source::Diagnostic;

use super::plot::{Plot, Viewport};
use crate::canvas::{Canvas, Font, Mark, Marks};
use crate::look::{self, BACKGROUND, BRIGHT, DIM, PANEL};

const GAP: f64 = 6.0;
/// Between a card's edge and its viewport: the name is above, and three captions are below.
const FRAME: Insets = Insets::new(8.0, 25.0, 8.0, 51.0);
const MOST_ZOOM: f64 = 12.0;
const MOST_COLUMNS: usize = 6;
const MOST_TEMPLATES: usize = 120;

/// A picture of templates side by side, each on a card with its figures.
pub struct Sheet {
    pub(super) size: Size,
    pub(super) marks: Marks,
    pub(super) plots: Vec<Plot>,
    cards: Vec<Rect>,
}

impl Sheet {
    /// A sheet with room for all of the templates. More than 120 are refused.
    pub fn new(templates: &[Template]) -> Result<Self, Diagnostic> {
        let count = templates.len().max(1);
        if count > MOST_TEMPLATES {
            let message = format!("a sheet has at most {MOST_TEMPLATES} templates, not {count}");
            return Err(Diagnostic::error(message));
        }
        let (width, height) = match count {
            1 => (520, 480),
            2..=4 => (300, 330),
            _ => (200, 230),
        };
        let rows = count.div_ceil(MOST_COLUMNS);
        let columns = count.div_ceil(rows);
        let size = Size::new((width * columns) as f64 + GAP, (height * rows) as f64 + GAP);
        Ok(Self::laid_out(templates, size, columns))
    }

    /// A sheet of this size, whose cards share it out.
    pub(super) fn laid_out(templates: &[Template], size: Size, columns: usize) -> Self {
        let rows = templates.len().div_ceil(columns);
        let share = |length: f64, ways: usize| ((length - GAP) / ways as f64).floor();
        let (width, height) = (share(size.width, columns), share(size.height, rows));
        let mut sheet = Self { size, marks: Vec::new(), plots: Vec::new(), cards: Vec::new() };
        for (index, template) in templates.iter().enumerate() {
            let (x, y) = (width * (index % columns) as f64, height * (index / columns) as f64);
            sheet.add_card(template, Rect::new(x + GAP, y + GAP, x + width, y + height));
        }
        sheet
    }

    /// The contents of a PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        self.canvas().picture().to_png()
    }

    pub(super) fn canvas(&self) -> Canvas {
        let mut canvas = Canvas::new(self.size, BACKGROUND);
        canvas.mark_all(&self.marks);
        canvas
    }

    pub(super) fn flyers(&self, tick: usize) -> Marks {
        self.plots.iter().flat_map(|plot| plot.flyer(tick)).collect()
    }

    /// The index of the template whose card is at `point`.
    pub(super) fn card_at(&self, point: Point) -> Option<usize> {
        self.cards.iter().position(|card| card.contains(point))
    }

    fn add_card(&mut self, template: &Template, card: Rect) {
        let (figures, area) = (template.figures(), card - FRAME);
        let viewport = Viewport::fitting(area, &figures, MOST_ZOOM);
        let plot = Plot::new(template, &viewport, (0, 0));
        let label =
            |y, text: &str, font| look::label((area.x0, y).into(), area.width(), text, font);

        self.marks.push((Mark::Box(card), PANEL));
        self.marks.push((label(card.y0 + GAP, template.name(), Font::Bold), BRIGHT));
        self.marks.extend(viewport.grid().into_iter().chain(plot.marks()));
        for (row, caption) in (0..).zip(look::captions(&figures)) {
            let y = area.y1 + GAP + f64::from(row) * Font::Small.cell().height;
            self.marks.push((label(y, &caption, Font::Small), DIM));
        }
        self.plots.push(plot);
        self.cards.push(card);
    }
}
