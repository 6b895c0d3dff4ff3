//! Where the memory went.

use std::collections::BTreeMap;

use zxkit_source::Diagnostic;

use super::fit::Fit;
use super::text::Listing;
use crate::generate::parts::{Group, ROUTINES};
use crate::{MemoryItem, MemoryUse};

pub fn memory_use(listing: &Listing, fit: &Fit) -> MemoryUse {
    let (variables, records) = (listing.layout.variable_bytes, listing.layout.record_bytes);
    let others = [
        (Group::Runtime, ROUTINES, fit.runtime_bytes),
        (Group::Runtime, "tables", fit.table_bytes - fit.change_bytes),
        (Group::Variables, "the changes that it `remembers`", fit.change_bytes),
        (Group::Runtime, "stack and lists", fit.work_bytes.saturating_sub(variables + records)),
        (Group::Variables, "the game's", variables),
        (Group::Variables, "actors' and bullets' records", records),
    ];
    let parts =
        listing.parts().zip(&fit.sizes).map(|(part, &bytes)| (part.group, &*part.name, bytes));
    let mut totals = BTreeMap::new();
    for (group, name, bytes) in parts.chain(others).filter(|&(_, _, bytes)| bytes > 0) {
        *totals.entry((group, name)).or_default() += bytes;
    }
    let item = |((group, name), bytes): ((Group, &str), usize)| MemoryItem {
        group: group.into(),
        name: name.to_owned(),
        bytes,
    };
    let free = fit.free_high.max(0) + fit.free_low.max(0);
    MemoryUse { items: totals.into_iter().map(item).collect(), free: free.unsigned_abs() }
}

pub fn too_large(listing: &Listing, fit: &Fit) -> Vec<Diagnostic> {
    const NAMED: usize = 5;
    let mut items = memory_use(listing, fit).items;
    items.sort_by_key(|item| std::cmp::Reverse(item.bytes));
    let describe = |item: &MemoryItem| format!("\n{:6}  {}: {}", item.bytes, item.group, item.name);
    let largest: String = items.iter().take(NAMED).map(describe).collect();
    let excess = fit.spare().err().unwrap_or(0);
    let about = if fit.runtime_bytes == 0 { "at least " } else { "" };
    let error =
        Diagnostic::error(format!("this game is {about}{excess} bytes too large for a 48K"));
    vec![error.hint(format!("the largest things in it, in bytes, are:{largest}"))]
}
