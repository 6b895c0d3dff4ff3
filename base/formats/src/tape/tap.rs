//! The `.tap` format: the ROM's blocks, each after its length.

use super::{Block, MOST_BLOCKS, Section, Stretch, Tape};
use crate::Error;
use crate::error::Fault;
use crate::fields::{Fields, bytes_of};

impl Tape {
    /// Reads a `.tap` file. A wrong checksum is kept, and [`Self::check_sums`] finds it.
    pub fn from_tap(file: &[u8]) -> Result<Self, Error> {
        let (mut fields, mut sections) = (Fields(file), Vec::new());
        while !fields.0.is_empty() && sections.len() <= MOST_BLOCKS {
            let block = sections.len() + 1;
            let promised = fields.number(2).ok_or(Fault::ShortBlock { block })?;
            let truncated = Fault::Truncated { block, promised, found: fields.0.len() };
            match fields.bytes(promised).ok_or(truncated)? {
                // Later in a real tape there may be scraps, which some loaders look for.
                [] | [_] if block == 1 => return Err(Fault::ShortBlock { block }.into()),
                [] => {}
                bytes => sections.push(Section::as_the_rom_saves(Block(bytes.to_vec()))),
            }
        }
        if sections.is_empty() { Err(Fault::Empty.into()) } else { Self::new(sections) }
    }

    /// The `.tap` file, which leaves out all but the blocks in the ROM's format.
    /// [`Medium::write`](crate::Medium::write) refuses instead.
    pub fn to_tap(&self) -> Vec<u8> {
        let stretches = self.played().flat_map(|(_, section)| &section.stretches);
        let mut file = Vec::new();
        for Block(bytes) in stretches.filter_map(Stretch::block) {
            file.extend(bytes_of([bytes.len() as u16]));
            file.extend(bytes);
        }
        file
    }

    pub(crate) fn check_fits_tap(&self) -> Result<(), Error> {
        let mut is_first = true;
        for (block, section) in self.played() {
            for stretch in &section.stretches {
                match stretch.block() {
                    None => return Err(Fault::NotForTap { block, kind: section.kind() }.into()),
                    Some(Block(bytes)) if is_first && bytes.len() < 2 => {
                        return Err(Fault::ShortBlock { block }.into());
                    }
                    Some(_) => is_first = false,
                }
            }
        }
        Ok(())
    }
}
