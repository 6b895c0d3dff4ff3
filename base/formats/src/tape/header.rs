//! The headers that the ROM puts before blocks.

use std::fmt;

use super::block::{Block, DATA_FLAG};
use crate::fields::{Fields, bytes_of};
use crate::{basic, screen};

const HEADER_FLAG: u8 = 0x00;
pub const PROGRAM: u8 = 0;
pub const CODE: u8 = 3;
/// A header's start line for a program that does not run by itself.
pub const NO_AUTOSTART: u16 = 0x8000;
const NAME_BYTES: usize = 10;

impl Block {
    /// Whether it is the header of a file that takes `LOAD "" CODE`.
    pub fn announces_code(&self) -> bool {
        self.header().is_some_and(|header| header.kind == CODE)
    }

    pub(super) fn header(&self) -> Option<Header> {
        let mut fields = Fields(self.payload());
        let (kind, name) = (fields.byte()?, fields.bytes(NAME_BYTES)?.try_into().ok()?);
        let header = Header { kind, name, length: fields.word()?, parameters: fields.words()? };
        (self.flag() == HEADER_FLAG && kind <= CODE && fields.0.is_empty()).then_some(header)
    }
}

pub struct Header {
    pub kind: u8,
    pub name: [u8; NAME_BYTES],
    pub length: u16,
    /// A program's start line and its length without variables, or the address of code.
    pub parameters: [u16; 2],
}

impl Header {
    pub fn to_block(&self) -> Block {
        let words = bytes_of([self.length, self.parameters[0], self.parameters[1]]);
        let payload: Vec<u8> = [self.kind].into_iter().chain(self.name).chain(words).collect();
        Block::new(HEADER_FLAG, &payload)
    }

    /// The lines of BASIC in the block after this header, if it announces any.
    pub fn program_in<'b>(&self, data: &'b Block) -> Option<&'b [u8]> {
        let length = data.payload().len().min(self.parameters[1].into());
        (self.kind == PROGRAM && data.flag() == DATA_FLAG).then(|| &data.payload()[..length])
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name: String = self.name.into_iter().map(basic::character).collect();
        let (name, length) = (name.trim_end(), usize::from(self.length));
        match (self.kind, self.parameters[0], length) {
            (PROGRAM, line @ ..NO_AUTOSTART, _) => write!(f, "Program \"{name}\" LINE {line}"),
            (PROGRAM, ..) => write!(f, "Program \"{name}\""),
            (CODE, screen::ADDRESS, screen::BYTES) => write!(f, "Bytes \"{name}\" SCREEN$"),
            (CODE, address, _) => write!(f, "Bytes \"{name}\" CODE {address},{length}"),
            (1, ..) => write!(f, "Number array \"{name}\""),
            _ => write!(f, "Character array \"{name}\""),
        }
    }
}

/// The ROM prints a name as it loads, and takes anything but its own characters for colours or
/// keywords.
pub fn header_name(name: &str) -> [u8; NAME_BYTES] {
    let spelt = |character: char| match character {
        '£' => "\x60",
        '©' => "\x7F",
        '`' => "'",
        _ => plain_letters(character),
    };
    let mut bytes = name.chars().flat_map(|character| spelt(character).bytes());
    std::array::from_fn(|_| bytes.next().unwrap_or(b' '))
}

/// The nearest printable ASCII.
pub fn plain_letters(character: char) -> &'static str {
    let letters = deunicode::deunicode_char(character).unwrap_or("?");
    if character.is_control() || letters.contains(char::is_control) { " " } else { letters }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_printable() {
        assert_eq!(&header_name("Café\n\"Noël\" II"), b"Cafe \"Noel");
        assert_eq!(&header_name("£1\u{2028}©"), b"\x601 \x7F      ");
    }
}
