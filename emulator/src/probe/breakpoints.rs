//! The addresses at which a run stops.

use std::ops::RangeInclusive;

use crate::Address;
use crate::bus::memory::Memory;

const ANY_BANK: u16 = 1 << Address::BANKS;

/// For each of the Z80's addresses, a bit for each bank, and one for any.
pub struct Breakpoints(Box<[u16; 0x1_0000]>);

impl Breakpoints {
    pub fn new() -> Self {
        Self(vec![0; 0x1_0000].try_into().expect("the length is right"))
    }

    pub fn set(&mut self, address: Address, set: bool) {
        let banks = &mut self.0[usize::from(address.value)];
        *banks = if set { *banks | bit_of(address) } else { *banks & !bit_of(address) };
    }

    /// Sets or clears all of these, in every bank.
    pub fn set_range(&mut self, addresses: RangeInclusive<usize>, set: bool) {
        self.0[addresses].fill(if set { ANY_BANK } else { 0 });
    }

    /// Is there one at `pc`, with memory paged as it is?
    #[inline]
    pub fn has(&self, pc: u16, memory: &Memory) -> bool {
        let banks = self.0[usize::from(pc)];
        banks != 0 && banks & (ANY_BANK | bit_of(memory.resolve(pc))) != 0
    }
}

#[inline]
fn bit_of(address: Address) -> u16 {
    address.bank().map_or(ANY_BANK, |bank| 1 << bank)
}
