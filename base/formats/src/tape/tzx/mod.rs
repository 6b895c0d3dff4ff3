//! The `.tzx` format, version 1.20: a signature, and then blocks that each start with their kind.

mod generalized;
mod notes;
mod writing;

use super::csw::{Csw, MOST_UNPACKED_BYTES};
use super::section::Speed;
use super::{Block, Content, MOST_BLOCKS, Section, Stretch, Tape};
use crate::error::Fault;
use crate::fields::Fields;
use crate::{Error, Format};
pub use generalized::Generalized;
use notes::readable;

const SIGNATURE: &[u8] = b"ZXTape!\x1A";
const VERSION: [u8; 2] = [1, 20];
const STANDARD: u8 = 0x10;
const TURBO: u8 = 0x11;
const TONE: u8 = 0x12;
const PULSES: u8 = 0x13;
const PURE_DATA: u8 = 0x14;
const RECORDING: u8 = 0x15;
const CSW: u8 = 0x18;
const GENERALIZED: u8 = 0x19;
const PAUSE: u8 = 0x20;
const STOP_ON_48K: u8 = 0x2A;
const LEVEL: u8 = 0x2B;
const TEXT: u8 = 0x30;
const ARCHIVE_INFO: u8 = 0x32;
const HARDWARE: u8 = 0x33;

impl Tape {
    /// Reads any version 1 file. A block that cannot be played is kept, and
    /// [`Self::check_playable`] finds it.
    pub fn from_tzx(file: &[u8]) -> Result<Self, Error> {
        let mut fields =
            Fields(file.strip_prefix(SIGNATURE).ok_or(Fault::NoSignature(Format::Tzx))?);
        let major = fields.bytes(2).ok_or(Fault::ShortHeader)?[0];
        if major > VERSION[0] {
            return Err(Fault::Version(major, "version 1 is").into());
        }
        let (mut sections, mut room) = (Vec::new(), MOST_UNPACKED_BYTES);
        while !fields.0.is_empty() && sections.len() <= MOST_BLOCKS {
            sections.push(Section::read(&mut fields, sections.len() + 1, &mut room)?);
        }
        Self::new(sections)
    }

    /// The `.tzx` file, which loses nothing of any tape.
    pub fn to_tzx(&self) -> Vec<u8> {
        let sections = self.sections.iter().map(|section| &section.tzx[..]);
        [SIGNATURE, &VERSION].into_iter().chain(sections).collect::<Vec<_>>().concat()
    }

    /// With a title and an author in front, which only a `.tzx` file keeps.
    pub fn credited(mut self, title: &str, author: Option<&str>) -> Self {
        let texts: Vec<_> = [(0, title)].into_iter().chain(author.map(|it| (2, it))).collect();
        self.sections.insert(0, Section::archive_info(&texts));
        self.order = [0].into_iter().chain(self.order.iter().map(|index| index + 1)).collect();
        self.audible += 1;
        self
    }
}

impl Section {
    /// `block` is its number, and `room` is how much more CSW data may be unpacked.
    fn read(fields: &mut Fields, block: usize, room: &mut usize) -> Result<Self, Fault> {
        let (start, mut pause) = (fields.0, 0);
        let damaged = |fault| Fault::BadBlock { block, fault };
        let cut_short = || damaged("the file ends in the middle of it");
        let too_short = || damaged("it is too short for its header");
        let kind = fields.byte().ok_or_else(cut_short)?;
        let content = if let CSW | GENERALIZED = kind {
            let mut body = Fields(fields.counted(4).ok_or_else(cut_short)?);
            pause = body.word().ok_or_else(too_short)?;
            if kind == CSW {
                let (rate, compression) = csw_header(&mut body).ok_or_else(too_short)?;
                Content::Csw(Csw::unpack(rate, compression, body.0, room, damaged)?)
            } else {
                Content::Generalized(Generalized::read(body).map_err(damaged)?.into())
            }
        } else {
            content(kind, fields, &mut pause).ok_or_else(cut_short)?
        };
        let mut tzx = start[..start.len() - fields.0.len()].to_vec();
        if let [ARCHIVE_INFO, low, high, texts @ ..] = &mut tzx[..] {
            // It may have been wrong.
            [*low, *high] = (texts.len() as u16).to_le_bytes();
        }
        Ok(Self { stretches: Vec::from_iter(Stretch::whole(&content)), content, pause, tzx })
    }
}

/// The rate and the compression. The count of pulses adds nothing to the block's length.
fn csw_header(fields: &mut Fields) -> Option<(u32, u8)> {
    let header = (fields.number(3)? as u32, fields.byte()?);
    fields.bytes(4).map(|_count| header)
}

