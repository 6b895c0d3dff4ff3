//! Measures a listing, and chooses a place in memory for each part.

use std::cmp::Reverse;

use zxkit_asm::Assembly;
use zxkit_source::{Diagnostic, Files, Sources};

use super::banks::{Banks, Tenant};
use super::overlays::{self, Overlay};
use super::placing::{ENDS_OF_PARTS, ends_of_part};
use super::text::Listing;
use crate::generate::plain_addresses;
use crate::runtime::rt;
use crate::{MemoryMap, Section};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Home {
    Code,
    LowData,
    /// Alone, or in an overlay.
    Bank,
}

/// What goes in low memory, which is contended, as far as there is room. Each has all that the one
/// before has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Low {
    /// Nothing, if the movable parts all fit with the code. The tape is then shorter.
    Nothing,
    /// The tables that are seldom read.
    Movable,
    /// All else that is not code.
    Data,
    /// The variables and the records, which slows every script.
    State,
}

/// What a listing takes.
#[derive(Clone, Default)]
pub struct Sizes {
    /// For each part.
    pub parts: Vec<usize>,
    /// It is 0 if the game was too large to assemble, and the others are then too low.
    pub runtime: usize,
    /// The runtime, and the parts that must always be beside it.
    pub resident: usize,
    pub work_area: usize,
    /// Of the work area, the variables and the records.
    pub state: usize,
    pub tables: usize,
    /// Of the tables, the list of changed tiles.
    pub changes: usize,
}

impl Sizes {
    /// Assembles all but the movable parts, whose sizes are known.
    pub fn measure(
        listing: &mut Listing,
        map: &MemoryMap,
        sources: &mut Sources,
        files: &dyn Files,
    ) -> Result<Self, Vec<Diagnostic>> {
        let resident = listing.parts().filter(|part| part.is_resident_code());
        let mut sizes = Self {
            parts: listing.parts().map(|part| part.known_bytes).collect(),
            resident: resident.map(|part| part.known_bytes).sum(),
            work_area: listing.state_bytes(),
            state: listing.state_bytes(),
            ..Self::default()
        };
        // Past the end of memory nothing assembles, and what is known has to do.
        let overlaid = listing.parts().filter(|part| part.overlay.is_some());
        let largest = overlaid.map(|part| part.known_bytes).max().unwrap_or(0);
        let unbanked = map.fast_bytes() + map.room_for_low_data(0).unsigned_abs();
        if sizes.resident + sizes.work_area + largest > unbanked {
            return Ok(sizes);
        }
        let origin = map.start(Section::Code);
        let assembly = match listing.assemble(map, None, sources, files) {
            Err(refusal) if refusal.is_too_large => {
                return Ok(Self { resident: usize::from(u16::MAX) - origin, ..sizes });
            }
            assembly => assembly?,
        };
        let address = |label: &str| assembly.symbol(label).map_or(0, usize::from);
        for (index, _) in listing.parts().enumerate().filter(|(_, part)| !part.is_movable) {
            let [start, end] = ends_of_part(index).map(|label| address(&label));
            sizes.parts[index] = end - start;
        }
        [sizes.runtime, sizes.resident] = ENDS_OF_PARTS.map(|label| address(label) - origin);
        sizes.work_area = map.start(Section::Scenery) - address(rt::WORK_AREA.name());
        sizes.state = address(rt::GAME_STATE_BYTES.name());
        sizes.tables = address(rt::TABLES_END.name()) - map.start(Section::Tables);
        sizes.changes = 256 * address(rt::PAGES_OF_CHANGES.name());
        Ok(sizes)
    }
}

/// How a listing fills memory.
pub struct Fit {
    pub sizes: Sizes,
    pub low: Low,
    /// For each part.
    pub homes: Vec<Home>,
    pub overlays: Vec<Overlay>,
    pub banks: Banks,
    /// In the fast memory after the code.
    pub free_high: isize,
    /// Below the low data.
    pub free_low: isize,
}

