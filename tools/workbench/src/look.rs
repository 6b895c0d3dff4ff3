//! The colours and lettering that sheets and windows share.

use kurbo::{Point, Vec2};
use zxkit_patterns::Figures;

use crate::canvas::{Colour, Font, Mark, Marks};

pub const BACKGROUND: Colour = 0x0C0D14;
pub const PANEL: Colour = 0x171926;
pub const GRID: Colour = 0x202436;
pub const TRAIL: Colour = 0x444C78;
pub const BRIGHT: Colour = 0xF0F2F8;
pub const DIM: Colour = 0x9AA1BA;
pub const START: Colour = 0x50E878;
pub const FLYER: Colour = 0xFFE03C;
pub const ALARM: Colour = 0xFF7A6E;
/// From the first tick to the last.
pub const TICKS: [Colour; 8] =
    [0x3CE6E6, 0x4FCFEC, 0x68B5F2, 0x859BF7, 0xA585F7, 0xC472EE, 0xE163DC, 0xF85AC3];

/// A template's figures, as three short phrases.
pub fn captions(figures: &Figures) -> [String; 3] {
    let Figures { ticks, x, y, net, top_speed, bytes, .. } = figures;
    [
        format!("{}, {}", counted(*ticks, "tick"), counted(*bytes, "byte")),
        format!("x {} to {}, y {} to {}", x.start(), x.end(), y.start(), y.end()),
        format!("net {},{}, top speed {top_speed:.1}", net.0, net.1),
    ]
}

/// Such as `1 tick` or `2 ticks`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Text, cut short if it is wider than `width`.
pub fn label(corner: Point, width: f64, text: &str, font: Font) -> Mark {
    let room = (width / font.cell().width) as usize;
    let text = match text.chars().count() > room {
        true => text.chars().take(room.saturating_sub(2)).chain("..".chars()).collect(),
        false => text.to_owned(),
    };
    Mark::Text { corner, text, font }
}

/// A row of keys and gestures, each with what it does.
pub fn help(mut corner: Point, entries: &[(&str, &str)]) -> Marks {
    let words =
        entries.iter().flat_map(|&(key, effect)| [(key, BRIGHT, " "), (effect, DIM, "   ")]);
    let write = |(text, colour, gap): (&str, Colour, &str)| {
        let mark = Mark::Text { corner, text: text.to_owned(), font: Font::Small };
        corner += Vec2::new(Font::Small.width_of(text) + Font::Small.width_of(gap), 0.0);
        (mark, colour)
    };
    words.map(write).collect()
}
