//! The constants that the runtime is assembled with: the memory map, and the game's settings.

use zxkit_formats::screen;

use super::code::Number;
use super::data::{BEEPER_SAMPLE_T_STATES, Wiring};
use super::record::Layout;
use super::{data, labels, sprites};
use crate::model::{Axis, Game, Kind, Rule, SINCLAIR_KEYS, flag};
use crate::runtime::{Symbol, rt};
use crate::syntax::property::TOP_SPEED;
use crate::{MemoryMap, Section};

/// The runtime looks through all that are in use on every tick.
pub const MOST_SEGMENTS: usize = 80;

const PAGING_PORT: Number = Number::Word(0x7FFD);

pub fn all(game: &Game, map: &MemoryMap, layout: &Layout, stack_bytes: usize) -> String {
    let settings = &game.settings;
    let [across, down] = Axis::BOTH.map(|axis| settings.area.pixels(axis));
    let takes_sinclair_key = |key: &zxkit_formats::Key| SINCLAIR_KEYS.contains(&key.number());
    let mut keys = settings.keys.as_flattened().iter().chain(&settings.pause_key);
    let has_sinclair = !keys.any(takes_sinclair_key);
    let numbers = [
        (rt::FRAMES_A_TICK, settings.frames_a_tick.into()),
        (rt::FIRST_BORDER, settings.border as i32),
        (rt::BLANK_ATTRIBUTE, settings.colours.attribute().into()),
        (rt::SEED, generator_state(settings.seed).into()),
        (rt::OPENING_ROOM, settings.title_screen.unwrap_or(settings.first_room) as i32 + 1),
        (rt::TITLE_SCREEN, settings.title_screen.map_or(0, |room| room as i32 + 1)),
        (rt::OWN_KEYS_IN_ROOMS, settings.own_joystick_keys[0].into()),
        (rt::OWN_KEYS_ON_SCREENS, settings.own_joystick_keys[1].into()),
        (rt::SINCLAIR_KEYS, if has_sinclair { 31 } else { 0 }),
        (rt::MOST_DOTS, game.most_records_of(Kind::is_dot) as i32),
        (rt::ROUTE_FIELDS, game.route_fields() as i32),
        (rt::NODES_A_SLICE, settings.searched_cells.into()),
        (rt::COLOURS_BLOCK, colours_block(game).into()),
        (rt::MOST_SEGMENTS, most_segments(game) as i32),
        (rt::FOG_ATTRIBUTE, settings.fog.map_or(0, |it| screen::attribute(it, it, false).into())),
        (rt::BEEPER_SAMPLE_T_STATES, BEEPER_SAMPLE_T_STATES),
        (rt::TOP_SPEED, TOP_SPEED as i32),
        (rt::AREA_LEFT, *across.start()),
        (rt::AREA_RIGHT, *across.end()),
        (rt::AREA_TOP, *down.start()),
        (rt::AREA_BOTTOM, *down.end()),
    ];
    let pause = settings.pause_key.map(Wiring::of).into_iter().flat_map(|key| {
        [
            (rt::PAUSE_PORT, key.port),
            (rt::PAUSE_IDLE_LEVEL, key.idle.into()),
            (rt::PAUSE_BIT, key.bit.into()),
        ]
    });
    let flags = [
        (rt::PLATFORM, flag::PLATFORM),
        (rt::LADDER, flag::LADDER),
        (rt::HAS_ON_TOUCH, flag::HAS_ON_TOUCH),
    ];
    let director = game.director.map_or(Number::from(0), |id| labels::pool(&game.kinds[id]).into());
    let places = layout.places.iter().map(|(name, offset)| (name, rt::game_state + *offset));
    [
        equates("The memory map", addresses(map, stack_bytes)),
        equates("Its banks", settings.has_banks().then_some((rt::PAGING_PORT, PAGING_PORT))),
        equates("This game's settings", numbers),
        equates("The sizes of its tables", data::constants(game)),
        equates("Its pause key", pause),
        equates("Its sprites", sprites::constants(game)),
        equates("The flags of a cell", flags),
        equates("Its records", layout.constants.iter().map(|(name, value)| (name, value))),
        equates("Its variables and its pools of records", places),
        equates("The record of the game's own script", [(rt::DIRECTOR, director)]),
    ]
    .concat()
}

fn addresses(map: &MemoryMap, stack_bytes: usize) -> [(Symbol, usize); 13] {
    let (screen, scenery) = (map.start(Section::Screen), map.start(Section::Scenery));
    [
        (rt::SCREEN, screen),
        (rt::SCREEN_BYTES, screen::BYTES),
        (rt::BITMAP_BYTES, screen::BITMAP_BYTES),
        (rt::ATTRIBUTES, screen + screen::BITMAP_BYTES),
        (rt::LOW_MEMORY, map.start(Section::Tables)),
        (rt::VECTOR_TABLE, map.start(Section::Vectors)),
        // The code starts with the interrupt's handler, whose address has two equal bytes.
        (rt::VECTOR_BYTE, map.start(Section::Code) >> 8),
        (rt::SCENERY, scenery),
        (rt::SCENERY_COLOURS, scenery + screen::BITMAP_BYTES),
        (rt::LINE_TABLE, map.start(Section::LineTable)),
        (rt::CELL_FLAGS, map.start(Section::CellFlags)),
        (rt::STACK_BYTES, stack_bytes),
        (rt::STACK_IS_LOW, map.has_banks().into()),
    ]
}

/// One that has been cut keeps its place until it is rubbed out, while its node builds the next.
fn most_segments(game: &Game) -> usize {
    (2 * game.segment_ends()).clamp(1, MOST_SEGMENTS)
}

fn colours_block(game: &Game) -> bool {
    let mut each = game.kinds.iter().flat_map(Kind::each_properties);
    each.any(|properties| matches!(properties.rule, Some(Rule::Attribute { .. })))
}

pub fn equates(
    heading: &str,
    constants: impl IntoIterator<Item = (impl std::fmt::Display, impl std::fmt::Display)>,
) -> String {
    let lines = constants.into_iter().map(|(name, value)| format!("{name} equ {value}\n"));
    match lines.collect::<String>() {
        lines if lines.is_empty() => lines,
        lines => format!("\n; {heading}\n{lines}"),
    }
}

/// Spreads a seed over 16 bits, as the generator starts badly from a small state and never
/// leaves 0.
pub fn generator_state(seed: u16) -> u16 {
    const GOLDEN_RATIO: u16 = 40_503;
    seed.wrapping_add(1).wrapping_mul(GOLDEN_RATIO).max(1)
}
