//! Tapes: their blocks, the sound of each, and the `.tap` format.

use crate::Error;
use crate::basic::{Keyword, Line};

const HEADER_FLAG: u8 = 0x00;
const DATA_FLAG: u8 = 0xFF;
const PROGRAM: u8 = 0;
const CODE: u8 = 3;
const NAME_BYTES: usize = 10;
/// A header's start line for a program that does not run by itself.
const NO_AUTOSTART: u16 = 0x8000;
/// Below this, CLEAR leaves BASIC no room for the loader and its stack.
const LOWEST_CODE: u16 = 24_000;

// The ROM's timing, in T-states.
const PILOT_PULSE: u32 = 2168;
const SYNC_PULSES: [u32; 2] = [667, 735];
const BIT_PULSES: [u32; 2] = [855, 1710];
const PAUSE: u32 = 3_500_000;

/// A block as the ROM saves it: a flag, the payload and a checksum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block(Vec<u8>);

impl Block {
    fn new(flag: u8, payload: &[u8]) -> Self {
        let checksum = payload.iter().fold(flag, |sum, byte| sum ^ byte);
        Self([&[flag], payload, &[checksum]].concat())
    }

    pub fn flag(&self) -> u8 {
        self.0[0]
    }

    pub fn payload(&self) -> &[u8] {
        &self.0[1..self.0.len() - 1]
    }

    pub fn checksum_holds(&self) -> bool {
        self.0.iter().fold(0, |sum, byte| sum ^ byte) == 0
    }

    /// The length in T-states of the block's pulse number `index`. The last is the pause after it.
    pub fn pulse(&self, index: usize) -> Option<u32> {
        let pilot_pulses = if self.flag() < 0x80 { 8063 } else { 3223 };
        let Some(index) = index.checked_sub(pilot_pulses) else { return Some(PILOT_PULSE) };
        let Some(index) = index.checked_sub(2) else { return Some(SYNC_PULSES[index]) };
        let bit = index / 2;
        match self.0.get(bit / 8) {
            Some(byte) => Some(BIT_PULSES[usize::from(byte >> (7 - bit % 8) & 1)]),
            None => (index == self.0.len() * 16).then_some(PAUSE),
        }
    }

    fn announces_program(&self) -> bool {
        self.flag() == HEADER_FLAG
            && matches!(self.payload(), [PROGRAM, rest @ ..] if rest.len() == 16)
    }
}

/// The blocks of a tape, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tape {
    blocks: Vec<Block>,
}

impl Tape {
    /// A tape that loads `code` at `origin` and runs it from `entry`, after a plain `LOAD ""`.
    pub fn machine_code(name: &str, origin: u16, code: &[u8], entry: u16) -> Result<Self, Error> {
        if origin < LOWEST_CODE {
            return Err(Error::CodeTooLow { origin });
        }
        if usize::from(origin) + code.len() > 0x1_0000 {
            return Err(Error::TooLarge { bytes: code.len() });
        }
        let clear = Line::default().keyword(Keyword::Clear).number(origin - 1);
        let load = clear.text(":").keyword(Keyword::Load).text("\"\"").keyword(Keyword::Code);
        let run = load.text(":").keyword(Keyword::Randomize).keyword(Keyword::Usr).number(entry);
        let mut tape = Self::basic(name, &run.numbered(10), Some(10))?;
        tape.add_file(CODE, name, code, [origin, NO_AUTOSTART]);
        Ok(tape)
    }

