//! Measures a listing, and chooses a section of memory for each part.

use zxkit_asm::Assembly;
use zxkit_source::{Diagnostic, Files, Sources};

use super::text::{self, Listing};
use crate::runtime::rt;
use crate::{MemoryMap, Section};

/// How a listing fills the two stretches of memory.
pub struct Fit {
    /// For each part.
    pub homes: Vec<Section>,
    pub sizes: Vec<usize>,
    pub runtime_bytes: usize,
    pub work_bytes: usize,
    pub table_bytes: usize,
    /// Of the tables, the list of changed tiles.
    pub change_bytes: usize,
    /// Between the code and the work area.
    pub free_high: isize,
    /// Below the low data.
    pub free_low: isize,
}

impl Fit {
    /// The bytes that are free for code, or else how many too many there are.
    pub fn spare(&self) -> Result<usize, usize> {
        match self.free_high.min(0) + self.free_low.min(0) {
            0 => Ok(self.free_high.unsigned_abs()),
            short => Err(short.unsigned_abs()),
        }
    }

    /// Grows the sections of `map` to what was measured. There must be bytes to
    /// [spare](Self::spare).
    pub fn fill(&self, map: &mut MemoryMap) {
        let bytes_in = |section| {
            let parts = self.homes.iter().zip(&self.sizes).filter(|it| *it.0 == section);
            parts.map(|it| it.1).sum::<usize>()
        };
        map.resize(Section::Tables, self.table_bytes);
        map.resize(Section::LowData, bytes_in(Section::LowData));
        map.resize(Section::Code, self.runtime_bytes + bytes_in(Section::Code));
        map.resize(Section::WorkArea, self.work_bytes);
    }

    /// With the movable parts in place, an author's `align` may skip more or less than was
    /// measured.
    pub fn correct(&mut self, assembly: &Assembly, map: &mut MemoryMap) {
        let end = usize::from(assembly.origin()) + assembly.bytes().len();
        map.resize(Section::Code, end - map.start(Section::Code));
        self.free_high = map.start(Section::WorkArea) as isize - end as isize;
    }
}

/// Assembles all but the movable parts, whose sizes are known, and then finds homes for those.
/// With `needs_high_memory`, they go low even if they seem to fit with the code.
pub fn measure(
    listing: &mut Listing,
    map: &MemoryMap,
    needs_high_memory: bool,
    sources: &mut Sources,
    files: &dyn Files,
) -> Result<Fit, Vec<Diagnostic>> {
    let mut sizes: Vec<_> = listing.parts().map(|part| part.known_bytes).collect();
    let fixed = listing.parts().filter(|part| !part.is_movable).map(|part| part.known_bytes);
    let (origin, mut code_bytes) = (map.start(Section::Code), fixed.sum::<usize>());
    let (mut runtime_bytes, mut work_bytes, mut table_bytes) = (0, listing.state_bytes(), 0);
    let mut change_bytes = 0;
    // Past the end of memory nothing assembles, and what is known has to do.
    let may_fit = work_bytes as isize <= map.room_for(Section::WorkArea, code_bytes);
    match may_fit.then(|| listing.assemble(map, None, sources, files)) {
        None => {}
        Some(Err(refusal)) if refusal.is_too_large => code_bytes = usize::from(u16::MAX) - origin,
        Some(assembly) => {
            let assembly = assembly?;
            let address = |label: &str| assembly.symbol(label).map_or(0, usize::from);
            let start = |index| address(&text::start_of_part(index));
            for (index, _) in listing.parts().enumerate().filter(|(_, part)| !part.is_movable) {
                sizes[index] = start(index + 1) - start(index);
            }
            (runtime_bytes, code_bytes) = (start(0) - origin, start(sizes.len()) - origin);
            work_bytes = map.region(Section::WorkArea).range().end - address(rt::WORK_AREA.name());
            table_bytes = address(rt::TABLES_END.name()) - map.start(Section::Tables);
            change_bytes = 256 * address(rt::PAGES_OF_CHANGES.name());
        }
    }
    let mut free_low = map.room_for(Section::LowData, table_bytes);
    let mut free_high = map.room_for(Section::WorkArea, code_bytes) - work_bytes as isize;

    // The tape is shorter if nothing is low, but memory is worth more as fast sprites.
    let mut movable: Vec<_> = listing.parts().enumerate().filter(|(_, it)| it.is_movable).collect();
    movable.sort_by_key(|(_, part)| std::cmp::Reverse(part.known_bytes));
    let all_fit_high =
        movable.iter().map(|it| it.1.known_bytes as isize).sum::<isize>() <= free_high;
    let all_stay_high = all_fit_high && listing.is_fastest() && !needs_high_memory;
    let mut homes = vec![Section::Code; sizes.len()];
    for (index, part) in movable {
        let bytes = part.known_bytes as isize;
        if bytes <= free_low && !all_stay_high {
            (homes[index], free_low) = (Section::LowData, free_low - bytes);
        } else {
            free_high -= bytes;
        }
    }
    Ok(Fit {
        homes,
        sizes,
        runtime_bytes,
        work_bytes,
        table_bytes,
        change_bytes,
        free_high,
        free_low,
    })
}
