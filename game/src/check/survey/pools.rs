//! How many of each kind there is room for.

use zxkit_source::Parsed;

use super::demand::{Census, Count};
use super::{presence, spares};
use crate::check::{Checker, fail, fail_with_hint};
use crate::model::{Kind, KindId, Role};
use crate::syntax::property::MOST_OF_A_KIND;

/// There is room for at least so many more than are placed, of a kind that is spawned or fired
/// and gives no `at most`.
const UNCOUNTED: usize = 8;
/// The dots of one tick are listed in one page of memory.
const MOST_DOTS: usize = 60;
const DOTS_IN_A_PAGE: usize = 63;
/// They are counted in a byte.
const LARGEST_FAMILY: usize = 255;
const MOST_STAMPS: usize = 255;

impl Checker<'_> {
    pub(in crate::check) fn size_pools(&mut self) {
        let made = presence::made_by_each(&self.game);
        self.find_labels_in_assembly();
        presence::find_rooms(&mut self.game);
        let limits =
            self.known.kind_info.iter().map(|it| it.at_most.map(|(most, _)| most)).collect();
        let (game, (counted, calls)) = (&self.game, Default::default());
        let mut census = Census { game, made: &made, limits, counted, calls };
        let counts: Vec<_> = (0..game.kinds.len()).map(|id| census.count(id)).collect();

        let spares = spares::spares(game);
        for (id, &count) in counts.iter().enumerate() {
            let least = self.least_pool(id, count);
            let least = self.report(least).unwrap_or(0);
            let (kind, info) = (&mut self.game.kinds[id], &self.known.kind_info[id]);
            (kind.most_alive, kind.pool) = (least, least + spares[id]);
            kind.is_sized = info.at_most.is_some() || info.leads.is_some();
            kind.needs.leads = info.leads.is_some();
        }
        self.plan_plots(&made);
        self.refuse_too_many_dots();
        self.refuse_too_many_stamps();
        self.refuse_large_families();
        self.grow_pools(&counts);
    }

    /// What a kind has before the scripts are counted.
    fn least_pool(&self, id: KindId, count: Count) -> Parsed<usize> {
        let (kind, info) = (&self.game.kinds[id], &self.known.kind_info[id]);
        let rooms = self.game.rooms.iter();
        let in_rooms = rooms.map(|room| room.placements.iter().filter(|it| it.kind == id).count());
        let placed = in_rooms.max().unwrap_or(0).max(info.most_formed);
        // Every bullet has to look at each record of the player.
        let is_few =
            info.leads.is_some() || kind.travels && (count.is_sure || self.game.is_player(id));
        let wanted = match info.at_most {
            _ if kind.role == Role::Script => 1,
            Some((most, span)) if placed > most => {
                return fail(
                    format!("this is fewer than the {placed} that are placed at once"),
                    span,
                );
            }
            Some((most, _))
                if kind.needs.spawned || info.most_formed > 0 && info.leads.is_none() =>
            {
                most
            }
            _ if !kind.needs.spawned => placed,
            _ if is_few => placed.max(1),
            _ => (placed + UNCOUNTED).min(placed.max(MOST_OF_A_KIND as usize)),
        };
        if wanted > MOST_OF_A_KIND as usize {
            return fail(
                format!("a room can hold at most {MOST_OF_A_KIND} of one actor"),
                info.name.span,
            );
        } else if let Some(span) = info.leads.filter(|_| wanted > 1) {
            let hint = format!("give each its own, as in `actor Second like {}`", kind.name);
            return fail_with_hint("there can be only one of a formation's leader", span, hint);
        }
        Ok(wanted)
    }

    /// Adds a record at a time to each that wants one, so that they share what a limit leaves.
    fn grow_pools(&mut self, counts: &[Count]) {
        for _ in 0..MOST_OF_A_KIND {
            for (id, count) in counts.iter().enumerate() {
                let (game, kind) = (&self.game, &self.game.kinds[id]);
                if kind.is_sized || kind.most_alive >= count.most.min(MOST_OF_A_KIND as usize) {
                    continue;
                }
                let root = game.first_ancestor(id);
                let has_room = (!kind.is_dot() || self.dots(|it| it.pool) < MOST_DOTS)
                    && (!kind.is_ever_in_cells() || game.stamps() < MOST_STAMPS);
                if has_room && game.family_records(root) < LARGEST_FAMILY {
                    self.game.kinds[id].most_alive += 1;
                    self.game.kinds[id].pool += 1;
                }
            }
        }
    }

    /// The most in any one room.
    fn dots(&self, of: fn(&Kind) -> usize) -> usize {
        let dots = self.game.kinds_in_play().filter(|&id| self.game.kinds[id].is_dot());
        self.game.in_each_room(dots, |id| of(&self.game.kinds[id])).into_iter().max().unwrap_or(0)
    }

    fn refuse_large_families(&mut self) {
        for id in 0..self.game.kinds.len() {
            let is_root = self.game.kinds[id].parent.is_none();
            let size = if is_root { self.game.family_records(id) } else { 0 };
            if size > LARGEST_FAMILY {
                let name = &self.known.kind_info[id].name;
                let message = format!(
                    "there is room for {LARGEST_FAMILY} of `{}` and those like it, but they come to {size}",
                    name.text
                );
                self.error_with_hint(message, name.span, "lower their `at most`");
            }
        }
    }

    fn refuse_too_many_stamps(&mut self) {
        let (kinds, total) = (self.game.kinds.iter().enumerate(), self.game.stamps());
        let largest = kinds.filter(|(_, it)| it.is_ever_in_cells()).max_by_key(|(_, it)| it.pool);
        if let Some((largest, _)) = largest.filter(|_| total > MOST_STAMPS) {
            let message = format!(
                "there is room for {MOST_STAMPS} actors that are drawn in cells, but these come to {total}"
            );
            let span = self.known.kind_info[largest].name.span;
            self.error_with_hint(message, span, "lower its `at most`");
        }
    }

    fn refuse_too_many_dots(&mut self) {
        let dots = self.game.kinds.iter().enumerate().filter(|(_, kind)| kind.is_dot());
        let total = self.dots(|it| it.most_alive);
        let room = MOST_DOTS.min(DOTS_IN_A_PAGE.saturating_sub(self.dots(|it| it.pool) - total));
        if let Some((largest, _)) = dots.max_by_key(|(_, kind)| kind.pool).filter(|_| total > room)
        {
            let message = format!(
                "there is room for {room} bullets without sprites, but these come to {total}"
            );
            let span = self.known.kind_info[largest].name.span;
            self.error_with_hint(message, span, "lower its `at most`");
        }
    }
}
