//! Takes little-endian fields off the front of some bytes.

/// The bytes that are left. Each method gives nothing if they are too few.
pub struct Fields<'b>(pub &'b [u8]);

impl<'b> Fields<'b> {
    pub fn bytes(&mut self, count: usize) -> Option<&'b [u8]> {
        self.0.split_off(..count)
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    pub fn word(&mut self) -> Option<u16> {
        self.number(2).map(|number| number as u16)
    }

    pub fn words<const N: usize>(&mut self) -> Option<[u16; N]> {
        let pairs = self.bytes(2 * N)?.as_chunks().0;
        Some(std::array::from_fn(|index| u16::from_le_bytes(pairs[index])))
    }

    /// A number of `width` bytes, which is four at most.
    pub fn number(&mut self, width: usize) -> Option<usize> {
        Some(self.bytes(width)?.iter().rfold(0, |high, &low| high << 8 | usize::from(low)))
    }

    /// Bytes that follow their own count.
    pub fn counted(&mut self, width: usize) -> Option<&'b [u8]> {
        let count = self.number(width)?;
        self.bytes(count)
    }
}

pub fn bytes_of(words: impl IntoIterator<Item = u16>) -> impl Iterator<Item = u8> {
    words.into_iter().flat_map(u16::to_le_bytes)
}
