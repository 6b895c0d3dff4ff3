//! Sprites. Each frame takes the fastest of three forms that there is memory for.

mod compiled;
mod crowding;
mod forms;
mod frames;

use zxkit_art::Art;

use super::Generator;
use super::parts::{FITTED_ROUTINES, Group};
use crate::generate::code::Label;
use crate::model::{Body, Game, Kind};
use crate::runtime::{Symbol, rt};
use forms::Form;
pub use frames::SpriteFrames;

pub fn constants(game: &Game) -> [(Symbol, usize); 6] {
    let kinds = || game.kinds.iter().filter(|kind| kind.pool > 0 && !kind.looks.is_empty());
    let tallest = kinds().flat_map(Kind::frames).map(|it| game.frames[it].art.height()).max();
    let tallest = tallest.unwrap_or(1);
    let stamped = kinds().filter(|it| it.is_ever_in_cells()).flat_map(Kind::frames);
    // Ink fills whole cells.
    let beyond = if game.has_ink() { 7 } else { 0 };
    [
        (rt::MOST_SPRITES, most_sprites(game)),
        (rt::STAMP_COUNT, game.stamps()),
        (rt::WIDEST_STAMP, stamped.map(|it| game.frames[it].art.columns(7)).max().unwrap_or(0)),
        (rt::SPRITE_ABOVE, tallest / 2 + beyond),
        (rt::SPRITE_BELOW, tallest - tallest / 2 + beyond),
        (rt::ENTRIES_A_SPRITE, 1 + usize::from(game.has_ink())),
    ]
}

fn most_sprites(game: &Game) -> usize {
    let is_ever_a_sprite = |kind: &&Kind| {
        !kind.looks.is_empty() && kind.each_properties().any(|properties| !properties.in_cells)
    };
    game.kinds.iter().filter(is_ever_a_sprite).map(|kind| kind.pool).sum()
}

/// The most stack that the plan of a tick's drawing takes, with room for its steps to run.
pub fn plan_bytes(game: &Game) -> usize {
    let [erasing, waiting, drawing, bands, running] = [6, 4, 6, 24, 40];
    let inking = if game.has_ink() { erasing + drawing } else { 0 };
    most_sprites(game) * (erasing + waiting + drawing + inking) + bands + running
}

impl Generator<'_> {
    /// Gives whether every frame has its fastest form.
    pub(super) fn sprites(&mut self, frames: &SpriteFrames, budget: usize) -> bool {
        let forms = frames.choose(budget);
        let chosen = || frames.pictures.iter().zip(forms.iter().copied());
        chosen().for_each(|(picture, form)| self.frame(picture, form));

        let clipped = chosen().filter(|&(it, form)| it.may_be_clipped || form == Form::Unshifted);
        if let Some(widest) = clipped.map(|(picture, _)| picture.art().columns(7)).max() {
            let erasers = (1..=widest).map(|columns| {
                let copier = self.instance(rt::box_copier, &[&columns]);
                self.instance(rt::box_eraser, &[&copier])
            });
            let erasers: Vec<_> = erasers.collect();
            self.part(Group::Runtime, FITTED_ROUTINES, |it| {
                it.code.routine(rt::box_erasers, "For each width of box, from one byte.");
                it.code.words(&erasers);
            });
        }
        forms.iter().all(|&form| form == Form::Compiled)
    }

    /// Stands for a body that has no sprite, in hits by pixels.
    pub(super) fn stencil(&mut self, body: Body) -> Label {
        let [width, height] = [body.width, body.height].map(|size| size.min(32) as usize);
        let label = label!("stencil.{width}_{height}");
        if self.is_new(&label) {
            let art = Art::from_rows(&vec!["#".repeat(width); height]).expect("a body has pixels");
            self.table(Group::Sprites, "bodies that hit by pixels", |code| {
                code.routine(label!("{label}.pixels"), "A solid box.");
                code.bytes(&forms::unshifted(&art));
                code.words([label!("{label}.pixels")]);
                code.bytes(&[width as u8, height as u8]);
                code.label(&label);
            });
        }
        label
    }
}
