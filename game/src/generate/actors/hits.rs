//! Testing hits. Each pair of kinds is tested from one side: the bullet's, or else that of the
//! kind that there are fewer of.

use crate::generate::code::{Code, Label};
use crate::generate::{Generator, labels};
use crate::model::{Axis, KindId};
use crate::runtime::rt;

/// A pool of this size is looked through four records at a time.
const FEWEST_TO_UNROLL: usize = 12;

impl<'g> Generator<'g> {
    /// The kinds that this one looks for.
    pub(super) fn targets(&self, id: KindId) -> impl Iterator<Item = KindId> + use<'g> {
        let game = self.game;
        let rank = |id: KindId| (!game.kinds[id].is_bullet(), game.kinds[id].pool, id);
        game.partners(id).filter(move |&other| rank(id) <= rank(other))
    }

    /// Tests the actor in IX against its targets. Most are rejected on x alone.
    pub(super) fn test_hits(&mut self, id: KindId) {
        self.spend_on_targets(id);
        for other in self.targets(id) {
            let (target, pair, table) =
                (&self.game.kinds[other], self.game.pair(id, other), self.pair_table(id, other));
            let [right, left] = pair.reach[Axis::X as usize].map(|reach| reach + pair.radii);
            let test = |code: &mut Code| match left + right + 1 {
                span @ ..=255 => z80!(code; Sub AT_HL; Cp span; Call CARRY, rt::test_hit),
                _ => z80!(code; Call rt::test_hit),
            };
            z80!(self.code; Ld Iy, table; Ld A, own(rt::X); Add A, right);
            if target.pool == 1 {
                z80!(self.code; Ld Hl, labels::pool(target) + rt::X);
                test(&mut self.code);
                continue;
            }
            z80!(self.code; Ld C, A);
            self.scan_pool(other, |code| {
                z80!(code; Ld A, C);
                test(code);
            });
        }
    }

    /// Advances the beam's clock by the least time that looking through a kind's targets takes.
    pub(super) fn spend_on_targets(&mut self, id: KindId) {
        self.code.spend(self.targets(id).map(|it| 38 * self.game.kinds[it].pool + 20).sum());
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

    pub(super) fn pair_table(&mut self, first: KindId, second: KindId) -> Label {
        let (kinds, pair) = (&self.game.kinds, self.game.pair(first, second));
        let reactions = [self.hit_dispatcher(first, second), self.hit_dispatcher(second, first)];
        let label = label!("pair.{}.{}", kinds[first].name, kinds[second].name);
        let summary = "Their reach, their radii, their traits and their reactions.";
        self.routine_of(first, label, summary, |it| {
            it.code.bytes(pair.reach.map(|axis| axis.map(|reach| reach as u8)).as_flattened());
            it.code.bytes(&[pair.radii as u8]);
            it.code.words([pair.radii.pow(2)]);
            it.code.flags([
                (rt::FIRST_IS_BULLET, kinds[first].is_bullet()),
                (rt::SAME_KIND, first == second),
                (rt::BY_PIXELS, pair.by_pixels),
            ]);
            it.code.words(&reactions);
            let [below, above] = pair.reach[Axis::Y as usize].map(|reach| reach + pair.radii);
            it.code.bytes(&[above as u8, (above + below).min(255) as u8]);
        })
    }

    /// The routine that picks a kind's handler for another.
    pub(super) fn hit_dispatcher(&mut self, id: KindId, other: KindId) -> Label {
        let (game, kind) = (self.game, &self.game.kinds[id]);
        let handlers = (0..kind.hits.len()).filter(|&it| game.is_a(other, kind.hits[it].of));
        // Kinds that meet the same handlers share a routine.
        let numbers: String = handlers.clone().map(|index| format!("_{}", index + 1)).collect();
        let label = label!("reaction.{}.to{numbers}", kind.name);
        self.routine_of(id, label, "Picks a handler.", |it| {
            for (number, _) in
                (1..).zip(&kind.states).filter(|(_, state)| state.properties.harmless)
            {
                z80!(it.code; Cp number; Scf; Ret Z);
            }
            for index in handlers {
                let handler = it.on_hit(index);
                match kind.hits[index].state {
                    Some(state) => z80!(it.code; Ld Hl, handler; Cp state as i32 + 1; Ret Z),
                    None => return z80!(it.code; Ld Hl, handler; Or A; Ret),
                }
            }
            z80!(it.code; Ld Hl, 0; Or A; Ret);
        })
    }

    fn on_hit(&mut self, index: usize) -> Label {
        let (id, kind) = self.me();
        self.routine_of(id, labels::on_hit(kind, index), "on hit", |it| {
            it.context.state = kind.hits[index].state;
            it.borrow_spawned();
            it.block(&kind.hits[index].body);
            z80!(it.code; Ret);
        })
    }
}
