//! The memory map, and the other constants that the runtime is assembled with.
//!
//! Everything is at $8000 or above, where no model has contention while bank 0 is paged in.

use zxkit_formats::screen;
use zxkit_source::Diagnostic;

use super::code::one_line;
use super::record;
use crate::model::Game;

const VECTOR_TABLE: u16 = 0x8000;
const VECTOR_BYTE: u16 = 0x81;
/// The interrupt handler, and so the program. The stack fills the gap down to the vector table.
const PROGRAM: u16 = VECTOR_BYTE * 0x0101;
const SCENERY: u16 = 0xE000;
const LINE_TABLE: u16 = SCENERY + screen::BYTES as u16;

pub const PROGRAM_BYTES: usize = (SCENERY - PROGRAM) as usize;

pub fn check_fit(bytes: usize) -> Result<(), Vec<Diagnostic>> {
    if bytes <= PROGRAM_BYTES {
        return Ok(());
    }
    let message =
        format!("this game needs at least {bytes} bytes, and there is room for {PROGRAM_BYTES}");
    Err(vec![Diagnostic::error(message).hint("sprites take the most: use fewer or smaller ones")])
}

pub fn program_origin() -> String {
    format!("\n        org ${PROGRAM:04X}\n")
}

pub fn constants(game: &Game) -> String {
    let sprite_of = |kind: usize| game.kinds[kind].sprite.as_ref();
    let sprites: Vec<_> = game.room.placements.iter().filter_map(|it| sprite_of(it.kind)).collect();
    let tallest = sprites.iter().map(|art| art.height() as i32).max().unwrap_or(1);
    let records: usize = game.kinds.iter().map(|kind| kind.placed.max(1)).sum();
    let map = [
        ("SCREEN", screen::ADDRESS.into()),
        ("SCREEN_BYTES", screen::BYTES as i32),
        ("BITMAP_BYTES", screen::BITMAP_BYTES as i32),
        ("VECTOR_TABLE", VECTOR_TABLE.into()),
        ("VECTOR_BYTE", VECTOR_BYTE.into()),
        ("STACK_TOP", PROGRAM.into()),
        ("SCENERY", SCENERY.into()),
        ("LINE_TABLE", LINE_TABLE.into()),
    ];
    let settings = [
        ("FRAMES_A_TICK", game.frames_a_tick.into()),
        ("FIRST_BORDER", game.border as i32),
        ("SEED", generator_state(game.seed).into()),
        ("RECORDS_BYTES", records.max(1) as i32 * i32::from(record::record_bytes())),
        ("MOST_SPRITES", sprites.len() as i32),
        // How far below its centre a sprite ends, and how far apart two can be and yet overlap.
        ("SPRITE_BELOW", tallest - tallest / 2),
        ("SPRITE_REACH", tallest),
    ];
    [
        format!("; {}\n; Made with zxkit.\n", one_line(&game.title)),
        equates("The memory map", map),
        equates("This game's settings and sizes", settings),
        equates("An actor's record", record::constants()),
    ]
    .concat()
}

pub fn equates(
    heading: &str,
    constants: impl IntoIterator<Item = (impl AsRef<str>, i32)>,
) -> String {
    let lines =
        constants.into_iter().map(|(name, value)| format!("{} equ {value}\n", name.as_ref()));
    format!("\n; {heading}\n{}", lines.collect::<String>())
}

/// Spreads a seed over 16 bits, as the generator starts badly from a small state and never
/// leaves 0.
fn generator_state(seed: u16) -> u16 {
    const GOLDEN_RATIO: u16 = 40_503;
    seed.wrapping_add(1).wrapping_mul(GOLDEN_RATIO).max(1)
}
