//! Makes tapes of the ROM's own files: BASIC, and code with the BASIC that loads it.

use super::block::DATA_FLAG;
use super::header::{CODE, Header, NO_AUTOSTART, PROGRAM, header_name};
use super::{Block, Section, Tape};
use crate::Error;
use crate::basic::{ROOM, tokenise};
use crate::error::Fault;
use crate::screen::{self, Colour};

/// The low byte of the address of the routine that prints on the screen, and what makes that the
/// address of a RET. The next file's name is then not printed over the picture.
const SILENCE_PRINTING: &str = "POKE 23739,111";
const LOADER_LINE: u16 = 10;
/// It ends the BASIC of a tape for the 128K. A `.tap` and a sound have no other way to say so.
const MARK_OF_128K: &str = "REM 128K only";

/// Bytes for BASIC to load.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Load {
    /// Where the first of them goes.
    pub address: u16,
    /// They must end at $FFFF or before. A whole display file at its own address is loaded as
    /// `SCREEN$`.
    pub bytes: Vec<u8>,
    /// What is called once they have loaded.
    pub entry: Option<u16>,
}

impl Load {
    /// Below this address, CLEAR leaves BASIC no room for the loader and its stack.
    pub const LOWEST: u16 = 24_000;

    fn is_screen(&self) -> bool {
        (self.address, self.bytes.len()) == (screen::ADDRESS, screen::BYTES)
    }

    /// The BASIC that loads them, and calls the entry.
    fn statements(&self) -> String {
        let kind = if self.is_screen() { "SCREEN$" } else { "CODE" };
        let call = self.entry.map(|entry| format!(": RANDOMIZE USR {entry}"));
        format!("LOAD \"\" {kind}{}", call.unwrap_or_default())
    }
}

impl Tape {
    /// A tape that loads `code` at `origin` and runs it from `entry`, after a plain `LOAD ""`. It
    /// fails if the code starts below 24,000 or runs past $FFFF. Only ten characters of a `name`
    /// are kept.
    pub fn machine_code(name: &str, origin: u16, code: &[u8], entry: u16) -> Result<Self, Error> {
        let code = Load { address: origin, bytes: code.to_vec(), entry: Some(entry) };
        Self::with_loader(name, origin, None, &code)
    }

    /// As [`Self::machine_code`], with BASIC kept below `lowest` as well. A picture is loaded
    /// first, inside a border of its colour.
    pub fn with_loader(
        name: &str,
        lowest: u16,
        picture: Option<(&Load, Colour)>,
        code: &Load,
    ) -> Result<Self, Error> {
        let loads = picture.map(|(load, _)| load).into_iter().chain([code]);
        let addresses = loads.clone().filter(|it| !it.is_screen()).map(|it| it.address);
        let mut line = clear_below(addresses.fold(lowest, u16::min))?;
        if let Some((picture, border)) = picture {
            line +=
                &format!("BORDER {}: {}: {SILENCE_PRINTING}: ", border as u8, picture.statements());
        }
        Self::new(loaded_by(&(line + &code.statements()), name, loads)?)
    }

    /// A tape that [says](Self::is_for_128k) that it is for the 128K. BASIC stays below `lowest`,
    /// sets the `border` and runs the `loader`. The `blocks` follow, with flags and no headers.
    pub fn for_128k(
        name: &str,
        lowest: u16,
        border: Option<Colour>,
        loader: &Load,
        blocks: &[(u8, &[u8])],
    ) -> Result<Self, Error> {
        let clear = clear_below(lowest.min(loader.address))?;
        let border = border.map_or(String::new(), |it| format!("BORDER {}: ", it as u8));
        let line = format!("{clear}{border}{}: {MARK_OF_128K}", loader.statements());
        let mut sections = vec![Section::only_for_128k()];
        sections.extend(loaded_by(&line, name, [loader])?);
        for &(flag, data) in blocks {
            sections.push(Section::as_the_rom_saves(Block::new(flag, fitting_a_block(data)?)));
        }
        Self::new(sections)
    }

    /// Whether a BASIC program on it ends with `REM 128K only`.
    pub fn is_for_128k(&self) -> bool {
        const NUMBER_AND_LENGTH: usize = 4;
        let mark = tokenise(LOADER_LINE, MARK_OF_128K);
        self.programs().any(|program| program.ends_with(&mark[NUMBER_AND_LENGTH..]))
    }

