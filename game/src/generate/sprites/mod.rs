//! Sprites. Each frame takes the fastest of three forms that there is memory for.

mod compiled;
mod crowding;
mod forms;

use std::collections::BTreeMap;

use zxkit_art::Art;

use super::Generator;
use super::parts::Group;
use crate::model::{Axis, Body, FrameId, Game, Kind, KindId};
use forms::{Form, Picture};

/// Every frame that the game can show, in each of its forms.
pub struct Wardrobe<'g> {
    /// In order.
    frames: Vec<FrameId>,
    /// For each of those.
    pictures: Vec<Picture<'g>>,
}

impl<'g> Wardrobe<'g> {
    pub fn new(game: &'g Game) -> Self {
        let mut pictures = BTreeMap::new();
        for (id, kind) in game.kinds.iter().enumerate().filter(|(_, kind)| kind.pool > 0) {
            let number = usual_number(game, id);
            for (frame, share) in shares(kind) {
                let picture = pictures
                    .entry(frame)
                    .or_insert_with(|| Picture::new(&game.frames[frame], kind));
                picture.uses += number * share;
                picture.may_be_clipped |= may_be_clipped(kind, &game.frames[frame].art);
                picture.hits_by_pixels |= game.is_hit_by_pixels(id);
            }
        }
        let (frames, pictures) = pictures.into_iter().unzip();
        Self { frames, pictures }
    }

    /// Takes the steps to faster forms that save the most time for their bytes.
    fn choose(&self, mut budget: usize) -> Vec<Form> {
        let mut forms = vec![Form::Unshifted; self.pictures.len()];
        loop {
            let steps = self.pictures.iter().zip(&forms).enumerate().flat_map(
                |(index, (picture, &from))| {
                    let faster =
                        [Form::Preshifted, Form::Compiled].into_iter().filter(move |&to| to > from);
                    faster.map(move |to| {
                        let bytes = picture.bytes(to).saturating_sub(picture.bytes(from));
                        let saved = picture.t_states(from) as f64 - picture.t_states(to) as f64;
                        (picture.uses * saved / bytes.max(1) as f64, index, to, bytes)
                    })
                },
            );
            let best = steps.filter(|step| step.3 < budget).max_by(|a, b| a.0.total_cmp(&b.0));
            let Some((_, index, form, bytes)) = best else { return forms };
            (forms[index], budget) = (form, budget - bytes);
        }
    }
}

/// A guess at how many of a kind are on the screen.
fn usual_number(game: &Game, id: KindId) -> f64 {
    let kind = &game.kinds[id];
    let placed = game.rooms.iter().flat_map(|room| &room.placements).filter(|it| it.kind == id);
    let number = match placed.count() {
        placed @ 1.. if !kind.needs.spawned && !kind.travels => {
            placed as f64 / game.rooms.len() as f64
        }
        _ => kind.pool as f64,
    };
    // Of a crowd that is drawn in cells, only a few are drawn in any tick.
    if kind.is_ever_in_cells() { number.min(2.0) } else { number }
}

/// A guess at how much of its time an actor shows each of its frames. What it wears only once, or
/// only while it is harmless, is most likely how it dies.
fn shares(kind: &Kind) -> Vec<(FrameId, f64)> {
    let mut weights = Vec::new();
    for (index, look) in kind.looks.iter().enumerate() {
        let mut manners =
            kind.states.iter().map(|it| it.manner).filter(|it| it.look == index).peekable();
        let is_rare = look.plays_once || manners.peek().is_some() && manners.all(|it| it.harmless);
        let frames = look.facings.concat();
        let weight = if is_rare { 0.1 } else { 1.0 } / frames.len() as f64;
        weights.extend(frames.into_iter().map(|frame| (frame, weight)));
    }
    let total: f64 = weights.iter().map(|it| it.1).sum();
    weights.into_iter().map(|(frame, weight)| (frame, weight / total)).collect()
}

fn may_be_clipped(kind: &Kind, art: &Art) -> bool {
    let overhangs = |axis| Body::of(art).size(axis) > kind.body.size(axis);
    kind.roams() || kind.is_bullet() || Axis::BOTH.into_iter().any(overhangs)
}

pub fn constants(game: &Game) -> [(&'static str, usize); 6] {
    let kinds = || game.kinds.iter().filter(|kind| kind.pool > 0 && !kind.looks.is_empty());
    let tallest = kinds().flat_map(Kind::frames).map(|it| game.frames[it].art.height()).max();
    let tallest = tallest.unwrap_or(1);
    let stamped = kinds().filter(|it| it.is_ever_in_cells()).flat_map(Kind::frames);
    // Ink fills whole cells.
    let beyond = if game.has_ink() { 7 } else { 0 };
    [
        ("MOST_SPRITES", most_sprites(game)),
        ("STAMP_COUNT", kinds().filter(|it| it.is_ever_in_cells()).map(|it| it.pool).sum()),
        ("WIDEST_STAMP", stamped.map(|it| game.frames[it].art.columns(7)).max().unwrap_or(0)),
        ("SPRITE_ABOVE", tallest / 2 + beyond),
        ("SPRITE_BELOW", tallest - tallest / 2 + beyond),
        ("ENTRIES_A_SPRITE", 1 + usize::from(game.has_ink())),
    ]
}

fn most_sprites(game: &Game) -> usize {
    let is_ever_a_sprite =
        |kind: &&Kind| !kind.looks.is_empty() && kind.manners().any(|manner| !manner.in_cells);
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
    pub(super) fn sprites(&mut self, wardrobe: &Wardrobe, budget: usize) -> bool {
        let forms = wardrobe.choose(budget);
        let dressed = || wardrobe.pictures.iter().zip(forms.iter().copied());
        dressed().for_each(|(picture, form)| self.frame(picture, form));

        let clipped = dressed().filter(|&(it, form)| it.may_be_clipped || form == Form::Unshifted);
        if let Some(widest) = clipped.map(|(picture, _)| picture.art().columns(7)).max() {
            let erasers = (1..=widest).map(|columns| {
                let copier = self.instance("box_copier", &[&columns]);
                self.instance("box_eraser", &[&copier])
            });
            let erasers: Vec<_> = erasers.collect();
            self.part(Group::Runtime, "routines fitted to this game", |it| {
                it.code.routine("box_erasers", "For each width of box, from one byte.");
                it.code.words(&erasers);
            });
        }
        forms.iter().all(|&form| form == Form::Compiled)
    }

    /// Stands for a body that has no sprite, in hits by pixels.
    pub(super) fn stencil(&mut self, body: Body) -> String {
        let [width, height] = [body.width, body.height].map(|size| size.min(32) as usize);
        let label = format!("stencil.{width}_{height}");
        if self.is_new(&label) {
            let art = Art::from_rows(&vec!["#".repeat(width); height]).expect("a body has pixels");
            self.table(Group::Sprites, "bodies that hit by pixels", |code| {
                code.routine(&format!("{label}.pixels"), "A solid box.");
                code.bytes(&forms::unshifted(&art));
                code.words(&[format!("{label}.pixels")]);
                code.bytes(&[width as u8, height as u8]);
                code.label(&label);
            });
        }
        label
    }
}
