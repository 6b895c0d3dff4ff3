//! Taint tracking: finds out if the program depends on a value that differs from Spectrum to
//! Spectrum.
//!
//! Reading such a value is harmless: a keyboard's stray bits are masked off, and a register is
//! pushed and popped unseen. So the bits that would be different on another machine are marked as
//! tainted. An instruction that may touch them is run again with them flipped, and what comes out
//! different is tainted in its turn. Only a difference that could be seen is a breach.

use std::collections::HashMap;

use zxkit_formats::{Registers, screen};

use super::dry_run::{self, Outcome};
use super::logging_bus::StepLog;
use super::pairs::{self, Pairs, Set, TOUCHED};
use super::rules::{Findings, Rule};
use crate::Address;
use crate::bus::memory::Memory;
use crate::bus::ports::{MOUSE_PORT, is_ula};

/// Beyond this many in the registers at once, the oldest is dropped.
const MOST_SOURCES: usize = 12;
/// BASIC has to be given back SP, IY and HL', so a program may count on those.
const UNKNOWN_AT_ENTRY: Set = pairs::AF
    | pairs::BC
    | pairs::DE
    | pairs::HL
    | pairs::IX
    | pairs::AF_ALT
    | pairs::BC_ALT
    | pairs::DE_ALT;
/// The border, the tape's output and the speaker.
const ULA_OUTPUTS: u8 = 0x1F;

/// Where a tainted value came from.
#[derive(Clone, Copy)]
pub struct Source {
    pub rule: Rule,
    /// The instruction that read it.
    pub pc: Option<Address>,
    /// The address or the port that it was read from.
    pub place: u16,
}

/// An instruction that has just run.
pub struct Instruction<'l> {
    /// As they were before it.
    pub registers: Registers,
    pub opcode: u8,
    pub log: &'l StepLog,
    pub port_value: u8,
    /// The bits of that value that could have been different, and why.
    pub port_taint: Option<(Source, u8)>,
}

pub struct Taint {
    in_registers: Vec<(Source, Pairs)>,
    /// All the pairs that those are in.
    pub pairs: Set,
    /// By its place in RAM. A tainted byte that is not here is one that was never written.
    in_memory: HashMap<usize, (Source, u8)>,
}

impl Source {
    fn is(self, other: Self) -> bool {
        (self.rule, self.pc) == (other.rule, other.pc)
    }

    fn name(self) -> String {
        let place = self.place;
        match self.rule {
            Rule::FloatingBus if place as u8 == MOUSE_PORT => {
                format!("a mouse that is not fitted, at port ${place:04X}")
            }
            Rule::FloatingBus => format!("the floating bus, at port ${place:04X}"),
            Rule::KeyboardBits => "bit 6 of a keyboard read".into(),
            Rule::RomLoader => "the tape's sound, read outside the ROM".into(),
            Rule::UnloadedRam => format!("${place:04X}, which was neither loaded nor written"),
            _ => "a register that has not been set since the program started".into(),
        }
    }
}

impl Taint {
    /// A program that starts in the ROM is BASIC, whose interpreter has set its own registers.
    /// One that starts as the ROM's loader returns to it is told by the carry whether that worked.
    pub fn at_entry(pc: u16, memory: &Memory, findings: &Findings) -> Self {
        const CALL_LD_BYTES: [u8; 3] = [0xCD, 0x56, 0x05];
        const CARRY: u16 = 1;
        let source = Source { rule: Rule::EntryRegisters, pc: None, place: 0 };
        let is_checked = pc >= screen::ADDRESS && findings.checks(source.rule);
        let pairs = if is_checked { UNKNOWN_AT_ENTRY } else { 0 };
        let mut bits: Pairs =
            std::array::from_fn(|index| if pairs >> index & 1 == 0 { 0 } else { 0xFFFF });
        if [3, 2, 1].map(|back| memory.read(pc.wrapping_sub(back))) == CALL_LD_BYTES {
            bits[pairs::AF.ilog2() as usize] &= !CARRY;
        }
        Self { in_registers: vec![(source, bits)], pairs, in_memory: HashMap::new() }
    }

