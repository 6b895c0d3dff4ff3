//! A running game in its author's words, read from the 64K of its memory between two ticks.

mod routines;
mod scripts;
mod situation;
mod variables;

use std::collections::HashMap;

use zxkit_asm::Assembly;
use zxkit_formats::Address;
use zxkit_patterns::{Orientation, Step};

use crate::generate::{Label, labels};
use crate::model::{Axis, Flight, Game, KindId, Role, Shape};
use crate::record_address::RecordAddress;
use crate::runtime::rt;
use crate::{ActorSlot, ActorView, Build};
pub use routines::{Figure, Overlay, Sighting, WatchedRoutine};
pub use scripts::{Script, Scripts};
pub use situation::Situation;

/// The x and y of a pixel of the screen, or of a place beyond it.
pub type Place = [i32; 2];

/// Reads one build of a game. Each `memory` is the 64K that the Z80 sees, and a shorter one may
/// cause a panic.
pub struct Inspector<'b> {
    game: &'b Game,
    symbols: &'b Assembly,
    slots: Vec<ActorSlot<'b>>,
    /// Each kind's first record.
    pools: Vec<RecordAddress>,
    /// By where the script that carries on in each turn of theirs is stored.
    legs: HashMap<Address, Leg>,
    build: &'b Build,
}

/// A stretch of a template that a state plays.
#[derive(Clone, Copy)]
struct Leg {
    flight: Flight,
    end: usize,
    state: usize,
}

/// An actor or a bullet that is alive.
#[non_exhaustive]
pub struct Actor<'b> {
    /// The name that its `actor` or `bullet` declares.
    pub kind: &'b str,
    /// Which of its kind it is, counting from 1.
    pub index: usize,
    /// A bullet has no variables, and plays no template.
    pub is_bullet: bool,
    /// Its place and its state.
    pub view: ActorView<'b>,
    /// What hits it.
    pub body: Figure,
    /// The name and the value of each that its kind declares.
    pub variables: Vec<(&'b str, String)>,
    /// None unless it is part of the way through a `play`.
    pub template: Option<Playing<'b>>,
}

/// How far an actor has got with a template.
#[non_exhaustive]
pub struct Playing<'b> {
    /// Templates that are mirror images share their steps, and the name of the first that was
    /// compiled.
    pub name: &'b str,
    /// The index in `path` of where it is now.
    pub steps_taken: usize,
    /// Where the actor is before each step and after the last, if nothing else moves it.
    pub path: Vec<Place>,
}

impl<'b> Inspector<'b> {
    pub(crate) fn new(build: &'b Build) -> Self {
        let (game, symbols) = (&build.game, build.assembly());
        let leg = |(label, address)| {
            let (flight, end, state) = labels::read_leg(label)?;
            Some((address, Leg { flight, end, state }))
        };
        let legs = build.labels().filter_map(leg).collect();
        let (slots, pools) =
            (ActorSlot::all(game, symbols), RecordAddress::of_pools(game, symbols));
        Self { game, symbols, slots, pools, legs, build }
    }

