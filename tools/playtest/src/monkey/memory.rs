//! Notices a stack that has overflowed, and code that has been written over.

use std::collections::{HashMap, HashSet};

use zxkit_emulator::{Address, Spectrum};
use zxkit_formats::screen;
use zxkit_game::Build;

use super::FaultKind;

/// What is left in the stack's last word, for a push to disturb.
const CANARY: [u8; 2] = [0xA5, 0xC3];
const NOP: u8 = 0;

/// Watches a running game's code and stack for damage.
pub struct MemoryGuard<'b> {
    build: &'b Build,
    stack: std::ops::Range<u16>,
    stack_is_marked: bool,
    /// Each byte of an instruction that the program has no reason to change, by where it is stored.
    fixed: Vec<(Address, u8)>,
}

impl<'b> MemoryGuard<'b> {
    /// Watches the code alone, until [`mark_stack`](Self::mark_stack).
    pub fn new(build: &'b Build) -> Self {
        let mut patched = patched_on_purpose(build);
        patched.insert(build.title_skip().0);
        let bytes = build.assembly().stored_instructions().flat_map(|(start, _, bytes)| {
            (0..).map(move |offset| build.with_bank(start.plus(offset))).zip(bytes.iter().copied())
        });
        let is_fixed = |it: &(_, u8)| !patched.contains(&build.overlays().running(it.0).value);
        let mut fixed: Vec<_> = bytes.filter(is_fixed).collect();
        fixed.sort_by_key(|it| order(it.0));
        Self { build, stack: build.stack(), stack_is_marked: false, fixed }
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
        let change = |address: Address, &(stored, old): &(Address, u8)| {
            let new = spectrum.peek(address);
            (new != old).then_some((address, stored, old, new))
        };
        let in_a_copy = || {
            self.build.overlays().present(|at| spectrum.peek(at)).find_map(|overlay| {
                let first = self.fixed.partition_point(|it| order(it.0) < order(overlay.stored_at));
                let bytes = self.fixed[first..].iter();
                let mut bytes = bytes.map_while(|it| Some((overlay.running(it.0)?, it)));
                bytes.find_map(|(at, it)| change(self.build.with_bank(at.into()), it))
            })
        };
        let (address, stored, old, new) =
            self.fixed.iter().find_map(|it| change(it.0, it)).or_else(in_a_copy)?;
        let is_below = |label: Address| {
            (screen::ADDRESS..=stored.value).contains(&label.value) && label.may_share_bank(stored)
        };
        let labels = self.build.labels().filter(|it| is_below(it.1));
        let (label, start) = labels.max_by_key(|it| it.1.value)?;
        let place = format!("{address} (`{label}+{}`)", stored.value - start.value);
        let complaint = format!("the code at {place} has changed from ${old:02X} to ${new:02X}");
        Some((FaultKind::WriteIntoCode, complaint))
    }
}

/// Bank by bank.
fn order(address: Address) -> (Option<u8>, u16) {
    (address.other_bank(), address.value)
}

/// Code that changes itself names the place: as where a load stores, or as a pointer to an operand
/// or to some `nop`s.
fn patched_on_purpose(build: &Build) -> HashSet<u16> {
    let code = build.assembly();
    let instructions =
        code.stored_instructions().map(|it| (build.overlays().running(it.0).value, it.2));
    let starts: HashMap<_, _> = instructions.collect();
    let is_nop = |address: &u16| starts.get(address).is_some_and(|bytes| *bytes == [NOP]);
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
            [0x01 | 0x11 | 0x21] | [0xDD | 0xFD, 0x21] => match starts.contains_key(&address) {
                true => (address..=u16::MAX).take_while(is_nop).count(),
                false if starts.contains_key(&address.wrapping_add(1)) => 1,
                false => 2,
            },
            _ => 0,
        };
        (address..=u16::MAX).take(length)
    });
    patched.collect()
}
