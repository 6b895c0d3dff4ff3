//! Where the memory went.

use std::collections::BTreeMap;

use zxkit_formats::BANK_BYTES;
use zxkit_source::Diagnostic;

use super::fit::{Fit, Home, Low};
use super::overlays;
use super::text::Listing;
use super::{Failure, Program};
use crate::generate::parts::{Group, ROUTINES};
use crate::{FullestRoom, MemoryItem, MemoryUse, SlowestRoom};

/// What is free when sprites have no more memory than they need.
pub struct Headroom {
    unbanked: usize,
    for_code: usize,
    in_banks: Option<usize>,
    fullest_room: Option<FullestRoom>,
}

impl Headroom {
    pub fn of(listing: &Listing, roomiest: &Fit) -> Self {
        Self {
            unbanked: roomiest.free_unbanked(),
            for_code: roomiest.free_high.max(0).unsigned_abs(),
            in_banks: listing.game.settings.has_banks().then(|| roomiest.banks.free()),
            fullest_room: fullest_room(listing, roomiest),
        }
    }

    /// `fit` is that of the game as it was built.
    pub fn memory_use(self, listing: &Listing, fit: &Fit) -> MemoryUse {
        let free = self.unbanked + self.in_banks.unwrap_or(0);
        let unused = fit.free_unbanked() + fit.banks.free();
        let mut entries = [unbanked_items(listing, fit), banked_items(listing, fit)].concat();
        // The fastest forms can be the smallest, as they need no tables of shifts.
        entries.push((Group::Sprites, "kept for smaller forms", unused.saturating_sub(free)));
        MemoryUse {
            items: items(entries),
            free,
            free_for_code: self.for_code,
            free_in_banks: self.in_banks,
            lent_to_sprites: free.saturating_sub(unused),
            fullest_room: self.fullest_room,
            slowest_room: slowest_room(listing),
            has_slow_variables: fit.low == Low::State,
            may_flicker_when_late: listing.sprite_forms.is_unguarded,
        }
    }
}

/// Of two that need as much, the earlier.
fn fullest_room(listing: &Listing, fit: &Fit) -> Option<FullestRoom> {
    let needs = listing.game.rooms.iter().enumerate().map(|(id, room)| {
        let overlays = fit.overlays.iter().filter(|it| it.rooms.contains(&id));
        FullestRoom {
            name: room.name.clone(),
            records: listing.layout.room_bytes(listing.game, id),
            sprites: listing.sprite_forms.rooms[id].least_bytes,
            scripts: overlays.map(|it| it.bytes).sum(),
        }
    });
    needs.rev().max_by_key(FullestRoom::bytes).filter(|it| it.bytes() > 0)
}

fn slowest_room(listing: &Listing) -> Option<SlowestRoom> {
    let (game, settings) = (listing.game, &listing.game.settings);
    let rooms = game.rooms.iter().zip(&listing.sprite_forms.rooms);
    let (room, sprites) = rooms.rev().max_by_key(|it| it.1.t_states)?;
    let tick = settings.machine.frame_t_states() as usize * usize::from(settings.frames_a_tick);
    (sprites.t_states > 0).then(|| SlowestRoom {
        name: room.name.clone(),
        sprites: sprites.sprites,
        t_states: sprites.t_states,
        t_states_a_tick: tick,
    })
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
        (Group::Scripts, "a copy of the present room's", overlays::shared_bytes(&fit.overlays)),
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
        let unit = if bytes == 1 { "byte" } else { "bytes" };
        let about = if fit.sizes.runtime == 0 { "at least " } else { "" };
        Self {
            amount: format!("{about}{bytes} {unit} too large for {place}"),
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
