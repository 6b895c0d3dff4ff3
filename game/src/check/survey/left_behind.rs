//! Whose records can be read once their room has been left.
//!
//! An actor's variables last until a newcomer takes its record, and a game may read them in a later
//! room: by the name of a kind that has only one, by a number, or through a reference that it has
//! kept. Such a kind cannot give its records to another. A reference that is only ever asked whether
//! its actor is alive, or where, can be cleared instead.

use std::collections::{BTreeMap, BTreeSet};

use super::TypedReferrer;
use crate::model::{
    Actor, Condition, Game, KindId, Location, Operand, Place, Reached, Referrer, Slot, Statement,
    Stored, Value,
};
use crate::runtime::rt;

type Kinds = BTreeSet<KindId>;

/// Where a reference is kept. The variables of a whole family count as one place, since each kind
/// has its own labels for those that it inherits.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Holder {
    Global(Location),
    Family(Option<KindId>),
}

impl Holder {
    fn of_kind(game: &Game, owner: KindId) -> Self {
        Self::Family(game.lineage(owner).last())
    }

    fn of(game: &Game, slot: &Slot) -> Self {
        match slot.owner.as_deref().map(Actor::kind) {
            None => Self::Global(slot.location.clone()),
            Some(Some(owner)) => Self::of_kind(game, owner),
            Some(None) => Self::Family(None),
        }
    }
}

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
        let operands: Vec<_> =
            operands.chain(game.expected()).chain(game.shown_by_tests()).collect();
        let looked_into = looked_into(game, &everything, &operands);

        let stays = |&id: &KindId| game.kinds[id].travels || game.director == Some(id);
        let mut readable: Kinds = game.kinds_in_play().filter(stays).collect();
        let named: Kinds = operands.iter().filter_map(|it| named_record(game, it)).collect();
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
                let seen = holders.into_iter().filter_map(|it| looked_into.get(it));
                readable.extend(seen.flat_map(|kinds| kinds & &reference.kinds));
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
fn named_record(game: &Game, operand: &Operand) -> Option<KindId> {
    match *operand {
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

/// For each holder, the kinds that a script can tell from nobody through it when they are not alive.
fn looked_into(
    game: &Game,
    everything: &[Reached],
    operands: &[Operand],
) -> BTreeMap<Holder, Kinds> {
    let mut heads = BTreeSet::new();
    let calls = everything.iter().filter_map(|it| match it.statement {
        Statement::Routine(routine) => Some(routine.actors().map(|it| (it, it.kind()))),
        _ => None,
    });
    for (actor, head) in operands.iter().flat_map(looks_into).chain(calls.flatten()) {
        if let Actor::Read(slot) = actor {
            heads.insert((Holder::of(game, slot), head));
        }
    }
    let copies = everything.iter().filter_map(|it| match it.statement {
        Statement::Assign(to, Stored::Actor(Actor::Read(from))) => {
            Some([from, to].map(|it| Holder::of(game, it)))
        }
        _ => None,
    });
    let copies: BTreeSet<_> = copies.collect();
    let mut waiting: Vec<_> = heads.iter().cloned().collect();
    while let Some((holder, head)) = waiting.pop() {
        let sources =
            copies.iter().filter(|[_, to]| *to == holder).map(|[it, _]| (it.clone(), head));
        waiting.extend(sources.filter(|it| heads.insert(it.clone())));
    }
    let mut found = BTreeMap::<_, Kinds>::new();
    for (holder, head) in heads {
        found.entry(holder).or_default().extend(kinds_of(game, head));
    }
    found
}

/// The actors whose records an operand looks at without asking if they are alive, each with the
/// family for which that makes a difference.
fn looks_into<'m>(operand: &Operand<'m>) -> Vec<(&'m Actor, Option<KindId>)> {
    let whole = |actor: &'m Actor| (actor, actor.kind());
    match *operand {
        Operand::Slot(slot) => slot.owner.as_deref().map(whole).into_iter().collect(),
        Operand::Value(Value::Coordinate(Place::Actor(actor), ..))
        | Operand::Place(Place::Ahead(_, actor)) => vec![whole(actor)],
        Operand::Condition(Condition::OfKind(actor, head)) => vec![(actor, Some(*head))],
        Operand::Value(Value::Routine(routine)) | Operand::Place(Place::Routine(routine)) => {
            routine.actors().map(whole).collect()
        }
        _ => Vec::new(),
    }
}
