//! The three forms of a frame.

use std::ops::Range;

use zxkit_art::{Art, MaskedByte};

use super::{compiled, most_sprites};
use crate::generate::code::{Code, Label, Number};
use crate::generate::parts::Group;
use crate::generate::{Generator, labels};
use crate::model::{Frame, Kind};
use crate::runtime::rt;

/// From the smallest to the fastest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    Unshifted,
    Preshifted,
    Compiled,
}

/// The start of a faster form, with its table of the eight shifts.
const DISPATCH_BYTES: usize = 56;

/// A game with fewer sprites than this has more use for the bytes of an unrolled eraser.
const FEWEST_TO_UNROLL: usize = 5;

pub struct Picture<'g> {
    frame: &'g Frame,
    /// The first kind that has it.
    owner: &'g str,
    /// Those that the faster forms draw and erase.
    rows: Range<usize>,
    /// For each shift.
    drawers: Vec<Code>,
    compiled_bytes: usize,
    compiled_t_states: usize,
    /// About how many times it is drawn in a tick.
    pub uses: f64,
    pub may_be_clipped: bool,
    pub hits_by_pixels: bool,
}

impl<'g> Picture<'g> {
    pub fn new(frame: &'g Frame, owner: &'g Kind) -> Self {
        let rows = rows_in_use(&frame.art);
        let drawer = |shift| compiled::drawer(&frame.art, rows.clone(), shift);
        let drawers: Vec<_> = (0..8).map(drawer).collect();
        Self {
            frame,
            owner: &owner.name,
            compiled_bytes: drawers.iter().map(Code::known_bytes).sum(),
            compiled_t_states: drawers.iter().map(Code::least_t_states).sum::<usize>() / 8,
            rows,
            drawers,
            uses: 0.0,
            may_be_clipped: false,
            hits_by_pixels: false,
        }
    }

    pub fn art(&self) -> &Art {
        &self.frame.art
    }

    /// Of uncontended memory, beyond what every form takes.
    pub fn bytes(&self, form: Form) -> usize {
        let preshifted = |shift| 3 + 2 * self.art().columns(shift) * self.rows.len();
        match form {
            Form::Unshifted => 0,
            Form::Preshifted => DISPATCH_BYTES + (0..8).map(preshifted).sum::<usize>(),
            Form::Compiled => DISPATCH_BYTES + self.compiled_bytes,
        }
    }

    /// Roughly, for a usual shift.
    pub fn t_states(&self, form: Form) -> usize {
        let (art, lines) = (self.art(), self.rows.len());
        match form {
            Form::Unshifted => 1500 + 2 * art.columns(0) * (250 + 70 * art.height()),
            Form::Preshifted => 250 + lines * (37 + 36 * art.columns(4)),
            Form::Compiled => 150 + self.compiled_t_states,
        }
    }

    /// With the contention that drawing it meets too.
    pub fn erasing_t_states(&self) -> usize {
        300 + self.rows.len() * (6 + 20 * self.art().columns(4))
    }
}

impl Generator<'_> {
    pub(super) fn frame(&mut self, picture: &Picture, form: Form) {
        let (art, label) = (picture.art(), &labels::frame(picture.frame));
        let (width, height) = (art.width(), art.height());
        let name = format!("{}, {form}", picture.owner);
        let mut pixels = Number::from(0);
        if form == Form::Unshifted || picture.may_be_clipped || picture.hits_by_pixels {
            let table = label!("{label}.pixels");
            self.table(Group::Sprites, &name, |code| {
                code.routine(&table, &format!("{width} by {height}, unshifted"));
                code.bytes(&unshifted(art));
            });
            pixels = table.into();
        }
        self.part(Group::Sprites, &name, |it| {
            it.code.heading(&format!("{label}: {width} by {height}, {form}"));
            it.code.words([pixels]);
            it.code.bytes(&[width as u8, height as u8]);
            it.code.label(label);
            match form {
                Form::Unshifted => z80!(it.code; Jp rt::plan_clipped),
                _ => it.shifts(picture, form),
            }
        });
    }

    fn shifts(&mut self, picture: &Picture, form: Form) {
        let (art, label) = (picture.art(), &labels::frame(picture.frame));
        let (width, height) = (art.width(), art.height());
        let rows = picture.rows.clone();
        let unrolls = form == Form::Compiled
            && rows.len() == height
            && most_sprites(self.game) >= FEWEST_TO_UNROLL;
        let start = if picture.may_be_clipped { rt::clippable_frame } else { rt::shifted_frame };
        self.code.expand(start, &[&width, &height, &rows.start]);
        for shift in 0..8 {
            let eraser = self.eraser(art.columns(shift), rows.len(), unrolls);
            self.code.words([eraser, label!("{label}.shift_{shift}")]);
        }
        for shift in 0..8 {
            self.code.label(label!("{label}.shift_{shift}"));
            if form == Form::Compiled {
                self.code.append(picture.drawers[shift].clone());
                continue;
            }
            let layer = self.instance(rt::layer, &[&art.columns(shift), &rows.len()]);
            z80!(self.code; Call layer);
            let bytes =
                rows.clone().flat_map(|y| art.shifted_row(y, shift)).flat_map(opaque_and_paper);
            self.code.bytes(&bytes.collect::<Vec<_>>());
        }
    }

    fn eraser(&mut self, columns: usize, lines: usize, unrolls: bool) -> Label {
        if unrolls && columns > 1 && lines >= 8 {
            return self.instance(rt::unrolled_eraser, &[&columns, &lines]);
        }
        let copier = self.instance(rt::box_copier, &[&columns]);
        self.instance(rt::eraser, &[&columns, &lines, &copier])
    }
}

/// Without the empty ones at the top and the bottom, unless leaving those out would save less than
/// sharing the quick eraser of the whole size does.
fn rows_in_use(art: &Art) -> Range<usize> {
    let is_used = |&y: &usize| art.shifted_row(y, 0).iter().any(|byte| byte.opaque != 0);
    let all = 0..art.height();
    let first = all.clone().find(is_used).unwrap_or(0);
    let used = first..all.clone().rfind(is_used).unwrap_or(0) + 1;
    if used.len() + 2 <= all.len() { used } else { all }
}

/// Column by column.
pub fn unshifted(art: &Art) -> Vec<u8> {
    let rows: Vec<_> = (0..art.height()).map(|y| art.shifted_row(y, 0)).collect();
    let column = |column| rows.iter().flat_map(move |row: &Vec<_>| opaque_and_paper(row[column]));
    (0..art.columns(0)).flat_map(column).collect()
}

fn opaque_and_paper(MaskedByte { opaque, ink }: MaskedByte) -> [u8; 2] {
    [opaque, opaque & !ink]
}
