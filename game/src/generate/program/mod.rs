//! Puts a game's parts and the runtime together, and fits them into memory.

mod foreign;
mod report;
mod text;

use zxkit_asm::Assembly;
use zxkit_source::{Diagnostic, Files, Sources, Span};

use super::memory::{LOWEST_LOADED, PROGRAM, SCENERY, VECTOR_TABLE};
use super::sprites::Wardrobe;
use super::{Generator, Options, Owner, tests};
use crate::MemoryUse;
use crate::model::Game;
pub use foreign::label as assembly_label;
use text::{Draft, Home};

pub struct Program {
    pub assembly: Assembly,
    pub memory: MemoryUse,
    pub statements: Vec<(u16, Span)>,
    /// In the order of their addresses.
    pub owners: Vec<(u16, Owner)>,
    pub is_optimised: bool,
    pub warnings: Vec<Diagnostic>,
}

/// The game is first measured with its sprites in their smallest form. What is then free is spent
/// on faster forms, less whatever the routines that those need turn out to take.
pub fn program(
    game: &Game,
    Options { optimises, packs_in_haste }: Options,
    sources: &mut Sources,
    files: &dyn Files,
) -> Result<Program, Vec<Diagnostic>> {
    let wardrobe = Wardrobe::new(game);
    let mut generator = Generator::new(game, sources, optimises);
    generator.whole_game(packs_in_haste);
    let mut draft = Draft::new(game, generator, tests::of_all(game, sources, optimises));
    draft.dress(&wardrobe, 0, sources);
    let least = measure(&mut draft, sources, files)?;
    let mut budget = least.spare().map_err(|_| report::too_large(&draft, &least))?;
    loop {
        draft.dress(&wardrobe, budget, sources);
        let room = measure(&mut draft, sources, files)?;
        match room.spare() {
            Ok(_) => {
                let assembly = draft.assemble(Some(&room.homes), sources, files)?;
                return Ok(Program {
                    statements: draft.statements(&assembly),
                    owners: draft.owners(&assembly, sources),
                    assembly,
                    memory: report::memory_use(&draft, &room),
                    is_optimised: optimises,
                    warnings: wardrobe.crowded_rooms(game, budget),
                });
            }
            Err(excess) if budget > 0 => budget = budget.saturating_sub(excess.max(64)),
            Err(_) => return Err(report::too_large(&draft, &room)),
        }
    }
}

/// How a draft fills the two stretches of memory.
struct Fit {
    /// For each part.
    homes: Vec<Home>,
    sizes: Vec<usize>,
    runtime_bytes: usize,
    work_bytes: usize,
    table_bytes: usize,
    /// Of the tables, the list of changed tiles.
    change_bytes: usize,
    free_high: isize,
    free_low: isize,
}

impl Fit {
    /// The bytes that are free for code, or else how many too many there are.
    fn spare(&self) -> Result<usize, usize> {
        match self.free_high.min(0) + self.free_low.min(0) {
            0 => Ok(self.free_high.unsigned_abs()),
            short => Err(short.unsigned_abs()),
        }
    }
}

/// Assembles all but the movable parts, whose sizes are known, and then finds homes for those.
fn measure(
    draft: &mut Draft,
    sources: &mut Sources,
    files: &dyn Files,
) -> Result<Fit, Vec<Diagnostic>> {
    let mut sizes: Vec<_> = draft.parts().map(|part| part.known_bytes).collect();
    let fixed = draft.parts().filter(|part| !part.is_movable).map(|part| part.known_bytes);
    let mut end = PROGRAM + fixed.sum::<usize>();
    let (mut runtime_bytes, mut work_bytes, mut table_bytes) = (0, draft.state_bytes(), 0);
    let mut change_bytes = 0;
    // Past the end of memory nothing assembles, and what is known has to do.
    let assembled = (end + work_bytes <= SCENERY).then(|| draft.assemble(None, sources, files));
    match assembled {
        None => {}
        Some(Err(errors)) if errors.iter().any(|it| it.message().contains("end of memory")) => {
            end = usize::from(u16::MAX);
        }
        Some(assembly) => {
            let assembly = assembly?;
            let address = |label: &str| assembly.symbol(label).map_or(0, usize::from);
            let start = |index| address(&text::start_of_part(index));
            for (index, _) in draft.parts().enumerate().filter(|(_, part)| !part.is_movable) {
                sizes[index] = start(index + 1) - start(index);
            }
            (runtime_bytes, end) = (start(0) - PROGRAM, start(sizes.len()));
            work_bytes = SCENERY - address("WORK_AREA");
            table_bytes = address("TABLES_END") - address("LOW_MEMORY");
            change_bytes = 256 * address("PAGES_OF_CHANGES");
        }
    }
    let lowest = LOWEST_LOADED.max(super::memory::LOW_MEMORY + table_bytes);
    let mut free_low = VECTOR_TABLE as isize - lowest as isize;
    let mut free_high = (SCENERY as isize) - (work_bytes + end) as isize;

    // The tape is shorter if nothing is low, but memory is worth more as fast sprites.
    let mut movable: Vec<_> = draft.parts().enumerate().filter(|(_, it)| it.is_movable).collect();
    movable.sort_by_key(|(_, part)| std::cmp::Reverse(part.known_bytes));
    let all_fit_high =
        movable.iter().map(|it| it.1.known_bytes as isize).sum::<isize>() <= free_high;
    let mut homes = vec![Home::High; sizes.len()];
    for (index, part) in movable {
        let bytes = part.known_bytes as isize;
        if bytes <= free_low && !(all_fit_high && draft.is_fastest()) {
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
