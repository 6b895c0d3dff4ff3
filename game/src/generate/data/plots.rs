//! What the runtime needs to lay out the shared pools for each room.

use std::collections::BTreeSet;

use super::kinds::referrer;
use crate::generate::code::Number;
use crate::generate::parts::Group;
use crate::generate::{Generator, labels};
use crate::model::{Plot, RoomId};
use crate::runtime::{self, rt};

const NAME: &str = "shared pools";

impl Generator<'_> {
    pub(super) fn shared_plots(&mut self) {
        let game = self.game;
        if !game.shares_pools() {
            return;
        }
        self.require(rt::find_shared_records, true);
        let plots = game.plots.iter().filter(|it| matches!(it, Plot::Shared(_))).map(Plot::kinds);
        let heading_bytes = runtime::value(rt::KIND_PATCHES).expect("it is a plain number");
        let end = |kinds: &[_]| labels::kind_after(game, kinds[kinds.len() - 1]);
        self.table(Group::Scripts, NAME, |code| {
            code.routine(rt::shared_plots, "Each plot, and each of its kinds with its rooms.");
            for kinds in plots.clone() {
                let first = &game.kinds[kinds[0]];
                code.words([labels::plot(first), labels::plot_bytes(first)]);
                for kind in kinds.iter().map(|&id| &game.kinds[id]) {
                    code.words([labels::kind(kind)]);
                    code.bytes(&[&[kind.pool as u8], &room_set(&kind.rooms)[..]].concat());
                }
                code.words([end(kinds).into(), Number::from(0), Number::from(0)]);
            }
            code.words([Number::from(0)]);
            for kinds in plots {
                code.routine(end(kinds), "As much of a kind as says where a plot's pools end.");
                code.bytes(&vec![0; heading_bytes as usize]);
            }
        });
        if !game.lasting_referrers.is_empty() {
            self.require(rt::forget_left_behind, true);
            self.table(Group::Scripts, NAME, |code| {
                code.routine(
                    rt::lasting_referrers,
                    "Where an actor of an earlier room can be referred to.",
                );
                game.lasting_referrers.iter().for_each(|it| referrer(game, it, code));
                code.bytes(&[0]);
            });
        }
    }
}

/// As `is_in_rooms` takes it.
pub fn room_set(rooms: &BTreeSet<RoomId>) -> Vec<u8> {
    let has = |number: u8| usize::from(number).checked_sub(1).is_some_and(|id| rooms.contains(&id));
    (1..=u8::MAX).filter(|&number| has(number) != has(number - 1)).chain([0]).collect()
}
