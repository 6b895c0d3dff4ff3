//! What a test bench needs to know of a built game.

use std::ops::Range;

use crate::generate::memory::generator_state;
use crate::model::Role;
use crate::{ActorView, Build};

impl Build {
    /// Addresses and values that, poked before the game starts, do what its `seed` setting does.
    /// There are none if it draws no random numbers.
    pub fn reseed(&self, seed: u16) -> Vec<(u16, u8)> {
        let operand = self.assembly().symbol("start.seed").map(|load| load + 1..);
        operand.into_iter().flatten().zip(generator_state(seed).to_le_bytes()).collect()
    }

    /// The addresses of the routines that only pass the time.
    pub fn waits(&self) -> [u16; 2] {
        ["wait_for_frame", "wait_for_beam"].map(|label| self.address(label))
    }

    pub fn stack(&self) -> Range<u16> {
        self.address("stack")..self.address("stack") + self.address("STACK_BYTES")
    }

    /// Each player's keys for right, left, down, up and fire, until a menu changes them.
    pub fn controls(&self) -> [[zxkit_formats::Key; 5]; 2] {
        self.game.settings.keys
    }

    pub fn pause_key(&self) -> Option<zxkit_formats::Key> {
        self.game.settings.pause_key
    }

    pub fn first_room(&self) -> &str {
        &self.game.rooms[self.game.settings.first_room].name
    }

    /// The name of its title screen, or else of its first room.
    pub fn opening_room(&self) -> &str {
        let settings = &self.game.settings;
        &self.game.rooms[settings.title_screen.unwrap_or(settings.first_room)].name
    }

    /// Conditions in the game's language that hold of its 64K of `memory` between two ticks.
    pub fn facts(&self, memory: &[u8]) -> Vec<String> {
        let room =
            &self.game.rooms[usize::from(memory[usize::from(self.address("present_room"))]) - 1];
        let mut facts = vec![format!("room = {}", room.name)];
        let is_number = |it: &(&str, String)| it.1.parse::<f64>().is_ok();
        let variables = self.inspector().variables(memory).into_iter().filter(is_number);
        facts.extend(variables.map(|(name, value)| format!("{name} = {value}")));
        let slots = self.actors();
        for (id, kind) in self.game.kinds.iter().enumerate() {
            // A kind's name stands for those that are built on it too.
            if kind.role != Role::Actor || !self.game.family(id).eq([id]) {
                continue;
            }
            let of_kind = slots.iter().filter(|slot| slot.kind == kind.name);
            let alive: Vec<_> =
                of_kind.filter_map(|slot| slot.read(|at| memory[usize::from(at)])).collect();
            let name = &kind.name;
            facts.push(match alive[..] {
                [ActorView { x, y, .. }] if !kind.roams() => {
                    format!("{name}.x = {x} and {name}.y = {y}")
                }
                _ => format!("count({name}) = {}", alive.len()),
            });
        }
        facts
    }
}
