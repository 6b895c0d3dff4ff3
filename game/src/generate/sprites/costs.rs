//! What a sheet's forms take: bytes, time to draw, and time to make on entering a room.

use zxkit_art::{Art, MaskedByte};

use super::compiled;
use super::forms::{Form, Forms, SHIFTS, UNSHIFTED};
use super::shapes::FrameShape;
use super::sheets::{Keeping, Sheet};

/// The address of a frame's pixels, its size, and a jump. It may have its times too.
pub const HEADER_BYTES: usize = 7;
const CALL_BYTES: usize = 3;
/// The call of a frame's planner, and its table.
const TABLE_BYTES: usize = CALL_BYTES + 4 * SHIFTS;
/// What a compiled step has before it, to call its inker.
const INKING_BYTES: usize = 3 + CALL_BYTES;

/// Where a sheet's forms come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// They are on the tape, and always there.
    Tape,
    /// They are made in the cache, on entering a room.
    Cache,
}

/// Of one shift in one form.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    /// For all the frames. Those in the cache are exact.
    pub bytes: usize,
    /// Roughly, to draw and to erase a frame.
    pub t_states: usize,
    /// Roughly, for all the frames.
    pub making: usize,
}

pub struct Costs {
    /// For each shift and form.
    steps: [[Cost; 3]; SHIFTS],
    /// For each shift, the T-states of an unshifted frame in a game without the tables.
    rotated: [usize; SHIFTS],
    frames: usize,
    pub pixel_bytes: usize,
    /// Whether the pixels give their room to faster forms, once every shift has one.
    drops_pixels: bool,
    /// The T-states that it takes to unpack the sheet, and to work out each frame.
    pub unpacking: usize,
}

impl Costs {
    pub fn new(sheet: &Sheet, source: Source) -> Self {
        let (frames, common) = (sheet.frames.len(), sheet.shape());
        let cost = |shift, form| {
            let mut sum = Cost::default();
            for &art in &sheet.art {
                let own = (source == Source::Tape).then(|| sheet.shape_of(&[art]));
                let one = step(art, own.as_ref().unwrap_or(&common), shift, form, source);
                sum.bytes += one.bytes;
                sum.t_states += one.t_states;
                sum.making += one.making;
            }
            Cost { t_states: sum.t_states / frames, ..sum }
        };
        let forms = [Form::Unshifted, Form::Preshifted, Form::Compiled];
        let a_pair = sheet.frames.iter().map(|(_, keeping)| match keeping {
            Keeping::Masked | Keeping::Bare => 280,
            Keeping::Outlined => 520,
            Keeping::Mirrored => 510 + 63 * (common.width.next_multiple_of(8) - common.width),
            Keeping::Flipped => 220,
        });
        Self {
            steps: std::array::from_fn(|shift| forms.map(|form| cost(shift, form))),
            rotated: std::array::from_fn(|shift| rotated_t_states(&common, shift)),
            frames,
            pixel_bytes: 2 * frames * sheet.plane_bytes(),
            drops_pixels: source == Source::Cache && !sheet.keeps_pixels(),
            unpacking: 2000 * frames + sheet.plane_bytes() * a_pair.sum::<usize>(),
        }
    }

    pub fn of(&self, shift: usize, form: Form) -> Cost {
        self.steps[shift][form as usize]
    }

    /// What [`Self::of`] says, unless the frame is drawn unshifted without the tables.
    pub fn t_states(&self, shift: usize, form: Form, has_shift_tables: bool) -> usize {
        match (form, has_shift_tables) {
            (Form::Unshifted, false) => self.rotated[shift],
            _ => self.of(shift, form).t_states,
        }
    }

    /// But for the headers.
    pub fn bytes(&self, forms: &Forms) -> usize {
        let has_pixels = !self.drops_pixels || forms.contains(&Form::Unshifted);
        let steps = (0..SHIFTS).map(|shift| self.of(shift, forms[shift]).bytes);
        usize::from(has_pixels) * self.pixel_bytes
            + usize::from(*forms != UNSHIFTED) * self.frames * TABLE_BYTES
            + steps.sum::<usize>()
    }
}

