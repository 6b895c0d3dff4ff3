//! The files that a program asks to have made.

use zxkit_source::Span;

use super::Memory;

/// A file that a source asks for.
#[non_exhaustive]
pub struct Save {
    /// As it was written, and so not to be trusted.
    pub path: String,
    /// Where it was asked for.
    pub span: Span,
    /// Taken from memory as it stood at that point of the source.
    pub content: Saved,
}

/// What goes into a [`Save`]'s file.
#[non_exhaustive]
pub enum Saved {
    /// The whole file.
    Bytes(Vec<u8>),
    /// A block with no header, to add to a tape.
    Block {
        /// The byte before the others, which is 255 unless the source gives another.
        flag: u8,
        /// Without the flag or a checksum.
        bytes: Vec<u8>,
    },
    /// A header and then its block, to add to a tape.
    File {
        /// 0 for BASIC, 1 for numbers, 2 for characters or 3 for code.
        kind: u8,
        /// As it was written, which may be more than a header holds.
        name: String,
        /// Without a flag or a checksum.
        bytes: Vec<u8>,
        /// The header's last two words.
        parameters: [u16; 2],
    },
    /// A tape that loads and starts the program.
    Tape {
        /// What it is to load.
        memory: Memory,
        /// The address to start at.
        entry: u16,
    },
    /// A `.sna` file of a machine that is about to start the program.
    Snapshot {
        /// What the machine is to hold.
        memory: Memory,
        /// The address to start at.
        entry: u16,
    },
}
