//! Addresses that know their bank of RAM.

use crate::BANK_BYTES;

/// A place in memory: what the Z80 calls it and, if that matters, the bank of RAM that it is in.
///
/// A `u16` converts to one with no bank, which means whatever is paged in there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address {
    /// As the Z80 has it.
    pub value: u16,
    bank: Option<u8>,
}

impl Address {
    /// How many banks of RAM a 128K has.
    pub const BANKS: usize = 8;
    /// What each quarter of the addresses has when a Spectrum starts, and on a 48K always: the ROM,
    /// and then three banks, by the numbers that a 128K gives them.
    pub const FIRST_BANKS: [Option<u8>; 4] = [None, Some(5), Some(2), Some(0)];

    /// Only a bank's low three bits count, as on port $7FFD.
    #[inline]
    pub fn new(value: u16, bank: Option<u8>) -> Self {
        Self { value, bank: bank.map(|bank| bank % Self::BANKS as u8) }
    }

    /// From 0 to 7.
    #[inline]
    pub fn bank(self) -> Option<u8> {
        self.bank
    }

    /// Its bank, unless that is the one that a Spectrum starts with there.
    pub fn other_bank(self) -> Option<u8> {
        self.bank.filter(|_| self.bank != Self::FIRST_BANKS[self.quarter()])
    }

    /// Which 16K of the addresses it is in, from 0 to 3.
    #[inline]
    pub fn quarter(self) -> usize {
        usize::from(self.value) / BANK_BYTES
    }

    /// Where it is among the eight banks, laid end to end as in a [`Snapshot`](crate::Snapshot).
    #[inline]
    pub fn index_in_ram(self) -> Option<usize> {
        Some(usize::from(self.bank?) * BANK_BYTES + usize::from(self.value) % BANK_BYTES)
    }

    /// Another address, which has the same bank if it is in the same quarter.
    #[inline]
    pub fn moved_to(self, value: u16) -> Self {
        let moved = Self { value, ..self };
        if moved.quarter() == self.quarter() { moved } else { value.into() }
    }

    /// The address this many bytes on. It goes round from $FFFF to 0.
    #[inline]
    pub fn plus(self, bytes: u16) -> Self {
        self.moved_to(self.value.wrapping_add(bytes))
    }

    /// Could the two be in the same bank? One with no bank could be in any.
    #[inline]
    pub fn may_share_bank(self, other: Self) -> bool {
        self.bank.zip(other.bank).is_none_or(|(one, other)| one == other)
    }

    /// Could the two be the same place?
    #[inline]
    pub fn matches(self, other: Self) -> bool {
        self.value == other.value && self.may_share_bank(other)
    }

    /// Does any model slow the Z80 down there? Only the ROM and banks 0 and 2 are always fast. With
    /// no bank, it is taken to be in the one that a Spectrum starts with.
    #[inline]
    pub fn is_contended_on_some_model(self) -> bool {
        !matches!(self.bank.or(Self::FIRST_BANKS[self.quarter()]), None | Some(0 | 2))
    }
}

impl From<u16> for Address {
    #[inline]
    fn from(value: u16) -> Self {
        Self { value, bank: None }
    }
}

/// Such as `$8000`, or `$C000 in bank 3` if it has an [other bank](Address::other_bank).
impl std::fmt::Display for Address {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "${:04X}", self.value)?;
        self.other_bank().map_or(Ok(()), |bank| write!(f, " in bank {bank}"))
    }
}
