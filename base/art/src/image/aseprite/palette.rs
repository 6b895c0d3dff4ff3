//! The palette of an indexed file, of which any frame may change any part.
//!
//! `aseprite_loader` keeps one palette for all frames, cannot read a chunk that changes only some
//! entries or has over 256, and takes the oldest kind's 6-bit levels for 8-bit ones.

use aseprite_loader::binary::chunks::old_palette::parse_old_palette_chunk;
use aseprite_loader::binary::chunks::palette::parse_palette_entry;
use aseprite_loader::binary::scalars::Color;

use crate::colour::Rgba;

const SIX_BIT: u16 = 0x0011;
const EIGHT_BIT: u16 = 0x0004;
const WITH_ALPHA: u16 = 0x2019;
pub const CHUNKS: [u16; 3] = [SIX_BIT, EIGHT_BIT, WITH_ALPHA];

pub type Palette = [Rgba; 256];

/// Applies one frame's palette chunks, each a kind and its content. `None` if one is damaged.
pub fn change(palette: &mut Palette, chunks: &[(u16, &[u8])]) -> Option<()> {
    // An older kind beside the newest says the same, less exactly.
    let has_newest = chunks.iter().any(|&(kind, _)| kind == WITH_ALPHA);
    chunks.iter().try_for_each(|&(kind, content)| match kind {
        WITH_ALPHA => change_range(palette, content),
        _ if has_newest => Some(()),
        _ => change_packets(palette, content, if kind == SIX_BIT { 63 } else { 255 }),
    })
}

fn change_range(palette: &mut Palette, content: &[u8]) -> Option<()> {
    let (heading, mut entries) = content.split_first_chunk::<20>()?;
    let [first, last] = [1, 2].map(|at| u32::from_le_bytes(heading.as_chunks().0[at]) as usize);
    for index in first..=last.min(palette.len() - 1) {
        let (rest, entry) = parse_palette_entry(entries).ok()?;
        let Color { red, green, blue, alpha } = entry.color;
        (palette[index], entries) = (Rgba([red, green, blue, alpha]), rest);
    }
    Some(())
}

fn change_packets(palette: &mut Palette, content: &[u8], brightest: u16) -> Option<()> {
    let mut index = 0;
    for packet in parse_old_palette_chunk(content).ok()?.1.packets {
        index += usize::from(packet.entries_to_skip);
        for colour in packet.colors {
            let level = |level: u8| (u16::from(level) * 255 / brightest).min(255) as u8;
            *palette.get_mut(index)? =
                Rgba::opaque([colour.red, colour.green, colour.blue].map(level));
            index += 1;
        }
    }
    Some(())
}
