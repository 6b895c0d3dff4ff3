//! Going through the pools of many kinds, of which a room has only a few.

use crate::generate::code::{Code, Label, Number, Operator};
use crate::generate::data::room_set;
use crate::generate::parts::Group;
use crate::generate::{Generator, labels};
use crate::model::{Game, KindId, Pools};
use crate::runtime::rt;

/// Looking through so many records of kinds that are elsewhere is worth the code for rosters.
const FEWEST_WORTH_SKIPPING: usize = 12;
pub(super) const HITS: &str = "hits";

/// Kinds that come one after another in some order.
pub(super) enum Batch {
    /// One that has a pool of its own, and is worth looking at in any room.
    Alone(KindId),
    Roster(Vec<KindId>),
}

/// Splits kinds into batches, for code that runs in some rooms.
pub(super) fn batches(
    game: &Game,
    kinds: impl IntoIterator<Item = KindId>,
    rooms: impl Iterator<Item = usize> + Clone,
) -> Vec<Batch> {
    let is_always_there = |id: KindId| {
        let kind = &game.kinds[id];
        kind.has_own_pool && rooms.clone().all(|room| kind.rooms.contains(&room))
    };
    let kinds: Vec<_> = kinds.into_iter().map(|id| (id, is_always_there(id))).collect();
    let mut batches = Vec::new();
    for run in kinds.chunk_by(|one, next| !one.1 && !next.1) {
        let run = run.iter().map(|it| it.0);
        let records: usize = run.clone().map(|id| game.kinds[id].pool).sum();
        let is_worth_it = records - game.most_records(run.clone()) >= FEWEST_WORTH_SKIPPING;
        match is_worth_it || run.clone().any(|id| !game.kinds[id].has_own_pool) {
            true => batches.push(Batch::Roster(run.collect())),
            false => batches.extend(run.map(Batch::Alone)),
        }
    }
    batches
}

/// What a roster can list: some kinds' records, and the word that goes with them.
pub(super) struct Entry {
    pub kinds: Vec<KindId>,
    pub pools: Pools,
    pub word: Number,
}

impl Entry {
    pub fn new(game: &Game, id: KindId, word: impl Into<Number>) -> Self {
        Self { kinds: vec![id], pools: game.pool_of(id), word: word.into() }
    }
}

impl Generator<'_> {
    /// Gives the label of a new roster.
    pub(super) fn roster(&mut self, entries: &[Entry]) -> Label {
        let (game, label) = (self.game, self.next_label("roster"));
        let is_in = |entry: &Entry, room| {
            entry.kinds.iter().any(|&id| game.kinds[id].rooms.contains(&room))
        };
        let listed = |room| entries.iter().filter(|it| is_in(it, room)).count();
        let most = (0..game.rooms.len()).map(listed).max().unwrap_or(0);
        self.part(Group::Scripts, HITS, |it| {
            it.code.routine(&label, "It is filled in on entering a room.");
            it.code.space(Operator::Times.of(most + 1, rt::ROSTER_ENTRY_BYTES));
        });
        self.rosters.words([&label]);
        for Entry { pools, word, .. } in entries {
            let kind = &game.kinds[pools.kind()];
            let second = match *pools {
                Pools::Shared { last, .. } => labels::kind_after(game, last),
                Pools::Fixed { kind, .. } => self.rooms_of(kind),
            };
            self.rosters.words([labels::kind(kind).into(), second.into(), word.clone()]);
        }
        self.rosters.words([Number::from(0)]);
        label
    }

    /// One whose words mean nothing.
    pub(in crate::generate) fn roster_of_pools(
        &mut self,
        kinds: impl Iterator<Item = KindId>,
    ) -> Label {
        let entries: Vec<_> = kinds.map(|id| Entry::new(self.game, id, 0)).collect();
        self.roster(&entries)
    }

    fn rooms_of(&mut self, id: KindId) -> Label {
        let kind = &self.game.kinds[id];
        let label = label!("rooms_of.{}", kind.name);
        if self.is_new(&label) {
            self.part(Group::Scripts, HITS, |it| {
                it.code.routine(&label, "Where they start and stop.");
                it.code.bytes(&room_set(&kind.rooms));
            });
        }
        label
    }

    /// Writes the table that the rosters are filled from, if there are any.
    pub(in crate::generate) fn list_rosters(&mut self) {
        let rosters = std::mem::take(&mut self.rosters);
        if rosters.known_bytes() > 0 {
            self.table(Group::Scripts, HITS, |code: &mut Code| {
                code.routine(rt::rosters, "What each can list.");
                code.append(rosters);
                code.words([Number::from(0)]);
            });
        }
    }
}
