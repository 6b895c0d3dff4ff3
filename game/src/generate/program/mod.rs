//! Puts a game's parts and the runtime together, and fits them into memory.

mod fit;
mod foreign;
mod report;
mod runtime_uses;
mod text;

use zxkit_asm::Assembly;
use zxkit_source::{Diagnostic, Files, Sources, Span};

use super::sprites::SpriteFrames;
use super::{Generator, Owner, PackedScenery, test_routines};
use crate::model::Game;
use crate::runtime::Linked;
use crate::{MemoryMap, MemoryUse};
use fit::measure;
pub use foreign::label as assembly_label;
use text::Listing;

pub struct Program {
    pub assembly: Assembly,
    pub map: MemoryMap,
    pub memory: MemoryUse,
    pub statements: Vec<(u16, Span)>,
    /// In the order of their addresses.
    pub owners: Vec<(u16, Owner)>,
    pub is_optimised: bool,
    pub linked: Linked<'static>,
    pub warnings: Vec<Diagnostic>,
}

/// The game is first measured with its sprites in their smallest form. What is then free is spent
/// on faster forms, less whatever the routines that those need turn out to take.
pub fn program(
    game: &Game,
    scenery: &PackedScenery,
    optimises: bool,
    sources: &mut Sources,
    files: &dyn Files,
) -> Result<Program, Vec<Diagnostic>> {
    let (frames, mut map) = (SpriteFrames::new(game), MemoryMap::for_48k());
    let mut generator = Generator::new(game, sources, optimises);
    generator.whole_game(scenery);
    let mut listing =
        Listing::new(game, generator, test_routines::of_all(game, sources, optimises));
    listing.choose_sprite_forms(&frames, 0, sources);
    let least = measure(&mut listing, &map, false, sources, files)?;
    let mut budget = least.spare().map_err(|_| report::too_large(&listing, &least))?;
    let mut has_overrun = false;
    loop {
        listing.choose_sprite_forms(&frames, budget, sources);
        let mut fit = measure(&mut listing, &map, has_overrun, sources, files)?;
        if fit.spare().is_ok() {
            fit.fill(&mut map);
            let assembly = listing.assemble(&map, Some(&fit.homes), sources, files)?;
            fit.correct(&assembly, &mut map);
            if fit.spare().is_ok() {
                let mut warnings = frames.crowded_rooms(game, budget);
                warnings.extend(listing.warnings(&assembly, sources));
                return Ok(Program {
                    statements: listing.statements(&assembly),
                    owners: listing.owners(&assembly, sources),
                    assembly,
                    map,
                    memory: report::memory_use(&listing, &fit),
                    is_optimised: optimises,
                    warnings,
                    linked: listing.linked,
                });
            } else if !std::mem::replace(&mut has_overrun, true) {
                continue;
            }
        }
        match fit.spare() {
            Err(excess) if budget > 0 => budget = budget.saturating_sub(excess.max(64)),
            _ => return Err(report::too_large(&listing, &fit)),
        }
    }
}
