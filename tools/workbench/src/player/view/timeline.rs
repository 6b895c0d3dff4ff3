//! The bar that shows where the present is in all that can be gone back to.

use kurbo::{Point, Rect};

use super::page::{MARGIN, Page};
use super::{Sheet, Target};
use crate::Run;
use crate::canvas::Mark;
use crate::look::{ALARM, BRIGHT, DIM, GRID, TRAIL};

const HEIGHT: f64 = 44.0;
const FRAMES_A_SECOND: f64 = 50.0;

/// Draws it at the top of `area`, and gives what is left of that.
pub fn draw(run: &Run, area: Rect, sheet: &mut Sheet) -> Rect {
    let ((beats, passed), now) = (run.beats(), run.now());
    let bar = Rect::new(area.x0 + MARGIN, area.y0 + 30.0, area.x1 - MARGIN, area.y0 + 36.0);
    let x_of = |index: usize| bar.x0 + bar.width() * index as f64 / (beats.len().max(2) - 1) as f64;
    let here = x_of(passed.saturating_sub(1));
    sheet.marks.extend([(Mark::Box(bar), GRID), (Mark::Box(Rect { x1: here, ..bar }), TRAIL)]);
    let late = beats.iter().enumerate().filter(|it| it.1.cost.is_some_and(|cost| cost.is_late));
    let mut late: Vec<_> = late.map(|it| x_of(it.0).round()).collect();
    late.dedup();
    sheet
        .marks
        .extend(late.into_iter().map(|x0| (Mark::Box(Rect { x0, x1: x0 + 1.0, ..bar }), ALARM)));
    sheet.marks.push((Mark::Dot { centre: Point::new(here, bar.center().y), radius: 5.0 }, BRIGHT));
    sheet.targets.push((bar.inflate(0.0, 8.0), Target::Timeline(beats.len())));

    let mut page = Page::new(&mut sheet.marks, area);
    if run.program.game().is_some() {
        page.write("tick ", DIM);
        page.write(&format!("{}   ", now.ticks), BRIGHT);
    }
    let behind = beats.back().map_or(0, |last| last.moment.frames.saturating_sub(now.frames));
    let behind =
        (passed < beats.len()).then(|| format!("   {:.2} s back", behind as f64 / FRAMES_A_SECOND));
    page.line(&[
        ("frame ", DIM),
        (&now.frames.to_string(), BRIGHT),
        (&behind.unwrap_or_default(), DIM),
    ]);
    Rect { y0: area.y0 + HEIGHT - MARGIN / 2.0, ..area }
}

pub fn beat_at(x: f64, bar: Rect, beats: usize) -> usize {
    (((x - bar.x0) / bar.width()).clamp(0.0, 1.0) * beats.saturating_sub(1) as f64).round() as usize
}
