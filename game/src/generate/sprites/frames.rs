//! Chooses each frame's form.

use std::collections::BTreeMap;

use zxkit_art::Art;

use super::forms::{Form, Picture};
use crate::model::{Axis, Body, FrameId, Game, Kind, KindId};

/// Every frame that the game can show, in each of its forms.
pub struct SpriteFrames<'g> {
    /// In order.
    pub(super) frames: Vec<FrameId>,
    /// For each of those.
    pub(super) pictures: Vec<Picture<'g>>,
}

impl<'g> SpriteFrames<'g> {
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
    pub(super) fn choose(&self, mut budget: usize) -> Vec<Form> {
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

/// A guess at how much of its time an actor shows each of its frames. A look that it shows only
/// once, or only while it is harmless, is most likely its death.
fn shares(kind: &Kind) -> Vec<(FrameId, f64)> {
    let mut weights = Vec::new();
    for (index, look) in kind.looks.iter().enumerate() {
        let mut each =
            kind.states.iter().map(|it| it.properties).filter(|it| it.look == index).peekable();
        let is_rare = look.plays_once || each.peek().is_some() && each.all(|it| it.harmless);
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
