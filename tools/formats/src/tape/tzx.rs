//! The `.tzx` format, version 1.20: a signature, and then blocks that each start with their kind.

use super::header::plain_letters;
use super::section::Speed;
use super::{Block, Content, MOST_BLOCKS, Section, Tape};
use crate::error::Fault;
use crate::fields::{Fields, bytes_of};
use crate::{Error, Format};

const SIGNATURE: &[u8] = b"ZXTape!\x1A";
const VERSION: [u8; 2] = [1, 20];
const STANDARD: u8 = 0x10;
const RECORDING: u8 = 0x15;
const ARCHIVE_INFO: u8 = 0x32;
/// The subjects of the archive's texts, by their numbers.
const SUBJECTS: [&str; 9] =
    ["title", "publisher", "author", "year", "language", "type", "price", "loader", "origin"];

impl Tape {
    /// Reads any version 1 file. A block that cannot be played is kept, and
    /// [`Self::check_playable`] finds it.
    pub fn from_tzx(file: &[u8]) -> Result<Self, Error> {
        let mut fields =
            Fields(file.strip_prefix(SIGNATURE).ok_or(Fault::NoSignature(Format::Tzx))?);
        let major = fields.bytes(2).ok_or(Fault::ShortHeader)?[0];
        if major > VERSION[0] {
            return Err(Fault::TzxVersion(major).into());
        }
        let mut sections = Vec::new();
        while !fields.0.is_empty() && sections.len() <= MOST_BLOCKS {
            let block = sections.len() + 1;
            let cut_short = Fault::BadBlock { block, fault: "the file ends in the middle of it" };
            sections.push(Section::read(&mut fields).ok_or(cut_short)?);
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
        let mut texts = vec![1 + u8::from(author.is_some())];
        for (subject, text) in [(0, Some(title)), (2, author)] {
            if let Some(text) = text.map(latin_1) {
                texts.extend([subject, text.len() as u8].into_iter().chain(text));
            }
        }
        let length = (texts.len() as u16).to_le_bytes();
        self.sections.insert(0, Section::written(&[&[ARCHIVE_INFO], &length, &texts]));
        self.order = [0].into_iter().chain(self.order.iter().map(|index| index + 1)).collect();
        self.audible += 1;
        self
    }
}

impl Section {
    /// With the second of silence that follows.
    pub(super) fn as_the_rom_saves(block: Block) -> Self {
        Self::standard(&block, 1000)
    }

    /// The block has 65,535 bytes at most.
    pub(super) fn standard(Block(bytes): &Block, pause: u16) -> Self {
        let words: Vec<u8> = bytes_of([pause, bytes.len() as u16]).collect();
        Self::written(&[&[STANDARD], &words, bytes])
    }

    /// There are fewer than 2^27 levels, and at least one.
    pub(super) fn recording(period: u16, levels: &[bool]) -> Self {
        let bit = |(at, &high): (usize, &bool)| u8::from(high) << (7 - at);
        let samples: Vec<u8> =
            levels.chunks(8).map(|it| it.iter().enumerate().map(bit).sum()).collect();
        let words: Vec<u8> = bytes_of([period, 0]).collect();
        let last_bits = ((levels.len() - 1) % 8 + 1) as u8;
        let length = (samples.len() as u32).to_le_bytes();
        Self::written(&[&[RECORDING], &words, &[last_bits], &length[..3], &samples])
    }

