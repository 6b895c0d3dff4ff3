//! Where a record is in a built game, which for a shared pool depends on the room.

use zxkit_asm::Assembly;

use crate::generate::{Label, labels};
use crate::model::{Game, Plot};
use crate::runtime::rt;

#[derive(Clone)]
pub enum RecordAddress {
    Fixed(u16),
    ByRoom {
        /// Where the game keeps the number of the room for which the pools are laid out.
        room_at: u16,
        /// The number of each room that has the record, and its address there.
        addresses: Vec<(u8, u16)>,
    },
}

impl RecordAddress {
    /// Each kind's first.
    pub fn of_pools(game: &Game, symbols: &Assembly) -> Vec<Self> {
        let value = |label: Label| label.value_in(symbols).expect("the layout has it");
        let mut pools = vec![Self::Fixed(0); game.kinds.len()];
        for plot in &game.plots {
            let first = &game.kinds[plot.kinds()[0]];
            let Plot::Shared(kinds) = plot else {
                pools[plot.kinds()[0]] = Self::Fixed(value(labels::pool(first)));
                continue;
            };
            let mut ends = vec![value(labels::plot(first)); game.rooms.len()];
            for &id in kinds {
                let kind = &game.kinds[id];
                let bytes = kind.pool as u16 * value(labels::stride(kind));
                let addresses =
                    kind.rooms.iter().map(|&room| (room as u8 + 1, ends[room])).collect();
                kind.rooms.iter().for_each(|&room| ends[room] += bytes);
                pools[id] = Self::ByRoom { room_at: value(rt::room_of_pools.into()), addresses };
            }
        }
        pools
    }

    pub fn plus(&self, bytes: u16) -> Self {
        match *self {
            Self::Fixed(address) => Self::Fixed(address + bytes),
            Self::ByRoom { room_at, ref addresses } => Self::ByRoom {
                room_at,
                addresses: addresses.iter().map(|&(room, at)| (room, at + bytes)).collect(),
            },
        }
    }

    /// In the running game that `peek` reads.
    pub fn now(&self, peek: impl Fn(u16) -> u8) -> Option<u16> {
        match *self {
            Self::Fixed(address) => Some(address),
            Self::ByRoom { room_at, .. } => self.in_room(peek(room_at)),
        }
    }

    pub fn in_room(&self, number: u8) -> Option<u16> {
        match self {
            Self::Fixed(address) => Some(*address),
            Self::ByRoom { addresses, .. } => {
                addresses.iter().find(|it| it.0 == number).map(|it| it.1)
            }
        }
    }

    /// Each address that it can have, with the number of the room if that matters.
    pub fn each(&self) -> Vec<(Option<u8>, u16)> {
        match self {
            Self::Fixed(address) => vec![(None, *address)],
            Self::ByRoom { addresses, .. } => {
                addresses.iter().map(|&(room, at)| (Some(room), at)).collect()
            }
        }
    }
}
