//! Puts a game's parts and the runtime together, and fits them into memory.

mod fit;
mod foreign;
mod report;
mod text;

use zxkit_asm::Assembly;
use zxkit_source::{Diagnostic, Files, Sources, Span};

use super::sprites::Wardrobe;
use super::{Generator, Options, Owner, tests};
use crate::MemoryUse;
use crate::model::Game;
use fit::measure;
pub use foreign::label as assembly_label;
use text::Draft;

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
        let fit = measure(&mut draft, sources, files)?;
        match fit.spare() {
            Ok(_) => {
                let assembly = draft.assemble(Some(&fit.homes), sources, files)?;
                let mut warnings = wardrobe.crowded_rooms(game, budget);
                warnings.extend(draft.warnings(&assembly, sources));
                return Ok(Program {
                    statements: draft.statements(&assembly),
                    owners: draft.owners(&assembly, sources),
                    assembly,
                    memory: report::memory_use(&draft, &fit),
                    is_optimised: optimises,
                    warnings,
                });
            }
            Err(excess) if budget > 0 => budget = budget.saturating_sub(excess.max(64)),
            Err(_) => return Err(report::too_large(&draft, &fit)),
        }
    }
}
