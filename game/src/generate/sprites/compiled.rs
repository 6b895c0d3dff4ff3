//! Frames, compiled to the code that draws them.

use std::collections::BTreeMap;
use std::ops::Range;

use zxkit_art::{Art, MaskedByte};
use zxkit_asm::isa::{Operand, Register};

use crate::generate::code::operands::{C, D, E, IntoOperand, bits};
use crate::generate::code::{Code, Number};
use crate::runtime::rt;

/// The lines of a cell. Those that are this far apart are drawn together.
const CELL: usize = 8;
/// What the runtime's `start_compiled` and `cell_below` come to.
const START_BYTES: usize = 16;
const CELL_BELOW_BYTES: usize = 8;
/// Loading a register costs 7 T-states, and each use of it saves 3.
const USES_THAT_PAY: usize = 3;

/// The quickest way to lay one byte of a sprite over the screen.
#[derive(Clone, Copy)]
enum Stroke {
    Store(u8),
    Set(u32),
    Reset(u32),
    Merge { keep: Option<u8>, add: Option<u8> },
}

impl Stroke {
    fn of(MaskedByte { opaque, ink }: MaskedByte) -> Option<Self> {
        Some(match opaque.count_ones() {
            0 => return None,
            1 if ink == 0 => Self::Reset(opaque.ilog2()),
            1 => Self::Set(opaque.ilog2()),
            8 => Self::Store(ink),
            _ => Self::Merge {
                keep: (ink != opaque).then_some(!opaque),
                add: (ink != 0).then_some(ink),
            },
        })
    }

    fn constants(self) -> [Option<u8>; 2] {
        match self {
            Self::Store(ink) => [Some(ink), None],
            Self::Merge { keep, add } => [keep, add],
            Self::Set(_) | Self::Reset(_) => [None, None],
        }
    }
}

type Strokes = Vec<(usize, Stroke)>;

/// Draws the lines to and fro, and passes over what is see-through.
pub fn drawer(art: &Art, rows: Range<usize>, shift: usize) -> Code {
    let strokes = |y| -> Strokes {
        let bytes = art.shifted_row(y, shift).into_iter().enumerate();
        bytes.filter_map(|(column, byte)| Some((column, Stroke::of(byte)?))).collect()
    };
    let mut lines: Vec<_> = rows.map(strokes).collect();
    while lines.pop_if(|line| line.is_empty()).is_some() {}

    let mut code = Code::default();
    let spare: &[_] = if lines.len() > CELL { &[C] } else { &[C, D, E] };
    let held = hold_common_bytes(lines.iter().flatten().map(|it| it.1), spare, &mut code);
    let mut pen = Pen { code, held, hl: Spot::default(), de: Spot::default() };
    for top in (0..lines.len()).step_by(2 * CELL) {
        pen.draw_two_cells(&lines, top);
    }
    z80!(pen.code; Ret);

    let mut code = Code::default();
    code.expand_sized(rt::start_compiled, &[&pen.code.least_t_states()], Some(START_BYTES));
    code.append(pen.code);
    code
}

#[derive(Clone, Copy, Default)]
struct Spot {
    line: usize,
    column: usize,
}

struct Pen {
    code: Code,
    held: BTreeMap<u8, Register>,
    hl: Spot,
    de: Spot,
}

impl Pen {
    /// Leaves HL on the line after them, if there is one.
    fn draw_two_cells(&mut self, lines: &[Strokes], top: usize) {
        let has = |line: usize| line < lines.len();
        if has(top + CELL) {
            self.code.expand_sized(rt::cell_below, &[], Some(CELL_BELOW_BYTES));
            self.de = Spot { line: top + CELL, ..self.hl };
        }
        for upper in (top..top + CELL).filter(|&it| has(it)) {
            let (lower, is_last) = (upper + CELL, upper == top + CELL - 1);
            self.draw_line(&lines[self.hl.line]);
            if has(lower) {
                self.exchange();
                self.draw_line(&lines[self.hl.line]);
            }
            if has(lower + 1) && !is_last {
                z80!(self.code; Inc H; Inc D; Inc B; Call Z, rt::leave_cells);
                (self.hl.line, self.de.line) = (self.hl.line + 1, self.de.line + 1);
                continue;
            }
            let going_on = if is_last { lower } else { upper };
            if has(going_on + 1) {
                if self.hl.line != going_on {
                    self.exchange();
                }
                z80!(self.code; Inc H; Inc B; Call Z, rt::leave_cell);
                self.hl.line += 1;
            }
        }
    }

    fn exchange(&mut self) {
        z80!(self.code; Ex De, Hl);
        std::mem::swap(&mut self.hl, &mut self.de);
    }

    fn draw_line(&mut self, line: &Strokes) {
        let mut line = line.clone();
        if let [(first, _), .., (last, _)] = line[..]
            && self.hl.column.abs_diff(last) < self.hl.column.abs_diff(first)
        {
            line.reverse();
        }
        let operand = |byte: u8| self.held.get(&byte).map_or(bits(byte), |it| it.into_operand());
        for (next, stroke) in line {
            let column = std::mem::replace(&mut self.hl.column, next);
            (column..next).for_each(|_| z80!(self.code; Inc L));
            (next..column).for_each(|_| z80!(self.code; Dec L));
            draw(stroke, operand, &mut self.code);
        }
    }
}

fn draw(stroke: Stroke, operand: impl Fn(u8) -> Operand<Number>, code: &mut Code) {
    match stroke {
        Stroke::Store(ink) => z80!(code; Ld AT_HL, operand(ink)),
        Stroke::Set(bit) => z80!(code; Set bit as i32, AT_HL),
        Stroke::Reset(bit) => z80!(code; Res bit as i32, AT_HL),
        Stroke::Merge { keep, add } => {
            z80!(code; Ld A, AT_HL);
            keep.inspect(|&keep| z80!(code; And operand(keep)));
            add.inspect(|&add| z80!(code; Or operand(add)));
            z80!(code; Ld AT_HL, A);
        }
    }
}

fn hold_common_bytes(
    strokes: impl Iterator<Item = Stroke>,
    spare: &[Register],
    code: &mut Code,
) -> BTreeMap<u8, Register> {
    let mut uses = BTreeMap::new();
    for byte in strokes.flat_map(Stroke::constants).flatten() {
        *uses.entry(byte).or_insert(0) += 1;
    }
    let mut common: Vec<_> = uses.into_iter().filter(|&(_, uses)| uses >= USES_THAT_PAY).collect();
    common.sort_by_key(|&(_, uses)| std::cmp::Reverse(uses));
    let held: Vec<_> =
        common.into_iter().map(|(byte, _)| byte).zip(spare.iter().copied()).collect();
    for &(byte, register) in &held {
        z80!(code; Ld register, bits(byte));
    }
    held.into_iter().collect()
}
