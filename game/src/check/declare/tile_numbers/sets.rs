//! Gathers rooms into sets of tiles, and shares the numbers out among the classes.
//!
//! A class has as many slots as any one set has units of it. Rooms with tiles in common are better
//! in one set, as those are then stored once, but a larger set needs more slots.

use std::collections::{BTreeMap, BTreeSet};

use super::classes::Classes;
use super::{NUMBERS, Numbering};
use crate::check::declare::catalogue::TileId;
use crate::model::LargeTile;

/// Units, none of which is everywhere.
type Units = BTreeSet<usize>;

/// There are not enough numbers, even with a set for each room.
pub struct Lack {
    pub numbers: usize,
    pub fullest_room: usize,
    /// What every room keeps places for, and how many. The most come first.
    pub takers: Vec<(String, usize)>,
}

struct Plan {
    sets: Vec<Units>,
    set_of_room: Vec<usize>,
    /// For each class.
    slots: Vec<usize>,
}

/// `rooms` are the tiles that each starts with.
pub fn share(classes: &Classes, rooms: &[BTreeSet<TileId>]) -> Result<Numbering, Lack> {
    let units = |ids: &BTreeSet<TileId>| -> Units {
        let all = ids.iter().map(|&id| classes.unit_of[id]);
        all.filter(|&unit| !classes.units[unit].is_everywhere).collect()
    };
    let rooms: Vec<_> = rooms.iter().map(units).collect();
    let none = vec![0; classes.classes.len()];
    let fewest = rooms.iter().fold(none, |slots, room| classes.slots_for(room, &slots));
    let numbers = classes.numbers_for(&fewest);
    if numbers > NUMBERS {
        let fullest = (0..rooms.len()).rev().max_by_key(|&id| classes.cells_in(&rooms[id]));
        return Err(Lack {
            numbers,
            fullest_room: fullest.unwrap_or(0),
            takers: classes.takers(fewest),
        });
    }
    let limits = [numbers, NUMBERS / 4, NUMBERS / 2, NUMBERS];
    let plans = limits.map(|most| classes.plan(&rooms, fewest.clone(), most.max(numbers)));
    let cells = |plan: &&Plan| {
        let stored: usize = plan.sets.iter().map(|set| classes.cells_in(set)).sum();
        stored + classes.numbers_for(&plan.slots)
    };
    Ok(classes.numbering(plans.iter().min_by_key(cells).expect("there are four")))
}

impl Classes {
    fn cells_in(&self, units: &Units) -> usize {
        units.iter().map(|&unit| self.units[unit].tiles.len()).sum()
    }

    /// `slots`, with more for any class of which `units` has more.
    fn slots_for<'u>(
        &self,
        units: impl IntoIterator<Item = &'u usize>,
        slots: &[usize],
    ) -> Vec<usize> {
        let mut counts = vec![0; slots.len()];
        units.into_iter().for_each(|&unit| counts[self.units[unit].class] += 1);
        counts.into_iter().zip(slots).map(|(count, &had)| count.max(had)).collect()
    }

    fn numbers_for(&self, slots: &[usize]) -> usize {
        let shared = self.classes.iter().zip(slots).map(|(class, slots)| class.width() * slots);
        self.cells_everywhere + shared.sum::<usize>()
    }

    fn takers(&self, mut slots: Vec<usize>) -> Vec<(String, usize)> {
        // The first is the empty tile, whose number is not one of a room's places.
        self.units[1..].iter().filter(|it| it.is_everywhere).for_each(|it| slots[it.class] += 1);
        let mut places = BTreeMap::new();
        for (class, slots) in self.classes.iter().zip(slots).filter(|it| it.1 > 0) {
            for what in class.reasons(&self.names) {
                *places.entry(what).or_insert(0) += class.width() * slots;
            }
        }
        let mut takers = Vec::from_iter(places);
        takers.sort_by_key(|it| std::cmp::Reverse(it.1));
        takers
    }

    /// Each room joins the set that has most of its tiles, if that takes at most so many numbers.
    fn plan(&self, rooms: &[Units], slots: Vec<usize>, most: usize) -> Plan {
        let mut plan = Plan { sets: Vec::new(), set_of_room: Vec::new(), slots };
        for room in rooms {
            let in_common = plan.sets.iter().map(|set| set.intersection(room).count());
            let mut choices: Vec<_> =
                in_common.enumerate().filter(|it| it.1 > 0 || room.is_empty()).collect();
            choices.sort_by_key(|it| std::cmp::Reverse(it.1));
            let joined = choices.into_iter().find_map(|(index, _)| {
                let slots = self.slots_for(plan.sets[index].union(room), &plan.slots);
                (self.numbers_for(&slots) <= most).then_some((index, slots))
            });
            match joined {
                Some((index, slots)) => {
                    plan.sets[index].extend(room);
                    plan.set_of_room.push(index);
                    plan.slots = slots;
                }
                None => {
                    plan.set_of_room.push(plan.sets.len());
                    plan.sets.push(room.clone());
                }
            }
        }
        plan
    }

    fn numbering(&self, plan: &Plan) -> Numbering {
        let mut examples: Vec<TileId> = Vec::new();
        // For each class, the first number of each of its units that are everywhere, and of each slot.
        let mut starts = vec![Vec::new(); self.classes.len()];
        for unit in self.units.iter().filter(|it| it.is_everywhere) {
            starts[unit.class].push(examples.len());
            examples.extend(&unit.tiles);
        }
        let first_shared = examples.len();
        let mut sets = vec![Vec::new(); plan.sets.len()];
        for (class, &slots) in plan.slots.iter().enumerate().filter(|it| *it.1 > 0) {
            let of_class = |units: &Units| -> Vec<_> {
                units.iter().map(|&it| &self.units[it]).filter(|it| it.class == class).collect()
            };
            let members: Vec<_> = plan.sets.iter().map(of_class).collect();
            for slot in 0..slots {
                let example = members.iter().find_map(|units| units.get(slot));
                let example = &example.expect("some set needed this slot").tiles;
                starts[class].push(examples.len());
                examples.extend(example);
                for (set, units) in sets.iter_mut().zip(&members) {
                    set.extend((0..example.len()).map(|at| Some(units.get(slot)?.tiles[at])));
                }
            }
        }
        let numbers_like = |(id, &unit): (TileId, &usize)| {
            let unit = &self.units[unit];
            let offset = unit.tiles.partition_point(|&it| it < id);
            starts[unit.class].iter().map(|start| (start + offset) as u8).collect()
        };
        Numbering {
            examples,
            first_shared,
            sets,
            set_of_room: plan.set_of_room.clone(),
            numbers_like: self.unit_of.iter().enumerate().map(numbers_like).collect(),
            large_tiles: self.large_tiles(&starts),
        }
    }

    fn large_tiles(&self, starts: &[Vec<usize>]) -> Vec<LargeTile> {
        let mut all = Vec::new();
        for (class, starts) in self.classes.iter().zip(starts) {
            for &start in starts {
                let number =
                    |&place: &usize| if place == 0 { 0 } else { (start + place - 1) as u8 };
                all.extend(class.large_tiles.iter().map(|it| LargeTile {
                    columns: it.columns,
                    cells: it.cells.iter().map(number).collect(),
                }));
            }
        }
        all
    }
}
