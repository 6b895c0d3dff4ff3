//! Scripts that are in memory only while one of their rooms is.

use std::collections::HashMap;
use std::ops::Range;

use zxkit_formats::{Address, Model};

use crate::{Build, MemoryMap};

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

    /// Where the byte that is kept at `stored` runs, if it is one of this overlay's.
    pub fn running(&self, stored: Address) -> Option<u16> {
        let offset = stored.value.checked_sub(self.stored_at.value)?;
        let is_inside =
            stored.bank() == self.stored_at.bank() && usize::from(offset) < self.addresses.len();
        is_inside.then(|| self.addresses.start + offset)
    }
}

/// All of a game's overlays. The default, as for a 48K game, has none.
///
/// No two instructions are stored in the same place, so tools know each by its *stored* address.
#[derive(Clone, Debug, Default)]
pub struct ScriptOverlays {
    all: Vec<ScriptOverlay>,
    /// Where they run.
    area: Range<u16>,
    /// The address of the number of the room whose overlays are there.
    room: u16,
}

impl ScriptOverlays {
    pub(crate) fn new(all: Vec<ScriptOverlay>, room: Option<u16>) -> Self {
        let span = |all: Range<u16>, it: Range<u16>| all.start.min(it.start)..all.end.max(it.end);
        let area = all.iter().map(|it| it.addresses.clone()).reduce(span).unwrap_or_default();
        Self { all, area, room: room.unwrap_or_default() }
    }

    /// Each of them.
    pub fn all(&self) -> &[ScriptOverlay] {
        &self.all
    }

    /// Those that are in fast memory just now, given a way to read the running game's bank 0.
    pub fn present(&self, peek: impl Fn(Address) -> u8) -> impl Iterator<Item = &ScriptOverlay> {
        let room = peek(in_bank_0(self.room.into()));
        self.all.iter().filter(move |it| it.rooms.contains(&room))
    }

    /// Where the byte that is at an address just now is stored: in a bank if it is an overlay's,
    /// and otherwise right there.
    #[inline]
    pub fn stored(&self, address: Address, peek: impl Fn(Address) -> u8) -> Address {
        if !self.area.contains(&address.value) || address.other_bank().is_some() {
            return address;
        }
        let overlay = self.present(peek).find(|it| it.addresses.contains(&address.value));
        overlay.map_or(address, |it| it.stored(address.value))
    }

    /// The one that has the byte that is stored there.
    pub fn holding(&self, stored: Address) -> Option<&ScriptOverlay> {
        self.all.iter().find(|it| it.running(stored).is_some())
    }

    /// Where the byte that is stored there runs.
    pub fn running(&self, stored: Address) -> Address {
        let running = self.all.iter().find_map(|it| it.running(stored));
        running.map_or(stored, |it| in_bank_0(it.into()))
    }
}

impl Build {
    /// A 48K game has none.
    pub fn overlays(&self) -> &ScriptOverlays {
        &self.program.overlays
    }

    /// An address of the game's, with the bank that is meant if it has none and the game pages.
    pub fn with_bank(&self, address: Address) -> Address {
        if self.machine() == Model::Spectrum48 { address } else { in_bank_0(address) }
    }

    /// Every label and constant [with its bank](Self::with_bank), in the order of their names. One
    /// in an overlay has its stored address.
    pub fn labels(&self) -> impl Iterator<Item = (&str, Address)> {
        let overlays = self.overlays().all().iter();
        let stored: HashMap<_, _> = overlays
            .flat_map(|it| it.labels.iter().map(|(name, at)| (name.as_str(), it.stored(*at))))
            .collect();
        let place = move |(name, address)| {
            (name, stored.get(name).copied().unwrap_or_else(|| self.with_bank(address)))
        };
        self.assembly().addresses().map(place)
    }
}

fn in_bank_0(address: Address) -> Address {
    let is_paged = address.value >= MemoryMap::BANK_START;
    Address::new(address.value, address.bank().or(is_paged.then_some(0)))
}
