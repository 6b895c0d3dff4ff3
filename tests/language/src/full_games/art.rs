//! Sprites, tiles and pictures of noise.

use fastrand::Rng;
use zxkit_emulator::Picture;
use zxkit_formats::screen::{self, Colour};

const SPRITE_SIZE: usize = 16;

/// The ink of the enemy with this number.
pub fn ink(kind: usize) -> &'static str {
    ["red", "green", "cyan", "yellow", "magenta"][kind % 5]
}

/// Rows of art or of a map, between braces.
pub fn block<'r>(rows: impl IntoIterator<Item = &'r String>) -> String {
    let rows: Vec<_> = rows.into_iter().map(|row| format!("\"{row}\"")).collect();
    format!("{{ {} }}", rows.join("; "))
}

/// Four frames of a disc with a rim. The top half keeps still and the bottom half changes, as in a
/// walk.
pub fn creature(random: &mut Rng) -> String {
    let mut row = |y: usize| -> String {
        let mark = |x: usize| match (x as f64 - 7.5).hypot(y as f64 - 7.5) {
            reach if reach > 8.1 => '.',
            reach if reach > 7.0 => '-',
            _ => ['#', '#', '-'][usize::from(random.u8(..3))],
        };
        (0..SPRITE_SIZE).map(mark).collect()
    };
    let top: Vec<_> = (0..SPRITE_SIZE / 2).map(&mut row).collect();
    let frame = |_| {
        let bottom: Vec<_> = (SPRITE_SIZE / 2..SPRITE_SIZE).map(&mut row).collect();
        block(top.iter().chain(&bottom))
    };
    format!("{} every 4", Vec::from_iter((0..4).map(frame)).join(" "))
}

/// A PNG of so many tiles in a row, each in an ink of its own.
pub fn tile_sheet(tiles: usize, random: &mut Rng) -> Vec<u8> {
    let inks: Vec<_> = (0..tiles).map(|_| random.u8(1..8)).collect();
    noise(&inks, tiles, random)
}

/// A PNG with noise in two cells of five, which packs about as well as a loading screen.
pub fn picture(random: &mut Rng) -> Vec<u8> {
    let ink = |_| if random.u8(..5) < 2 { random.u8(1..8) } else { 0 };
    let inks: Vec<_> = (0..screen::COLUMNS * screen::ROWS).map(ink).collect();
    noise(&inks, screen::COLUMNS, random)
}

/// Half of the pixels of each cell are in its ink, and the rest are black.
fn noise(inks: &[u8], columns: usize, random: &mut Rng) -> Vec<u8> {
    let width = 8 * columns;
    let is_inked: Vec<_> = (0..64 * inks.len()).map(|_| random.bool()).collect();
    let rgb = |x: usize, y: usize| {
        let ink = if is_inked[y * width + x] { inks[y / 8 * columns + x / 8] } else { 0 };
        Colour::from_bits(ink).rgb(false)
    };
    Picture::from_fn(width, is_inked.len() / width, rgb).to_png()
}
