//! Nobody comes to be in a wall without an excuse. Taking an exit is none.

use std::collections::{BTreeMap, BTreeSet};

use zxkit_game::labels;

use super::Verdict;
use crate::random_games::machine::{Machine, Record};

#[derive(Default)]
pub struct Walls {
    /// The records of those that may be in a wall when this tick ends.
    excused: BTreeSet<u16>,
    /// As the tick began. Another state may be blocked by other things.
    states: BTreeMap<u16, u8>,
    /// The scenery and the cells' flags as the tick began, unless that was in another room.
    scenery: Option<Vec<u8>>,
}

fn is_in_a_wall(machine: &Machine, record: &Record) -> bool {
    !record.is_bullet
        && record.slot.is_in_a_wall(machine.build.memory_map(), |at| machine.spectrum.peek(at))
}

/// Somewhere in the play area where it would be in no wall.
fn clear_place(machine: &Machine, record: &Record) -> Option<[u8; 2]> {
    let limits = machine.symbol(&format!("limits.{}", record.slot.kind));
    let [left, right, top, bottom] = [0, 1, 2, 3].map(|it| machine.spectrum.peek(limits + it));
    let fields = [labels::X, labels::Y].map(|it| record.address + machine.symbol(it));
    (top..=bottom).flat_map(|y| (left..=right).map(move |x| [x, y])).find(|place| {
        let field = |at| fields.iter().position(|&it| it == at);
        !record.slot.is_in_a_wall(machine.build.memory_map(), |at| {
            field(at).map_or_else(|| machine.spectrum.peek(at), |it| place[it])
        })
    })
}

impl Walls {
    pub fn note_birth(&mut self, record: u16) {
        self.excused.insert(record);
    }

    /// A script has just placed someone or changed the scenery, or is about to change a state.
    pub fn note_excuse(&mut self, machine: &Machine) {
        for record in machine.live_records() {
            if self.is_excused(machine, record) || is_in_a_wall(machine, record) {
                self.excused.insert(record.address);
            }
        }
    }

    pub fn note_leaving(&mut self, machine: &Machine) {
        self.scenery = None;
        if !machine.arrives(labels::BY_EXIT) {
            self.excused.extend(machine.records.iter().map(|it| it.address));
        }
    }

    fn is_excused(&self, machine: &Machine, record: &Record) -> bool {
        self.excused.contains(&record.address)
            || self.states.get(&record.address) != Some(&machine.spectrum.peek(record.address))
    }

    pub fn check(&mut self, machine: &Machine) -> Verdict {
        if machine.is_paused() {
            return Ok(());
        }
        let (peek, start) = (|at| machine.spectrum.peek(at), machine.symbol(labels::SCENERY));
        let as_it_was = |at: u16| match (&self.scenery, at.checked_sub(start)) {
            (Some(scenery), Some(offset)) => scenery[usize::from(offset)],
            _ => peek(at),
        };
        let in_walls: Vec<_> =
            machine.live_records().filter(|it| is_in_a_wall(machine, it)).collect();
        let mut at_doors = BTreeSet::new();
        let unexcused = in_walls.iter().filter(|it| !self.is_excused(machine, it));
        for record in
            unexcused.filter(|it| it.slot.is_in_a_wall(machine.build.memory_map(), as_it_was))
        {
            let view = record.slot.read(peek).unwrap();
            let (name, x, y) = (&record.name, view.x, view.y);
            if self.scenery.is_some() {
                return Err(format!("`{name}` has moved into a wall, at {x}, {y}"));
            }
            // One that is brought to a room that is all wall to it has no right place.
            let Some([free_x, free_y]) = clear_place(machine, record) else { continue };
            // A door opens in the traveller's first turn there, and so by the next check.
            if machine.linked(labels::opened_sides).is_some() {
                at_doors.insert(record.address);
            } else {
                return Err(format!(
                    "`{name}` has come by an exit into a wall, at {x}, {y}, and would fit at {free_x}, {free_y}"
                ));
            }
        }
        self.excused =
            in_walls.iter().map(|it| it.address).filter(|it| !at_doors.contains(it)).collect();
        self.states = machine.live_records().map(|it| (it.address, peek(it.address))).collect();
        self.scenery = Some((start..=u16::MAX).map(peek).collect());
        Ok(())
    }
}
