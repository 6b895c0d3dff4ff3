//! The bar that shows where the present is in all that can be gone back to.

use kurbo::{Point, Rect};

use super::Target;
use super::page::Page;
use crate::Run;
use crate::canvas::Mark;
use crate::look::{ALARM, BRIGHT, DIM, GRID, TRAIL};

/// That of the bar, with the space round it.
const HEIGHT: f64 = 25.0;
const FRAMES_A_SECOND: f64 = 50.0;

pub fn draw(run: &Run, page: &mut Page) {
    let ((step_ends, passed), now) = (run.step_ends(), run.now());
    if run.program.game().is_some() {
        page.write("tick ", DIM);
        page.write(&format!("{}   ", now.ticks), BRIGHT);
    }
    let behind = step_ends.back().map_or(0, |last| last.moment.frames.saturating_sub(now.frames));
    let behind = (passed < step_ends.len())
        .then(|| format!("   {:.2} s back", behind as f64 / FRAMES_A_SECOND));
    page.line(&[
        ("frame ", DIM),
        (&now.frames.to_string(), BRIGHT),
        (&behind.unwrap_or_default(), DIM),
    ]);

    let Some(strip) = page.strip(HEIGHT) else { return };
    let bar = Rect { y0: strip.y0 + 6.0, y1: strip.y0 + 12.0, ..strip };
    let x_of =
        |index: usize| bar.x0 + bar.width() * index as f64 / (step_ends.len().max(2) - 1) as f64;
    let here = x_of(passed.saturating_sub(1));
    page.mark(Mark::Box(bar), GRID);
    page.mark(Mark::Box(Rect { x1: here, ..bar }), TRAIL);
    let late = step_ends.iter().enumerate().filter(|it| it.1.cost.is_some_and(|cost| cost.is_late));
    let mut late: Vec<_> = late.map(|it| x_of(it.0).round()).collect();
    late.dedup();
    late.into_iter().for_each(|x0| page.mark(Mark::Box(Rect { x0, x1: x0 + 1.0, ..bar }), ALARM));
    page.mark(Mark::Dot { centre: Point::new(here, bar.center().y), radius: 5.0 }, BRIGHT);
    page.target(bar.inflate(0.0, 6.0), Target::Timeline(step_ends.len()));
}

pub fn step_at(x: f64, bar: Rect, step_ends: usize) -> usize {
    (((x - bar.x0) / bar.width()).clamp(0.0, 1.0) * step_ends.saturating_sub(1) as f64).round()
        as usize
}
