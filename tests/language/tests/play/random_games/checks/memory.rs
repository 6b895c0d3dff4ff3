//! Nothing is written where nothing should be.

use std::ops::Range;

use zxkit_game::labels;
use zxkit_playtest::MemoryGuard;

use super::{Verdict, require};
use crate::random_games::machine::Machine;

const PAINT: u8 = 0xA5;
const SPARE_STACK: u16 = 16;

pub struct Memory<'b> {
    code: MemoryGuard<'b>,
    /// Each byte that must stay as it is: what it is part of, its address and its value.
    fixed: Vec<(&'static str, u16, u8)>,
}

/// Those that nothing reads either. They are painted, so that a stray 0 shows.
pub fn unused(machine: &Machine) -> Vec<(&'static str, Range<u16>)> {
    let symbol = |name| machine.symbol(name);
    let rest_of_page = |end: u16| end..end.next_multiple_of(256);
    let mut all = vec![(
        "the stack's spare bytes",
        symbol(labels::stack)..symbol(labels::stack) + SPARE_STACK,
    )];
    if let Some(start) = machine.linked(labels::CHANGES) {
        let end = start + symbol(labels::REMEMBERED_BYTES) + 4 * symbol(labels::MOST_WRITES) + 2;
        all.push(("what follows the remembered changes", rest_of_page(end)));
    }
    if let Some(start) = machine.linked(labels::KEPT_TEXT) {
        all.push((
            "what follows the kept text",
            rest_of_page(start + 64 * symbol(labels::KEPT_ROWS)),
        ));
    }
    all
}

/// Those that have something in them, or may have.
pub fn constant(machine: &Machine) -> Vec<(&'static str, Range<u16>)> {
    let from = |name, bytes| machine.symbol(name)..machine.symbol(name) + bytes;
    let mut all = vec![
        ("the first fence", from("var.fence_1", 8)),
        ("the second fence", from("var.fence_2", 8)),
        ("the table of vectors", from(labels::VECTOR_TABLE, 257)),
    ];
    // In a game that is nearly full, the variables may follow it.
    let (mut beyond, state) = (from(labels::TABLES_END, 256), machine.symbol(labels::game_state));
    beyond.end = beyond.end.min(state);
    all.push(("what follows the last table", beyond));
    if machine.linked(labels::blank_record).is_some() {
        all.push((
            "the blank record",
            from(labels::blank_record, machine.symbol(labels::LARGEST_RECORD)),
        ));
    }
    all
}

/// What may be loaded right after the tables, and yet is meant to be written.
fn rewritten(machine: &Machine) -> Vec<Range<u16>> {
    let symbols = || machine.build.assembly().symbols();
    // A kind notes where its pool is, and that it is full.
    let kinds =
        symbols().filter(|it| it.0.starts_with("kind.") || it.0.starts_with("end_of_pools."));
    let mut all = Vec::from_iter(kinds.map(|it| it.1..it.1 + machine.symbol(labels::KIND_PATCHES)));
    // A room gives the tiles its own set and its own colours.
    if machine.linked(labels::load_tile_set).or(machine.linked(labels::colour_tiles)).is_some() {
        let end = machine.symbol(labels::tile_flags) + machine.symbol(labels::TILE_KINDS);
        all.push(machine.symbol(labels::tiles)..end);
    }
    if let Some(start) = machine.linked(labels::room_buffer) {
        let mut items = machine.build.memory_use().items.iter();
        let item = items.find(|it| it.name == "a copy of the present room").unwrap();
        all.push(start..start + item.bytes as u16);
    }
    // These are filled on entering a room.
    let end_of = |start| symbols().map(|it| it.1).filter(|&it| it > start).min().unwrap();
    let lists = symbols().filter(|it| it.0.starts_with("roster.") || it.0 == labels::stamps);
    all.extend(lists.map(|it| it.1..end_of(it.1)));
    all.extend(entry_values(machine).into_iter().map(|at| at..at + 1));
    all
}

/// Where travellers' values are noted: the second byte of each patch in their table.
fn entry_values(machine: &Machine) -> Vec<u16> {
    const END_OF_PATCHES: u8 = 0xFF;
    let Some(mut at) = machine.linked(labels::entry_values) else { return Vec::new() };
    let mut values = Vec::new();
    while machine.record_at(machine.spectrum.peek_word(at)).is_some() {
        at += 2;
        while machine.spectrum.peek(at) != END_OF_PATCHES {
            values.push(at + 1);
            at += 2;
        }
        at += 1;
    }
    values
}

impl<'b> Memory<'b> {
    /// Call it once the game has cleared its memory.
    pub fn new(machine: &mut Machine<'b>) -> Self {
        let unused = unused(machine);
        unused.iter().flat_map(|it| it.1.clone()).for_each(|at| machine.spectrum.poke(at, PAINT));
        let rewritten = rewritten(machine);
        let fixed = (unused.into_iter().chain(constant(machine)))
            .flat_map(|(name, range)| range.map(move |at| (name, at)))
            .filter(|(_, at)| !rewritten.iter().any(|it| it.contains(at)))
            .map(|(name, at)| (name, at, machine.spectrum.peek(at)));
        Self { code: MemoryGuard::new(machine.build), fixed: fixed.collect() }
    }

    pub fn check(&self, machine: &Machine) -> Verdict {
        if let Some((name, at, _)) =
            self.fixed.iter().find(|it| machine.spectrum.peek(it.1) != it.2)
        {
            return Err(format!(
                "something has written on {name}, at ${at:04X} ({})",
                machine.label_before(*at)
            ));
        }
        self.code.damage(&machine.spectrum).map_or(Ok(()), |(_, complaint)| Err(complaint))?;
        check_edge_walls(machine)
    }
}

/// They fill whole pages, with another table right behind. So their shape is checked: a page has
/// only marks, and none for a side wall below the screen's last line.
fn check_edge_walls(machine: &Machine) -> Verdict {
    let Some(start) = machine.linked(labels::EDGE_WALLS) else { return Ok(()) };
    let is_right = (0..256 * machine.symbol(labels::EDGE_PAGES)).all(|offset| {
        let marks = if offset % 256 < 192 { 0b111111 } else { 0b111100 };
        machine.spectrum.peek(start + offset) & !marks == 0
    });
    require(is_right, || "the edge walls have a mark that no edge can give".to_owned())
}
