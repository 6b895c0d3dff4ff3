//! A template that is ready to play.

use std::ops::RangeInclusive;

use kurbo::Vec2;
use zxkit_source::{Diagnostic, Parsed, Span};

use crate::flight::Track;
use crate::syntax::{Pace, Timing};
use crate::{Step, Table};

/// A named list of at least one step.
#[derive(Clone, Debug)]
pub struct Template {
    pub(crate) name: String,
    pub(crate) steps: Vec<Step>,
    pub(crate) track: Track,
    /// The directions in which it starts and ends, unless it only waits.
    pub(crate) headings: Option<[Vec2; 2]>,
}

impl Template {
    /// In the author's own letter case.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// From 1 to [`MAX_STEPS`](crate::MAX_STEPS) of them, none of more than 127 pixels on either
    /// axis.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The steps of the same path, flown `factor` times as fast. Any error is put at `span`.
    pub fn at(&self, factor: f64, span: Span) -> Parsed<Vec<Step>> {
        if factor.is_nan() || factor <= 0.0 {
            return Err(Diagnostic::error("the factor after `at` must be more than 0").at(span));
        }
        let mut track = self.track.clone();
        let timing = Timing { pace: Some(Pace::TimesAsFast(factor)), ease: None };
        track.retime(timing).and_then(|()| track.steps()).map_err(|error| error.at(span))
    }

    /// `(0, 0)`, and then the position after each step.
    pub fn positions(&self) -> Vec<(i32, i32)> {
        let later = self.steps.iter().scan((0, 0), |at, step| {
            *at = (at.0 + i32::from(step.dx), at.1 + i32::from(step.dy));
            Some(*at)
        });
        [(0, 0)].into_iter().chain(later).collect()
    }

    /// Points along the true path, of which the positions are the nearest pixels.
    pub fn path(&self) -> Vec<(f64, f64)> {
        self.track.points().into_iter().map(Into::into).collect()
    }

    /// Its measurements, which are worked out afresh at each call.
    pub fn figures(&self) -> Figures {
        let positions = self.positions();
        let extent = |axis: fn(&(i32, i32)) -> i32| {
            let values = positions.iter().map(axis);
            values.clone().fold(0, i32::min)..=values.fold(0, i32::max)
        };
        let speeds = self.steps.iter().map(|step| f64::from(step.dx).hypot(step.dy.into()));
        Figures {
            ticks: self.steps.len(),
            x: extent(|position| position.0),
            y: extent(|position| position.1),
            net: positions[self.steps.len()],
            top_speed: speeds.fold(0.0, f64::max),
            bytes: Table::new(&self.steps).bytes().len(),
        }
    }
}

/// A template's measurements, in pixels from its start and with y downwards.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figures {
    /// How many steps it has.
    pub ticks: usize,
    /// From its leftmost position to its rightmost.
    pub x: RangeInclusive<i32>,
    /// From its highest position to its lowest.
    pub y: RangeInclusive<i32>,
    /// Where it ends.
    pub net: (i32, i32),
    /// The length of its longest step.
    pub top_speed: f64,
    /// The size of its table in a game.
    pub bytes: usize,
}
