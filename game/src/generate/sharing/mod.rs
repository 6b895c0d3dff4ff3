//! One copy of the code that related kinds have in common.
//!
//! A script is checked and written for each kind that runs it, since a kind can change any part of
//! it. The copies that come out the same are then folded into one, which has the labels of them
//! all. Copies that differ only in a speed, a look or a routine are made the same first, by having
//! them read that from the actor's record.

mod plan;
mod twins;
mod varied;

use std::collections::HashMap;

use super::code::{Code, Label};
use super::parts::Part;
use super::{Generator, Owner};
use crate::model::{Game, KindId};
pub use plan::plan_sharing;
pub use varied::{StandIn, Varied};

/// The nearest kind that the owners of all these parts count as.
fn common_ancestor(game: &Game, parts: &[Part], twins: &[usize]) -> KindId {
    let kinds = || twins.iter().flat_map(|&it| &parts[it].kinds).copied();
    let mut lineage = kinds().take(1).flat_map(|first| game.lineage(first));
    lineage.find(|&it| kinds().all(|kind| game.is_a(kind, it))).expect("twins are related")
}

impl Generator<'_> {
    /// Must the routine that starts at `label` be written so that it suits a kind's relatives?
    pub(super) fn is_shared(&self, label: &Label) -> bool {
        self.shares_all || self.game.shared_routines.contains_key(label.name())
    }

    /// The one label that stands for all those of a shared routine.
    pub(super) fn original(&self, label: Label) -> Label {
        let shared = self.game.shared_routines.get(label.name());
        shared.map_or(label, |it| Label::Global(it.original.clone()))
    }

    /// Writes a piece of the present routine for each kind, for the caller to put in the routine.
    /// Each comes with the index of the first that can stand for it.
    pub(super) fn pieces_for<T>(
        &mut self,
        kinds: impl IntoIterator<Item = T>,
        write: impl Fn(&mut Self, T),
    ) -> Vec<(usize, Code)> {
        let mut pieces = Vec::new();
        for (index, kind) in kinds.into_iter().enumerate() {
            let routine = self.code.divert();
            write(self, kind);
            pieces.push((index, self.code.undivert(routine)));
        }
        if self.optimises && pieces.len() > 1 {
            let (shaper, mut known) = (twins::PieceShaper::new(self.game), HashMap::new());
            for (first, piece) in &mut pieces {
                *first = *known.entry(shaper.shape(piece)).or_insert(*first);
            }
        }
        pieces
    }

    /// Keeps the first of each set of parts that are the same.
    pub(super) fn fold_twins(&mut self) {
        if !self.optimises {
            return;
        }
        let (game, parts) = (self.game, &mut self.parts);
        let mut is_kept = vec![true; parts.len()];
        for twins in twins::find(game, parts, &HashMap::new(), &HashMap::new()) {
            let ancestor = common_ancestor(game, parts, &twins);
            let (mut kinds, mut aliases) = (Vec::new(), Vec::new());
            for &twin in &twins[1..] {
                is_kept[twin] = false;
                kinds.extend(&parts[twin].kinds);
                aliases.push(parts[twin].code.global_labels().cloned().collect());
            }
            let part = &mut parts[twins[0]];
            let [own, name] = [part.kinds[0], ancestor].map(|id| &game.kinds[id].name);
            if part.name.split(',').next() == Some(own) {
                part.name = part.name.replacen(own, name, 1);
            }
            part.kinds.append(&mut kinds);
            part.code.add_aliases(&aliases);
            part.code.change_owners(|Owner { kind, state, line, .. }| {
                let declared = line.filter(|&it| twins::is_a_declaration(game, it));
                let line = declared.map(|_| game.kinds[ancestor].span).or(line);
                Owner { kind: kind.and(Some(ancestor)), is_shared: kind.is_some(), state, line }
            });
        }
        let mut is_kept = is_kept.into_iter();
        parts.retain(|_| is_kept.next() == Some(true));
    }
}
