//! Notices a stack that has overflowed, and code that has been written over.

use std::collections::HashSet;

use zxkit_asm::Assembly;
use zxkit_emulator::Spectrum;
use zxkit_formats::screen;
use zxkit_game::Build;

use super::FaultKind;

/// What is left in the stack's last word, for a push to disturb.
const CANARY: [u8; 2] = [0xA5, 0xC3];

/// Watches a running game's code and stack for damage.
pub struct MemoryGuard<'b> {
    code: &'b Assembly,
    stack: std::ops::Range<u16>,
    stack_is_marked: bool,
    /// Each byte of an instruction that the program has no reason to change.
    fixed: Vec<(u16, u8)>,
}

impl<'b> MemoryGuard<'b> {
    /// Watches the code alone, until [`mark_stack`](Self::mark_stack).
    pub fn new(build: &'b Build) -> Self {
        let code = build.assembly();
        let mut patched = patched_on_purpose(code);
        patched.insert(build.title_skip().0);
        let bytes = code
            .instructions()
            .flat_map(|(start, bytes)| (start..=u16::MAX).zip(bytes.iter().copied()));
        let fixed = bytes.filter(|(address, _)| !patched.contains(address)).collect();
        Self { code, stack: build.stack(), stack_is_marked: false, fixed }
    }

    /// Watches the stack too. Call it once the game has cleared its memory.
    pub fn mark_stack(&mut self, spectrum: &mut Spectrum) {
        self.stack_is_marked = true;
        (self.stack.start..).zip(CANARY).for_each(|(address, byte)| spectrum.poke(address, byte));
    }

    /// The first fault that it finds, and a description.
    pub fn damage(&self, spectrum: &Spectrum) -> Option<(FaultKind, String)> {
        self.stack_overflow(spectrum).or_else(|| self.write_into_code(spectrum))
    }

    fn stack_overflow(&self, spectrum: &Spectrum) -> Option<(FaultKind, String)> {
        let last_word = spectrum.peek_word(self.stack.start).to_le_bytes();
        let complaint = || format!("the stack has outgrown its {} bytes", self.stack.len());
        (self.stack_is_marked && last_word != CANARY)
            .then(|| (FaultKind::StackOverflow, complaint()))
    }

    fn write_into_code(&self, spectrum: &Spectrum) -> Option<(FaultKind, String)> {
        let &(address, old) = self.fixed.iter().find(|it| spectrum.peek(it.0) != it.1)?;
        let labels = self.code.symbols().filter(|it| (screen::ADDRESS..=address).contains(&it.1));
        let (label, start) = labels.max_by_key(|it| it.1)?;
        let (offset, new) = (address - start, spectrum.peek(address));
        let place = format!("${address:04X} (`{label}+{offset}`)");
        let complaint = format!("the code at {place} has changed from ${old:02X} to ${new:02X}");
        Some((FaultKind::WriteIntoCode, complaint))
    }
}

/// Code that changes itself names the place: as where a load stores, or as a pointer to an operand.
fn patched_on_purpose(code: &Assembly) -> HashSet<u16> {
    let starts: HashSet<_> = code.instructions().map(|(address, _)| address).collect();
    let patched = code.instructions().flat_map(|(_, bytes)| {
        let (opcode, address) = match bytes.split_last_chunk() {
            Some((opcode, &operand)) => (opcode, u16::from_le_bytes(operand)),
            None => (&[][..], 0),
        };
        let length = match opcode {
            // ld (nn),a
            [0x32] => 1,
            // ld (nn),rr
            [0x22] | [0xDD | 0xFD, 0x22] | [0xED, 0x43 | 0x53 | 0x63 | 0x73] => 2,
            // ld rr,nn
            [0x01 | 0x11 | 0x21] | [0xDD | 0xFD, 0x21] if !starts.contains(&address) => {
                if starts.contains(&address.wrapping_add(1)) { 1 } else { 2 }
            }
            _ => 0,
        };
        (address..=u16::MAX).take(length)
    });
    patched.collect()
}
