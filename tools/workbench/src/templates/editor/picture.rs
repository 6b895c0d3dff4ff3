//! What the editor's window shows.

use kurbo::{Point, Rect, Size};

use super::{Editor, Notice};
use crate::canvas::{Canvas, Colour, Font, Mark, Marks};
use crate::look::{self, ALARM, BACKGROUND, BRIGHT, DIM, FLYER, PANEL, START};
use crate::templates::plot::Plot;

pub const ZOOM: f64 = 3.0;
const HEADER: f64 = 30.0;
/// Where the Spectrum's screen is.
pub const SCREEN: Rect = Rect::new(0.0, HEADER, 256.0 * ZOOM, HEADER + 192.0 * ZOOM);
pub const SIZE: Size = Size::new(SCREEN.x1, SCREEN.y1 + 64.0);
const PADDING: f64 = 10.0;

const MOUSE: &[(&str, &str)] = &[
    ("Click", "add a point"),
    ("Drag", "draw, move a point or bend the path"),
    ("Right click", "remove a point"),
    ("Click the start", "close"),
];
const KEYS: &[(&str, &str)] = &[
    ("S", "save"),
    ("Z", "undo"),
    ("Y", "redo"),
    ("Up, Down", "speed"),
    ("L", "lines or curve"),
    ("N", "start afresh"),
    ("Esc", "quit"),
];

impl Editor<'_> {
    pub(super) fn draw(&self, plot: Option<&Plot>, tick: usize) -> Canvas {
        let viewport = &self.gestures.viewport;
        let stroke = self.gestures.stroke().iter().map(|&pixel| viewport.place(pixel));
        let mut canvas = Canvas::new(SIZE, BACKGROUND);
        canvas.mark_all(&viewport.grid());
        canvas.mark_all(&plot.map(Plot::marks).unwrap_or_default());
        canvas.mark(&Mark::Lines(stroke.collect()), BRIGHT);
        canvas.mark_all(&self.handles());
        canvas.mark_all(&plot.map(|plot| plot.flyer(tick)).unwrap_or_default());
        canvas.mark_all(&self.header());
        canvas.mark_all(&self.footer());
        canvas
    }

    fn handles(&self) -> Marks {
        let (points, in_reach) = (&self.drawing.points, self.gestures.point_in_reach());
        let handle = |(index, &point): (usize, &(i32, i32))| {
            let centre = self.gestures.viewport.place(point);
            let radius = if in_reach == Some(index) { 7.0 } else { 4.0 };
            let (inside, edge) = if point == points[0] { (START, START) } else { (PANEL, BRIGHT) };
            [(Mark::Dot { centre, radius }, inside), (Mark::Ring { centre, radius }, edge)]
        };
        points.iter().enumerate().flat_map(handle).collect()
    }

    fn header(&self) -> Marks {
        let captions = self.flown.as_ref().map(|template| look::captions(&template.figures()));
        let figures = captions.unwrap_or_default().join("   ");
        let left = SIZE.width - PADDING - Font::Small.width_of(&figures);
        let title =
            look::label((PADDING, 8.0).into(), left - 2.0 * PADDING, &self.title(), Font::Bold);
        vec![
            (Mark::Box(Rect::new(0.0, 0.0, SIZE.width, HEADER)), PANEL),
            (title, BRIGHT),
            (look::label((left, 9.0).into(), SIZE.width, &figures, Font::Small), DIM),
        ]
    }

    fn footer(&self) -> Marks {
        let row = |y: f64| Point::new(PADDING, SCREEN.y1 + y);
        let (status, colour) = self.status();
        let mut marks = vec![
            (Mark::Box(Rect::new(0.0, SCREEN.y1, SIZE.width, SIZE.height)), PANEL),
            (look::label(row(7.0), SIZE.width - 2.0 * PADDING, status, Font::Bold), colour),
        ];
        marks.extend(look::help(row(27.0), MOUSE).into_iter().chain(look::help(row(43.0), KEYS)));
        marks
    }

    fn status(&self) -> (&str, Colour) {
        match (&self.notice, &self.flown) {
            (Notice::Unsaved, _) => {
                ("This is not saved. Press S to save it, or Esc again to quit.", FLYER)
            }
            (Notice::NotSaved(why), _) => (why, ALARM),
            (_, Err(why)) => (why, if self.drawing.points.len() < 2 { BRIGHT } else { ALARM }),
            (Notice::Traced, _) => {
                ("This is traced from the template. Saving replaces its statements.", FLYER)
            }
            (Notice::Diverged, _) => (
                "The template has changed in the file. S keeps that, and adds this drawing.",
                FLYER,
            ),
            (Notice::SavedBeside, _) => {
                ("The template had changed in the file, so this is saved under a new name.", FLYER)
            }
            (Notice::Saved, _) => ("Saved.", START),
            (Notice::None, _) if self.is_saved() => ("Drag a point to change the path.", DIM),
            (Notice::None, _) => ("Press S to save.", DIM),
        }
    }
}
