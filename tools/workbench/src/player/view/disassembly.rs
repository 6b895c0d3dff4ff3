//! The code in memory, with labels for its addresses.

use zxkit_asm::isa::{Mnemonic, disassemble};
use zxkit_emulator::Address;

use crate::Run;

const LONGEST_INSTRUCTION: u16 = 4;

pub struct Disassembled {
    pub text: String,
    pub length: u16,
    /// Whether it goes elsewhere, waits or repeats before the instruction after it is run.
    pub comes_back: bool,
}

pub fn instruction_at(address: Address, run: &Run) -> Disassembled {
    use Mnemonic::{Call, Cpdr, Cpir, Djnz, Halt, Indr, Inir, Lddr, Ldir, Otdr, Otir, Rst};
    let bytes =
        Vec::from_iter((0..LONGEST_INSTRUCTION).map(|it| run.spectrum.peek(address.plus(it))));
    // An overlay that is read where it is stored is shown as it would run.
    let (overlays, stored) = (&run.program.overlays, run.program.stored(address, &run.spectrum));
    let (overlay, address) = (overlays.holding(stored), overlays.running(address));
    let Some((instruction, length)) = disassemble(&bytes, address.value) else {
        return Disassembled {
            text: format!("db ${:02X}", bytes[0]),
            length: 1,
            comes_back: false,
        };
    };
    let comes_back = matches!(
        instruction.mnemonic,
        Call | Rst | Halt | Djnz | Ldir | Lddr | Cpir | Cpdr | Inir | Indr | Otir | Otdr
    );
    let mut text = instruction.to_string();
    let number = text.split_once('$').and_then(|it| it.1.get(..4)).map(str::to_owned);
    // What is not in the instruction's own quarter of memory is taken to be paged as it is now.
    let operand = number.as_ref().and_then(|it| u16::from_str_radix(it, 16).ok());
    let place = |operand| match overlay.filter(|it| it.addresses.contains(&operand)) {
        Some(overlay) => overlay.stored(operand),
        None => run.program.stored(address.moved_to(operand), &run.spectrum),
    };
    let label = operand.and_then(|it| run.program.label_at(place(it)));
    if let (Some(number), Some(label)) = (number, label) {
        text = text.replace(&format!("${number}"), label);
    }
    Disassembled { text, length: length as u16, comes_back }
}

/// The start of the instruction that is `count` before `address`. Code cannot be read backwards,
/// so it is read forwards from the furthest byte that leads there: a wrong start soon rights itself.
pub fn instructions_back(address: Address, count: usize, run: &Run) -> Address {
    let back = |distance: u16| address.plus(distance.wrapping_neg());
    let starts_from = |distance: u16| {
        let next = |&at: &u16| at.checked_sub(instruction_at(back(at), run).length);
        let distances: Vec<_> = std::iter::successors(Some(distance), next).collect();
        (distances.last() == Some(&0)).then(|| distances[distances.len().saturating_sub(count + 1)])
    };
    let furthest = LONGEST_INSTRUCTION * (count as u16 + 3);
    back((0..=furthest).rev().find_map(starts_from).unwrap_or(0))
}
