//! Makes tapes of the ROM's own files: BASIC, and code with the BASIC that loads it.

use super::block::{CODE, DATA_FLAG, Header, NO_AUTOSTART, PROGRAM, header_name};
use super::{Block, Section, Tape};
use crate::Error;
use crate::basic::{Keyword, Line};
use crate::screen::{self, Colour};

/// Below this, CLEAR leaves BASIC no room for the loader and its stack.
const LOWEST_CODE: u16 = 24_000;
/// The low byte of the address of the routine that prints on the screen, and what makes that the
/// address of a RET. The next file's name is then not printed over the picture.
const SILENCE_PRINTING: [u16; 2] = [23_739, 111];

/// Bytes for BASIC to load.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Load {
    pub address: u16,
    pub bytes: Vec<u8>,
    /// What is called once they have loaded.
    pub entry: Option<u16>,
}

impl Load {
    fn is_screen(&self) -> bool {
        (self.address, self.bytes.len()) == (screen::ADDRESS, screen::BYTES)
    }

    fn statements(&self, line: Line) -> Line {
        let kind = if self.is_screen() { Keyword::Screen } else { Keyword::Code };
        let line = line.text(":").keyword(Keyword::Load).text("\"\"").keyword(kind);
        let Some(entry) = self.entry else { return line };
        line.text(":").keyword(Keyword::Randomize).keyword(Keyword::Usr).number(entry)
    }
}

impl Tape {
    /// A tape that loads `code` at `origin` and runs it from `entry`, after a plain `LOAD ""`.
    pub fn machine_code(name: &str, origin: u16, code: &[u8], entry: u16) -> Result<Self, Error> {
        let code = Load { address: origin, bytes: code.to_vec(), entry: Some(entry) };
        Self::with_loader(name, origin, None, &code)
    }

    /// The same, with BASIC kept below `lowest`. A picture is loaded first, inside its border.
    pub fn with_loader(
        name: &str,
        lowest: u16,
        picture: Option<(&Load, Colour)>,
        code: &Load,
    ) -> Result<Self, Error> {
        let loads = picture.map(|(load, _)| load).into_iter().chain([code]);
        let addresses = loads.clone().filter(|it| !it.is_screen()).map(|it| it.address);
        let origin = addresses.fold(lowest, u16::min);
        if origin < LOWEST_CODE {
            return Err(Error::CodeTooLow { origin });
        }
        let mut line = Line::default().keyword(Keyword::Clear).number(origin - 1);
        if let Some((picture, border)) = picture {
            let [address, value] = SILENCE_PRINTING;
            line = line.text(":").keyword(Keyword::Border).number(border as u16);
            line = picture.statements(line).text(":").keyword(Keyword::Poke);
            line = line.number(address).text(",").number(value);
        }
        let loader = code.statements(line).numbered(10);
        let mut sections = file(PROGRAM, name, &loader, [10, loader.len() as u16]).to_vec();
        for Load { address, bytes, .. } in loads {
            if usize::from(*address) + bytes.len() > 0x1_0000 {
                return Err(Error::TooLarge { bytes: bytes.len() });
            }
            sections.extend(file(CODE, name, bytes, [*address, NO_AUTOSTART]));
        }
        Self::new(sections)
    }

    /// A tape of one BASIC program, which runs from `start_line` if there is one.
    pub fn basic(name: &str, program: &[u8], start_line: Option<u16>) -> Result<Self, Error> {
        /// What a 48K leaves for a program, less a little for its variables and stack.
        const ROOM: usize = 41_000;
        if program.len() > ROOM {
            return Err(Error::TooLarge { bytes: program.len() });
        }
        let parameters = [start_line.unwrap_or(NO_AUTOSTART), program.len() as u16];
        Self::new(file(PROGRAM, name, program, parameters).to_vec())
    }

    /// A tape of one file, with this kind and these parameters in its header.
    pub fn of_file(kind: u8, name: &str, data: &[u8], parameters: [u16; 2]) -> Result<Self, Error> {
        Self::new(file(kind, name, fitting_a_block(data)?, parameters).to_vec())
    }

    /// A tape of one block, with no header.
    pub fn of_block(flag: u8, data: &[u8]) -> Result<Self, Error> {
        Self::new(vec![Section::as_the_rom_saves(Block::new(flag, fitting_a_block(data)?))])
    }
}

/// A block's length, with its flag and checksum, is a word.
fn fitting_a_block(data: &[u8]) -> Result<&[u8], Error> {
    u16::try_from(data.len() + 2).map(|_| data).map_err(|_| Error::TooLarge { bytes: data.len() })
}

fn file(kind: u8, name: &str, data: &[u8], parameters: [u16; 2]) -> [Section; 2] {
    let header = Header { kind, name: header_name(name), length: data.len() as u16, parameters };
    [header.to_block(), Block::new(DATA_FLAG, data)].map(Section::as_the_rom_saves)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_may_not_overwrite_its_loader() {
        let refused = Tape::machine_code("low", 0x5C00, &[0], 0x5C00);
        assert_eq!(refused, Err(Error::CodeTooLow { origin: 0x5C00 }));
    }
}