    /// A tape of one BASIC program, which runs from `start_line` if there is one.
    pub fn basic(name: &str, program: &[u8], start_line: Option<u16>) -> Result<Self, Error> {
        /// What a 48K leaves for a program, less a little for its variables and stack.
        const ROOM: usize = 41_000;
        if program.len() > ROOM {
            return Err(Error::TooLarge { bytes: program.len() });
        }
        let mut tape = Self::default();
        let parameters = [start_line.unwrap_or(NO_AUTOSTART), program.len() as u16];
        tape.add_file(PROGRAM, name, program, parameters);
        Ok(tape)
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The BASIC programs on the tape, without their variables.
    pub fn programs(&self) -> impl Iterator<Item = &[u8]> {
        self.blocks.array_windows().filter(|[header, _]| header.announces_program()).map(
            |[header, data]| {
                let length = u16::from_le_bytes([header.payload()[15], header.payload()[16]]);
                &data.payload()[..data.payload().len().min(length.into())]
            },
        )
    }

    pub fn from_tap(mut file: &[u8]) -> Result<Self, Error> {
        let mut blocks = Vec::new();
        while !file.is_empty() {
            let block = blocks.len() + 1;
            let (length, rest) = file.split_first_chunk().ok_or(Error::ShortBlock { block })?;
            let promised = usize::from(u16::from_le_bytes(*length));
            let truncated = Error::Truncated { block, promised, found: rest.len() };
            let (bytes, rest) = rest.split_at_checked(promised).ok_or(truncated)?;
            if bytes.len() < 2 {
                return Err(Error::ShortBlock { block });
            }
            blocks.push(Block(bytes.to_vec()));
            file = rest;
        }
        if blocks.is_empty() { Err(Error::Empty) } else { Ok(Self { blocks }) }
    }

    pub fn to_tap(&self) -> Vec<u8> {
        let framed =
            |Block(bytes): &Block| [&(bytes.len() as u16).to_le_bytes()[..], bytes].concat();
        self.blocks.iter().flat_map(framed).collect()
    }

    fn add_file(&mut self, kind: u8, name: &str, data: &[u8], parameters: [u16; 2]) {
        let mut header = vec![kind];
        header.extend(header_name(name));
        let words = [data.len() as u16, parameters[0], parameters[1]];
        header.extend(words.into_iter().flat_map(u16::to_le_bytes));
        self.blocks.extend([Block::new(HEADER_FLAG, &header), Block::new(DATA_FLAG, data)]);
    }
}

/// The ROM prints a name as it loads, and takes anything but plain ASCII for colours or keywords.
fn header_name(name: &str) -> Vec<u8> {
    let printable = |byte: u8| if byte.is_ascii_graphic() { byte } else { b' ' };
    let name = deunicode::deunicode(&name.replace(char::is_control, " "));
    let mut bytes: Vec<u8> = name.bytes().map(printable).collect();
    bytes.resize(NAME_BYTES, b' ');
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_printable() {
        assert_eq!(header_name("Café\n\"Noël\" II"), b"Cafe \"Noel");
    }

    #[test]
    fn a_block_sounds_as_pilot_sync_bits_and_pause() {
        let block = Block::new(DATA_FLAG, &[0x80]);
        let pulses: Vec<u32> = (0..).map_while(|index| block.pulse(index)).collect();
        assert_eq!(pulses.len(), 3223 + 2 + 3 * 16 + 1);
        assert_eq!(pulses[3222..3226], [2168, 667, 735, 1710]);
        assert_eq!(pulses[3241..3245], [1710, 1710, 855, 855]);
    }

    #[test]
    fn a_damaged_file_is_refused_with_its_cause() {
        assert_eq!(Tape::from_tap(&[]), Err(Error::Empty));
        assert_eq!(Tape::from_tap(&[1, 0, 7]), Err(Error::ShortBlock { block: 1 }));
        let truncated = Error::Truncated { block: 2, promised: 19, found: 1 };
        assert_eq!(Tape::from_tap(&[2, 0, 0, 0, 19, 0, 0]), Err(truncated));
    }

    #[test]
    fn code_may_not_overwrite_its_loader() {
        let refused = Tape::machine_code("low", 0x5C00, &[0], 0x5C00);
        assert_eq!(refused, Err(Error::CodeTooLow { origin: 0x5C00 }));
    }
}
