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

impl<'b> Memory<'b> {
    /// Call it once the game has cleared its memory.
    pub fn new(machine: &mut Machine<'b>) -> Self {
        let unused = unused(machine);
        unused.iter().flat_map(|it| it.1.clone()).for_each(|at| machine.spectrum.poke(at, PAINT));
        // A kind may be loaded right after the tables, and it notes where its pool is and that it is full.
        let is_kind = |name: &str| name.starts_with("kind.") || name.starts_with("end_of_pools.");
        let kinds = machine.build.assembly().symbols().filter(|it| is_kind(it.0));
        let notes: Vec<_> =
            kinds.flat_map(|it| it.1..it.1 + machine.symbol(labels::KIND_PATCHES)).collect();
        // So may the tiles, which a room gives its own set and its own colours.
        let are_written =
            [labels::load_tile_set, labels::colour_tiles].map(|it| machine.linked(it));
        let tiles = machine.symbol(labels::tiles)
            ..machine.symbol(labels::tile_flags) + machine.symbol(labels::TILE_KINDS);
        let is_tile = |at: &u16| are_written != [None; 2] && tiles.contains(at);
        // And so may the copy of the present room, in a game with banks.
        let mut items = machine.build.memory_use().items.iter();
        let copy = machine.linked(labels::room_buffer).map_or(0..0, |start| {
            let item = items.find(|it| it.name == "a copy of the present room").unwrap();
            start..start + item.bytes as u16
        });
        // And the stamps, or a roster, which is filled on entering a room.
        let symbols = || machine.build.assembly().symbols();
        let end_of = |start| symbols().map(|it| it.1).filter(|&it| it > start).min().unwrap();
        let lists = symbols().filter(|it| it.0.starts_with("roster.") || it.0 == labels::stamps);
        let notes = [notes, lists.flat_map(|it| it.1..end_of(it.1)).collect()].concat();
        let fixed = (unused.into_iter().chain(constant(machine)))
            .flat_map(|(name, range)| range.map(move |at| (name, at)))
            .filter(|(_, at)| !notes.contains(at) && !is_tile(at) && !copy.contains(at))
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
