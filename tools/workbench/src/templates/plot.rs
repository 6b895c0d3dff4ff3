//! How one template looks: its true path and a dot for each tick, over the Spectrum's cells.

use kurbo::{Point, Rect, Vec2};
use zxkit_patterns::{Figures, Template};

use crate::canvas::{Mark, Marks};
use crate::look::{FLYER, GRID, START, TICKS, TRAIL};

/// How many ticks a flyer rests before it flies again.
pub const REST: usize = 25;
/// How many ticks of its past a flyer shows.
const TAIL: usize = 6;
const CELL: f64 = 8.0;
/// Room for the marks at the ends of a path.
const MARGIN: f64 = 9.0;

/// A part of a picture, and how Spectrum pixels are placed in it.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub area: Rect,
    /// Where 0, 0 is.
    pub origin: Point,
    pub zoom: f64,
}

impl Viewport {
    /// With the template in the middle, and as large as fits.
    pub fn fitting(area: Rect, Figures { x, y, .. }: &Figures, most_zoom: f64) -> Self {
        let extent =
            Rect::from_points(point((*x.start(), *y.start())), point((*x.end(), *y.end())));
        let room = area.inset(-MARGIN);
        let zoom = (room.width() / extent.width()).min(room.height() / extent.height());
        let zoom = zoom.min(most_zoom);
        Self { area, origin: (area.center() - extent.center().to_vec2() * zoom).round(), zoom }
    }

    pub fn place(&self, pixel: (i32, i32)) -> Point {
        self.origin + point(pixel).to_vec2() * self.zoom
    }

    /// The Spectrum pixel in the viewport that is nearest to `point`.
    pub fn pixel_at(&self, point: Point) -> (i32, i32) {
        let Rect { x0, y0, x1, y1 } = self.area;
        let inside = Point::new(point.x.clamp(x0, x1), point.y.clamp(y0, y1));
        let Vec2 { x, y } = ((inside - self.origin) / self.zoom).round();
        (x as i32, y as i32)
    }

    /// The edges of the cells, unless they would be too dense to tell apart.
    pub fn grid(&self) -> Marks {
        if self.zoom < 0.75 {
            return Vec::new();
        }
        let (Rect { x0, y0, x1, y1 }, gap) = (self.area, CELL * self.zoom);
        let edges = |origin: f64, from: f64, to: f64| {
            let first = from + (origin - from).rem_euclid(gap);
            (0..)
                .map(move |it| (first + gap * f64::from(it)).floor())
                .take_while(move |&it| it < to)
        };
        let columns = edges(self.origin.x, x0, x1).map(|x| Rect::new(x, y0, x + 1.0, y1));
        let rows = edges(self.origin.y, y0, y1).map(|y| Rect::new(x0, y, x1, y + 1.0));
        columns.chain(rows).map(|line| (Mark::Box(line), GRID)).collect()
    }
}

/// A template in a picture.
pub struct Plot {
    path: Vec<Point>,
    positions: Vec<Point>,
    /// The radius of a tick's dot.
    dot: f64,
}

impl Plot {
    pub fn new(template: &Template, viewport: &Viewport, start: (i32, i32)) -> Self {
        let place = |offset: Point| viewport.place(start) + offset.to_vec2() * viewport.zoom;
        Self {
            path: template.path().into_iter().map(|it| place(it.into())).collect(),
            positions: template.positions().into_iter().map(|it| place(point(it))).collect(),
            dot: (0.7 + 0.4 * viewport.zoom).clamp(1.1, 2.6),
        }
    }

    pub fn path(&self) -> &[Point] {
        &self.path
    }

    pub fn ticks(&self) -> usize {
        self.positions.len() - 1
    }

    pub fn marks(&self) -> Marks {
        let dots = self.positions.iter().enumerate().map(|(tick, &centre)| {
            let colour = TICKS[tick * TICKS.len() / self.positions.len()];
            (Mark::Dot { centre, radius: self.dot }, colour)
        });
        let start = (Mark::Ring { centre: self.positions[0], radius: 3.5 + self.dot }, START);
        [(Mark::Lines(self.path.clone()), TRAIL)].into_iter().chain(dots).chain([start]).collect()
    }

    /// What flies the path over and over.
    pub fn flyer(&self, tick: usize) -> Marks {
        let now = tick % (self.ticks() + REST);
        let dot = |age: usize| {
            let centre = self.positions[now.saturating_sub(age).min(self.ticks())];
            let size = if age == 0 { 2.8 } else { 1.2 * (1.0 - age as f64 / TAIL as f64) };
            (Mark::Dot { centre, radius: self.dot + size }, FLYER)
        };
        (0..TAIL).map(dot).collect()
    }
}

fn point((x, y): (i32, i32)) -> Point {
    Point::new(x.into(), y.into())
}
