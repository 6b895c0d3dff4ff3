//! A template as points that can be dragged.

mod draft;
mod fit;

use kurbo::Point;

use crate::Template;
pub use draft::Draft;
use fit::{fit, length};

/// How far, in pixels, a drawing may stray from a template that it is traced from.
const TRACING: f64 = 1.0;
/// The same for a stroke of the mouse, which is no steadier than this.
const FREEHAND: f64 = 2.5;

/// A path through points.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    /// In pixels, with y downwards. The first is the start, wherever it is.
    pub points: Vec<(i32, i32)>,
    /// Whether one smooth curve joins the points, or straight lines do.
    pub is_curved: bool,
    /// In pixels a tick. A template allows 0.01 to 127.
    pub speed: f64,
}

impl Default for Drawing {
    /// No points yet, for a curve at a speed of 2.
    fn default() -> Self {
        Self { points: Vec::new(), is_curved: true, speed: 2.0 }
    }
}

impl Drawing {
    /// Adds as few points of a freehand stroke as keep its shape.
    pub fn add_stroke(&mut self, stroke: &[(i32, i32)]) {
        let stroke: Vec<_> = stroke.iter().map(|&(x, y)| Point::new(x.into(), y.into())).collect();
        self.points.extend(fit(&stroke, self.is_curved, FREEHAND));
        self.points.dedup();
    }

    fn traced(template: &Template) -> Self {
        let path = template.track.points();
        let quarters = (4.0 * length(&path) / template.steps.len() as f64).round().max(1.0);
        let is_curved = !template.track.has_corners();
        Self { points: fit(&path, is_curved, TRACING), is_curved, speed: quarters / 4.0 }
    }
}
