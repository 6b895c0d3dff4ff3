//! Sinclair BASIC, tokenised as the ROM keeps it.

mod listing;

pub(crate) use listing::character;
pub use listing::list;

/// The keywords that our programs use, with the ROM's codes for them.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
#[non_exhaustive]
pub enum Keyword {
    Screen = 0xAA,
    Code = 0xAF,
    Usr = 0xC0,
    Border = 0xE7,
    Load = 0xEF,
    Poke = 0xF4,
    Randomize = 0xF9,
    Clear = 0xFD,
}

/// Follows a number's digits, and announces the five bytes that the ROM really reads.
const NUMBER_MARK: u8 = 0x0E;
const END_OF_LINE: u8 = 0x0D;

/// One line of a program, built from left to right.
#[derive(Clone, Debug, Default)]
pub struct Line(Vec<u8>);

impl Line {
    pub fn keyword(mut self, keyword: Keyword) -> Self {
        self.0.push(keyword as u8);
        self
    }

    /// Punctuation, variable names and quoted texts, in ASCII.
    pub fn text(mut self, text: &str) -> Self {
        self.0.extend(text.bytes());
        self
    }

    pub fn number(self, number: u16) -> Self {
        let mut line = self.text(&number.to_string());
        let [low, high] = number.to_le_bytes();
        line.0.extend([NUMBER_MARK, 0, 0, low, high, 0]);
        line
    }

    /// The line as it lies in memory.
    pub fn numbered(&self, number: u16) -> Vec<u8> {
        let length = self.0.len() as u16 + 1;
        [&number.to_be_bytes()[..], &length.to_le_bytes(), &self.0, &[END_OF_LINE]].concat()
    }
}