fn step(art: &Art, shape: &FrameShape, shift: usize, form: Form, source: Source) -> Cost {
    let (columns, lines) = (shape.columns(shift), shape.lines());
    let inking = usize::from(shape.is_inked());
    let (bytes, drawing, a_pair) = match (form, source) {
        (Form::Unshifted, _) => {
            let line = if shift == 0 { 76 + 36 * columns } else { 73 + 80 * shape.columns(0) };
            (0, 1500 + shape.height * (line + 8), 0)
        }
        (Form::Preshifted, _) => {
            (CALL_BYTES + 2 * columns * lines, 170 + lines * (25 + 36 * columns), 80)
        }
        (Form::Compiled, Source::Tape) => {
            let code = compiled::drawer(art, shape.rows.clone(), shift);
            (inking * INKING_BYTES + code.known_bytes(), 150 + code.least_t_states(), 0)
        }
        (Form::Compiled, Source::Cache) => {
            let (bytes, t_states) = compiled_in_cache(art, shape, shift);
            (inking * INKING_BYTES + bytes, t_states, 370)
        }
    };
    let shifting = 63 * lines * (shape.columns(0) + 1);
    let making = 900 + shifting + a_pair * lines * columns;
    Cost {
        bytes,
        t_states: drawing + erasing_t_states(shape, shift),
        making: if source == Source::Cache && form != Form::Unshifted { making } else { 0 },
    }
}

/// To draw a frame unshifted without the tables, which is the slowest way, and to erase it.
pub fn rotated_t_states(shape: &FrameShape, shift: usize) -> usize {
    1500 + shape.columns(0) * (300 + 222 * shape.height) + erasing_t_states(shape, shift)
}

/// With its ink, and the contention that drawing it meets too.
fn erasing_t_states(shape: &FrameShape, shift: usize) -> usize {
    let (columns, rows) = (shape.columns(shift), (shape.height + 14) / 8);
    let ink = if shape.is_inked() { 330 + rows * (75 + 48 * columns) } else { 0 };
    300 + shape.lines() * (6 + 20 * columns) + ink
}

/// The bytes and the T-states of the code that the runtime's `make_compiled` writes.
fn compiled_in_cache(art: &Art, shape: &FrameShape, shift: usize) -> (usize, usize) {
    let (start, cell_below, exchange) = ((16, 88), (8, 29), (1, 4));
    let (step_of_two, step_of_one, next_column) = ((6, 22), (5, 18), (1, 4));
    let lines = shape.lines();
    let mut pieces = vec![(1, start), (lines * (shape.columns(shift) - 1), next_column)];
    for left in (1..=lines).rev().step_by(16) {
        let paired = left.saturating_sub(8).min(8);
        let alone = match paired {
            0 => left - 1,
            8 => usize::from(left > 16),
            _ => 8 - paired,
        };
        pieces.extend([
            (paired.min(1), cell_below),
            ((2 * paired).min(15), exchange),
            (paired.saturating_sub(1), step_of_two),
            (alone, step_of_one),
        ]);
    }
    let stroke = |MaskedByte { opaque, ink }| match opaque {
        0 => (0, 0),
        0xFF => (2, 10),
        _ => {
            let constants = usize::from(ink != opaque) + usize::from(ink != 0);
            (2 + 2 * constants, 14 + 7 * constants)
        }
    };
    let pairs = shape.rows.clone().flat_map(|y| art.shifted_row(y, shift));
    pieces.extend(pairs.map(|pair| (1, stroke(pair))));
    let leaving_cells = 6 * lines;
    pieces.into_iter().fold((0, leaving_cells), |(bytes, t_states), (count, piece)| {
        (bytes + count * piece.0, t_states + count * piece.1)
    })
}
