//! The compression in `.z80` files, where `ED ED n b` stands for `n` of the byte `b`.

const MARK: u8 = 0xED;
/// A shorter run is no longer as it stands.
const SHORTEST: usize = 5;

pub fn pack(mut bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    while let [first, ..] = *bytes {
        let run = bytes.iter().take(255).take_while(|&&byte| byte == first).count();
        let taken = if run >= SHORTEST || (first == MARK && run > 1) {
            packed.extend([MARK, MARK, run as u8, first]);
            run
        } else {
            // A lone mark takes the next byte with it, or a run's marks would make three.
            let plain = if first == MARK { bytes.len().min(2) } else { 1 };
            packed.extend(&bytes[..plain]);
            plain
        };
        bytes = &bytes[taken..];
    }
    packed
}

/// Exactly `length` bytes, and what is left of `packed` after them.
pub fn unpack(mut packed: &[u8], length: usize) -> Option<(Vec<u8>, &[u8])> {
    let mut bytes = Vec::with_capacity(length);
    while bytes.len() < length {
        let (count, byte, rest) = match *packed {
            [MARK, MARK, count, byte, ref rest @ ..] => (count, byte, rest),
            [] | [MARK, MARK, ..] => return None,
            [byte, ref rest @ ..] => (1, byte, rest),
        };
        bytes.resize(bytes.len() + usize::from(count), byte);
        packed = rest;
    }
    (bytes.len() == length).then_some((bytes, packed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_are_packed_as_the_format_says() {
        assert_eq!(pack(&[MARK, MARK]), [MARK, MARK, 2, MARK]);
        assert_eq!(pack(&[MARK, 0, 0, 0, 0, 0, 0]), [MARK, 0, MARK, MARK, 5, 0]);
    }
}
