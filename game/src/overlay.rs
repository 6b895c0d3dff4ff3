//! Scripts that are in memory only while one of their rooms is.

use std::ops::Range;

use zxkit_formats::Address;

use crate::Build;
use crate::runtime::rt;

/// The scripts that the same rooms run, in a game with banks. They are kept in a bank, and copied
/// to fast memory on entering one of those rooms. Two that no room has together may run at the same
/// addresses.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ScriptOverlay {
    /// Whose scripts they are, such as `Guard, room.gate`.
    pub name: String,
    /// Where it runs.
    pub addresses: Range<u16>,
    /// Where its first byte is kept.
    pub stored_at: Address,
    /// The numbers of its rooms, from 1.
    pub rooms: Vec<u8>,
    /// Each of its labels, with the address at which that runs.
    pub labels: Vec<(String, u16)>,
}

impl ScriptOverlay {
    /// Where the byte that runs at one of its addresses is kept.
    pub fn stored(&self, address: u16) -> Address {
        self.stored_at.plus(address.wrapping_sub(self.addresses.start))
    }
}

impl Build {
    /// A 48K game has none.
    pub fn overlays(&self) -> &[ScriptOverlay] {
        &self.program.overlays
    }

    /// The one that is at an address just now, given a way to read the running game's memory.
    pub fn overlay_at(&self, address: u16, peek: impl Fn(u16) -> u8) -> Option<&ScriptOverlay> {
        let area = self.memory_map().region(crate::Section::Overlays).range();
        if !area.contains(&address.into()) {
            return None;
        }
        let room = peek(rt::room_of_overlays.value_in(self.assembly())?);
        self.overlays()
            .iter()
            .find(|it| it.addresses.contains(&address) && it.rooms.contains(&room))
    }

    /// Where the byte that is at an address just now is kept: in a bank if it is an overlay's, and
    /// otherwise right there. No two instructions are kept in the same place.
    pub fn stored(&self, address: u16, peek: impl Fn(u16) -> u8) -> Address {
        self.overlay_at(address, peek).map_or(address.into(), |it| it.stored(address))
    }
}
