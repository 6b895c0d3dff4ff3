//! Where the memory went.

use std::collections::BTreeMap;

use zxkit_formats::BANK_BYTES;
use zxkit_source::Diagnostic;

use super::fit::{Fit, Home, overlay_bytes};
use super::text::Listing;
use super::{Failure, Program};
use crate::generate::parts::{Group, ROUTINES};
use crate::{MemoryItem, MemoryUse};

/// `least` is the fit in which sprites have no more memory than they need.
pub fn memory_use(listing: &Listing, fit: &Fit, least: &Fit) -> MemoryUse {
    let unbanked = |fit: &Fit| (fit.free_high.max(0) + fit.free_low.max(0)).unsigned_abs();
    let free_in_banks = listing.game.settings.has_banks().then(|| fit.banks.free());
    let free = unbanked(least).max(unbanked(fit));
    MemoryUse {
        items: items([unbanked_items(listing, fit), banked_items(listing, fit)].concat()),
        free: free + free_in_banks.unwrap_or(0),
        free_for_code: least.free_high.max(0).unsigned_abs(),
        free_in_banks,
        lent_to_sprites: free - unbanked(fit),
    }
}

/// A group, a name and a size.
type Entry<'l> = (Group, &'l str, usize);

fn parts_at<'l>(listing: &'l Listing, fit: &Fit, is_meant: fn(Home) -> bool) -> Vec<Entry<'l>> {
    let parts = listing.parts().zip(&fit.sizes.parts).zip(&fit.homes).filter(|it| is_meant(*it.1));
    parts.map(|((part, &bytes), _)| (part.group, &*part.name, bytes)).collect()
}

fn unbanked_items<'l>(listing: &'l Listing, fit: &Fit) -> Vec<Entry<'l>> {
    let (variables, records) = (listing.layout.variable_bytes, listing.layout.record_bytes);
    let sizes = &fit.sizes;
    let is_with_code = listing.game.settings.has_banks() && sizes.runtime > 0;
    let low_stack = if is_with_code { listing.stack_bytes } else { 0 };
    let cache = listing.sprite_forms.cache_bytes;
    let lists = sizes.work_area.saturating_sub(variables + records + cache);
    let mut all = parts_at(listing, fit, |home| home != Home::Bank);
    all.extend([
        (Group::Runtime, ROUTINES, sizes.runtime - low_stack),
        (Group::Runtime, "tables", sizes.tables - sizes.changes),
        (Group::Runtime, "stack and lists", low_stack + lists),
        (Group::Scripts, "a copy of the present room's", overlay_bytes(&fit.overlays)),
        (Group::Sprites, "the present room's", cache),
        (Group::Variables, "the changes that it `remembers`", sizes.changes),
        (Group::Variables, "the game's", variables),
        (Group::Variables, "actors' and bullets' records", records),
    ]);
    all
}

fn banked_items<'l>(listing: &'l Listing, fit: &Fit) -> Vec<Entry<'l>> {
    let mut all = parts_at(listing, fit, |home| home == Home::Bank);
    let taken = fit.banks.all.len() * BANK_BYTES - fit.banks.free() + fit.banks.left_out;
    let padding = taken - all.iter().map(|it| it.2).sum::<usize>();
    all.push((Group::Runtime, "padding in banks", padding));
    all
}

fn items(entries: Vec<Entry>) -> Vec<MemoryItem> {
    let mut totals = BTreeMap::new();
    for (group, name, bytes) in entries.into_iter().filter(|it| it.2 > 0) {
        *totals.entry((group, name)).or_default() += bytes;
    }
    let item = |((group, name), bytes): ((Group, &str), usize)| MemoryItem {
        group: group.into(),
        name: name.to_owned(),
        bytes,
    };
    totals.into_iter().map(item).collect()
}

/// By how much a game is too large, and what is in the memory that it has overfilled.
pub struct Excess {
    /// Such as `120 bytes too large for a 48K`.
    amount: String,
    /// What that memory is, and then its contents.
    contents: String,
}

impl Excess {
    pub fn new(listing: &Listing, fit: &Fit) -> Self {
        let (bytes, place, entries) =
            match (listing.game.settings.has_banks(), fit.unbanked_excess()) {
                (false, bytes) => (bytes, "a 48K", unbanked_items(listing, fit)),
                (true, 0) => (fit.banks.left_out, "a 128K's banks", banked_items(listing, fit)),
                (true, bytes) => {
                    (bytes, "what a 128K has outside its banks", unbanked_items(listing, fit))
                }
            };
        let about = if fit.sizes.runtime == 0 { "at least " } else { "" };
        Self {
            amount: format!("{about}{bytes} bytes too large for {place}"),
            contents: largest(entries),
        }
    }

    /// `with_banks` is what came of trying a 48K game as `machine 128k`.
    pub fn error(&self, with_banks: Option<&Result<Program, Failure>>) -> Diagnostic {
        let advice = match with_banks {
            Some(Ok(program)) => format!(
                "`machine 128k` in its heading would hold it, with {} bytes free\n",
                program.memory.free
            ),
            Some(Err(Failure::TooLarge(excess))) => {
                format!("`machine 128k` would not hold it: it would be {}\n", excess.amount)
            }
            Some(Err(Failure::Errors(_))) | None => String::new(),
        };
        let hint = format!("{advice}the largest things in it, in bytes, are:{}", self.contents);
        Diagnostic::error(format!("this game is {}", self.amount)).hint(hint)
    }
}

/// A line for each group, from the largest, with its largest items.
fn largest(entries: Vec<Entry>) -> String {
    let items = items(entries);
    let mut groups: Vec<_> = items.chunk_by(|one, next| one.group == next.group).collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.iter().map(|it| it.bytes).sum::<usize>()));
    groups.into_iter().map(|group| format!("\n{}", crate::memory_use::line_of(group))).collect()
}
