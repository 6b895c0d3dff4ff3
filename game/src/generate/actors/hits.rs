//! Testing hits. Each pair of kinds that can meet is tested from one side: the bullet's, or else
//! that of the kind that there are fewer of.

use super::rosters::{Batch, Entry, HITS, batches};
use crate::generate::code::{Code, Label};
use crate::generate::parts::Group;
use crate::generate::{Generator, Owner, labels};
use crate::model::{Axis, Kind, KindId, Pools};
use crate::runtime::rt;

/// A pool of this size is looked through four records at a time.
const FEWEST_TO_UNROLL: usize = 12;

/// Some of the records that a kind looks through.
pub(super) enum Targets {
    /// A kind's own pool, and the table of the pair.
    Pool(KindId, Label),
    Roster(Label),
}

impl<'g> Generator<'g> {
    pub(in crate::generate) fn bullets_and_hits(&mut self) {
        let game = self.game;
        let (bullets, mut actors): (Vec<_>, Vec<_>) =
            game.kinds_in_play().partition(|&id| game.kinds[id].is_bullet());
        actors.retain(|&id| self.targets(id).next().is_some());
        self.part(Group::Scripts, HITS, |it| {
            it.code.routine(rt::run_bullets_and_hits, "Moves the bullets, and tests actors' hits.");
            for batch in batches(game, bullets, game.rooms_of_play()) {
                match batch {
                    Batch::Alone(id) => {
                        let fly = it.flyer(id);
                        z80!(it.code; Call fly);
                    }
                    Batch::Roster(kinds) => {
                        let roster = it.roster_of_routines(&kinds, Self::flyer);
                        z80!(it.code; Ld Hl, roster; Call rt::fly_roster);
                    }
                }
            }
            for batch in batches(game, actors, game.rooms_of_play()) {
                match batch {
                    Batch::Alone(id) => {
                        it.code.set_owner(Owner::of_kind(id));
                        it.for_each_alive(game.pool_of(id), |it, _| it.test_hits(id));
                    }
                    Batch::Roster(kinds) => {
                        let roster = it.roster_of_routines(&kinds, Self::hit_tester);
                        it.code.set_owner(Owner::default());
                        z80!(it.code; Ld Hl, roster; Call rt::for_each_on_roster);
                    }
                }
            }
            z80!(it.code; Ret);
        });
    }

    fn roster_of_routines(
        &mut self,
        kinds: &[KindId],
        routine: fn(&mut Self, KindId) -> Label,
    ) -> Label {
        let entries = kinds.iter().map(|&id| Entry::new(self.game, id, routine(self, id)));
        let entries: Vec<_> = entries.collect();
        self.roster(&entries)
    }

    fn hit_tester(&mut self, id: KindId) -> Label {
        let label = label!("hits.{}", self.game.kinds[id].name);
        self.routine_of(id, label, "Tests one against its targets.", |it| {
            it.test_hits(id);
            z80!(it.code; Ret);
        })
    }

