//! Calls of Z80 routines, with their arguments in registers.

use zxkit_asm::isa::Register;

use super::Record;
use super::place::is_direct;
use crate::generate::Generator;
use crate::generate::code::Label;
use crate::model::{Actor, BYTE, Input, Routine};

impl Generator<'_> {
    /// What has to be worked out goes by way of the stack, and the rest is loaded last. Places come
    /// first, since one that is nobody's leaves the others unneeded.
    pub(in crate::generate) fn call_routine(&mut self, routine: &Routine) {
        let (direct, mut worked): (Vec<_>, Vec<_>) =
            routine.inputs.iter().partition(|(_, input)| self.is_loaded_directly(input));
        worked.sort_by_key(|(_, input)| !is_place(input));
        // Where each place jumps to, with so many words on the stack, if it is nobody's.
        let mut exits = Vec::new();
        for (index, (register, input)) in worked.iter().enumerate() {
            let nobody = self.code.local("nobody");
            let found_in = self.work_out(*register, input, &nobody);
            exits.extend(is_place(input).then_some(nobody));
            match index + 1 == worked.len() {
                true => self.copy_pair(found_in, *register),
                false => z80!(self.code; Push on_stack(found_in)),
            }
        }
        for (register, _) in worked.iter().rev().skip(1) {
            z80!(self.code; Pop on_stack(*register));
        }
        direct.into_iter().for_each(|(register, input)| self.load_directly(*register, input));
        z80!(self.code; Call Label::from(&routine.entry));
        self.skip_call(&exits, routine.gives_word);
    }

    /// Gives the register that it is left in.
    fn work_out(&mut self, register: Register, input: &Input, nobody: &Label) -> Register {
        match input {
            Input::Value(value) if register == Register::A => {
                self.clamped_byte(value, BYTE);
                return Register::A;
            }
            Input::Value(value) => self.word(value),
            Input::Actor(actor) => self.pointer(actor),
            Input::Place(place) => self.place_or_jump(place, nobody),
            Input::Cell(place) => self.cell_or_jump(place, nobody),
        }
        if is_place(input) { Register::De } else { Register::Hl }
    }

    /// A and the flags are as a jump for nobody's place leaves them.
    fn skip_call(&mut self, exits: &[Label], gives_word: bool) {
        let Some((first, later)) = exits.split_first() else { return };
        let done = self.code.local("called");
        z80!(self.code; Jp done);
        for exit in later.iter().rev() {
            self.code.label(exit);
            z80!(self.code; Pop Hl);
        }
        self.code.label(first);
        if gives_word {
            z80!(self.code; Ld Hl, 0);
        }
        self.code.label(&done);
    }

    fn copy_pair(&mut self, from: Register, to: Register) {
        match (from, to) {
            (Register::Hl, Register::Bc) => z80!(self.code; Ld B, H; Ld C, L),
            (Register::De, Register::Bc) => z80!(self.code; Ld B, D; Ld C, E),
            _ if from != to => z80!(self.code; Ex De, Hl),
            _ => {}
        }
    }

    /// Can it be put in any register with no other touched?
    fn is_loaded_directly(&self, input: &Input) -> bool {
        match input {
            Input::Value(value) => value.constant().is_some(),
            Input::Actor(actor) => !matches!(self.record(actor), Record::Found),
            Input::Place(place) => is_direct(place),
            Input::Cell(_) => false,
        }
    }

    fn load_directly(&mut self, register: Register, input: &Input) {
        match input {
            Input::Value(value) if register == Register::A => self.clamped_byte(value, BYTE),
            Input::Value(value) => z80!(self.code; Ld register, *value.range().start()),
            Input::Actor(actor) => self.load_record(register, actor),
            Input::Place(place) | Input::Cell(place) => self.direct_place(place, halves(register)),
        }
    }

    fn load_record(&mut self, register: Register, actor: &Actor) {
        match self.record(actor) {
            Record::Fixed(record) => z80!(self.code; Ld register, record),
            _ => z80!(self.code; Push Ix; Pop register),
        }
    }
}

fn is_place(input: &Input) -> bool {
    matches!(input, Input::Place(_) | Input::Cell(_))
}

fn on_stack(register: Register) -> Register {
    if register == Register::A { Register::Af } else { register }
}

/// A pair, its high half and its low one.
fn halves(pair: Register) -> [Register; 3] {
    match pair {
        Register::Bc => [pair, Register::B, Register::C],
        Register::De => [pair, Register::D, Register::E],
        _ => [pair, Register::H, Register::L],
    }
}
