//! The tables by which the runtime remembers each room's tiles.

use crate::generate::Generator;
use crate::generate::parts::Group;
use crate::model::{Game, Outcomes};
use crate::runtime::{Symbol, rt};

pub fn constants(game: &Game) -> [(Symbol, usize); 3] {
    [
        (rt::REMEMBERED_BYTES, game.rooms.iter().map(|room| game.remembered_bytes(room)).sum()),
        (rt::CHANGED_AS_ONE, game.tile_memory.changed_as_one().count()),
        (rt::MOST_WRITES, game.tile_memory.most_writes),
    ]
}

impl Generator<'_> {
    pub(super) fn changes(&mut self) {
        let (game, memory) = (self.game, &self.game.tile_memory);
        if !memory.is_needed() {
            return;
        }
        let as_one: Vec<_> = memory.changed_as_one().collect();
        self.require(rt::remember_changes, true);
        self.require(rt::remember_writes, memory.most_writes > 0);
        self.require(rt::outcome_of_all, !as_one.is_empty());

        let mut classes = Vec::new();
        let number = |(tile, outcomes): (u8, &Outcomes)| {
            let class = match as_one.iter().position(|&it| it == tile) {
                _ if outcomes.count() == 0 => return 0,
                Some(index) => vec![0, index as u8, 0],
                None => class(outcomes),
            };
            if !classes.contains(&class) {
                classes.push(class.clone());
            }
            classes.iter().take_while(|&it| *it != class).count() as u8 + 1
        };
        let numbers: Vec<_> = (0..=u8::MAX).zip(&memory.outcomes).map(number).collect();
        let ends = game.rooms.iter().scan(0, |end, room| {
            *end += game.remembered_bytes(room);
            Some(*end)
        });
        let starts = [0].into_iter().chain(ends).map(|offset| rt::CHANGES + offset);
        self.table(Group::Rooms, "what tiles can become", |code| {
            code.routine(rt::tile_classes, "For each tile.");
            code.bytes(&numbers);
            code.routine(rt::classes, "From class 1.");
            classes.iter().for_each(|class| code.bytes(class));
            code.routine(rt::tiles_as_one, "Those that change only all at once.");
            code.bytes(&as_one);
            code.routine(rt::room_records, "From room 1, and then where the last ends.");
            code.words(starts);
        });
    }
}

fn class(outcomes: &Outcomes) -> Vec<u8> {
    let header = [1 << (outcomes.bits_a_cell() - 1), outcomes.goes.into(), outcomes.count() as u8];
    header
        .into_iter()
        .chain(outcomes.goes.then_some(0))
        .chain(outcomes.tiles.iter().copied())
        .collect()
}
