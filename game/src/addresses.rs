//! The addresses in a built game at which a tool stops it, watches it or pokes it.

use std::ops::Range;

use crate::Build;
use crate::generate::constants::generator_state;
use crate::model::RoomId;
use crate::runtime::{Symbol, rt};

impl Build {
    /// The address that the game passes before its first tick and after each.
    pub fn between_ticks(&self) -> u16 {
        self.address(rt::between_ticks)
    }

    /// The address that the game passes when a tick has missed its frame.
    pub fn tick_is_late(&self) -> u16 {
        self.address(rt::tick_is_late)
    }

    /// The address that the game passes when it starts to paint a room.
    pub fn scene_changes(&self) -> u16 {
        self.address(rt::scene_changes)
    }

    /// The address of a byte that is not 0 once a room has been asked for, until it is entered.
    pub fn next_room(&self) -> u16 {
        self.address(rt::next_room)
    }

    /// The addresses of the routines that only pass the time.
    pub fn waits(&self) -> [u16; 2] {
        [rt::wait_for_frame, rt::wait_for_beam].map(|it| self.address(it))
    }

    /// The memory that the stack grows down through. It is sized for this game.
    pub fn stack(&self) -> Range<u16> {
        self.address(rt::stack)..self.address(rt::stack) + self.address(rt::STACK_BYTES)
    }

    /// An address and a value that, poked before the game starts, skip its title screen.
    pub fn title_skip(&self) -> (u16, u8) {
        self.opening_with(self.game.settings.first_room)
    }

    /// The same for starting in the room of this name, in either letter case.
    pub fn start_in(&self, room: &str) -> Option<(u16, u8)> {
        self.game.room_called(room).map(|room| self.opening_with(room))
    }

    /// Addresses and values that, poked before the game starts, do what its `seed` setting does.
    /// There are none if it draws no random numbers.
    pub fn reseed(&self, seed: u16) -> Vec<(u16, u8)> {
        let operand = rt::seed_operand.value_in(self.assembly()).map(|start| start..);
        operand.into_iter().flatten().zip(generator_state(seed).to_le_bytes()).collect()
    }

    fn opening_with(&self, room: RoomId) -> (u16, u8) {
        (self.address(rt::opening_room), room as u8 + 1)
    }

    fn address(&self, symbol: Symbol) -> u16 {
        symbol.value_in(self.assembly()).expect("every game has this label")
    }
}
