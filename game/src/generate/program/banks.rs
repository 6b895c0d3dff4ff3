//! Shares out a 128K's other banks.

use zxkit_formats::{Address, BANK_BYTES};

use crate::MemoryMap;
use crate::generate::far::FAR_UNIT;

/// Something that goes in a bank, by its index in the listing or among the overlays.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tenant {
    Part(usize),
    Overlay(usize),
}

pub struct Bank {
    pub number: u8,
    /// Each with its size, in the order of their addresses.
    tenants: Vec<(Tenant, usize)>,
    /// With the padding that takes each to a far address.
    pub bytes: usize,
}

impl Bank {
    /// Each tenant, with its address and its size.
    pub fn tenants(&self) -> impl Iterator<Item = (Tenant, Address, usize)> {
        let first = Address::new(MemoryMap::BANK_START, Some(self.number));
        self.tenants.iter().scan(first, |next, &(tenant, bytes)| {
            let address = *next;
            *next = next.plus(bytes.next_multiple_of(FAR_UNIT) as u16);
            Some((tenant, address, bytes))
        })
    }
}

pub struct Banks {
    pub all: Vec<Bank>,
    /// The bytes of what none has room for.
    pub left_out: usize,
}

impl Banks {
    /// The largest go first, each in the first bank that has room for it.
    pub fn fill(map: &MemoryMap, mut tenants: Vec<(Tenant, usize)>) -> Self {
        let empty = |number| Bank { number, tenants: Vec::new(), bytes: 0 };
        let mut banks = Self { all: map.banks().map(empty).collect(), left_out: 0 };
        tenants.sort_by_key(|&(_, bytes)| std::cmp::Reverse(bytes));
        for (tenant, bytes) in tenants {
            let padded = bytes.next_multiple_of(FAR_UNIT);
            match banks.all.iter_mut().find(|bank| bank.bytes + padded <= BANK_BYTES) {
                Some(bank) => {
                    bank.tenants.push((tenant, bytes));
                    bank.bytes += padded;
                }
                None => banks.left_out += padded,
            }
        }
        // So a listing has each room's data together.
        banks.all.iter_mut().for_each(|bank| bank.tenants.sort_unstable());
        banks
    }

    pub fn free(&self) -> usize {
        self.all.iter().map(|bank| BANK_BYTES - bank.bytes).sum()
    }
}

/// The word by which the runtime knows a place in a bank.
pub fn far_address(address: Address) -> u16 {
    let units = usize::from(address.value) % BANK_BYTES / FAR_UNIT;
    u16::from(address.bank().unwrap_or(0)) << 12 | units as u16
}
