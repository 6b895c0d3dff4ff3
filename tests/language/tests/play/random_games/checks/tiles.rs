//! No tile that has been collected or broken is back.

use std::collections::BTreeMap;

use zxkit_game::labels;

use super::Verdict;
use crate::random_games::machine::Machine;

/// The tile that has gone, by its room and its cell.
#[derive(Default)]
pub struct GoneTiles(BTreeMap<(u8, u16), u8>);

fn tile(machine: &Machine, cell: u16) -> u8 {
    machine.spectrum.peek(machine.symbol(labels::TILE_MAP) + cell)
}

impl GoneTiles {
    pub fn note_taking(&mut self, machine: &Machine, cell: u16) {
        self.0.insert((machine.byte(labels::present_room), cell), tile(machine, cell));
    }

    /// A script may put a tile back, and a room's ground may be that very tile.
    pub fn note_writing(&mut self, machine: &Machine, cell: u16, tile: u8) {
        let place = (machine.byte(labels::present_room), cell);
        if self.0.get(&place) == Some(&tile) {
            self.0.remove(&place);
        }
    }

    pub fn note_leaving(&mut self, machine: &Machine, remembers: bool) {
        if machine.byte(labels::new_game_is_due) != 0 || !remembers {
            self.0.clear();
        } else if machine.arrives(labels::AFRESH) {
            self.0.retain(|place, _| place.0 != machine.byte(labels::present_room));
        }
    }

    /// Each cell of the present room, and what has gone from it.
    pub fn here(&self, machine: &Machine) -> impl Iterator<Item = (u16, u8)> {
        let room = machine.byte(labels::present_room);
        self.0.range((room, 0)..=(room, u16::MAX)).map(|(place, &tile)| (place.1, tile))
    }

    pub fn check(&self, machine: &Machine) -> Verdict {
        match self.here(machine).find(|&(cell, gone)| tile(machine, cell) == gone) {
            Some((cell, gone)) => {
                Err(format!("tile {gone} is back in column {}, row {}", cell % 32, cell / 32))
            }
            None => Ok(()),
        }
    }
}
