//! Whose records can be read once their room has been left.
//!
//! An actor's variables last until a newcomer takes its record, and a game may read them in a later
//! room: by the name of a kind that has only one, by a number, or through a reference that it has
//! kept. Such a kind cannot give its records to another. Any other reference that outlasts its
//! room is cleared instead.

use std::collections::BTreeSet;

use super::TypedReferrer;
use super::stale_reads::{Holder, stale_reads};
use crate::model::{Actor, Game, KindId, Operand, Referrer};
use crate::runtime::rt;

type Kinds = BTreeSet<KindId>;

struct Reference {
    referrer: Referrer,
    holder: Holder,
    /// What it can refer to.
    kinds: Kinds,
}

pub struct LeftBehind {
    pub readable: Kinds,
    /// Those that can be read in a later room than they were written in.
    lasting: Vec<Reference>,
}

impl LeftBehind {
    pub fn of(game: &Game, referrers: &[TypedReferrer], made: &[Kinds]) -> Self {
        let everything = game.reach_of_all();
        let operands = everything.iter().flat_map(|it| it.statement.operands());
        let operands = operands.chain(game.expected()).chain(game.shown_by_tests());
        let reads = stale_reads(game);

        let mut readable: Kinds =
            game.kinds_in_play().filter(|&id| game.outlives_rooms(id)).collect();
        let named: Kinds = operands.filter_map(|it| named_record(game, it)).collect();
        readable.extend(named.into_iter().flat_map(|head| game.family(head)));

        let (mut waiting, mut lasting) = (references(game, referrers, made), Vec::new());
        loop {
            let lasts =
                |it: &mut Reference| it.referrer.owner.is_none_or(|it| readable.contains(&it));
            let further: Vec<_> = waiting.extract_if(.., lasts).collect();
            if further.is_empty() {
                return Self { readable, lasting };
            }
            for reference in further {
                let holders = [&reference.holder, &Holder::Family(None)];
                let heads =
                    reads.iter().filter(|it| holders.contains(&&it.holder)).map(|it| it.head);
                readable.extend(heads.flat_map(|head| &kinds_of(game, head) & &reference.kinds));
                lasting.push(reference);
            }
        }
    }

    pub fn referrers_to_shared_pools(self, game: &Game) -> Vec<Referrer> {
        let may_dangle = |it: &Reference| it.kinds.iter().any(|&id| !game.kinds[id].has_own_pool);
        self.lasting.into_iter().filter(may_dangle).map(|it| it.referrer).collect()
    }
}

fn kinds_of(game: &Game, head: Option<KindId>) -> Kinds {
    game.kinds_in_play().filter(|&id| head.is_none_or(|head| game.is_a(id, head))).collect()
}

/// The family whose records an operand names whether they are alive or not.
fn named_record(game: &Game, operand: Operand) -> Option<KindId> {
    match operand {
        Operand::Actor(&Actor::Nth(head, _)) => Some(head),
        Operand::Actor(&(Actor::First(head) | Actor::Nearest(head))) => {
            Some(head).filter(|_| game.family_size(head) == 1)
        }
        _ => None,
    }
}

/// Those that are in records, and the others that last from tick to tick.
fn references(game: &Game, referrers: &[TypedReferrer], made: &[Kinds]) -> Vec<Reference> {
    let variable = |it: &TypedReferrer| Reference {
        holder: match it.referrer.owner {
            Some(owner) => Holder::of_kind(game, owner),
            None => Holder::Global(it.referrer.location.clone()),
        },
        referrer: it.referrer.clone(),
        kinds: kinds_of(game, it.head),
    };
    let variables = referrers.iter().filter(|it| it.lasts || it.referrer.owner.is_some());
    let mut all: Vec<_> = variables.map(variable).collect();
    for id in game.kinds_in_play() {
        let (field, holder, kinds) = match &game.kinds[id] {
            kind if kind.is_bullet() => {
                (rt::FIRER, Holder::of_kind(game, id), kinds_of(game, None))
            }
            kind if kind.needs.own_spawned => {
                (rt::SPAWNED, Holder::Global(rt::earlier_spawn.into()), made[id].clone())
            }
            _ => continue,
        };
        let referrer = Referrer { location: field.into(), owner: Some(id), length: 1 };
        all.push(Reference { referrer, holder, kinds });
    }
    all
}