impl Fit {
    pub fn new(listing: &Listing, sizes: Sizes, map: &MemoryMap, low: Low) -> Self {
        let overlays = overlays::arrange(&listing.overlays, listing.parts(), &sizes.parts);
        let (mut homes, mut tenants, mut candidates) = (Vec::new(), Vec::new(), Vec::new());
        let game = listing.game;
        let low = if plain_addresses::has_high_records(game) { low.min(Low::Data) } else { low };
        let mut high = sizes.resident + overlays::shared_bytes(&overlays) + sizes.work_area;
        for (index, (part, &bytes)) in listing.parts().zip(&sizes.parts).enumerate() {
            let is_banked = part.far_label.is_some() || part.overlay.is_some();
            homes.push(if is_banked { Home::Bank } else { Home::Code });
            if part.far_label.is_some() {
                tenants.push((Tenant::Part(index), bytes));
            } else if part.is_movable {
                candidates.push((Low::Movable, Reverse(bytes as isize), index));
                high += bytes;
            } else if part.is_data && !is_banked {
                candidates.push((Low::Data, Reverse(bytes as isize), index));
            }
        }
        if plain_addresses::may_be_mistaken(game) {
            let parts: Vec<_> = listing.parts().collect();
            candidates.retain(|&(.., index)| !parts[index].is_named_by_assembly(game));
        }
        let stored = overlays.iter().map(|it| overlays::HEADER_BYTES + it.bytes);
        tenants.extend((0..).map(Tenant::Overlay).zip(stored));

        let state = if low == Low::State { sizes.state as isize } else { 0 };
        let mut free_high = map.fast_bytes() as isize - high as isize + state;
        let mut free_low = map.room_for_low_data(sizes.tables) - state;
        let low = if free_high < 0 { low.max(Low::Movable) } else { low };
        candidates.sort_unstable();
        for (_, Reverse(bytes), index) in candidates.into_iter().filter(|it| it.0 <= low) {
            if (1..=free_low).contains(&bytes) {
                homes[index] = Home::LowData;
                (free_low, free_high) = (free_low - bytes, free_high + bytes);
            }
        }
        Self { sizes, low, homes, overlays, banks: Banks::fill(map, tenants), free_high, free_low }
    }

    /// The quickest fit that there is room for, and the one that leaves most room for code. Both
    /// are the latter if none has room.
    pub fn quickest_and_roomiest(listing: &Listing, sizes: &Sizes, map: &MemoryMap) -> [Self; 2] {
        let fit = |low| Self::new(listing, sizes.clone(), map, low);
        let all = [Low::Movable, Low::Data, Low::State].map(fit);
        let roomiest = all.iter().min_by_key(|it| (it.free_low.min(0).abs(), -it.free_high));
        let roomiest = roomiest.expect("there are three").low;
        let quickest = all.iter().find(|it| it.spare().is_ok()).map_or(roomiest, |it| it.low);
        [quickest, roomiest].map(fit)
    }

    /// The bytes that are free for code, or else how many too many there are.
    pub fn spare(&self) -> Result<usize, usize> {
        match self.unbanked_excess() + self.banks.left_out {
            0 => Ok(self.free_high.unsigned_abs()),
            excess => Err(excess),
        }
    }

    pub fn free_unbanked(&self) -> usize {
        (self.free_high.max(0) + self.free_low.max(0)).unsigned_abs()
    }

    pub fn unbanked_excess(&self) -> usize {
        let is_unmeasured = self.sizes.runtime == 0;
        (self.free_high.min(0) + self.free_low.min(0)).unsigned_abs().max(is_unmeasured.into())
    }

    /// The bytes of variables and records that are in low memory.
    pub fn low_state(&self) -> usize {
        if self.low == Low::State { self.sizes.state } else { 0 }
    }

    /// Grows the sections of `map` to what was measured. There must be bytes to
    /// [spare](Self::spare).
    pub fn fill(&self, map: &mut MemoryMap) {
        let bytes_in = |home| {
            let parts = self.homes.iter().zip(&self.sizes.parts).filter(|it| *it.0 == home);
            parts.map(|it| it.1).sum::<usize>()
        };
        map.resize(Section::Tables, self.sizes.tables);
        map.resize(Section::LowData, bytes_in(Home::LowData) + self.low_state());
        map.resize(Section::Code, self.sizes.runtime + bytes_in(Home::Code));
        map.resize(Section::WorkArea, self.sizes.work_area - self.low_state());
        map.resize(Section::Overlays, overlays::shared_bytes(&self.overlays));
        self.banks.all.iter().for_each(|bank| map.resize_bank(bank.number, bank.bytes));
    }

    /// With the movable parts in place, an author's `align` may skip more or less than was
    /// measured.
    pub fn correct(&mut self, assembly: &Assembly, map: &mut MemoryMap) {
        let end = usize::from(assembly.origin()) + assembly.bytes().len();
        map.resize(Section::Code, end - map.start(Section::Code));
        self.free_high = map.start(Section::Overlays) as isize - end as isize;
    }
}