    pub fn follow(&mut self, step: &Instruction, memory: &mut Memory, findings: &mut Findings) {
        let Instruction { registers, port_value, port_taint, .. } = step;
        let taints_unloaded = registers.pc >= screen::ADDRESS && findings.checks(Rule::UnloadedRam);
        let met = std::cell::RefCell::new(Vec::from_iter(port_taint.map(|it| it.0)));
        let real_read = |address| {
            let (value, taint) = self.byte_before(address, step, memory, taints_unloaded);
            met.borrow_mut().extend(taint.map(|it| it.0));
            value
        };
        let real = dry_run::run(registers, &real_read, *port_value);
        let met = met.into_inner();
        for &source in &met {
            if !self.in_registers.iter().any(|it| it.0.is(source)) {
                self.in_registers.push((source, Pairs::default()));
            }
        }
        let touched = TOUCHED[usize::from(step.opcode)];
        let mut stored = Vec::new();
        for index in 0..self.in_registers.len() {
            let (source, bits) = self.in_registers[index];
            if pairs::set_of(&bits) & touched == 0 && !met.iter().any(|it| it.is(source)) {
                continue;
            }
            let own = |taint: Option<(Source, u8)>| {
                taint.filter(|it| it.0.is(source)).map_or(0, |it| it.1)
            };
            let read = |address| {
                let (value, taint) = self.byte_before(address, step, memory, taints_unloaded);
                value ^ own(taint)
            };
            let other = dry_run::run(
                &pairs::flipped(registers, &bits),
                &read,
                port_value ^ own(*port_taint),
            );
            if let Some(effect) = visible_difference(&real, &other, memory) {
                let read = source.pc.map(|pc| (pc, "reads it"));
                let complaint = format!("{effect} depends on {}", source.name());
                findings.report(
                    source.rule,
                    complaint,
                    [read, Some((memory.resolve(registers.pc), "depends on it"))],
                );
            }
            let writes = real.writes.iter().flatten().zip(other.writes.iter().flatten());
            stored
                .extend(writes.filter(|it| it.0 != it.1).map(|(a, b)| (a.0, (source, a.1 ^ b.1))));
            self.in_registers[index].1 =
                pairs::differences(&pairs::pairs(&real.registers), &pairs::pairs(&other.registers));
        }
        for (address, taint) in stored.into_iter().filter(|it| it.0 >= screen::ADDRESS) {
            memory.taint(address);
            self.in_memory.insert(memory.index(address), taint);
        }
        self.in_registers.retain(|it| it.1 != Pairs::default());
        self.in_registers.drain(..self.in_registers.len().saturating_sub(MOST_SOURCES));
        self.pairs = self.in_registers.iter().fold(0, |set, it| set | pairs::set_of(&it.1));
    }

    /// A byte as it was before `step`, and any bits of it that were tainted.
    fn byte_before(
        &self,
        address: u16,
        step: &Instruction,
        memory: &Memory,
        taints_unloaded: bool,
    ) -> (u8, Option<(Source, u8)>) {
        let (value, is_tainted) = match step.log.writes().iter().find(|it| it.address == address) {
            Some(old) => (old.value, old.was_tainted),
            None => (memory.read(address), memory.is_tainted(address)),
        };
        let pc = Some(memory.resolve(step.registers.pc));
        let unloaded = Source { rule: Rule::UnloadedRam, pc, place: address };
        let unloaded = taints_unloaded.then_some((unloaded, 0xFF));
        let taint = || self.in_memory.get(&memory.index(address)).copied().or(unloaded);
        (value, is_tainted.then(taint).flatten())
    }
}

fn visible_difference(one: &Outcome, other: &Outcome, memory: &Memory) -> Option<&'static str> {
    let addresses = |it: &Outcome| it.writes.map(|write| write.map(|it| it.0));
    let drawn = |it: &Outcome| it.writes.map(|write| write.filter(|it| memory.is_on_screen(it.0)));
    let half_rows = |it: &Outcome| it.port_read.filter(|&port| is_ula(port));
    // `out ($FE),a` puts A on the top of the address too.
    let output = |it: &Outcome| {
        it.port_write.map(
            |(port, value)| if is_ula(port) { (0, value & ULA_OUTPUTS) } else { (port, value) },
        )
    };
    let differences = [
        (one.registers.pc != other.registers.pc, "what runs next"),
        (addresses(one) != addresses(other), "the address that is written to"),
        (drawn(one) != drawn(other), "what is drawn"),
        (half_rows(one) != half_rows(other), "which keys are read"),
        (output(one) != output(other), "what is sent to a port"),
    ];
    differences.into_iter().find(|it| it.0).map(|it| it.1)
}
