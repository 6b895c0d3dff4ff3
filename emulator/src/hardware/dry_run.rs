//! Runs an instruction again on a second Z80, to see what it would have done on another Spectrum.

use rustzx_z80::Z80;
use zxkit_formats::Registers;

use crate::cpu::plain_bus::{Devices, PlainBus};
use crate::cpu::registers;

/// What an instruction has done.
#[derive(Default)]
pub struct Outcome {
    pub registers: Registers,
    /// Each address and value.
    pub writes: [Option<(u16, u8)>; 2],
    pub port_read: Option<u16>,
    pub port_write: Option<(u16, u8)>,
}

/// Runs the instruction at `registers.pc`, where a port gives `port_value`.
pub fn run(registers: &Registers, read: &dyn Fn(u16) -> u8, port_value: u8) -> Outcome {
    let (mut cpu, mut dry_run) =
        (Z80::default(), DryRun { read, port_value, done: Outcome::default() });
    registers::write(&mut cpu, registers);
    cpu.emulate(&mut PlainBus::new(&mut dry_run));
    Outcome { registers: registers::read(&mut cpu), ..dry_run.done }
}

/// Nothing in it changes: what is done to it is only noted.
struct DryRun<'r> {
    read: &'r dyn Fn(u16) -> u8,
    port_value: u8,
    done: Outcome,
}

impl Devices for DryRun<'_> {
    fn read(&self, address: u16) -> u8 {
        (self.read)(address)
    }

    fn write(&mut self, address: u16, value: u8) {
        self.done.writes = [Some((address, value)), self.done.writes[0]];
    }

    fn read_port(&mut self, port: u16) -> u8 {
        self.done.port_read = Some(port);
        self.port_value
    }

    fn write_port(&mut self, port: u16, value: u8) {
        self.done.port_write = Some((port, value));
    }
}

#[cfg(test)]
mod tests {
    use super::super::pairs::{self, Pairs, TOUCHED, differences, flipped, pairs};
    use super::*;

    #[test]
    fn an_instruction_leaves_alone_the_pairs_that_it_is_said_to() {
        let mut random = fastrand::Rng::with_seed(1);
        for (opcode, index) in (0..=255).flat_map(|opcode| (0..11).map(move |it| (opcode, it))) {
            for _ in 0..100 {
                let start = flipped(&Registers::default(), &[0; 11].map(|_| random.u16(..)));
                let salt = random.u8(..);
                let read = |address: u16| match address.to_le_bytes() {
                    [0, 0] => opcode,
                    [low, high] => low ^ high ^ salt,
                };
                if TOUCHED[usize::from(pairs::opcode(0, read))] >> index & 1 != 0 {
                    continue;
                }
                let mut bits = Pairs::default();
                bits[index] = 0xFFFF;
                let [one, other] = [start, flipped(&start, &bits)].map(|it| run(&it, &read, 0));
                let changed = differences(&pairs(&one.registers), &pairs(&other.registers));
                let effects =
                    |it: Outcome| (it.registers.pc, it.writes, it.port_read, it.port_write);
                assert_eq!((changed, effects(one)), (bits, effects(other)), "${opcode:02X}");
            }
        }
    }
}
