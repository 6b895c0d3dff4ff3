//! Finds a few points that keep the shape of a path.

use kurbo::{Line, ParamCurveNearest, PathSeg, Point};

use crate::flight::spline;

/// A long path is looked at in about this many places, besides its own points.
const MOST_SAMPLES: f64 = 2000.0;
const MOST_ROUNDS: usize = 40;
/// How exactly, in pixels, a distance from a curve is measured.
const ACCURACY: f64 = 0.01;

/// Pixels of `path` through which lines, or a curve, stray from it by at most `tolerance`.
/// As in the Douglas-Peucker method, each round keeps the places that are missed by most.
pub fn fit(path: &[Point], is_curved: bool, tolerance: f64) -> Vec<(i32, i32)> {
    let path = if is_curved { filled_in(path) } else { path.to_vec() };
    let Some(last) = path.len().checked_sub(1) else { return Vec::new() };
    let mut kept = vec![0, last];
    for _ in 0..MOST_ROUNDS {
        let points: Vec<_> = kept.iter().map(|&index| path[index].round()).collect();
        let furthest = |(&[from, to], join): (&[usize; 2], PathSeg)| {
            let miss =
                |index: usize| (join.nearest(path[index], ACCURACY).distance_sq.sqrt(), index);
            (from + 1..to).map(miss).max_by(|a, b| a.0.total_cmp(&b.0))
        };
        let joins = kept.array_windows().zip(joins(&points, is_curved));
        let misses: Vec<_> = joins.filter_map(furthest).filter(|it| it.0 > tolerance).collect();
        let Some(worst) = misses.iter().map(|it| it.0).reduce(f64::max) else { break };
        // A new point also bends the curve next to it, which may mend a lesser miss.
        kept.extend(misses.iter().filter(|it| it.0 > worst / 2.0).map(|it| it.1));
        kept.sort();
    }
    let pixel = |index: usize| (path[index].x.round() as i32, path[index].y.round() as i32);
    let mut points: Vec<_> = kept.into_iter().map(pixel).collect();
    points.dedup();
    points
}

pub fn length(path: &[Point]) -> f64 {
    path.array_windows().map(|[from, to]| from.distance(*to)).sum()
}

/// What leads from each point to the next.
fn joins(points: &[Point], is_curved: bool) -> impl Iterator<Item = PathSeg> {
    let mut curve = spline(points, None).into_iter();
    points.array_windows().map(move |&[from, to]| {
        let piece = if is_curved && from != to { curve.next() } else { None };
        piece.unwrap_or(Line::new(from, to).into())
    })
}

/// With points along its straight stretches, where a curve needs them to stay straight.
fn filled_in(path: &[Point]) -> Vec<Point> {
    let gap = (length(path) / MOST_SAMPLES).max(1.0);
    let along = |&[from, to]: &[Point; 2]| {
        let pieces = (from.distance(to) / gap).ceil();
        (0..pieces as u32).map(move |piece| from.lerp(to, f64::from(piece) / pieces))
    };
    path.array_windows().flat_map(along).chain(path.last().copied()).collect()
}
