//! What keeps travellers out of the walls that are right behind an exit.

use crate::generate::Generator;
use crate::generate::actors::{COLUMN, ROW, grain};
use crate::generate::code::operands::*;
use crate::generate::code::{Label, Number, high};
use crate::generate::labels;
use crate::generate::parts::{FITTED_ROUTINES, Group};
use crate::model::{Axis, Direction, Game, Kind, Passage, Rule, flag};
use crate::runtime::{Symbol, rt};

pub fn constants(game: &Game) -> [(Symbol, usize); 2] {
    let passages = game.passages();
    let reads_scenery = passages.iter().any(|it| matches!(it.rule, Rule::Attribute { .. }));
    [(rt::EDGE_PAGES, passages.len()), (rt::TRAVELLERS_READ_SCENERY, reads_scenery.into())]
}

fn page(index: usize) -> Number {
    high(rt::EDGE_WALLS) + index
}

impl Generator<'_> {
    pub(super) fn edges(&mut self) {
        let game = self.game;
        if game.has_blockable_exits() {
            self.require(rt::survey_exits, true);
            self.edge_probes();
            self.table(Group::Rooms, "exits", |code| {
                code.routine(rt::blockable_exits, "From room 1.");
                code.bytes(&game.rooms.iter().map(|room| room.blockable_exits).collect::<Vec<_>>());
            });
        }
        // Where one traveller fits, so does another that is just like it.
        let mut sorts = game
            .travellers()
            .flat_map(|kind| kind.each_properties_in(None).map(|it| (kind.body, it.rule)));
        let (first, travellers) =
            (sorts.next(), game.travellers().map(|it| it.most_alive).sum::<usize>());
        if game.has_exits()
            && travellers > 1
            && sorts.any(|it| Some(it) != first)
            && !game.passages().is_empty()
        {
            self.require(rt::step_out_of_walls, true);
            self.is_in_a_wall();
        }
    }

    fn edge_probes(&mut self) {
        let game = self.game;
        let blockable = game.rooms.iter().fold(0, |sides, room| sides | room.blockable_exits);
        let mut entries = Vec::new();
        for (index, passage) in game.passages().into_iter().enumerate() {
            for (_, side) in Direction::NAMES.into_iter().filter(|it| it.1 as u8 & blockable != 0) {
                entries.push(self.edge_probe(index, passage, side, (side as u8).into()));
                if passage.stands_on_floors && side == Direction::Down {
                    let floors = Passage { rule: Rule::Flag(flag::PLATFORM), ..passage };
                    entries.push(self.edge_probe(index, floors, side, rt::FLOOR_BELOW.into()));
                    if game.has_tile_with(flag::LADDER) {
                        let ladders = Passage { rule: Rule::Flag(flag::LADDER), ..passage };
                        entries.push(self.edge_probe(
                            index,
                            ladders,
                            side,
                            rt::LADDER_BELOW.into(),
                        ));
                    }
                }
            }
        }
        self.table(Group::Rooms, "exits", |code| {
            code.routine(
                rt::edge_probes,
                "For each size of traveller, each side of the next room.",
            );
            for (bytes, probe) in entries {
                code.named_bytes(&bytes);
                code.words([probe]);
            }
            code.bytes(&[0]);
        });
    }

    fn edge_probe(
        &mut self,
        index: usize,
        passage: Passage,
        side: Direction,
        mark: Number,
    ) -> (Vec<Number>, Label) {
        let (area, rule) = (self.game.settings.area, Some(passage.rule));
        let (inwards, along, shape) = match side.step() {
            [0, _] => (Axis::Y, Axis::X, COLUMN),
            _ => (Axis::X, Axis::Y, ROW),
        };
        let depth = passage.body.size(inwards);
        let [x, y] = Axis::BOTH.map(|axis| match side.step()[axis as usize] {
            -1 => area.pixels(axis).end() + 1 - depth,
            _ => *area.pixels(axis).start(),
        });
        let numbers = [grain(rule).into(), x, y, area.pixels(along).count() as i32, depth];
        let bytes = [(side as u8).into(), mark, page(index)];
        (
            bytes.into_iter().chain(numbers.map(|it| (it as u8).into())).collect(),
            self.probe(rule, shape),
        )
    }

    /// The routine that takes the walled sides from those at which a traveller is leaving.
    pub(in crate::generate) fn open_sides(&mut self, kind: &Kind) -> Label {
        let game = self.game;
        if !game.has_blockable_exits() {
            return rt::do_nothing.into();
        }
        let (label, passages) = (label!("pages.{}", kind.name), game.passages());
        if self.is_new(&label) {
            let index = |properties| {
                passages.iter().position(|&it| Some(it) == game.passage(kind, properties))
            };
            let pages: Vec<_> =
                kind.each_properties_in(None).map(|it| index(it).map_or(0.into(), page)).collect();
            self.table(Group::Rooms, "exits", |code| {
                code.routine(&label, "For each of its states, its page of walls.");
                code.named_bytes(&pages);
            });
        }
        let wall_test =
            self.instance(rt::open_sides, &[&label, &kind.body.width, &kind.body.height]);
        match self.doors(kind) {
            Some(doors) => self.instance(rt::through_doors, &[&wall_test, &doors]),
            None => wall_test,
        }
    }

    fn doors(&mut self, kind: &Kind) -> Option<Label> {
        let game = self.game;
        let doors = || game.doors.iter().filter(|it| game.kinds[it.traveller].name == kind.name);
        let (id, label) = (doors().next()?.traveller, label!("doors.{}", kind.name));
        Some(self.routine_of(id, label, "Finds the doors that would let it in.", |it| {
            for door in doors() {
                let [elsewhere, shut] = ["elsewhere", "shut"].map(|name| it.code.local(name));
                let [room, beyond] = door.rooms.map(|id| id as i32 + 1);
                // Its conditions are evaluated as if in the next room.
                z80!(it.code;
                    Ld Hl, rt::present_room; Ld A, AT_HL; Cp room; Jp Nz, elsewhere; Ld AT_HL, beyond);
                door.conditions.iter().for_each(|condition| it.jump_if(condition, false, &shut));
                z80!(it.code; Ld Hl, rt::opened_sides; Set door.side.index() as i32, AT_HL);
                it.code.label(&shut);
                z80!(it.code; Ld A, room; Ld memory(rt::present_room), A);
                it.code.label(&elsewhere);
            }
            z80!(it.code; Ret);
        }))
    }

    fn is_in_a_wall(&mut self) {
        let game = self.game;
        self.part(Group::Runtime, FITTED_ROUTINES, |it| {
            it.code.routine(
                rt::is_in_a_wall,
                "Sets the carry if the traveller in IX, of the kind in IY, is.",
            );
            for kind in game.travellers() {
                let other = it.code.local("other_kind");
                it.code.jump_unless_at([Iyl, Iyh], labels::kind(kind), &other);
                z80!(it.code; Ld A, own(rt::STATE));
                let probes: Vec<_> = kind
                    .each_properties_in(None)
                    .map(|properties| {
                        let row = it.probe(properties.rule, ROW);
                        it.instance(rt::body_probe, &[&kind.body.width, &kind.body.height, &row])
                    })
                    .collect();
                for (state, probe) in (1..).zip(&probes).filter(|(_, it)| **it != probes[0]) {
                    z80!(it.code; Cp state; Jp Z, probe);
                }
                z80!(it.code; Jp probes[0]);
                it.code.label(&other);
            }
        });
    }
}
