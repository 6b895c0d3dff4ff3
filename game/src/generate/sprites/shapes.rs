//! What frames of one size and habit share: the routines that plan, ink and erase them.

use std::ops::Range;

use zxkit_art::Art;

use super::most_sprites;
use crate::generate::Generator;
use crate::generate::code::{Label, Number};
use crate::generate::parts::{FITTED_ROUTINES, Group};
use crate::runtime::rt;

/// A game with fewer sprites than this has more use for the bytes of an unrolled eraser.
const FEWEST_TO_UNROLL: usize = 5;
/// The most columns of a box whose lines are written out to erase it.
const WIDEST_UNROLLED: usize = 5;
const LINES_UNROLLED: std::ops::RangeInclusive<usize> = 8..=32;

/// Whether a frame's steps lay the ink of whoever shows it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Inking {
    Never,
    Always,
    /// A bullet or a stamp may show it too.
    IfAnActor,
}

pub struct FrameShape {
    pub width: usize,
    pub height: usize,
    /// Those that the faster forms draw and erase.
    pub rows: Range<usize>,
    may_be_clipped: bool,
    inking: Inking,
}

impl FrameShape {
    pub fn new(frames: &[&Art], may_be_clipped: bool, inking: Inking) -> Self {
        let (width, height) = (frames[0].width(), frames[0].height());
        // Ink colours the cells of the whole frame.
        let rows = if inking == Inking::Never { rows_in_use(frames) } else { 0..height };
        Self { width, height, rows, may_be_clipped, inking }
    }

    pub fn columns(&self, shift: usize) -> usize {
        (shift + self.width).div_ceil(8)
    }

    pub fn lines(&self) -> usize {
        self.rows.len()
    }

    pub fn is_inked(&self) -> bool {
        self.inking != Inking::Never
    }

    /// The shift of a frame whose centre has these three bits.
    pub fn shift_at(&self, x: usize) -> usize {
        x.wrapping_sub(self.width / 2) % 8
    }

    /// It is the same for shapes that are equal.
    pub fn name(&self) -> String {
        let (Self { width, height, rows, .. }, inking) = (self, self.inking as u8);
        let clips = u8::from(self.may_be_clipped);
        format!("{width}_{height}_{}_{}_{clips}_{inking}", rows.start, rows.end)
    }
}

/// Without the empty ones at the top and the bottom, unless leaving those out would save less than
/// sharing the quick eraser of the whole size does.
fn rows_in_use(frames: &[&Art]) -> Range<usize> {
    let is_used =
        |&y: &usize| frames.iter().flat_map(|art| art.shifted_row(y, 0)).any(|it| it.opaque != 0);
    let all = 0..frames[0].height();
    let first = all.clone().find(is_used).unwrap_or(0);
    let used = first..all.clone().rfind(is_used).unwrap_or(0) + 1;
    if used.len() + 2 <= all.len() { used } else { all }
}

impl Generator<'_> {
    pub(super) fn planner(&mut self, shape: &FrameShape) -> Label {
        let label = label!("frame_planner.{}", shape.name());
        if self.is_new(&label) {
            self.part(Group::Runtime, FITTED_ROUTINES, |Self { code, .. }| {
                let FrameShape { width, height, rows, .. } = shape;
                code.label(&label);
                match shape.inking {
                    Inking::Never => {}
                    Inking::Always => code.expand(rt::push_ink, &[height]),
                    Inking::IfAnActor => code.expand(rt::push_any_ink, &[height]),
                }
                let inked = u8::from(shape.is_inked());
                match shape.may_be_clipped {
                    true => {
                        code.expand(rt::clipping_planner, &[width, height, &rows.start, &inked])
                    }
                    false => code.expand(rt::frame_planner, &[width, height, &rows.start]),
                }
            });
        }
        label
    }

    /// The routine of a preshifted step.
    pub(super) fn layer(&mut self, shape: &FrameShape, columns: usize) -> Label {
        let inker = self.inker(shape.is_inked(), columns);
        self.instance(rt::layer, &[&columns, &shape.lines(), &inker])
    }

    /// It is 0 if none is wanted.
    pub(super) fn inker(&mut self, is_wanted: bool, columns: usize) -> Number {
        if is_wanted { self.instance(rt::inker, &[&columns]).into() } else { 0.into() }
    }

    pub(super) fn eraser(&mut self, shape: &FrameShape, columns: usize, is_quick: bool) -> Label {
        let (lines, ink_eraser) = (shape.lines(), self.ink_eraser(shape.is_inked(), columns));
        let unrolls = is_quick
            && lines == shape.height
            && (2..=WIDEST_UNROLLED).contains(&columns)
            && LINES_UNROLLED.contains(&lines)
            && most_sprites(self.game) >= FEWEST_TO_UNROLL;
        if unrolls {
            return self.instance(rt::unrolled_eraser, &[&columns, &lines, &ink_eraser]);
        }
        let copier = self.copier(columns);
        self.instance(rt::eraser, &[&columns, &lines, &copier, &ink_eraser])
    }

    /// The table of the erasers of frames that are drawn unshifted.
    pub(super) fn box_erasers(&mut self, widest: usize) {
        let eraser = |columns| {
            let copier = self.copier(columns);
            let ink_eraser = self.ink_eraser(self.game.has_ink(), columns);
            self.instance(rt::box_eraser, &[&columns, &copier, &ink_eraser])
        };
        let erasers: Vec<_> = (1..=widest).map(eraser).collect();
        self.part(Group::Runtime, FITTED_ROUTINES, |it| {
            it.code.routine(rt::box_erasers, "For each width of box, from one byte.");
            it.code.words(&erasers);
        });
    }

    /// The same for their inkers, which stamps use too.
    pub(super) fn inkers(&mut self, widest: usize) {
        let inkers: Vec<_> = (1..=widest).map(|columns| self.inker(true, columns)).collect();
        self.part(Group::Runtime, FITTED_ROUTINES, |it| {
            it.code.routine(rt::inkers, "For each width of box, from one byte.");
            it.code.words(&inkers);
        });
    }

    fn ink_eraser(&mut self, is_wanted: bool, columns: usize) -> Number {
        if is_wanted { self.instance(rt::ink_eraser, &[&columns]).into() } else { 0.into() }
    }

    fn copier(&mut self, columns: usize) -> Label {
        let name = if columns > WIDEST_UNROLLED { rt::wide_box_copier } else { rt::box_copier };
        self.instance(name, &[&columns])
    }
}
