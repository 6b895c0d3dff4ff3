//! Where each kind can be referred to. A reference is the address of a record, so the runtime
//! clears them all before that record is used again.

use std::collections::BTreeSet;

use crate::check::Checker;
use crate::model::{
    Actor, Game, KindId, Operand, Reached, Referrer, Role, Slot, Statement, Stored, Type,
};

/// A referrer, and what its type lets it refer to.
pub struct Typed {
    referrer: Referrer,
    head: Option<KindId>,
    /// If it is not in a record, whether it is ever read in a later tick than it is written.
    lasts: bool,
}

impl Checker<'_> {
    /// Notes a new variable, if it holds actors.
    pub(in crate::check) fn note_referrer(&mut self, slot: &Slot, length: usize, lasts: bool) {
        if let Type::Actor(head) = slot.of_type {
            let owner = slot.owner.as_deref().and_then(Actor::kind);
            let referrer = Referrer { label: slot.label.clone(), owner, length };
            self.known.referrers.push(Typed { referrer, head, lasts });
        }
    }

    pub(super) fn find_referrers(&mut self) {
        let (game, everything) = (&self.game, self.game.reach_of_all());
        let made: BTreeSet<_> = everything.iter().flat_map(|it| it.statement.makes()).collect();
        let stored = everything.iter().filter_map(|it| match it.statement {
            Statement::Assign(Slot { of_type: Type::Actor(None), .. }, Stored::Actor(it)) => {
                it.kind()
            }
            _ => None,
        });
        let untyped: BTreeSet<_> = stored.flat_map(|head| game.family(head)).collect();
        let reads_firer = everything.iter().any(|it| reads(it.statement, "FIRER"));

        let referrers_of = |id: KindId| {
            let may_hold = |it: &&Typed| match it.head {
                Some(head) => game.is_a(id, head),
                None => game.kinds[id].role == Role::Actor || untyped.contains(&id),
            };
            // A kind that only rooms place is made anew only after a room has been left.
            let outlasts = |it: &&Typed| {
                let stays =
                    |owner: KindId| game.kinds[owner].travels || game.director == Some(owner);
                made.contains(&id) || it.referrer.owner.map_or(it.lasts, stays)
            };
            let variables = self.known.referrers.iter().filter(may_hold).filter(outlasts);
            let mut all: Vec<_> = variables.map(|it| it.referrer.clone()).collect();
            if made.contains(&id) {
                all.extend(fields(game, id, &everything, reads_firer));
            }
            all.retain(|it| it.owner.is_none_or(|owner| game.kinds[owner].pool > 0));
            all
        };
        let referrers: Vec<_> = (0..game.kinds.len()).map(referrers_of).collect();
        for (kind, referrers) in self.game.kinds.iter_mut().zip(referrers) {
            kind.referrers = referrers;
        }
    }
}

/// The runtime's own: the `firer` of the bullets that it fires, and others' `spawned`.
fn fields(game: &Game, id: KindId, everything: &[Reached], reads_firer: bool) -> Vec<Referrer> {
    let field =
        |label: &str, owner| Referrer { label: label.to_owned(), owner: Some(owner), length: 1 };
    let fired = everything.iter().filter_map(|it| match it.statement {
        Statement::Fire(shot) if it.me.is_none_or(|me| me == id) => Some(shot.kind),
        _ => None,
    });
    let matters = |&bullet: &KindId| reads_firer || game.partners(bullet).any(|it| it == id);
    let bullets = BTreeSet::from_iter(fired).into_iter().filter(matters);
    let spawners = game.kinds_in_play().filter(|&it| {
        let kind = &game.kinds[it];
        kind.needs.own_spawned && !kind.is_bullet() && !game.kinds[id].is_bullet()
    });
    bullets.map(|it| field("FIRER", it)).chain(spawners.map(|it| field("SPAWNED", it))).collect()
}

pub(in crate::check) fn reads(statement: &Statement, label: &str) -> bool {
    statement.operands().any(|it| matches!(it, Operand::Slot(slot) if slot.label == label))
}
