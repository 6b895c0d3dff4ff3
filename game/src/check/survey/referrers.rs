//! Where each kind can be referred to. A reference is the address of a record, so the runtime
//! clears them all before that record is used again.

use std::collections::BTreeSet;

use crate::check::Checker;
use crate::model::{Actor, Game, KindId, Operand, Referrer, Role, Slot, Statement, Stored, Type};
use crate::runtime::{Symbol, rt};

/// A referrer, and what its type lets it refer to.
pub struct TypedReferrer {
    pub(super) referrer: Referrer,
    pub(super) head: Option<KindId>,
    /// If it is not in a record, whether it is ever read in a later tick than it is written.
    pub(super) lasts: bool,
}

impl Checker<'_> {
    /// Notes a new variable, if it holds actors.
    pub(in crate::check) fn note_referrer(&mut self, slot: &Slot, length: usize, lasts: bool) {
        if let Type::Actor(head) = slot.of_type {
            let owner = slot.owner.as_deref().and_then(Actor::kind);
            let referrer = Referrer { location: slot.location.clone(), owner, length };
            self.known.referrers.push(TypedReferrer { referrer, head, lasts });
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
        let shots = everything.iter().filter_map(|it| match it.statement {
            Statement::Fire(shot) => Some((it.me, shot.kind)),
            _ => None,
        });
        let shots: BTreeSet<_> = shots.collect();
        let reads_firer = (everything.iter().flat_map(|it| it.statement.operands()))
            .chain(game.expected())
            .any(|it| matches!(it, Operand::Slot(slot) if slot.location == rt::FIRER));

        let readable = readable_after_room(game, &self.known.referrers);

        let referrers_of = |id: KindId| {
            // Those that outlast a room are cleared on entering the next, if the pool is shared.
            if !game.kinds[id].has_own_pool && !made.contains(&id) {
                return Vec::new();
            }
            let may_hold = |it: &&TypedReferrer| match it.head {
                Some(head) => game.is_a(id, head),
                None => game.kinds[id].role == Role::Actor || untyped.contains(&id),
            };
            // A kind that only rooms place is made anew only after a room has been left.
            let outlasts = |referrer: &Referrer, lasts: bool| {
                made.contains(&id)
                    || referrer.owner.map_or(lasts, |owner| readable.contains(&owner))
            };
            let variables = self
                .known
                .referrers
                .iter()
                .filter(may_hold)
                .filter(|it| outlasts(&it.referrer, it.lasts));
            let mut all: Vec<_> = variables.map(|it| it.referrer.clone()).collect();
            let is_read =
                |it: &Referrer| reads_firer && it.location == rt::FIRER && outlasts(it, false);
            let fields = fields(game, id, &shots, reads_firer).into_iter();
            all.extend(fields.filter(|it| made.contains(&id) || is_read(it)));
            let is_there = |owner: KindId| {
                game.kinds[owner].pool > 0
                    && (game.kinds[owner].has_own_pool || game.meet(id, owner))
            };
            all.retain(|it| it.owner.is_none_or(is_there));
            all
        };
        let referrers: Vec<_> = (0..game.kinds.len()).map(referrers_of).collect();
        for (kind, referrers) in self.game.kinds.iter_mut().zip(referrers) {
            kind.referrers = referrers;
        }
    }
}

/// The kinds whose variables can be read once their room has been left: those that go on, and any
/// that a variable which lasts can name.
fn readable_after_room(game: &Game, referrers: &[TypedReferrer]) -> BTreeSet<KindId> {
    let mut kinds: BTreeSet<_> =
        game.kinds_in_play().filter(|&id| game.outlives_rooms(id)).collect();
    loop {
        let lasting = referrers
            .iter()
            .filter(|it| it.referrer.owner.map_or(it.lasts, |owner| kinds.contains(&owner)));
        let named = lasting.filter_map(|it| it.head).flat_map(|head| game.family(head));
        let further: Vec<_> = named.filter(|id| !kinds.contains(id)).collect();
        if further.is_empty() {
            return kinds;
        }
        kinds.extend(further);
    }
}

/// The runtime's own: the `firer` of the bullets that it fires, and others' `spawned`.
fn fields(
    game: &Game,
    id: KindId,
    shots: &BTreeSet<(Option<KindId>, KindId)>,
    reads_firer: bool,
) -> Vec<Referrer> {
    let field =
        |field: Symbol, owner| Referrer { location: field.into(), owner: Some(owner), length: 1 };
    let fired = shots.iter().filter(|(me, _)| me.is_none_or(|me| me == id)).map(|it| it.1);
    let matters = |&bullet: &KindId| reads_firer || game.partners(bullet).any(|it| it == id);
    let bullets = BTreeSet::from_iter(fired).into_iter().filter(matters);
    let spawners = game.kinds_in_play().filter(|&it| {
        let kind = &game.kinds[it];
        kind.needs.own_spawned && !kind.is_bullet() && !game.kinds[id].is_bullet()
    });
    bullets
        .map(|it| field(rt::FIRER, it))
        .chain(spawners.map(|it| field(rt::SPAWNED, it)))
        .collect()
}
