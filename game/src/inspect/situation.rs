//! How far a player has got, by names and not by addresses, so that it holds in another build.

use std::ops::Range;

use super::Inspector;
use crate::ActorSlot;
use crate::model::{Type, Variable};
use crate::runtime::rt;

/// A room, the game's variables, and the places and variables of the players and the travellers.
#[derive(Clone)]
#[non_exhaustive]
pub struct Situation {
    /// The name of the room or the screen.
    pub room: String,
    /// Where the travellers came in.
    pub entrance: Option<[u8; 2]>,
    values: Vec<(VariableName, Vec<u8>)>,
}

#[derive(Clone, PartialEq)]
struct VariableName {
    /// A kind, and which of that kind.
    owner: Option<(String, usize)>,
    name: String,
    of_type: Type,
}

impl Situation {
    /// The same room and entrance, with everything else as a game starts.
    pub fn afresh(self) -> Self {
        Self { values: Vec::new(), ..self }
    }
}

impl Inspector<'_> {
    /// There is none until the first room is entered.
    pub fn situation(&self, memory: &[u8]) -> Option<Situation> {
        let value = |(name, at): (VariableName, Range<usize>)| (name, memory[at].to_vec());
        Some(Situation {
            room: self.room(memory)?.to_owned(),
            entrance: self.entrance(memory),
            values: self.carried(memory).into_iter().map(value).collect(),
        })
    }

    /// Addresses and values that, poked between two ticks, give this build the situation's values.
    /// What it has not got, or has with another type, is left out.
    pub fn restoring(&self, situation: &Situation, memory: &[u8]) -> Vec<(u16, u8)> {
        let pokes = self.carried(memory).into_iter().filter_map(|(name, addresses)| {
            let (_, bytes) = situation.values.iter().find(|it| it.0 == name)?;
            Some(addresses.map(|at| at as u16).zip(bytes.iter().copied()))
        });
        pokes.flatten().collect()
    }

    /// Is the game in that situation, as far as this build can be?
    pub fn is_in(&self, situation: &Situation, memory: &[u8]) -> bool {
        let carried = self.carried(memory);
        let is_here = |name: &VariableName| carried.iter().any(|it| it.0.owner == name.owner);
        self.room(memory) == Some(&situation.room)
            && situation.values.iter().all(|(name, _)| name.owner.is_none() || is_here(name))
            && self.restoring(situation, memory).iter().all(|it| memory[usize::from(it.0)] == it.1)
    }

    fn carried(&self, memory: &[u8]) -> Vec<(VariableName, Range<usize>)> {
        let kinds = self.game.kinds.iter().enumerate();
        let players = kinds.filter(|&(id, kind)| kind.travels || self.game.is_player(id));
        let players: Vec<_> = players.map(|it| it.1.name.as_str()).collect();
        let entry = |slot: Option<&ActorSlot>, name: &str, of_type, start: usize, length| {
            let owner = slot.map(|slot| (slot.kind.to_owned(), slot.index));
            (VariableName { owner, name: name.to_owned(), of_type }, start..start + length)
        };
        // A reference to an actor is an address.
        let is_portable = |it: &&Variable| !matches!(it.of_type, Type::Actor(_));
        let globals = self.game.variables.iter().filter(|it| it.owner.is_none());
        let mut carried: Vec<_> = globals
            .filter(is_portable)
            .map(|it| entry(None, &it.name, it.of_type, self.address(it), it.bytes()))
            .collect();
        for slot in self.live_slots(memory).filter(|it| players.contains(&it.kind)) {
            carried.extend([rt::X, rt::Y].into_iter().filter_map(|field| {
                Some(entry(
                    Some(slot),
                    field.name(),
                    Type::BYTE,
                    self.field(slot, field, memory)?,
                    1,
                ))
            }));
            carried.extend(self.declared_by(slot).filter(is_portable).filter_map(|it| {
                let start = self.field(slot, it, memory)?;
                Some(entry(Some(slot), &it.name, it.of_type, start, it.bytes()))
            }));
        }
        carried
    }
}
