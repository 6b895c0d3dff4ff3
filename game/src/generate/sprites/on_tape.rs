//! Writes the frames that are on the tape, ready to draw.

use zxkit_art::Art;

use super::compiled;
use super::forms::{self, Form, Forms, SHIFTS, UNSHIFTED};
use super::shapes::FrameShape;
use super::sheets::Sheet;
use crate::generate::code::{Label, Number};
use crate::generate::parts::Group;
use crate::generate::{Generator, labels};
use crate::runtime::rt;

impl Generator<'_> {
    pub(super) fn sheet_on_tape(&mut self, sheet: &Sheet, forms: &Forms, times: &[u8]) {
        let form = forms::fastest(forms);
        let name = format!("{}, {form}", sheet.owner);
        for (&(frame, _), &art) in sheet.frames.iter().zip(&sheet.art) {
            let label = &labels::frame(&self.game.frames[frame]);
            let (width, height) = (art.width(), art.height());
            let mut pixels = Number::from(0);
            if sheet.keeps_pixels() || forms.contains(&Form::Unshifted) {
                let table = label!("{label}.pixels");
                self.table(Group::Sprites, &name, |code| {
                    code.routine(&table, &format!("{width} by {height}, unshifted"));
                    code.bytes(&forms::unshifted(art));
                });
                pixels = table.into();
            }
            self.part(Group::Sprites, &name, |it| {
                it.code.heading(&format!("{label}: {width} by {height}, {form}"));
                it.code.words([pixels]);
                it.code.bytes(&[width as u8, height as u8]);
                it.code.bytes(times);
                it.code.label(label);
                match *forms {
                    UNSHIFTED => z80!(it.code; Jp rt::plan_clipped),
                    _ => it.shifts(label, art, &sheet.shape_of(&[art]), forms),
                }
            });
        }
    }

    fn shifts(&mut self, label: &Label, art: &Art, shape: &FrameShape, forms: &Forms) {
        let step = |shift| label!("{label}.shift_{shift}");
        let planner = self.planner(shape);
        z80!(self.code; Call planner);
        for shift in (0..SHIFTS).map(|x| shape.shift_at(x)) {
            if forms[shift] == Form::Unshifted {
                self.code.bytes(&[shape.is_inked().into(); 4]);
                continue;
            }
            let is_quick = forms::fastest(forms) == Form::Compiled;
            let eraser = self.eraser(shape, shape.columns(shift), is_quick);
            self.code.words([eraser, step(shift)]);
        }
        for shift in (0..SHIFTS).filter(|&shift| forms[shift] != Form::Unshifted) {
            let (columns, rows) = (shape.columns(shift), shape.rows.clone());
            self.code.label(step(shift));
            if forms[shift] == Form::Preshifted {
                let layer = self.layer(shape, columns);
                z80!(self.code; Call layer);
                self.code.bytes(&forms::preshifted(art, rows, shift));
                continue;
            }
            if shape.is_inked() {
                let inker = self.inker(true, columns);
                z80!(self.code; Pop De; Pop Bc; Push De; Call inker);
            }
            self.code.append(compiled::drawer(art, rows, shift));
        }
    }
}
