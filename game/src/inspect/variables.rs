//! Variables, as their authors would write their values.

use super::{Inspector, word};
use crate::ActorSlot;
use crate::model::{ONE, Type, Variable};
use crate::runtime::rt;

impl<'b> Inspector<'b> {
    /// The names and values of the game's own variables.
    pub fn variables(&self, memory: &[u8]) -> Vec<(&'b str, String)> {
        let globals = self.game.variables.iter().filter(|it| it.owner.is_none());
        globals.map(|it| (it.name.as_str(), self.show(it, self.address(it), memory))).collect()
    }

    /// The same for those of the game's script and the room's, while they are running.
    pub fn script_variables(&self, memory: &[u8]) -> Vec<(&'b str, String)> {
        let read = |it: &'b Variable| {
            let record = self.script_record(it.owner?, memory)?;
            let address = record + usize::from(self.value(it)?);
            (memory[record] != 0).then(|| (it.name.as_str(), self.show(it, address, memory)))
        };
        self.game.variables.iter().filter_map(read).collect()
    }

    /// Every byte of a variable such as `score`, or of one such as `Guard.x` in all of that kind and
    /// in any room.
    pub fn bytes_of(&self, name: &str) -> Vec<u16> {
        let mut bytes =
            self.bytes_in(name, |slot| slot.record.each().iter().map(|it| it.1).collect());
        bytes.sort_unstable();
        bytes.dedup();
        bytes
    }

    /// The same in the present room alone, as read through `peek`. In another, the memory may be
    /// some other kind's.
    pub fn present_bytes_of(&self, name: &str, peek: impl Fn(u16) -> u8) -> Vec<u16> {
        self.bytes_in(name, |slot| slot.address(&peek).into_iter().collect())
    }

    fn bytes_in(&self, name: &str, records: impl Fn(&ActorSlot) -> Vec<u16>) -> Vec<u16> {
        let span = |start: u16, variable: &Variable| start..start + variable.bytes() as u16;
        let Some((kind, name)) = name.split_once('.') else {
            let is_it = |it: &&Variable| it.owner.is_none() && it.name.eq_ignore_ascii_case(name);
            let found = self.game.variables.iter().filter(is_it);
            return found.flat_map(|it| span(self.address(it) as u16, it)).collect();
        };
        let field =
            [rt::X, rt::Y, rt::STATE].into_iter().find(|it| it.name().eq_ignore_ascii_case(name));
        let offsets = |slot: &ActorSlot| match field {
            Some(field) => self.value(field).map(|at| at..at + 1),
            None => {
                let variable =
                    self.declared_by(slot).find(|it| it.name.eq_ignore_ascii_case(name))?;
                Some(span(self.value(variable)?, variable))
            }
        };
        let in_slot = |slot: &ActorSlot| {
            let offsets = offsets(slot).unwrap_or_default();
            records(slot)
                .into_iter()
                .flat_map(move |record| offsets.clone().map(move |it| record + it))
        };
        self.slots
            .iter()
            .filter(|slot| slot.kind.eq_ignore_ascii_case(kind))
            .flat_map(in_slot)
            .collect()
    }

    pub(super) fn own_variables(&self, slot: &ActorSlot, memory: &[u8]) -> Vec<(&'b str, String)> {
        let read = |it: &'b Variable| {
            Some((it.name.as_str(), self.show(it, self.field(slot, it, memory)?, memory)))
        };
        self.declared_by(slot).filter_map(read).collect()
    }

    pub(super) fn declared_by(&self, slot: &ActorSlot) -> impl Iterator<Item = &'b Variable> {
        let is_own =
            |it: &&Variable| it.owner.is_some_and(|id| self.game.kinds[id].name == slot.kind);
        self.game.variables.iter().filter(is_own)
    }

    fn show(&self, variable: &Variable, address: usize, memory: &[u8]) -> String {
        let element = |index| {
            self.show_one(variable.of_type, address + index * variable.of_type.bytes(), memory)
        };
        let Some(length) = variable.length else { return element(0) };
        let elements: Vec<_> = (0..length).map(element).collect();
        format!("[{}]", elements.join(" "))
    }

    fn show_one(&self, of_type: Type, address: usize, memory: &[u8]) -> String {
        let low = word(memory, address);
        match of_type {
            Type::Byte(..) => memory[address].to_string(),
            Type::Number => low.cast_signed().to_string(),
            Type::Fraction => (f64::from(low.cast_signed()) / f64::from(ONE)).to_string(),
            Type::Digits(_) => {
                (u32::from(word(memory, address + 2)) << 16 | u32::from(low)).to_string()
            }
            Type::Place => format!("{},{}", memory[address], memory[address + 1]),
            Type::Actor(_) => {
                let is_it =
                    |slot: &&ActorSlot| slot.address(|at| memory[usize::from(at)]) == Some(low);
                let slot = self.live_slots(memory).find(is_it);
                slot.map_or("nobody".to_owned(), |slot| format!("{} {}", slot.kind, slot.index))
            }
        }
    }
}
