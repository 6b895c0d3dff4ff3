//! Measures a listing, and finds each part a home.

use zxkit_source::{Diagnostic, Files, Sources};

use super::text::{self, Home, Listing};
use crate::generate::memory::{LOW_MEMORY, LOWEST_LOADED, PROGRAM, SCENERY, VECTOR_TABLE};
use crate::runtime::rt;

/// How a listing fills the two stretches of memory.
pub struct Fit {
    /// For each part.
    pub homes: Vec<Home>,
    pub sizes: Vec<usize>,
    pub runtime_bytes: usize,
    pub work_bytes: usize,
    pub table_bytes: usize,
    /// Of the tables, the list of changed tiles.
    pub change_bytes: usize,
    pub free_high: isize,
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
}

/// Assembles all but the movable parts, whose sizes are known, and then finds homes for those.
pub fn measure(
    listing: &mut Listing,
    sources: &mut Sources,
    files: &dyn Files,
) -> Result<Fit, Vec<Diagnostic>> {
    let mut sizes: Vec<_> = listing.parts().map(|part| part.known_bytes).collect();
    let fixed = listing.parts().filter(|part| !part.is_movable).map(|part| part.known_bytes);
    let mut end = PROGRAM + fixed.sum::<usize>();
    let (mut runtime_bytes, mut work_bytes, mut table_bytes) = (0, listing.state_bytes(), 0);
    let mut change_bytes = 0;
    // Past the end of memory nothing assembles, and what is known has to do.
    let assembled = (end + work_bytes <= SCENERY).then(|| listing.assemble(None, sources, files));
    match assembled {
        None => {}
        Some(Err(errors)) if errors.iter().any(|it| it.message().contains("end of memory")) => {
            end = usize::from(u16::MAX);
        }
        Some(assembly) => {
            let assembly = assembly?;
            let address = |label: &str| assembly.symbol(label).map_or(0, usize::from);
            let start = |index| address(&text::start_of_part(index));
            for (index, _) in listing.parts().enumerate().filter(|(_, part)| !part.is_movable) {
                sizes[index] = start(index + 1) - start(index);
            }
            (runtime_bytes, end) = (start(0) - PROGRAM, start(sizes.len()));
            work_bytes = SCENERY - address(rt::WORK_AREA.name());
            table_bytes = address(rt::TABLES_END.name()) - address(rt::LOW_MEMORY.name());
            change_bytes = 256 * address(rt::PAGES_OF_CHANGES.name());
        }
    }
    let lowest = LOWEST_LOADED.max(LOW_MEMORY + table_bytes);
    let mut free_low = VECTOR_TABLE as isize - lowest as isize;
    let mut free_high = (SCENERY as isize) - (work_bytes + end) as isize;

    // The tape is shorter if nothing is low, but memory is worth more as fast sprites.
    let mut movable: Vec<_> = listing.parts().enumerate().filter(|(_, it)| it.is_movable).collect();
    movable.sort_by_key(|(_, part)| std::cmp::Reverse(part.known_bytes));
    let all_fit_high =
        movable.iter().map(|it| it.1.known_bytes as isize).sum::<isize>() <= free_high;
    let mut homes = vec![Home::High; sizes.len()];
    for (index, part) in movable {
        let bytes = part.known_bytes as isize;
        if bytes <= free_low && !(all_fit_high && listing.is_fastest()) {
            (homes[index], free_low) = (Home::Low, free_low - bytes);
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
