//! Blocks of bytes.

pub const DATA_FLAG: u8 = 0xFF;

/// A block as the ROM saves it: a flag, the payload and a checksum. Other loaders' may be shorter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block(pub(super) Vec<u8>);

impl Block {
    pub(super) fn new(flag: u8, payload: &[u8]) -> Self {
        let checksum = payload.iter().fold(flag, |sum, byte| sum ^ byte);
        Self([&[flag], payload, &[checksum]].concat())
    }

    /// Its first byte, for which the ROM uses 0 in a header and 255 in data. An empty block gives
    /// 0.
    pub fn flag(&self) -> u8 {
        self.0.first().copied().unwrap_or_default()
    }

    /// What is between the flag and the checksum.
    pub fn payload(&self) -> &[u8] {
        if let [_flag, payload @ .., _checksum] = &self.0[..] { payload } else { &[] }
    }

    /// Whether the ROM could have saved it, if only its first `bits` are played.
    pub(super) fn is_whole_for_rom(&self, bits: usize) -> bool {
        bits == 8 * self.0.len() && self.0.len() <= u16::MAX.into()
    }

    /// Whether the exclusive or of all its bytes is 0, as the ROM demands.
    pub fn checksum_holds(&self) -> bool {
        self.0.iter().fold(0, |sum, byte| sum ^ byte) == 0
    }
}