    /// The kinds that this one would look for, if they were all in one room.
    pub(super) fn possible_targets(&self, id: KindId) -> impl Iterator<Item = KindId> + use<'g> {
        let game = self.game;
        let rank = |id: KindId| (!game.kinds[id].is_bullet(), game.kinds[id].pool, id);
        game.partners(id).filter(move |&other| rank(id) <= rank(other))
    }

    /// The kinds that it does look for.
    pub(super) fn targets(&self, id: KindId) -> impl Iterator<Item = KindId> + use<'g> {
        let game = self.game;
        let has_company = move |other| other != id || game.kinds[id].pool > 1;
        self.possible_targets(id).filter(move |&other| game.meet(id, other) && has_company(other))
    }

    /// Their records, in the order in which they are tested.
    pub(super) fn records_of_targets(&mut self, id: KindId) -> Vec<Targets> {
        let game = self.game;
        let (mut tables, mut all) = (Vec::new(), Vec::new());
        for batch in batches(game, self.targets(id), game.kinds[id].rooms.iter().copied()) {
            all.push(match batch {
                Batch::Alone(other) => Targets::Pool(other, self.pair(id, other, &mut tables)),
                Batch::Roster(kinds) => {
                    let mut entries = Vec::new();
                    for other in kinds {
                        let entry = Entry::new(game, other, self.pair(id, other, &mut tables));
                        self.add_target(id, entry, &mut entries);
                    }
                    Targets::Roster(self.roster(&entries))
                }
            });
        }
        all
    }

    /// Neighbours that are hit alike are looked through in one go. But a look starts from where the
    /// actor is, so the kinds are kept apart if a hit may move it.
    fn add_target(&self, id: KindId, entry: Entry, entries: &mut Vec<Entry>) {
        let (game, other) = (self.game, entry.pools.kind());
        if let Some(last) = entries.last_mut().filter(|it| it.word == entry.word)
            && let Some(pools @ Pools::Shared { .. }) =
                game.extended(last.pools, other, |between| !game.meet(id, between))
            && !game.is_moved_by_hits(id, other)
        {
            last.pools = pools;
            return last.kinds.push(other);
        }
        entries.push(entry);
    }

    /// Tests the actor in IX against its targets. Most are rejected on x alone.
    fn test_hits(&mut self, id: KindId) {
        self.spend_on_targets(id);
        for targets in self.records_of_targets(id) {
            match targets {
                Targets::Pool(other, table) => self.test_pool(id, other, &table),
                Targets::Roster(roster) => {
                    z80!(self.code; Ld Hl, roster; Call rt::test_hits_on_roster)
                }
            }
        }
    }

    fn test_pool(&mut self, id: KindId, other: KindId, table: &Label) {
        let (target, [right, left]) =
            (&self.game.kinds[other], self.game.pair(id, other).whole_reach(Axis::X));
        let test = |code: &mut Code| match left + right + 1 {
            span @ ..=255 => z80!(code; Sub AT_HL; Cp span; Call CARRY, rt::test_hit),
            _ => z80!(code; Call rt::test_hit),
        };
        z80!(self.code; Ld Iy, table; Ld A, own(rt::X); Add A, right);
        if target.pool == 1 {
            z80!(self.code; Ld Hl, labels::pool(target) + rt::X);
            return test(&mut self.code);
        }
        z80!(self.code; Ld C, A);
        self.scan_pool(other, |code| {
            z80!(code; Ld A, C);
            test(code);
        });
    }

    /// Advances the beam's clock by the least time that looking through a kind's targets takes.
    pub(super) fn spend_on_targets(&mut self, id: KindId) {
        let (game, kind) = (self.game, &self.game.kinds[id]);
        let time = |kind: &Kind| 38 * kind.pool + 20;
        // A traveller's targets are looked through on screens too.
        let rooms = (0..game.rooms.len()).filter(|room| kind.travels || kind.rooms.contains(room));
        let of_batch = |batch| match batch {
            Batch::Alone(other) => time(&game.kinds[other]),
            Batch::Roster(kinds) => {
                let times = game.in_each_room(kinds, |id| time(&game.kinds[id]));
                rooms.clone().map(|room| times[room]).min().unwrap_or(0)
            }
        };
        let batches = batches(game, self.targets(id), kind.rooms.iter().copied());
        self.code.spend(batches.into_iter().map(of_batch).sum());
    }

    /// Runs `test` with HL at the X of each of a kind's records. It must keep BC, DE and HL.
    pub(super) fn scan_pool(&mut self, id: KindId, test: impl Fn(&mut Code)) {
        let (kind, each) = (&self.game.kinds[id], self.code.local("each"));
        let at_a_time = if kind.pool < FEWEST_TO_UNROLL { 1 } else { 4 };
        let test_some = |code: &mut Code, records| {
            for _ in 0..records {
                test(code);
                z80!(code; Add Hl, De);
            }
        };
        z80!(self.code;
            Ld Hl, labels::pool(kind) + rt::X; Ld De, labels::stride(kind);
            Ld B, (kind.pool / at_a_time) as i32);
        test_some(&mut self.code, kind.pool % at_a_time);
        self.code.label(&each);
        test_some(&mut self.code, at_a_time);
        z80!(self.code; Djnz each);
    }
}
