//! Which kinds share the memory for their pools.
//!
//! Any that is only in some rooms does, unless something needs its records to stay where they are.

use std::collections::BTreeSet;

use super::assembly::kinds_named;
use super::left_behind::LeftBehind;
use crate::check::Checker;
use crate::model::{Game, KindId, Plot};

/// Laying pools out for each room takes about as much code as so many records take memory.
const FEWEST_WORTH_SAVING: usize = 12;

impl Checker<'_> {
    /// `made` has the kinds that each kind's scripts make.
    pub(super) fn plan_plots(&mut self, made: &[BTreeSet<KindId>]) {
        let left_behind = LeftBehind::of(&self.game, &self.known.referrers, made);
        let in_assembly = &kinds_named(&self.game, "pool") | &kinds_named(&self.game, "kind");
        let game = &mut self.game;
        for id in 0..game.kinds.len() {
            let kind = &game.kinds[id];
            // Segments and the members of a formation hold the addresses of records.
            let is_pointed_at = kind.links > 0 || kind.needs.leads;
            game.kinds[id].has_own_pool = kind.pool == 0
                || is_pointed_at
                || left_behind.readable.contains(&id)
                || game.lineage(id).any(|it| in_assembly.contains(&it))
                || is_everywhere(game, id);
        }
        lay_out(game);
        game.lasting_referrers = left_behind.referrers_to_shared_pools(game);
    }
}

fn is_everywhere(game: &Game, id: KindId) -> bool {
    game.rooms_of_play().all(|room| game.kinds[id].rooms.contains(&room))
}

/// Gives their own pools to the kinds that would gain too little.
fn lay_out(game: &mut Game) {
    loop {
        game.plots = plots(game);
        let saving = |kinds: &[KindId]| {
            let apart: usize = kinds.iter().map(|&id| game.kinds[id].pool).sum();
            apart - game.most_records(kinds.iter().copied())
        };
        let shared = game.plots.iter().filter(|it| matches!(it, Plot::Shared(_))).map(Plot::kinds);
        let is_worth_it = shared.clone().map(saving).sum::<usize>() >= FEWEST_WORTH_SAVING;
        let is_unused = |kinds: &[KindId]| kinds.iter().all(|&id| game.kinds[id].rooms.is_empty());
        let idle = shared.filter(|kinds| !is_worth_it || saving(kinds) == 0 || is_unused(kinds));
        let idle: Vec<_> = idle.flatten().copied().collect();
        if idle.is_empty() {
            return;
        }
        idle.into_iter().for_each(|id| game.kinds[id].has_own_pool = true);
    }
}

/// The families in which no kind has a pool of its own all share the last plot. In any other, a plot
/// is shared by neighbours, and does not reach past the end of a family that has such a kind.
fn plots(game: &Game) -> Vec<Plot> {
    let own = game.kinds_in_play().filter(|&id| game.kinds[id].has_own_pool);
    let anchored: BTreeSet<_> = own.flat_map(|id| game.lineage(id)).collect();
    let anchor = |id| game.lineage(id).find(|it| anchored.contains(it));
    let roots = (0..game.kinds.len()).filter(|&id| game.kinds[id].parent.is_none());
    let mut kinds: Vec<_> = roots.flat_map(|root| game.family_in_order(root)).collect();
    kinds.retain(|&id| game.kinds[id].pool > 0);
    // Bullets' records must be aligned, and so come first in that plot.
    kinds.sort_by_key(|&id| anchor(id).is_none().then(|| !game.kinds[id].is_bullet()));

    let shares = |id: KindId| !game.kinds[id].has_own_pool;
    let go_together =
        |&one: &KindId, &next: &KindId| shares(one) && shares(next) && anchor(one) == anchor(next);
    let plot = |kinds: &[KindId]| match shares(kinds[0]) {
        true => Plot::Shared(kinds.to_vec()),
        false => Plot::Own(kinds[0]),
    };
    kinds.chunk_by(go_together).map(plot).collect()
}
