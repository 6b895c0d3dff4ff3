//! A throwaway copy of memory, to run a routine on without disturbing the machine.

use rustzx_z80::{Z80, Z80Bus};
use zxkit_formats::{BANK_BYTES, Registers};

use crate::Address;
use crate::bus::memory::{Memory, PAGING_LOCK};
use crate::bus::ports::PAGING_PORT;
use crate::cpu::plain_bus::{Devices, PlainBus};
use crate::cpu::registers;

/// Where a routine returns to. No code can stand there and do anything.
const RETURN_ADDRESS: u16 = 0xFFFF;
/// The quarter of the addresses that port $7FFD pages.
const TOP: usize = 3;

/// A copy of a Spectrum's memory, whose ROM can be written to. It has no interrupts and no
/// contention. Its one port is $7FFD, which pages a bank in at $C000 if the Spectrum's would.
pub struct Scratch {
    /// What the Z80 sees: a byte for each of the 65,536 addresses. It must keep that length.
    pub memory: Vec<u8>,
    /// The bank that each quarter of that is.
    quarters: [Option<u8>; 4],
    /// All eight banks, of which those that are paged in are out of date. A 48K's is empty.
    ram: Vec<u8>,
    can_page: bool,
}

impl Scratch {
    pub(crate) fn of(memory: &Memory) -> Self {
        let quarters = [0x0000, 0x4000, 0x8000, 0xC000].map(|it| memory.resolve(it).bank());
        Self {
            memory: memory.visible(),
            quarters,
            ram: if memory.has_banks() { memory.ram().to_vec() } else { Vec::new() },
            // A +2A that has RAM in place of its ROM takes no notice of the port.
            can_page: memory.can_page() && quarters[0].is_none(),
        }
    }

    /// The byte there, whether or not its bank is paged in. A bank that a 48K lacks has zeros.
    pub fn peek(&self, address: impl Into<Address>) -> u8 {
        let address = address.into();
        match address.bank() {
            None => self.memory[usize::from(address.value)],
            Some(bank) => {
                *self.bank(bank).get(usize::from(address.value) % BANK_BYTES).unwrap_or(&0)
            }
        }
    }

    /// Each byte of RAM that is not as it is in `original`.
    pub(crate) fn changes(&self, original: &Memory) -> Vec<(Address, u8)> {
        let mut changes = Vec::new();
        for (bank, old) in (0..).zip(original.ram().chunks(BANK_BYTES)) {
            let quarter = (0..4).find(|&it| original.resolve(it << 14).bank() == Some(bank));
            let addresses = quarter.unwrap_or(TOP as u16) << 14..=u16::MAX;
            let bytes = addresses.zip(self.bank(bank).iter().zip(old));
            let changed = bytes.filter(|(_, (new, old))| new != old);
            changes.extend(changed.map(|(at, (&new, _))| (Address::new(at, Some(bank)), new)));
        }
        changes
    }

    /// Calls the routine at `registers.pc`. Gives the registers on its return and the T-states
    /// that it took, or nothing if it takes more than `limit`.
    pub fn call(&mut self, registers: Registers, limit: u64) -> Option<(Registers, u64)> {
        let mut cpu = Z80::default();
        let sp = registers.sp.wrapping_sub(2);
        registers::write(&mut cpu, &Registers { sp, ..registers });
        let mut bus = PlainBus::new(self);
        bus.write_word(sp, RETURN_ADDRESS, 0);
        while cpu.regs.get_pc() != RETURN_ADDRESS {
            if bus.t_states > limit {
                return None;
            }
            cpu.emulate(&mut bus);
        }
        Some((registers::read(&mut cpu), bus.t_states))
    }

    /// It is empty if there is no such bank.
    fn bank(&self, bank: u8) -> &[u8] {
        match self.quarters.iter().position(|&it| it == Some(bank)) {
            Some(quarter) => &self.memory[quarter * BANK_BYTES..][..BANK_BYTES],
            None => self.ram.chunks(BANK_BYTES).nth(bank.into()).unwrap_or_default(),
        }
    }

    fn page_in(&mut self, bank: u8) {
        let (incoming, top) = (self.bank(bank).to_vec(), &mut self.memory[TOP * BANK_BYTES..]);
        if let Some(outgoing) = self.quarters[TOP].replace(bank) {
            self.ram[usize::from(outgoing) * BANK_BYTES..][..BANK_BYTES].copy_from_slice(top);
        }
        top.copy_from_slice(&incoming);
    }
}

impl Devices for Scratch {
    fn read(&self, address: u16) -> u8 {
        self.memory[usize::from(address)]
    }

    fn write(&mut self, address: u16, value: u8) {
        // Banks 2 and 5 can be in two quarters at once.
        let bank = self.quarters[Address::from(address).quarter()];
        for quarter in (0..4).filter(|&it| self.quarters[it] == bank) {
            self.memory[quarter * BANK_BYTES + usize::from(address) % BANK_BYTES] = value;
        }
    }

    fn write_port(&mut self, port: u16, value: u8) {
        if port == PAGING_PORT && self.can_page {
            self.can_page = value & PAGING_LOCK == 0;
            self.page_in(value & 7);
        }
    }
}
