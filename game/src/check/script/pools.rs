//! How many of each kind there is room for.

use zxkit_source::Parsed;

use crate::check::{Checker, fail, fail_with_hint};
use crate::model::{KindId, Role};
use crate::syntax::property::MOST_OF_A_KIND;

/// How many more of a kind there is room for, if it is spawned or fired and gives no `at most`.
const SPARE: usize = 8;
/// The dots of one tick are listed in one page of memory.
const MOST_DOTS: usize = 60;
/// They are counted in a byte.
const LARGEST_FAMILY: usize = 255;

impl Checker<'_> {
    pub(super) fn pool(&self, id: KindId) -> Parsed<usize> {
        let (kind, draft) = (&self.game.kinds[id], &self.known.drafts[id]);
        let in_rooms = self
            .game
            .rooms
            .iter()
            .map(|room| room.placements.iter().filter(|it| it.kind == id).count());
        let placed = in_rooms.max().unwrap_or(0).max(draft.most_formed);
        let wanted = match draft.at_most {
            _ if kind.role == Role::Script => 1,
            Some((most, span)) if placed > most => {
                return fail(
                    format!("this is fewer than the {placed} that are placed at once"),
                    span,
                );
            }
            _ if !kind.needs.spawned => placed,
            Some((most, _)) => most,
            None if kind.travels || draft.leads.is_some() => placed.max(1),
            None => (placed + SPARE).min(placed.max(MOST_OF_A_KIND as usize)),
        };
        if wanted > MOST_OF_A_KIND as usize {
            return fail(
                format!("a room can hold at most {MOST_OF_A_KIND} of one actor"),
                draft.name.span,
            );
        } else if let Some(span) = draft.leads.filter(|_| wanted > 1) {
            let hint = format!("give each its own, as in `actor Second like {}`", kind.name);
            return fail_with_hint("there can be only one of a formation's leader", span, hint);
        }
        Ok(wanted)
    }

    pub(super) fn refuse_large_families(&mut self) {
        for id in 0..self.game.kinds.len() {
            let (size, name) = (self.game.family_size(id), &self.known.drafts[id].name);
            if size > LARGEST_FAMILY && self.game.kinds[id].parent.is_none() {
                let message = format!(
                    "there is room for {LARGEST_FAMILY} of `{}` and those like it, but they come to {size}",
                    name.text
                );
                self.error_with_hint(message, name.span, "lower their `at most`");
            }
        }
    }

    pub(super) fn refuse_too_many_dots(&mut self) {
        let dots = || self.game.kinds.iter().enumerate().filter(|(_, kind)| kind.is_dot());
        let total: usize = dots().map(|(_, kind)| kind.pool).sum();
        if let Some((largest, _)) =
            dots().max_by_key(|(_, kind)| kind.pool).filter(|_| total > MOST_DOTS)
        {
            let message = format!(
                "there is room for {MOST_DOTS} bullets without sprites, but these come to {total}"
            );
            let span = self.known.drafts[largest].name.span;
            self.error_with_hint(message, span, "lower its `at most`");
        }
    }
}