fn content(kind: u8, fields: &mut Fields, pause: &mut u16) -> Option<Content> {
    let note = |what: &str, text: &[u8]| Content::Note(format!("{what}: {}", readable(text)));
    let skipped = |what: &str| Content::Note(what.to_owned());
    Some(match kind {
        STANDARD => {
            *pause = fields.word()?;
            let block = Block(fields.counted(2)?.to_vec());
            Content::Data { bits: 8 * block.0.len(), speed: Speed::of_rom_for(&block), block }
        }
        TURBO => {
            let [pilot, first, second, zero, one, pilot_pulses] = fields.words()?;
            let (sync, bits) = (Some([first, second]), [zero, one]);
            data(fields, Speed { pilot, pilot_pulses, sync, bits }, pause)?
        }
        TONE => Content::Tone { length: fields.word()?, count: fields.word()? },
        PULSES => {
            Content::Pulses((0..fields.byte()?).map(|_| fields.word()).collect::<Option<_>>()?)
        }
        PURE_DATA => {
            let speed = Speed { pilot: 0, pilot_pulses: 0, sync: None, bits: fields.words()? };
            data(fields, speed, pause)?
        }
        RECORDING => {
            let period = fields.word()?;
            *pause = fields.word()?;
            let (last_bits, samples) = (fields.byte()?, fields.counted(3)?.to_vec());
            Content::Recording { period, count: bit_count(&samples, last_bits), samples }
        }
        PAUSE => {
            *pause = fields.word()?;
            if *pause == 0 { Content::Stop { only_on_48k: false } } else { Content::Silence }
        }
        0x21 => note("group", fields.counted(1)?),
        0x22 => skipped("end of the group"),
        0x23 => Content::Jump(fields.word()? as i16),
        0x24 => Content::LoopStart(fields.word()?),
        0x25 => Content::LoopEnd,
        0x26 => {
            let calls = (0..fields.word()?).map(|_| Some(fields.word()? as i16));
            Content::Calls(calls.collect::<Option<_>>()?)
        }
        0x27 => Content::Return,
        0x28 => Content::Note(notes::menu(Fields(fields.counted(2)?))),
        STOP_ON_48K => fields.counted(4).map(|_| Content::Stop { only_on_48k: true })?,
        LEVEL => {
            Content::Level { high: fields.counted(4)?.first().is_some_and(|&level| level != 0) }
        }
        TEXT => note("text", fields.counted(1)?),
        0x31 => fields.byte().and_then(|_seconds| Some(note("message", fields.counted(1)?)))?,
        ARCHIVE_INFO => Content::Note(notes::archive_info(Fields(notes::archive_texts(fields)?))),
        HARDWARE => {
            let entries = fields.number(1)?;
            const NOT_ON_A_48K: [u8; 3] = [0, 1, 3];
            let list = fields.bytes(3 * entries)?;
            let rules_out_48k = list.as_chunks().0.contains(&NOT_ON_A_48K);
            Content::Hardware { text: notes::hardware(list), rules_out_48k }
        }
        0x34 => fields.bytes(8).map(|_| skipped("settings for an emulator"))?,
        0x35 => {
            let name = fields.bytes(16)?;
            fields.counted(4).map(|_| note("custom information", name))?
        }
        0x40 => fields.byte().and(fields.counted(3)).map(|_| unplayable(kind))?,
        0x5A => fields.bytes(9).map(|_| skipped("a join between two files"))?,
        // Programs differ on whether these two count their length in it, so their data decides.
        0x16 => fields.bytes(0x25).and(fields.counted(3)).map(|_| unplayable(kind))?,
        0x17 => fields.bytes(0x13).and(fields.counted(3)).map(|_| unplayable(kind))?,
        _ => fields.counted(4).map(|_| unplayable(kind))?,
    })
}

fn data(fields: &mut Fields, speed: Speed, pause: &mut u16) -> Option<Content> {
    let last_bits = fields.byte()?;
    *pause = fields.word()?;
    let block = Block(fields.counted(3)?.to_vec());
    Some(Content::Data { bits: bit_count(&block.0, last_bits), block, speed })
}

fn bit_count(bytes: &[u8], last_bits: u8) -> usize {
    (8 * bytes.len()).saturating_sub(8_usize.saturating_sub(last_bits.into()))
}

fn unplayable(kind: u8) -> Content {
    let name = match kind {
        0x16 | 0x17 => "Commodore 64 data",
        0x40 => "a snapshot",
        0x4B => "MSX data",
        _ => "of an unknown kind",
    };
    Content::Unplayable(format!("{name} (ID ${kind:02X})"))
}
