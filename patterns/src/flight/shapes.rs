//! The geometry of spirals, waves and curves.

use std::f64::consts::TAU;

use kurbo::{CubicBez, Line, ParamCurve, PathSeg, Point, Vec2};

use super::track::NOISE;

/// How far, in pixels, the straight pieces that stand for a curve may be from it.
const TOLERANCE: f64 = 0.005;

/// Points along a curve from 0 to 1 whose second derivative is at most `bend`.
fn sample(bend: f64, point_at: impl Fn(f64) -> Point) -> Vec<Point> {
    let pieces = (bend / (8.0 * TOLERANCE)).sqrt().ceil().max(1.0);
    (1..=pieces as usize).map(|piece| point_at(piece as f64 / pieces)).collect()
}

/// Turns clockwise by `radians`, round a centre that is the first of the `radii` to that side.
pub fn spiral(start: Point, heading: Vec2, radians: f64, [first, last]: [f64; 2]) -> Vec<Point> {
    let outwards = -heading.turn_90() * radians.signum();
    let centre = start - outwards * first;
    let bend = first.max(last) * radians * radians + 2.0 * ((last - first) * radians).abs();
    sample(bend, |part| centre + turned(outwards, radians * part) * (first + (last - first) * part))
}

/// A sine wave along `heading` that swings to the left first.
pub fn wave(start: Point, heading: Vec2, length: f64, swing: f64, cycles: f64) -> Vec<Point> {
    let radians = TAU * cycles;
    sample(swing.abs() * radians * radians, |part| {
        start + heading * length * part - heading.turn_90() * swing * (radians * part).sin()
    })
}

pub fn flatten(segment: PathSeg) -> Vec<Point> {
    if let PathSeg::Line(line) = segment {
        return vec![line.p1];
    }
    let curve = segment.to_cubic();
    let bend = |a: Point, b: Point, c: Point| 6.0 * ((c - b) - (b - a)).hypot();
    let most = bend(curve.p0, curve.p1, curve.p2).max(bend(curve.p1, curve.p2, curve.p3));
    sample(most, |part| curve.eval(part))
}

/// The directions in which a segment starts and ends, unless it is a mere point.
pub fn directions(segment: PathSeg) -> Option<[Vec2; 2]> {
    let CubicBez { p0, p1, p2, p3 } = segment.to_cubic();
    let first = |offsets: [Vec2; 3]| offsets.into_iter().find_map(direction);
    Some([first([p1 - p0, p2 - p0, p3 - p0])?, first([p3 - p2, p3 - p1, p3 - p0])?])
}

pub fn direction(offset: Vec2) -> Option<Vec2> {
    (offset.hypot() > NOISE).then(|| offset.normalize())
}

pub fn turned(direction: Vec2, radians: f64) -> Vec2 {
    direction * radians.cos() + direction.turn_90() * radians.sin()
}

pub fn lines(points: &[Point]) -> Vec<PathSeg> {
    points.array_windows().map(|&[from, to]| Line::new(from, to).into()).collect()
}

/// A smooth curve through `points` that sets out on `heading`, if there is one. Through the
/// corners of a regular polygon it is a circle.
pub fn spline(points: &[Point], heading: Option<Vec2>) -> Vec<PathSeg> {
    let mut points = points.to_vec();
    points.dedup_by(|a, b| a.distance(*b) <= NOISE);
    let chords: Vec<_> =
        points.array_windows().map(|&[from, to]| (to - from).normalize()).collect();
    let (Some(&first), Some(&last)) = (chords.first(), chords.last()) else { return Vec::new() };
    let between = |before: Vec2, after: Vec2| direction(before + after).unwrap_or(before.turn_90());
    // An arc meets its chord at the same angle at both ends.
    let across = |chord: Vec2, tangent: Vec2| chord * 2.0 * chord.dot(tangent) - tangent;

    let mut tangents: Vec<_> = chords.array_windows().map(|&[a, b]| between(a, b)).collect();
    let is_closed = points[0].distance(points[chords.len()]) <= NOISE;
    let natural = tangents.first().map_or(first, |&next| across(first, next));
    tangents.insert(0, heading.unwrap_or(if is_closed { between(last, first) } else { natural }));
    tangents.push(if is_closed { tangents[0] } else { across(last, tangents[chords.len() - 1]) });

    let piece = |index: usize| {
        let (from, to) = (points[index], points[index + 1]);
        let handle = |tangent: Vec2| {
            tangent * from.distance(to) * 2.0 / (3.0 + 3.0 * tangent.dot(chords[index]).max(0.0))
        };
        let (leaving, arriving) = (handle(tangents[index]), handle(tangents[index + 1]));
        CubicBez::new(from, from + leaving, to - arriving, to).into()
    };
    (0..chords.len()).map(piece).collect()
}