    fn written(parts: &[&[u8]]) -> Self {
        Self::read(&mut Fields(&parts.concat())).expect("it has all its fields")
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        let (start, mut pause) = (fields.0, 0);
        let content = content(fields, &mut pause)?;
        Some(Self { content, pause, tzx: start[..start.len() - fields.0.len()].to_vec() })
    }
}

fn content(fields: &mut Fields, pause: &mut u16) -> Option<Content> {
    let kind = fields.byte()?;
    let note = |what: &str, text: &[u8]| Content::Note(format!("{what}: {}", readable(text)));
    let skipped = |what: &str| Content::Note(what.to_owned());
    Some(match kind {
        STANDARD => {
            *pause = fields.word()?;
            let block = Block(fields.counted(2)?.to_vec());
            Content::Data { bits: 8 * block.0.len(), speed: Speed::of_rom_for(&block), block }
        }
        0x11 => {
            let [pilot, first, second, zero, one, pilot_pulses] = fields.words()?;
            let (sync, bits) = (Some([first, second]), [zero, one]);
            data(fields, Speed { pilot, pilot_pulses, sync, bits }, pause)?
        }
        0x12 => Content::Tone { length: fields.word()?, count: fields.word()? },
        0x13 => Content::Pulses((0..fields.byte()?).map(|_| fields.word()).collect::<Option<_>>()?),
        0x14 => {
            let speed = Speed { pilot: 0, pilot_pulses: 0, sync: None, bits: fields.words()? };
            data(fields, speed, pause)?
        }
        RECORDING => {
            let period = fields.word()?;
            *pause = fields.word()?;
            let (last_bits, samples) = (fields.byte()?, fields.counted(3)?.to_vec());
            Content::Recording { period, count: bit_count(&samples, last_bits), samples }
        }
        0x20 => {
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
        0x28 => fields.counted(2).map(|_| skipped("a menu of parts, which is passed over"))?,
        0x2A => fields.counted(4).map(|_| Content::Stop { only_on_48k: true })?,
        0x2B => {
            Content::Level { high: fields.counted(4)?.first().is_some_and(|&level| level != 0) }
        }
        0x30 => note("text", fields.counted(1)?),
        0x31 => fields.byte().and_then(|_seconds| Some(note("message", fields.counted(1)?)))?,
        ARCHIVE_INFO => Content::Note(archive_info(Fields(fields.counted(2)?))),
        0x33 => {
            let machines = fields.number(1)?;
            fields.bytes(3 * machines).map(|_| skipped("a list of hardware"))?
        }
        0x34 => fields.bytes(8).map(|_| skipped("settings for an emulator"))?,
        0x35 => {
            let name = fields.bytes(16)?;
            fields.counted(4).map(|_| note("custom information", name))?
        }
        0x40 => fields.byte().and(fields.counted(3)).map(|_| unplayable(kind))?,
        0x5A => fields.bytes(9).map(|_| skipped("a join between two files"))?,
        // These two count their own length in it.
        0x16 | 0x17 => {
            let length = fields.number(4)?;
            fields.bytes(length.saturating_sub(4)).map(|_| unplayable(kind))?
        }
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
        0x18 => "a CSW recording",
        0x19 => "generalized data",
        0x40 => "a snapshot",
        0x4B => "MSX data",
        _ => "of an unknown kind",
    };
    Content::Unplayable(format!("{name} (ID ${kind:02X})"))
}

/// As many of its texts as are whole.
fn archive_info(mut fields: Fields) -> String {
    let texts = (0..fields.byte().unwrap_or(0)).map_while(|_| {
        let subject = SUBJECTS.get(fields.number(1)?).unwrap_or(&"comment");
        Some(format!("{subject}: {}", readable(fields.counted(1)?)))
    });
    texts.collect::<Vec<_>>().join("; ")
}

/// Latin-1 as one line, with nothing in it that a terminal would obey.
fn readable(text: &[u8]) -> String {
    let text: String = text.iter().copied().map(char::from).collect();
    text.replace(char::is_control, " ").trim().to_owned()
}

/// As much as a text can hold.
fn latin_1(text: &str) -> Vec<u8> {
    let spelt = |character: char| match u8::try_from(character) {
        Ok(byte) if !character.is_control() => vec![byte],
        _ => plain_letters(character).into(),
    };
    text.chars().flat_map(spelt).take(u8::MAX.into()).collect()
}