    /// A tape of one tokenised BASIC program of up to [`ROOM`] bytes, which runs from `start_line`
    /// if there is one.
    pub fn basic(name: &str, program: &[u8], start_line: Option<u16>) -> Result<Self, Error> {
        if program.len() > ROOM {
            return Err(Fault::TooLarge { bytes: program.len() }.into());
        }
        let parameters = [start_line.unwrap_or(NO_AUTOSTART), program.len() as u16];
        Self::new(file(PROGRAM, name, program, parameters).to_vec())
    }

    /// A tape of one file of up to 65,533 bytes. The `kind` is 0 for BASIC, 1 for numbers, 2 for
    /// characters or 3 for code, and the `parameters` are its header's last two words.
    pub fn of_file(kind: u8, name: &str, data: &[u8], parameters: [u16; 2]) -> Result<Self, Error> {
        Self::new(file(kind, name, fitting_a_block(data)?, parameters).to_vec())
    }

    /// A tape of one block of up to 65,533 bytes, with no header.
    pub fn of_block(flag: u8, data: &[u8]) -> Result<Self, Error> {
        Self::new(vec![Section::as_the_rom_saves(Block::new(flag, fitting_a_block(data)?))])
    }
}

/// The start of a line of BASIC that leaves the memory from `origin` up to machine code.
fn clear_below(origin: u16) -> Result<String, Fault> {
    if origin < Load::LOWEST {
        return Err(Fault::CodeTooLow { origin });
    }
    Ok(format!("CLEAR {}: ", origin - 1))
}

/// A program of one `line`, and the files that it loads.
fn loaded_by<'l>(
    line: &str,
    name: &str,
    loads: impl IntoIterator<Item = &'l Load>,
) -> Result<Vec<Section>, Fault> {
    let program = tokenise(LOADER_LINE, line);
    let mut sections = file(PROGRAM, name, &program, [LOADER_LINE, program.len() as u16]).to_vec();
    for Load { address, bytes, .. } in loads {
        if usize::from(*address) + bytes.len() > 0x1_0000 {
            return Err(Fault::TooLarge { bytes: bytes.len() });
        }
        sections.extend(file(CODE, name, bytes, [*address, NO_AUTOSTART]));
    }
    Ok(sections)
}

/// A block's length, with its flag and checksum, is a word.
fn fitting_a_block(data: &[u8]) -> Result<&[u8], Fault> {
    u16::try_from(data.len() + 2).map(|_| data).map_err(|_| Fault::TooLarge { bytes: data.len() })
}

fn file(kind: u8, name: &str, data: &[u8], parameters: [u16; 2]) -> [Section; 2] {
    let header = Header { kind, name: header_name(name), length: data.len() as u16, parameters };
    [header.to_block(), Block::new(DATA_FLAG, data)].map(Section::as_the_rom_saves)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loader_shows_its_picture_and_then_runs_its_code() {
        let picture = Load { address: screen::ADDRESS, bytes: vec![0; screen::BYTES], entry: None };
        let code = Load { address: 0x8000, bytes: vec![0xC9], entry: Some(0x8000) };
        let tape = Tape::with_loader("both", 0x7000, Some((&picture, Colour::Red)), &code).unwrap();
        assert_eq!(
            tape.programs().map(crate::basic::list).collect::<String>(),
            "10 CLEAR 28671: BORDER 2: LOAD \"\" SCREEN$ : POKE 23739,111: LOAD \"\" CODE : \
             RANDOMIZE USR 32768\n"
        );
    }

    #[test]
    fn a_tape_for_the_128k_says_so_in_every_format() {
        let loader = Load { address: 0x8000, bytes: vec![0xC9], entry: Some(0x8000) };
        let tape = Tape::for_128k("big", 0x7000, None, &loader, &[(0x81, &[1, 2])]).unwrap();
        assert_eq!(
            tape.programs().map(crate::basic::list).collect::<String>(),
            "10 CLEAR 28671: LOAD \"\" CODE : RANDOMIZE USR 32768: REM 128K only\n"
        );
        assert!(tape.to_string().contains("it does not run on a 48K"));
        for copy in [Tape::from_tap(&tape.to_tap()), Tape::from_tzx(&tape.to_tzx())] {
            assert!(copy.unwrap().is_for_128k());
        }
        assert!(!Tape::machine_code("small", 0x8000, &[0xC9], 0x8000).unwrap().is_for_128k());
    }

    #[test]
    fn code_may_not_overwrite_its_loader() {
        let refused = Tape::machine_code("low", 0x5C00, &[0], 0x5C00);
        assert_eq!(refused, Err(Fault::CodeTooLow { origin: 0x5C00 }.into()));
    }
}
