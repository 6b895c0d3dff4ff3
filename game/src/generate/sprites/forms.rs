//! The three forms of a frame.

use zxkit_art::{Art, MaskedByte};

use super::compiled;
use crate::generate::Generator;
use crate::generate::code::Code;
use crate::generate::parts::Group;
use crate::model::{Frame, Kind};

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

pub struct Picture<'g> {
    frame: &'g Frame,
    /// The first kind that has it.
    owner: &'g str,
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
        let drawers: Vec<_> = (0..8).map(|shift| compiled::drawer(&frame.art, shift)).collect();
        Self {
            frame,
            owner: &owner.name,
            compiled_bytes: drawers.iter().map(Code::known_bytes).sum(),
            compiled_t_states: drawers.iter().map(Code::least_t_states).min().unwrap_or(0),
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
        let preshifted = |shift| 4 + 2 * self.art().columns(shift) * self.art().height();
        match form {
            Form::Unshifted => 0,
            Form::Preshifted => DISPATCH_BYTES + (0..8).map(preshifted).sum::<usize>(),
            Form::Compiled => DISPATCH_BYTES + self.compiled_bytes,
        }
    }

    /// Roughly.
    pub fn t_states(&self, form: Form) -> f64 {
        let (art, lines) = (self.art(), self.art().height());
        (match form {
            Form::Unshifted => 1500 + 2 * art.columns(0) * (250 + 70 * lines),
            Form::Preshifted => 150 + lines * (37 + 36 * art.columns(4)),
            Form::Compiled => self.compiled_t_states,
        }) as f64
    }
}

impl Generator<'_> {
    pub(super) fn frame(&mut self, picture: &Picture, form: Form) {
        let (art, label) = (picture.art(), &picture.frame.label);
        let (width, height) = (art.width(), art.height());
        let name = format!("{}, {form}", picture.owner);
        let mut pixels = "0".to_owned();
        if form == Form::Unshifted || picture.may_be_clipped || picture.hits_by_pixels {
            pixels = format!("{label}.pixels");
            self.table(Group::Sprites, &name, |code| {
                code.routine(&pixels, &format!("{width} by {height}, unshifted"));
                code.bytes(&unshifted(art));
            });
        }
        self.part(Group::Sprites, &name, |it| {
            it.code.heading(&format!("{label}: {width} by {height}, {form}"));
            it.code.words(&[pixels]);
            it.code.bytes(&[width as u8, height as u8]);
            it.code.label(label);
            match form {
                Form::Unshifted => z80!(it.code; Jp "draw_clipped"),
                _ => it.shifts(picture, form),
            }
        });
    }

    fn shifts(&mut self, picture: &Picture, form: Form) {
        let (art, label) = (picture.art(), &picture.frame.label);
        let (width, height) = (art.width(), art.height());
        if picture.may_be_clipped {
            self.code.directive(&format!("clip_if_needed {width},{height}"));
        }
        let least = match form {
            Form::Compiled => picture.compiled_t_states,
            _ => height * (33 + 36 * art.columns(0)),
        };
        self.code.directive(&format!("compiled_sprite {width},{height},{least}"));
        for shift in 0..8 {
            let copier = self.instance("box_copier", &[&art.columns(shift)]);
            let eraser = self.instance("eraser", &[&art.columns(shift), &height, &copier]);
            self.code.words(&[eraser, format!("{label}.shift_{shift}")]);
        }
        for shift in 0..8 {
            self.code.label(&format!("{label}.shift_{shift}"));
            if form == Form::Compiled {
                self.code.append(picture.drawers[shift].clone());
                continue;
            }
            let layer = self.instance("layer", &[&art.columns(shift)]);
            z80!(self.code; Call layer);
            self.code.bytes(&[height as u8]);
            let bytes =
                (0..height).flat_map(|y| art.shifted_row(y, shift)).flat_map(opaque_and_paper);
            self.code.bytes(&bytes.collect::<Vec<_>>());
        }
    }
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
