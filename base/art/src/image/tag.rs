//! The named animations of an Aseprite file.

use std::ops::Range;

/// A run of frames, and the way to play it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tag {
    /// As its author wrote it.
    pub name: String,
    /// They count from 0, and there is at least one.
    pub frames: Range<usize>,
    /// It starts at its last frame.
    pub is_reversed: bool,
    /// It turns round at each end.
    pub is_ping_pong: bool,
    /// How many times it passes over its frames, if that is set. There and back is twice.
    pub passes: Option<usize>,
}

impl Tag {
    /// The frames of one round of a loop. A ping-pong shows neither end twice running.
    pub fn looped(&self) -> impl Iterator<Item = usize> {
        let length = self.frames.len();
        self.endless().take(if self.is_ping_pong { (2 * length - 2).max(1) } else { length })
    }

    /// The frames when it is played to its end. Unless its passes are set, a ping-pong makes two.
    pub fn played_once(&self) -> impl Iterator<Item = usize> {
        let length = self.frames.len();
        self.endless().take(match self.is_ping_pong {
            true => self.passes.unwrap_or(2) * (length - 1) + 1,
            false => self.passes.unwrap_or(1) * length,
        })
    }

    fn endless(&self) -> impl Iterator<Item = usize> {
        let way_back = 1..if self.is_ping_pong { self.frames.len() - 1 } else { 0 };
        let steps = (0..self.frames.len()).chain(way_back.rev()).cycle();
        steps.map(|step| match self.is_reversed {
            true => self.frames.end - 1 - step,
            false => self.frames.start + step,
        })
    }
}
