//! Runs an instruction again, to one side, as it would have gone on another Spectrum.

use rustzx_z80::{Z80, Z80Bus};
use zxkit_formats::Registers;

use crate::probe::registers;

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
    let (mut cpu, mut bus) = (Z80::default(), Aside { read, port_value, done: Outcome::default() });
    registers::write(&mut cpu, registers);
    cpu.emulate(&mut bus);
    Outcome { registers: registers::read(&mut cpu), ..bus.done }
}

/// A bus that takes no time, and on which nothing changes.
struct Aside<'r> {
    read: &'r dyn Fn(u16) -> u8,
    port_value: u8,
    done: Outcome,
}

impl Z80Bus for Aside<'_> {
    fn read_internal(&mut self, address: u16) -> u8 {
        (self.read)(address)
    }

    fn write_internal(&mut self, address: u16, value: u8) {
        self.done.writes = [Some((address, value)), self.done.writes[0]];
    }

    fn read_io(&mut self, port: u16) -> u8 {
        self.done.port_read = Some(port);
        self.port_value
    }

    fn write_io(&mut self, port: u16, value: u8) {
        self.done.port_write = Some((port, value));
    }

    fn wait_mreq(&mut self, _address: u16, _t_states: usize) {}

    fn wait_no_mreq(&mut self, _address: u16, _t_states: usize) {}

    fn wait_internal(&mut self, _t_states: usize) {}

    fn read_interrupt(&mut self) -> u8 {
        0xFF
    }

    fn int_active(&self) -> bool {
        false
    }

    fn nmi_active(&self) -> bool {
        false
    }

    fn reti(&mut self) {}

    fn halt(&mut self, _halted: bool) {}

    fn pc_callback(&mut self, _address: u16) {}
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