    /// The name of the room or the screen that is shown. There is none until the first is entered.
    pub fn room(&self, memory: &[u8]) -> Option<&'b str> {
        let number = usize::from(memory[self.address(rt::present_room)]);
        Some(&self.game.rooms.get(number.checked_sub(1)?)?.name)
    }

    /// The names of the game's own script and the room's, if they have states, and the state of
    /// each.
    pub fn scripts(&self, memory: &[u8]) -> Vec<(&'b str, &'b str)> {
        let states = (0..self.game.kinds.len()).filter_map(|id| {
            let kind = Some(&self.game.kinds[id]).filter(|it| it.states.len() > 1)?;
            let number = usize::from(memory[self.script_record(id, memory)?]);
            Some((kind.name.as_str(), kind.states.get(number.checked_sub(1)?)?.name.as_str()))
        });
        states.collect()
    }

    /// The actors and bullets that are alive.
    pub fn actors(&self, memory: &[u8]) -> Vec<Actor<'b>> {
        self.slots.iter().filter_map(|slot| self.actor(slot, memory)).collect()
    }

    /// Where an actor that goes from room to room came into this one.
    pub fn entrance(&self, memory: &[u8]) -> Option<[u8; 2]> {
        let traveller = self.live_slots(memory).find(|slot| slot.of_kind.travels)?;
        let byte = |field| Some(memory[self.field(traveller, field, memory)?]);
        Some([byte(rt::ENTRY_X)?, byte(rt::ENTRY_Y)?])
    }

    /// Addresses and values that, poked between two ticks, do what `enter ROOM at X, Y` does. There
    /// are none unless `room` names a room, and not a screen.
    pub fn go_to(&self, room: &str, [x, y]: [u8; 2]) -> Option<[(u16, u8); 4]> {
        let index = self.game.room_called(room).filter(|&id| !self.game.rooms[id].is_screen)?;
        let place = self.value(rt::arrival_place)?;
        Some([
            (self.value(rt::next_room)?, index as u8 + 1),
            (self.value(rt::arrival)?, self.value(rt::AT_ARRIVAL_PLACE)? as u8),
            (place, x),
            (place + 1, y),
        ])
    }

    fn actor(&self, slot: &ActorSlot<'b>, memory: &[u8]) -> Option<Actor<'b>> {
        let view = slot.read(|address| memory[usize::from(address)])?;
        let [across, down] = Axis::BOTH.map(|axis| slot.of_kind.hit_box(axis));
        let body = match slot.of_kind.shape {
            Shape::Circle(radius) => Figure::Circle { centre: [view.x, view.y], radius },
            _ => Figure::Box(
                [view.x - across[0], view.y - down[0]],
                [view.x + across[1], view.y + down[1]],
            ),
        };
        let (variables, template) =
            (self.own_variables(slot, memory), self.playing(slot, view, memory));
        Some(Actor {
            kind: slot.kind,
            index: slot.index,
            is_bullet: slot.of_kind.is_bullet(),
            view,
            body,
            variables,
            template,
        })
    }

    fn playing(&self, slot: &ActorSlot, view: ActorView, memory: &[u8]) -> Option<Playing<'b>> {
        let stored = |address: u16| {
            let address = self.build.with_bank(address.into());
            self.build.overlays().stored(address, |at| memory[usize::from(at.value)])
        };
        let leg = [rt::TURN, rt::RESUME]
            .into_iter()
            .find_map(|it| self.legs.get(&stored(word(memory, self.field(slot, it, memory)?))))?;
        let steps_left =
            usize::from(memory[self.field(slot, rt::PROGRESS, memory)?].wrapping_neg());
        if slot.of_kind.is_bullet()
            || steps_left == 0
            || slot.of_kind.states.get(leg.state)?.name != view.state
        {
            return None;
        }
        let template = &self.game.paths[leg.flight.path];
        let bounces = self.field(slot, rt::MIRRORED, memory).map_or(0, |at| memory[at]);
        let bounced = Orientation { mirrored: bounces & 1 != 0, flipped: bounces & 4 != 0 };
        let steps = bounced.apply(&leg.flight.orientation.apply(&template.steps));
        let steps_taken = leg.end.checked_sub(steps_left)?;
        let mut path = vec![[0, 0]];
        for Step { dx, dy } in steps {
            let [x, y] = path[path.len() - 1];
            path.push([x + i32::from(dx), y + i32::from(dy)]);
        }
        let [now_x, now_y] = path[steps_taken];
        path.iter_mut().for_each(|[x, y]| (*x, *y) = (*x - now_x + view.x, *y - now_y + view.y));
        Some(Playing { name: &template.name, steps_taken, path })
    }

    fn live_slots(&self, memory: &[u8]) -> impl Iterator<Item = &ActorSlot<'b>> {
        self.slots
            .iter()
            .filter(|slot| self.field(slot, rt::STATE, memory).is_some_and(|at| memory[at] != 0))
    }

    /// Where the record of the game's script or of a room's is, if the present room has it.
    fn script_record(&self, id: KindId, memory: &[u8]) -> Option<usize> {
        let kind = &self.game.kinds[id];
        let record = self.pools[id].now(|at| memory[usize::from(at)]);
        record.filter(|_| kind.role == Role::Script && kind.pool > 0).map(usize::from)
    }

    /// The address of a field, if this game's records have it and this room has the record.
    fn field(&self, slot: &ActorSlot, name: impl Into<Label>, memory: &[u8]) -> Option<usize> {
        Some(usize::from(slot.address(|at| memory[usize::from(at)])? + self.value(name)?))
    }

    fn address(&self, label: impl Into<Label>) -> usize {
        self.value(label).expect("the game has this label").into()
    }

    fn value(&self, label: impl Into<Label>) -> Option<u16> {
        label.into().value_in(self.symbols)
    }
}

fn word(memory: &[u8], address: usize) -> u16 {
    u16::from_le_bytes([memory[address], memory[address + 1]])
}
