//! Frames, compiled to the code that draws them.

use std::collections::BTreeMap;

use zxkit_art::{Art, MaskedByte};
use zxkit_asm::isa::{Operand, Register};

use crate::generate::code::operands::{IntoOperand, bits};
use crate::generate::code::{Code, Number};

/// Free while a sprite is drawn, to hold its commonest bytes.
const SPARE_REGISTERS: [Register; 3] = [Register::C, Register::D, Register::E];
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

/// Draws the lines to and fro, and passes over what is see-through.
pub fn drawer(art: &Art, shift: usize) -> Code {
    let strokes = |y| -> Vec<(usize, Stroke)> {
        let bytes = art.shifted_row(y, shift).into_iter().enumerate();
        bytes.filter_map(|(column, byte)| Some((column, Stroke::of(byte)?))).collect()
    };
    let mut lines: Vec<_> = (0..art.height()).map(strokes).collect();
    while lines.pop_if(|line| line.is_empty()).is_some() {}

    let mut code = Code::default();
    let held = hold_common_bytes(lines.iter().flatten().map(|&(_, stroke)| stroke), &mut code);
    let operand = |byte: u8| held.get(&byte).map_or(bits(byte), |register| register.into_operand());
    let mut column: usize = 0;
    for (y, mut line) in lines.into_iter().enumerate() {
        if y > 0 {
            z80!(code; Inc H; Dec B; Call Z, "next_cell_row");
        }
        if let [(first, _), .., (last, _)] = line[..]
            && column.abs_diff(last) < column.abs_diff(first)
        {
            line.reverse();
        }
        for (next, stroke) in line {
            (column..next).for_each(|_| z80!(code; Inc L));
            (next..column).for_each(|_| z80!(code; Dec L));
            column = next;
            draw(stroke, operand, &mut code);
        }
    }
    z80!(code; Ret);
    code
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
    code: &mut Code,
) -> BTreeMap<u8, Register> {
    let mut uses = BTreeMap::new();
    for byte in strokes.flat_map(Stroke::constants).flatten() {
        *uses.entry(byte).or_insert(0) += 1;
    }
    let mut common: Vec<_> = uses.into_iter().filter(|&(_, uses)| uses >= USES_THAT_PAY).collect();
    common.sort_by_key(|&(_, uses)| std::cmp::Reverse(uses));
    let held: Vec<_> = common.into_iter().map(|(byte, _)| byte).zip(SPARE_REGISTERS).collect();
    for &(byte, register) in &held {
        z80!(code; Ld register, bits(byte));
    }
    held.into_iter().collect()
}
