//! Chooses which sheets are packed, and the form of each shift of each sheet in each room.

use std::collections::BTreeMap;

use super::costs::{Costs, Source};
use super::demand::Demand;
use super::forms::{Form, Forms, SHIFTS, UNSHIFTED};
use super::sheets::SheetId;
use super::{FRAME_T_STATES, SpriteFrames};
use crate::model::RoomId;

/// The T-states for making a room's sprites. With the rest of entering it, that is about a quarter of
/// a second, or under half a second for a room whose sprites take over a quarter of each tick.
const BRIEF_MAKING: usize = 540_000;
const LONG_MAKING: usize = 1_200_000;
/// About what the runtime has for unpacking sheets, and what more for making faster forms.
const UNPACKER_BYTES: usize = 450;
const MAKER_BYTES: usize = 600;
/// About what a packed sheet takes besides its frames, and what each room takes to list one.
const SHEET_BYTES: usize = 12;
const ENTRY_BYTES: usize = 4;
/// Packing costs time on entering each room, so it must make a difference.
const WORTH_PACKING: f64 = 0.95;
/// The demand for a shift that is not expected. With every shift, a frame needs no slower form.
const UNLIKELY: f64 = 1e-4;
/// The share of its time for which a frame that can be cut by an edge is.
const CLIPPED: f64 = 0.1;
pub const SHIFT_TABLES_BYTES: usize = 4096;

/// What the sprites may take beyond their least. The default is nothing.
#[derive(Clone, Copy, Default)]
pub struct Budget {
    /// Of fast memory.
    pub bytes: usize,
    /// Of low memory, what is not tables.
    pub low_bytes: usize,
    /// Of that, what is empty. The rest has data that could be in fast memory.
    pub idle_low_bytes: usize,
}

#[derive(Clone)]
pub struct Choice {
    /// The sheets whose forms are on the tape.
    pub on_tape: BTreeMap<SheetId, Forms>,
    /// For each room, those that it makes in the cache.
    pub in_rooms: Vec<BTreeMap<SheetId, Forms>>,
    /// Whether it can draw unshifted frames through them.
    pub has_shift_tables: bool,
    /// Of the budget's fast memory.
    pub spent: usize,
}

impl Choice {
    pub fn forms(&self, sheet: SheetId, room: RoomId) -> (Source, &Forms) {
        match self.on_tape.get(&sheet) {
            Some(forms) => (Source::Tape, forms),
            None => (Source::Cache, &self.in_rooms[room][&sheet]),
        }
    }

    pub fn each(&self) -> impl Iterator<Item = (SheetId, &Forms)> {
        self.in_rooms.iter().flatten().chain(&self.on_tape).map(|(&sheet, forms)| (sheet, forms))
    }

    /// Whether more memory would be of no use.
    pub fn is_fastest(&self) -> bool {
        self.each().all(|(_, forms)| *forms == [Form::Compiled; SHIFTS])
    }
}

/// One shift of a sheet goes from a form to a faster one.
struct Step {
    sheet: SheetId,
    /// It has none if the sheet is on the tape.
    room: Option<RoomId>,
    shift: usize,
    from: Form,
    to: Form,
    /// The time that it saves, for what it takes.
    worth: f64,
}

