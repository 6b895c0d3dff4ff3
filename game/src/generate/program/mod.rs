//! Puts a game's parts and the runtime together, and fits them into memory.

mod banks;
mod fit;
mod foreign;
mod overlays;
mod part_text;
mod placing;
mod report;
mod runtime_uses;
mod text;

use std::collections::{BTreeSet, HashSet};

use zxkit_asm::{Assembly, Refusal};
use zxkit_formats::Address;
use zxkit_source::{Diagnostic, Files, Sources, Span};

use super::sprites::{Budget, SpriteFrames};
use super::{Generator, Label, Owner, PackedScenery, test_routines};
use crate::model::Game;
use crate::runtime::{Linked, rt};
use crate::{MemoryMap, MemoryUse, ScriptOverlay, ScriptOverlays, Section};
use banks::Tenant;
use fit::{Fit, Low, Sizes};
pub use foreign::label as assembly_label;
use report::{Excess, Headroom};
use text::Listing;

/// A budget that is overrun is cut by at least so many bytes, as each try assembles the whole game.
const LEAST_CUT: usize = 64;

pub struct Program {
    pub assembly: Assembly,
    pub map: MemoryMap,
    pub memory: MemoryUse,
    pub overlays: ScriptOverlays,
    overlaid_labels: HashSet<Label>,
    /// By where they are stored.
    pub statements: Vec<(Address, Span)>,
    /// By where they are stored.
    pub owners: Vec<(Address, Owner)>,
    pub is_optimised: bool,
    pub linked: Linked<'static>,
    pub warnings: Vec<Diagnostic>,
}

impl Program {
    /// Does it have this label, whichever room it is in?
    pub fn always_has(&self, label: &Label) -> bool {
        label.value_in(&self.assembly).is_some() && !self.overlaid_labels.contains(label)
    }
}

pub enum Failure {
    TooLarge(Excess),
    Errors(Vec<Diagnostic>),
}

impl From<Vec<Diagnostic>> for Failure {
    fn from(errors: Vec<Diagnostic>) -> Self {
        Self::Errors(errors)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Errors(refusal.into())
    }
}

/// The game is first measured with its sprites in their smallest form. What is then free is spent
/// on faster forms, less whatever the routines that those need turn out to take.
pub fn program(
    game: &Game,
    scenery: &PackedScenery,
    optimises: bool,
    sources: &mut Sources,
    files: &dyn Files,
) -> Result<Program, Failure> {
    let (frames, mut map) =
        (SpriteFrames::new(game, scenery), MemoryMap::new(game.settings.has_banks()));
    let mut generator = Generator::new(game, sources, optimises);
    generator.whole_game(scenery);
    let mut listing =
        Listing::new(game, generator, test_routines::of_all(game, sources, optimises));
    let too_large = |listing: &Listing, fit: &Fit| Failure::TooLarge(Excess::new(listing, fit));
    listing.choose_sprite_forms(&frames, Budget::default(), sources);
    let sizes = Sizes::measure(&mut listing, &map, sources, files)?;
    let [least, roomiest] = Fit::quickest_and_roomiest(&listing, &sizes, &map);
    let mut budget = Budget {
        bytes: least.spare().map_err(|_| too_large(&listing, &least))?,
        low_bytes: map.room_for_low_data(least.sizes.tables).unsigned_abs() - least.low_state(),
        idle_low_bytes: least.free_low.unsigned_abs(),
    };
    let headroom = Headroom::of(&listing, &roomiest);
    // An author's `align` can take more in the real layout than in the one that is measured.
    let mut has_overrun = false;
    let (fit, assembly) = loop {
        listing.choose_sprite_forms(&frames, budget, sources);
        let sizes = Sizes::measure(&mut listing, &map, sources, files)?;
        let has_memory_to_spare =
            listing.sprite_forms.is_fastest && least.low == Low::Movable && !has_overrun;
        let low = if has_memory_to_spare { Low::Nothing } else { least.low };
        let mut fit = Fit::new(&listing, sizes, &map, low);
        if fit.spare().is_ok() {
            fit.fill(&mut map);
            let assembly = listing.assemble(&map, Some(&fit), sources, files)?;
            fit.correct(&assembly, &mut map);
            if fit.spare().is_ok() {
                break (fit, assembly);
            } else if !std::mem::replace(&mut has_overrun, true) {
                continue;
            }
        }
        match fit.spare() {
            Err(excess) if budget.bytes > 0 => {
                budget.bytes = listing.sprite_forms.spent.saturating_sub(excess.max(LEAST_CUT))
            }
            Err(_) if budget.low_bytes > 0 => budget = Budget::default(),
            _ => return Err(too_large(&listing, &fit)),
        }
    };

    let mut warnings = frames.crowded_rooms(budget);
    warnings.extend(listing.warnings(&assembly, sources));
    let overlaid = listing.parts().filter(|part| part.overlay.is_some());
    Ok(Program {
        statements: listing.statements(&assembly),
        owners: listing.owners(&assembly, sources),
        overlays: script_overlays(&listing, &fit, &map, &assembly),
        overlaid_labels: overlaid.flat_map(|part| &part.labels).cloned().collect(),
        assembly,
        map,
        memory: headroom.memory_use(&listing, &fit),
        is_optimised: optimises,
        warnings,
        linked: listing.linked,
    })
}

fn script_overlays(
    listing: &Listing,
    fit: &Fit,
    map: &MemoryMap,
    assembly: &Assembly,
) -> ScriptOverlays {
    let parts: Vec<_> = listing.parts().collect();
    let describe = |(tenant, address, _): (Tenant, Address, usize)| {
        let Tenant::Overlay(index) = tenant else { return None };
        let overlay = &fit.overlays[index];
        let own = || overlay.parts.iter().map(|&it| parts[it]);
        let start = map.start(Section::Overlays) + overlay.offset;
        let labels = own().flat_map(|part| part.places());
        Some(ScriptOverlay {
            name: Vec::from_iter(own().map(|it| &*it.name).collect::<BTreeSet<_>>()).join(", "),
            addresses: start as u16..(start + overlay.bytes) as u16,
            stored_at: address.plus(overlays::HEADER_BYTES as u16),
            rooms: overlay.rooms.iter().map(|&room| room as u8 + 1).collect(),
            labels: labels.filter_map(|name| assembly.symbol(&name).map(|at| (name, at))).collect(),
        })
    };
    let all = fit.banks.all.iter().flat_map(|bank| bank.tenants()).filter_map(describe);
    ScriptOverlays::new(all.collect(), rt::room_of_overlays.value_in(assembly))
}
