//! A true path in time. Nothing is rounded to pixels until the steps are taken from it.

use std::f64::consts::FRAC_PI_6;

use kurbo::{Affine, Point, Vec2};
use zxkit_source::{Diagnostic, Parsed};

use super::too_long;
use crate::syntax::{Ease, Pace, Timing};
use crate::{MAX_STEP, MAX_STEPS, Step};

/// Distances and times below this are the noise of arithmetic.
pub const NOISE: f64 = 1e-6;
/// A sharper bend than this is a corner, and gets a tick of its own so that it is not cut.
const CORNER: f64 = FRAC_PI_6;
/// Between corners that are fewer ticks apart, giving each a tick would upset the speed.
const SHORTEST_LEG: f64 = 4.0;

/// Points that are close enough for the motion between them to be straight and even.
#[derive(Clone, Debug)]
pub struct Track {
    nodes: Vec<Node>,
    /// The nodes up to this one have their final times.
    settled: usize,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    time: f64,
    point: Point,
}

impl Track {
    pub fn starting_at(point: Point) -> Self {
        Self { nodes: vec![Node { time: 0.0, point }], settled: 0 }
    }

    pub fn end(&self) -> Point {
        self.last().point
    }

    pub fn duration(&self) -> f64 {
        self.last().time
    }

    /// How many points it is made of.
    pub fn detail(&self) -> usize {
        self.nodes.len()
    }

    pub fn points(&self) -> Vec<Point> {
        self.nodes.iter().map(|node| node.point).collect()
    }

    pub fn has_corners(&self) -> bool {
        (1..self.nodes.len() - 1).any(|index| self.is_corner(index))
    }

    /// Goes on to `point` at `speed`.
    pub fn glide(&mut self, point: Point, speed: f64) {
        let distance = self.end().distance(point);
        if distance > NOISE {
            self.nodes.push(Node { time: self.duration() + distance / speed, point });
        }
    }

    /// Moves by `offset` in exactly `ticks`.
    pub fn step(&mut self, offset: Vec2, ticks: u32) {
        self.settle();
        let time = self.duration() + f64::from(ticks);
        self.nodes.push(Node { time, point: self.end() + offset });
        self.settled += 1;
    }

    /// Goes on as `other` does, which is settled.
    pub fn append(&mut self, other: &Self) {
        self.settle();
        let (delay, offset) = (self.duration(), self.end() - other.nodes[0].point);
        let moved = |node: &Node| Node { time: node.time + delay, point: node.point + offset };
        self.nodes.extend(other.nodes[1..].iter().map(moved));
        self.settled = self.nodes.len() - 1;
    }

    /// Spreads the latest glides over a whole number of ticks, so that the last step is as long
    /// as the others.
    pub fn settle(&mut self) {
        let last = self.nodes.len() - 1;
        let end = self.duration().round().max(self.nodes[self.settled].time.floor() + 1.0);
        let mut unsettled_start = self.nodes[self.settled].time;
        for index in self.settled + 1..=last {
            let (start, time) = (self.nodes[self.settled].time, self.nodes[index].time);
            let tick = if index == last { end } else { time.round() };
            let has_room = (tick - start).min(end - tick) >= SHORTEST_LEG;
            if index == last || has_room && self.is_corner(index) {
                let stretch = (tick - start) / (time - unsettled_start);
                for node in &mut self.nodes[self.settled + 1..index] {
                    node.time = start + (node.time - unsettled_start) * stretch;
                }
                self.nodes[index].time = tick;
                (self.settled, unsettled_start) = (index, time);
            }
        }
    }

    /// Changes how long the whole track takes, and settles it.
    pub fn retime(&mut self, timing: Timing) -> Parsed<()> {
        // Steady acceleration up to a speed covers the ground at half of it.
        let natural = self.duration() * if timing.ease.is_some() { 2.0 } else { 1.0 };
        let ticks = match timing.pace {
            Some(Pace::Ticks(ticks)) => ticks.into(),
            Some(Pace::TimesAsFast(factor)) => (natural / factor).round().max(1.0),
            None => natural.round().max(1.0),
        };
        if ticks > MAX_STEPS as f64 {
            return Err(too_long());
        } else if self.nodes.len() == 1 {
            self.step(Vec2::ZERO, ticks as u32);
        }
        let duration = self.duration();
        self.nodes.iter_mut().for_each(|node| node.time = node.time / duration * ticks);
        match timing.ease {
            Some(ease) => self.ease(ease),
            None => self.settle(),
        }
        Ok(())
    }

