//! The three forms of a frame.

use zxkit_art::{Art, MaskedByte};

/// How a frame is kept for one shift, from the smallest to the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    /// It is shifted as it is drawn.
    Unshifted,
    /// Its pixels are kept shifted.
    Preshifted,
    /// It is code.
    Compiled,
}

/// How [`build_with_sprites`](crate::build_with_sprites) is to draw, as far as memory allows.
#[derive(Clone, Copy, Debug)]
pub struct ForcedSprites {
    /// The fastest that a frame may take.
    pub form: Form,
    /// Whether what is unshifted, or cut by an edge, may be drawn through the 4 KB of tables.
    pub has_shift_tables: bool,
}

/// The places in a byte at which a frame can start.
pub const SHIFTS: usize = 8;

/// The form of each shift.
pub type Forms = [Form; SHIFTS];

pub const UNSHIFTED: Forms = [Form::Unshifted; SHIFTS];

/// A bit for each shift whose form is `slowest` or faster.
pub fn shifts_from(forms: &Forms, slowest: Form) -> u8 {
    (0..SHIFTS).map(|shift| u8::from(forms[shift] >= slowest) << shift).sum()
}

pub fn fastest(forms: &Forms) -> Form {
    forms.iter().copied().fold(Form::Unshifted, Form::max)
}

/// Line by line.
pub fn unshifted(art: &Art) -> Vec<u8> {
    (0..art.height()).flat_map(|y| art.shifted_row(y, 0)).flat_map(opaque_and_paper).collect()
}

/// Its lines go to and fro.
pub fn preshifted(art: &Art, rows: std::ops::Range<usize>, shift: usize) -> Vec<u8> {
    let line = |(index, y)| {
        let mut bytes = art.shifted_row(y, shift);
        if index % 2 == 1 {
            bytes.reverse();
        }
        bytes
    };
    rows.enumerate().flat_map(line).flat_map(opaque_and_paper).collect()
}

fn opaque_and_paper(MaskedByte { opaque, ink }: MaskedByte) -> [u8; 2] {
    [opaque, opaque & !ink]
}
