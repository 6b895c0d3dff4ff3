//! What a hit between two kinds takes, and what it leads to.

use crate::generate::code::Label;
use crate::generate::{Generator, labels};
use crate::model::{Axis, KindId, Pair};
use crate::runtime::rt;

/// All that goes into the table of a pair, besides what its first kind gives.
#[derive(PartialEq)]
pub(super) struct PairTable {
    pair: Pair,
    is_same_kind: bool,
    may_rest: [bool; 2],
    reactions: [Label; 2],
}

impl Generator<'_> {
    /// The label of a pair's table. `written` has the first kind's others, one of which may serve.
    pub(super) fn pair(
        &mut self,
        first: KindId,
        second: KindId,
        written: &mut Vec<(PairTable, Label)>,
    ) -> Label {
        let (game, both_ways) = (self.game, [(first, second), (second, first)]);
        let table = PairTable {
            pair: game.pair(first, second),
            is_same_kind: first == second,
            may_rest: both_ways.map(|(one, other)| game.may_rest_beside(one, other)),
            reactions: both_ways.map(|(one, other)| self.hit_dispatcher(one, other)),
        };
        if let Some((_, label)) = written.iter().find(|it| it.0 == table) {
            return label.clone();
        }
        let label = label!("pair.{}.{}", game.kinds[first].name, game.kinds[second].name);
        let summary = "Their reach, their radii, their traits and their reactions.";
        let label = self.routine_of(first, label, summary, |it| it.pair_table(&table));
        written.push((table, label.clone()));
        label
    }

    fn pair_table(&mut self, PairTable { pair, is_same_kind, may_rest, reactions }: &PairTable) {
        self.code.bytes(pair.reach.map(|axis| axis.map(|reach| reach as u8)).as_flattened());
        self.code.bytes(&[pair.radii as u8]);
        self.code.words([pair.radii.pow(2)]);
        self.code.flags([
            (rt::FIRST_IS_BULLET, self.me().1.is_bullet()),
            (rt::SAME_KIND, *is_same_kind),
            (rt::BY_PIXELS, pair.by_pixels),
            (rt::FIRST_MAY_REST, may_rest[0]),
            (rt::SECOND_MAY_REST, may_rest[1]),
        ]);
        self.code.words(reactions);
        let [[right, left], [below, above]] = Axis::BOTH.map(|axis| pair.whole_reach(axis));
        let margin = |span: i32| 255 - span.min(255);
        self.code
            .bytes(&[above, margin(above + below), right, margin(left + right)].map(|it| it as u8));
    }

    /// The routine that picks a kind's handler for another.
    pub(super) fn hit_dispatcher(&mut self, id: KindId, other: KindId) -> Label {
        let (game, kind) = (self.game, &self.game.kinds[id]);
        let handlers = (0..kind.hits.len()).filter(|&it| game.is_a(other, kind.hits[it].of));
        if handlers.clone().next().is_none() && kind.states.iter().all(|it| !it.properties.harmless)
        {
            return rt::no_reaction.into();
        }
        // Kinds that meet the same handlers share a routine.
        let numbers: String = handlers.clone().map(|index| format!("_{}", index + 1)).collect();
        let label = label!("reaction.{}.to{numbers}", kind.name);
        let label = self.routine_of(id, label, "Picks a handler.", |it| {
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
            z80!(it.code; Jp rt::no_reaction);
        });
        self.original(label)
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
