//! Templates that are ready to play, and the library of them.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use kurbo::Vec2;
use zxkit_source::{Diagnostic, MemoryFiles, Name, Parsed, Sources, Span};

use crate::flight::Track;
use crate::syntax::{Pace, Timing};
use crate::{Step, Table};

static LIBRARY: LazyLock<Templates> = LazyLock::new(|| {
    let mut sources = Sources::default();
    let file = sources.add("library.pat", include_str!("../library.pat"));
    Templates::read(&mut sources, file, &MemoryFiles::default()).expect("the library is sound")
});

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
    pub fn name(&self) -> &str {
        &self.name
    }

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
    pub ticks: usize,
    pub x: RangeInclusive<i32>,
    pub y: RangeInclusive<i32>,
    /// Where it ends.
    pub net: (i32, i32),
    /// The length of its longest step.
    pub top_speed: f64,
    /// The size of its table in a game.
    pub bytes: usize,
}

/// An author's templates, with the library's behind them.
#[derive(Debug, Default)]
pub struct Templates {
    own: Vec<Template>,
    by_key: HashMap<String, usize>,
}

impl Templates {
    /// The templates that any game can play.
    pub fn library() -> &'static Self {
        &LIBRARY
    }

    /// The author's, in the order of their definitions.
    pub fn own(&self) -> &[Template] {
        &self.own
    }

    /// The author's template of this name, in any letter case, or else the library's.
    pub fn get(&self, name: &str) -> Option<&Template> {
        self.get_own(name).or_else(|| LIBRARY.get_own(name))
    }

    /// The same, or the error for a name that neither has.
    pub fn find(&self, name: &Name) -> Parsed<&Template> {
        self.get(&name.text).ok_or_else(|| name.unknown("template", self.names()))
    }

    /// Every name that can be found.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.own.iter().chain(&LIBRARY.own).map(Template::name)
    }

    pub(crate) fn new(own: Vec<Template>) -> Self {
        let keys = own.iter().map(|template| template.name.to_ascii_lowercase());
        Self { by_key: keys.zip(0..).collect(), own }
    }

    fn get_own(&self, name: &str) -> Option<&Template> {
        self.by_key.get(&name.to_ascii_lowercase()).map(|&index| &self.own[index])
    }
}