    /// Transforms the track about its start.
    pub fn transform(&mut self, transform: Affine) {
        let start = self.nodes[0].point;
        for node in &mut self.nodes {
            node.point = start + (transform * (node.point - start).to_point()).to_vec2();
        }
    }

    pub fn reverse(&mut self) {
        let duration = self.duration();
        self.nodes.reverse();
        self.nodes.iter_mut().for_each(|node| node.time = duration - node.time);
    }

    /// The steps of a settled track, each to the pixel that is nearest to it.
    pub fn steps(&self) -> Parsed<Vec<Step>> {
        let ticks = self.duration().round() as usize;
        if ticks > MAX_STEPS {
            return Err(too_long());
        }
        let start = self.nodes[0].point;
        let offsets: Vec<_> = (0..=ticks).map(|tick| self.point_at(tick as f64) - start).collect();
        let xs = nearest_pixels(offsets.iter().map(|offset| offset.x).collect());
        let ys = nearest_pixels(offsets.iter().map(|offset| offset.y).collect());
        let step = |tick: usize| {
            let (dx, dy) = (xs[tick] - xs[tick - 1], ys[tick] - ys[tick - 1]);
            let size = dx.abs().max(dy.abs());
            if size <= MAX_STEP.into() {
                return Ok(Step { dx: dx as i8, dy: dy as i8 });
            }
            let message = format!("step {tick} is {size} pixels, but the limit is {MAX_STEP}");
            Err(Diagnostic::error(message).hint("give it more ticks, or make it smaller"))
        };
        (1..=ticks).map(step).collect()
    }

    fn last(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }

    fn is_corner(&self, index: usize) -> bool {
        let [before, here, after] = [index - 1, index, index + 1].map(|it| self.nodes[it].point);
        let (arriving, leaving) = (here - before, after - here);
        arriving.cross(leaving).atan2(arriving.dot(leaving)).abs() > CORNER - NOISE
    }

    fn point_at(&self, time: f64) -> Point {
        let next = self.nodes.partition_point(|node| node.time <= time).max(1);
        let Some(to) = self.nodes.get(next) else { return self.end() };
        let from = self.nodes[next - 1];
        from.point.lerp(to.point, (time - from.time) / (to.time - from.time))
    }

    fn ease(&mut self, ease: Ease) {
        let ticks = self.duration();
        let at_tick = |tick: u32| {
            let progress = eased(ease, f64::from(tick) / ticks, |part| part * part);
            Node { time: tick.into(), point: self.point_at(progress * ticks) }
        };
        let delayed = |node: &Node| {
            let time = eased(ease, node.time / ticks, f64::sqrt) * ticks;
            Node { time, ..*node }
        };
        let mut nodes: Vec<_> = self.nodes.iter().map(delayed).collect();
        nodes.extend((1..ticks as u32).map(at_tick));
        nodes.sort_by(|a, b| a.time.total_cmp(&b.time));
        *self = Self { settled: nodes.len() - 1, nodes };
    }
}

/// Bends the start of the range 0 to 1, or its end, or both.
fn eased(ease: Ease, part: f64, bend: fn(f64) -> f64) -> f64 {
    match ease {
        Ease::In => bend(part),
        Ease::Out => 1.0 - bend(1.0 - part),
        Ease::InOut if part < 0.5 => bend(2.0 * part) / 2.0,
        Ease::InOut => 1.0 - bend(2.0 - 2.0 * part) / 2.0,
    }
}

/// Halves all go the way that the path does. So mirror images match, and whole steps stay as they
/// are even when they start between two pixels.
fn nearest_pixels(values: Vec<f64>) -> Vec<f64> {
    let way = values.last().into_iter().chain(&values).find(|value| value.abs() > NOISE);
    let bias = NOISE.copysign(way.copied().unwrap_or(1.0));
    values.iter().map(|value| (value + bias).round()).collect()
}
