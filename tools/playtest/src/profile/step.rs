//! Runs one instruction at a time, and tells what each did to the flow of control.

use zxkit_emulator::{Address, Error, Spectrum};
use zxkit_formats::Registers;
use zxkit_game::ScriptOverlays;

const HALT: u8 = 0x76;
const EI: u8 = 0xFB;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    None,
    Halt,
    Call,
    Return,
    Push,
    Pop,
    /// `ex (sp),hl`
    Exchange,
    /// `jp (hl)`
    IndirectJump,
}

/// An instruction that has run, with the entry to the interrupt if it was a handler's first.
pub struct Step {
    /// Its address, with the bank that it ran in.
    pub pc: Address,
    /// The same of the instruction that it leads to.
    pub next: Address,
    /// What the Z80 calls `pc`, even once that is [where it is stored](Self::locate).
    pub runs_at: u16,
    pub ix: u16,
    pub effect: Effect,
    pub t_states: u64,
    /// PC and SP as they will be when the interrupt that this step entered is over.
    pub interrupted: Option<[u16; 2]>,
    /// PC and SP after it.
    pub after: [u16; 2],
    /// The word that it has put on the stack or taken from it, if any.
    pub word: u16,
}

impl Step {
    /// Gives an overlay's instructions the addresses where they are stored, which tell them from
    /// those of other rooms.
    #[inline]
    pub fn locate(&mut self, overlays: &ScriptOverlays, spectrum: &Spectrum) {
        for address in [&mut self.pc, &mut self.next] {
            *address = overlays.stored(*address, |at| spectrum.peek(at));
        }
    }
}

pub struct Stepper {
    /// As they are before the next step.
    pub registers: Registers,
    is_halted: bool,
    /// No interrupt comes after `ei`, or between two prefixes.
    holds_off_interrupt: bool,
}

impl Stepper {
    pub fn new(spectrum: &mut Spectrum) -> Self {
        Self { registers: spectrum.registers(), is_halted: false, holds_off_interrupt: false }
    }

    #[inline]
    pub fn step(&mut self, spectrum: &mut Spectrum) -> Result<Step, Error> {
        let (Registers { mut pc, mut sp, ix, .. }, began) = (self.registers, spectrum.time());
        let mut interrupted = None;
        if let Some(handler) = spectrum.interrupt_due().filter(|_| !self.holds_off_interrupt) {
            interrupted = Some([pc.wrapping_add(self.is_halted.into()), sp]);
            (pc, sp) = (handler, sp.wrapping_sub(2));
        }
        let bytes = [spectrum.peek(pc), spectrum.peek(pc.wrapping_add(1))];
        let pc = spectrum.resolve(pc);
        spectrum.step()?;
        self.registers = spectrum.registers();
        let after = [self.registers.pc, self.registers.sp];
        let effect = effect(bytes, after[1].wrapping_sub(sp).cast_signed());
        self.is_halted = effect == Effect::Halt;
        self.holds_off_interrupt = matches!(bytes, [EI, _] | [0xDD | 0xFD, 0xDD | 0xED | 0xFD]);
        let word = match effect {
            Effect::None | Effect::Halt | Effect::IndirectJump => 0,
            Effect::Pop | Effect::Return => spectrum.peek_word(sp),
            Effect::Call | Effect::Push | Effect::Exchange => spectrum.peek_word(after[1]),
        };
        let next = spectrum.resolve(after[0]);
        Ok(Step {
            pc,
            next,
            runs_at: pc.value,
            ix,
            effect,
            t_states: spectrum.time() - began,
            interrupted,
            after,
            word,
        })
    }
}

/// Of an instruction that starts with `bytes`, and has moved SP by `moved`.
fn effect(bytes: [u8; 2], moved: i16) -> Effect {
    let opcode = match bytes {
        [0xED, opcode] if opcode & 0xC7 == 0x45 => return Effect::Return,
        [0xDD | 0xFD, opcode] | [opcode, _] => opcode,
    };
    match (opcode, moved) {
        (HALT, _) => Effect::Halt,
        (0xE3, _) => Effect::Exchange,
        (0xE9, _) => Effect::IndirectJump,
        (0xC5 | 0xD5 | 0xE5 | 0xF5, _) => Effect::Push,
        (0xC1 | 0xD1 | 0xE1 | 0xF1, _) => Effect::Pop,
        (0xCD, _) => Effect::Call,
        (0xC9, _) => Effect::Return,
        (_, -2) if matches!(opcode & 0xC7, 0xC4 | 0xC7) => Effect::Call,
        (_, 2) if opcode & 0xC7 == 0xC0 => Effect::Return,
        _ => Effect::None,
    }
}
