//! What comes of a test.

use std::fmt;

use zxkit_art::Image;
use zxkit_emulator::{Breach, Picture, TvFrame};
use zxkit_formats::screen;
use zxkit_source::{Diagnostic, Span, Spanned};

use crate::Error;

/// What has come of a test.
#[derive(Debug)]
#[must_use]
#[non_exhaustive]
pub struct Verdict {
    /// Where the test ended, or why it failed. Its `shots` are still to be judged.
    pub outcome: Result<Moment, Failure>,
    /// One for each `expect screen` that was reached. The caller has the files, and so judges these
    /// with [`Shot::compare`].
    pub shots: Vec<Shot>,
}

/// The end of a tick or a frame. The first of each is number 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moment {
    /// The last `run` was in ticks, and this many have ended.
    Tick(u64),
    /// It was in frames, and this many have ended.
    Frame(u64),
}

/// Why a test has failed.
#[derive(Debug)]
#[non_exhaustive]
pub struct Failure {
    /// It points at the step that failed.
    pub diagnostic: Diagnostic,
    /// How many ticks of a game had ended, or how many frames of a plain program.
    pub elapsed: u64,
    /// The screen then, or the frame that flickered.
    pub picture: Picture,
    /// The rule of the hardware that was broken, if that is why.
    pub breach: Option<Box<Breach>>,
    /// Whether it ran on a 48K, and the program seems to need a 128K.
    pub wants_128k: bool,
}

/// The screen at an `expect screen`.
#[derive(Debug)]
#[non_exhaustive]
pub struct Shot {
    /// The stored picture's name, as the test has it.
    pub file: Spanned<String>,
    /// What the screen's memory held, with the border.
    pub picture: Picture,
    pub(super) moment: Moment,
    pub(super) elapsed: u64,
    pub(super) wants_128k: bool,
}

impl Verdict {
    /// That of the test named at `name`, whose program could not be started.
    pub fn unstarted(error: &Error, name: Span) -> Self {
        let diagnostic = Diagnostic::error(format!("before the first tick, {error}")).at(name);
        let picture = TvFrame::still(&[0; screen::BYTES]).picture(screen::Colour::Black);
        Self {
            outcome: Err(Failure {
                diagnostic,
                elapsed: 0,
                picture,
                breach: None,
                wants_128k: false,
            }),
            shots: Vec::new(),
        }
    }
}

impl Shot {
    /// Compares it with the contents of a picture's file, which may leave the border out.
    pub fn compare(&self, stored: &[u8]) -> Result<(), Failure> {
        let name = &self.file.value;
        let stored = Image::read(stored)
            .map_err(|cause| self.failure(format!("`{name}` cannot be used: {cause}")))?;
        let (whole, size) =
            ([self.picture.width(), self.picture.height()], [stored.width(), stored.height()]);
        let paper = [screen::WIDTH, screen::HEIGHT];
        if size != whole && size != paper {
            let [size, whole, paper] = [size, whole, paper].map(|[x, y]| format!("{x} by {y}"));
            return Err(self.failure(format!("`{name}` is {size}, and not {whole} or {paper}")));
        }
        let margins = |inner: [usize; 2]| [0, 1].map(|axis| (whole[axis] - inner[axis]) / 2);
        let ([left, top], [paper_left, paper_top]) = (margins(size), margins(paper));
        let places = (top..top + size[1]).flat_map(|y| (left..left + size[0]).map(move |x| (x, y)));
        let mut differing = places.filter(|&(x, y)| {
            let [_, shown @ ..] = self.picture.pixels()[y * whole[0] + x].to_be_bytes();
            stored.rgb(x - left, y - top) != Some(shown)
        });
        let Some((x, y)) = differing.next() else { return Ok(()) };
        let first = match (x.wrapping_sub(paper_left), y.wrapping_sub(paper_top)) {
            (x @ ..screen::WIDTH, y @ ..screen::HEIGHT) => format!("at {x}, {y}"),
            _ => "in the border".to_owned(),
        };
        Err(self.failure(match differing.count() + 1 {
            1 => format!("1 pixel differs from `{name}`, {first}"),
            count => format!("{count} pixels differ from `{name}`, the first {first}"),
        }))
    }

    /// The failure of its step, for this reason.
    pub fn failure(&self, complaint: impl fmt::Display) -> Failure {
        let diagnostic = Diagnostic::error(format!("after {}, {complaint}", self.moment));
        let (elapsed, picture) = (self.elapsed, self.picture.clone());
        let (diagnostic, wants_128k) = (diagnostic.at(self.file.span), self.wants_128k);
        Failure { diagnostic, elapsed, picture, breach: None, wants_128k }
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Tick(number) => write!(f, "tick {number}"),
            Self::Frame(number) => write!(f, "frame {number}"),
        }
    }
}