impl SpriteFrames<'_> {
    /// The fastest that is within the budget.
    pub(super) fn choose(&self, budget: Budget) -> Choice {
        let budget = Budget { bytes: budget.bytes - self.pace.bytes(budget), ..budget };
        let [mut packed, mut whole] = [true, false].map(|packs| self.unshifted(packs));
        if self.game.settings.forced_sprites.is_some() || packed.on_tape.len() == self.sheets.len()
        {
            return self.fastest(packed, budget).expect("it takes none of the budget");
        }
        let [packed_bytes, whole_bytes] = [&packed, &whole].map(|it| self.least_bytes(it));
        packed.spent = packed_bytes.saturating_sub(whole_bytes);
        whole.spent = whole_bytes.saturating_sub(packed_bytes);
        match (self.fastest(packed, budget), self.fastest(whole, budget)) {
            (Some(packed), Some(whole))
                if self.slowness(&packed) >= WORTH_PACKING * self.slowness(&whole) =>
            {
                whole
            }
            (packed, whole) => packed.or(whole).expect("the smaller takes none of the budget"),
        }
    }

    /// With the tables of shifts or without, as is faster.
    fn fastest(&self, smallest: Choice, budget: Budget) -> Option<Choice> {
        let with_tables = |price| Choice {
            has_shift_tables: true,
            spent: smallest.spent + price,
            ..smallest.clone()
        };
        let price = SHIFT_TABLES_BYTES.saturating_sub(budget.idle_low_bytes);
        let has_place = budget.bytes > 0 && budget.low_bytes >= SHIFT_TABLES_BYTES;
        let forced = self.game.settings.forced_sprites.map(|it| it.has_shift_tables);
        let choices = match forced {
            // Hits by pixels need them anyway.
            _ if self.needs_shift_tables => vec![with_tables(0)],
            _ if !has_place || forced == Some(false) => vec![smallest],
            _ if price == 0 => vec![with_tables(0)],
            _ => vec![with_tables(price), smallest],
        };
        let affordable = choices.into_iter().filter(|it| it.spent <= budget.bytes);
        let choices = affordable.map(|it| self.speed_up(it, budget.bytes));
        choices.min_by(|one, other| self.slowness(one).total_cmp(&self.slowness(other)))
    }

    /// About what a room's sprites take in a tick.
    pub(super) fn t_states(&self, choice: &Choice, room: RoomId) -> f64 {
        let of_sheet = |(&sheet, demand): (&SheetId, &Demand)| {
            let (source, forms) = choice.forms(sheet, room);
            let costs = self.costs(sheet, source);
            let clipped = if self.sheets[sheet].may_be_clipped() { CLIPPED } else { 0.0 };
            let of_shift = |shift: usize| {
                let [whole, cut] = [forms[shift], Form::Unshifted]
                    .map(|form| costs.t_states(shift, form, choice.has_shift_tables) as f64);
                demand[shift] * (whole + clipped * (cut - whole))
            };
            (0..SHIFTS).map(of_shift).sum::<f64>()
        };
        self.demands[room].iter().map(of_sheet).sum()
    }

    /// What the sheets of a room take of the cache, but for their headers.
    pub(super) fn cached_bytes(&self, sheets: &BTreeMap<SheetId, Forms>) -> usize {
        sheets.iter().map(|(&sheet, forms)| self.costs(sheet, Source::Cache).bytes(forms)).sum()
    }

    fn unshifted(&self, packs: bool) -> Choice {
        let is_on_tape = |&sheet: &SheetId| !packs || self.sheets[sheet].is_everywhere;
        let unshifted = |sheet| (sheet, UNSHIFTED);
        let in_room = |demands: &BTreeMap<SheetId, _>| {
            demands.keys().copied().filter(|sheet| !is_on_tape(sheet)).map(unshifted).collect()
        };
        Choice {
            on_tape: (0..self.sheets.len()).filter(is_on_tape).map(unshifted).collect(),
            in_rooms: self.demands.iter().map(in_room).collect(),
            has_shift_tables: false,
            spent: 0,
        }
    }

    /// Roughly, outside any banks.
    fn least_bytes(&self, choice: &Choice) -> usize {
        let whole = |&sheet: &SheetId| self.sheets[sheet].unshifted_bytes(self.header_bytes());
        let on_tape = choice.on_tape.keys().map(whole).sum();
        if choice.on_tape.len() == self.sheets.len() {
            return on_tape;
        }
        let unbanked = |bytes: &[u8]| if self.game.settings.has_banks() { 0 } else { bytes.len() };
        let packed = self.packed.values().map(|bytes| SHEET_BYTES + unbanked(bytes));
        let lists = choice.in_rooms.iter().map(|sheets| ENTRY_BYTES * (1 + sheets.len()));
        let cache = choice.in_rooms.iter().map(|sheets| sheets.keys().map(whole).sum()).max();
        on_tape + UNPACKER_BYTES + packed.chain(lists).chain(cache).sum::<usize>()
    }

    /// The slowest rooms count for most.
    fn slowness(&self, choice: &Choice) -> f64 {
        (0..self.demands.len()).map(|room| self.t_states(choice, room).powi(2)).sum::<f64>().sqrt()
    }

    /// Takes the steps that are worth most, for as long as there is memory and time for them.
    fn speed_up(&self, mut choice: Choice, budget: usize) -> Choice {
        let mut cached: Vec<_> = choice.in_rooms.iter().map(|it| self.cached_bytes(it)).collect();
        let mut making = vec![0; cached.len()];
        let mut cache = cached.iter().copied().max().unwrap_or(0);
        let mut maker = MAKER_BYTES;
        for Step { sheet, room, shift, from, to, .. } in self.steps(&choice, budget) {
            let (source, &before) = choice.forms(sheet, room.unwrap_or_default());
            if before[shift] != from {
                continue;
            }
            let (costs, mut after) = (self.costs(sheet, source), before);
            after[shift] = to;
            let grown = |bytes: usize| bytes + costs.bytes(&after) - costs.bytes(&before);
            let Some(room) = room else {
                let spent = grown(choice.spent);
                if spent <= budget {
                    choice.on_tape.insert(sheet, after);
                    choice.spent = spent;
                }
                continue;
            };
            let bytes = grown(cached[room]);
            let spent = choice.spent + maker + bytes.saturating_sub(cache);
            let time = making[room] + costs.of(shift, to).making - costs.of(shift, from).making;
            if spent <= budget && self.has_time(&choice, room, time) {
                choice.in_rooms[room].insert(sheet, after);
                (cached[room], making[room]) = (bytes, time);
                (choice.spent, cache, maker) = (spent, cache.max(bytes), 0);
            }
        }
        choice
    }

    /// Is it worth waiting so many T-states for faster forms, on entering a room?
    fn has_time(&self, choice: &Choice, room: RoomId, making: usize) -> bool {
        let sheets = choice.in_rooms[room].keys();
        let unpacking: usize = sheets.map(|&it| self.costs(it, Source::Cache).unpacking).sum();
        // A room with a great deal of art is slow to enter anyway.
        let is_within = |time: usize| making + unpacking.min(time / 2) <= time;
        let tick = usize::from(self.game.settings.frames_a_tick) * FRAME_T_STATES;
        self.game.settings.forced_sprites.is_some()
            || is_within(BRIEF_MAKING)
            || is_within(LONG_MAKING) && self.t_states(choice, room) > (tick / 4) as f64
    }

    /// The best first.
    fn steps(&self, choice: &Choice, budget: usize) -> Vec<Step> {
        use Form::{Compiled, Preshifted, Unshifted};
        let forced = self.game.settings.forced_sprites.map(|it| it.form);
        let rises = [(Unshifted, Preshifted), (Unshifted, Compiled), (Preshifted, Compiled)];
        let rises = rises.into_iter().filter(|rise| forced.is_none_or(|form| rise.1 == form));
        let mut steps = Vec::new();
        let mut add = |sheet, room, shift, costs: &Costs, demand: f64| {
            for (from, to) in rises.clone() {
                let [slow, fast] = [from, to].map(|form| costs.of(shift, form));
                let more = |fast: usize, slow: usize| fast as f64 - slow as f64;
                // Memory and the time to enter are both short, so each counts by its share.
                let time = more(fast.making, slow.making) * budget as f64 / LONG_MAKING as f64;
                let price = (more(fast.bytes, slow.bytes) + time).max(1.0);
                let [slow, fast] =
                    [from, to].map(|it| costs.t_states(shift, it, choice.has_shift_tables));
                let worth = demand * more(slow, fast) / price;
                steps.push(Step { sheet, room, shift, from, to, worth });
            }
        };
        let shifts = if budget == 0 { 0..0 } else { 0..SHIFTS };
        for &sheet in choice.on_tape.keys() {
            let demands = self.demands.iter().filter_map(|room| room.get(&sheet));
            for shift in shifts.clone() {
                let most = demands.clone().map(|demand| demand[shift]).fold(UNLIKELY, f64::max);
                add(sheet, None, shift, self.costs(sheet, Source::Tape), most);
            }
        }
        for (room, sheets) in choice.in_rooms.iter().enumerate() {
            for &sheet in sheets.keys() {
                let demand = self.demands[room][&sheet];
                for shift in shifts.clone().filter(|&shift| demand[shift] > 0.0) {
                    add(sheet, Some(room), shift, self.costs(sheet, Source::Cache), demand[shift]);
                }
            }
        }
        steps.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        steps
    }
}
