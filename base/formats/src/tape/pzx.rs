//! The `.pzx` format, version 1: pulses, bits and pauses, in blocks that each give their level.

use super::section::{MILLISECOND, Speed, bit};
use super::{Block, MOST_BLOCKS, MOST_T_STATES, Section, Tape};
use crate::error::Fault;
use crate::fields::Fields;
use crate::{Error, Format};

pub const SIGNATURE: &[u8] = b"PZXT";
/// In the order of a `.tzx` file's numbers for them, after the title.
const SUBJECTS: [&str; 8] =
    ["Publisher", "Author", "Year", "Language", "Type", "Price", "Protection", "Origin"];
const COMMENT: u8 = 0xFF;
/// Fewer equal pulses do not get a block of their own.
const SHORTEST_TONE: u16 = 32;
/// So many always fit in a block of a `.tzx`.
const MOST_TEXTS: usize = 200;
const MOST_PULSES_A_SECTION: usize = 255;
const MOST_LOOSE_PULSES: usize = MOST_PULSES_A_SECTION * MOST_BLOCKS;
const MOST_BITS_A_SECTION: usize = (1 << 27) - 8;

enum Item<'b> {
    /// How many there are of each length. The first is low.
    Pulses(Vec<(u16, u32)>),
    Data(Data<'b>),
    /// In milliseconds.
    Pause(u32),
    Stop {
        only_on_48k: bool,
    },
    Note(Section),
}

struct Data<'b> {
    starts_high: bool,
    /// The pulses for a 0, and for a 1.
    symbols: [Vec<u16>; 2],
    bytes: &'b [u8],
    bits: usize,
    /// The pulse that finishes the last bit.
    tail: u16,
}

impl Tape {
    /// Reads a `.pzx` file, as the blocks of a `.tzx` that sound the same.
    pub fn from_pzx(file: &[u8]) -> Result<Self, Error> {
        if !file.starts_with(SIGNATURE) {
            return Err(Fault::NoSignature(Format::Pzx).into());
        }
        let (mut fields, mut items, mut block) = (Fields(file), Vec::new(), 0);
        while !fields.0.is_empty() {
            block += 1;
            let damaged = |fault| Fault::BadBlock { block, fault };
            let tagged = fields.bytes(4).and_then(|tag| Some((tag, fields.counted(4)?)));
            match tagged.ok_or(damaged("the file ends in the middle of it"))? {
                _ if block > MOST_BLOCKS => return Err(Fault::TooManyBlocks.into()),
                (SIGNATURE, &[major, ..]) if major != 1 => {
                    return Err(Fault::Version(major, "version 1 is").into());
                }
                (tag, body) => read_item(tag, Fields(body), &mut items)
                    .ok_or(damaged("it is too short for what it holds"))?,
            }
        }
        let (mut writer, mut rest) = (Writer::default(), &items[..]);
        while !rest.is_empty() {
            rest = writer.take_from(rest)?;
        }
        writer.flush()?;
        Self::new(writer.sections)
    }
}

fn read_item<'b>(tag: &[u8], mut fields: Fields<'b>, items: &mut Vec<Item<'b>>) -> Option<()> {
    // The top bit of these is a level.
    let flagged = |number: usize| (number >> 31 != 0, number & 0x7FFF_FFFF);
    match tag {
        SIGNATURE => items.extend(fields.bytes(2).map(|_version| credits(fields.0))?),
        b"PULS" => items.push(Item::Pulses(runs(fields)?)),
        b"DATA" => {
            let ((starts_high, bits), tail) = (flagged(fields.number(4)?), fields.word()?);
            let [zero, one] = [fields.byte()?, fields.byte()?]
                .map(|count| (0..count).map(|_| fields.word()).collect::<Option<_>>());
            let (symbols, bytes) = ([zero?, one?], fields.bytes(bits.div_ceil(8))?);
            items.push(Item::Data(Data { starts_high, symbols, bytes, bits, tail }));
        }
        b"PAUS" => match flagged(fields.number(4)?).1 as u32 {
            0 => {}
            time => items.push(Item::Pause(((time + MILLISECOND / 2) / MILLISECOND).max(1))),
        },
        b"BRWS" => items.push(Item::Note(Section::text(&String::from_utf8_lossy(fields.0)))),
        b"STOP" => items.push(Item::Stop { only_on_48k: fields.word()? == 1 }),
        // The format says to pass over any other.
        _ => {}
    }
    Some(())
}

/// A title, and then subjects and their texts in turn.
fn credits(strings: &[u8]) -> Option<Item<'static>> {
    let strings = String::from_utf8_lossy(strings);
    let mut strings = strings.split('\0');
    let title = strings.next().map(|title| (0, title));
    let others = std::iter::from_fn(|| {
        let subject = strings.next()?;
        let number = (1..).zip(SUBJECTS).find(|it| it.1 == subject).map_or(COMMENT, |it| it.0);
        Some((number, strings.next()?))
    });
    let texts = title.into_iter().chain(others).filter(|(_, text)| !text.is_empty());
    let texts: Vec<_> = texts.take(MOST_TEXTS).collect();
    (!texts.is_empty()).then(|| Item::Note(Section::archive_info(&texts)))
}

fn runs(mut fields: Fields) -> Option<Vec<(u16, u32)>> {
    let mut runs = Vec::new();
    while !fields.0.is_empty() {
        let (count, length) = match fields.word()? {
            count @ 0x8001.. => (count & 0x7FFF, fields.word()?),
            length => (1, length),
        };
        runs.push(match length {
            0x8000.. => (count, u32::from(length & 0x7FFF) << 16 | u32::from(fields.word()?)),
            _ => (count, length.into()),
        });
    }
    Some(runs)
}

impl Data<'_> {
    /// With no pilot tone, if each bit is two equal pulses.
    fn speed(&self) -> Option<Speed> {
        let [zero, one] = self.symbols.each_ref().map(|pulses| match pulses[..] {
            [first, second] if first == second => Some(first),
            _ => None,
        });
        let speed = Speed { pilot: 0, pilot_pulses: 0, sync: None, bits: [zero?, one?] };
        (self.bits <= MOST_BITS_A_SECTION).then_some(speed)
    }

    /// With whether the pilot tone starts high, if the runs are that and two pulses to synchronise.
    fn speed_after(&self, runs: &[(u16, u32)]) -> Option<(Speed, bool)> {
        let (high, runs) =
            if let [(1, 0), rest @ ..] = runs { (true, rest) } else { (false, runs) };
        let (&[(pilot_pulses, pilot), (1, first), (1, second)]
        | &[(pilot_pulses, pilot), (2, first @ second)]) = runs
        else {
            return None;
        };
        let [pilot, first, second] = [pilot, first, second].map(|it| u16::try_from(it).ok());
        let speed =
            Speed { pilot: pilot?, pilot_pulses, sync: Some([first?, second?]), ..self.speed()? };
        // The levels must carry on from one block to the next.
        (self.starts_high == high ^ (pilot_pulses % 2 == 1)).then_some((speed, high))
    }
}

#[derive(Default)]
struct Writer {
    sections: Vec<Section>,
    /// Those that are in no section yet.
    pulses: Vec<u16>,
    /// Of the runs so far.
    t_states: u64,
    /// The level that the next pulse would have.
    high: bool,
    /// After a stop, the level depends on whether it was obeyed.
    is_level_unsure: bool,
}

impl Writer {
    /// Writes the first item, with any others that belong in its section. Gives the rest.
    fn take_from<'i, 'b>(&mut self, items: &'i [Item<'b>]) -> Result<&'i [Item<'b>], Fault> {
        match items {
            [Item::Pulses(runs), Item::Data(data), rest @ ..]
                if let Some((speed, high)) = data.speed_after(runs) =>
            {
                self.set_level(high)?;
                return self.data(data, speed, rest);
            }
            [Item::Pulses(runs), ..] => {
                self.set_level(false)?;
                runs.iter().try_for_each(|&(count, length)| self.run(count, length))?;
            }
            [Item::Data(data), rest @ ..] => {
                self.set_level(data.starts_high)?;
                if let Some(speed) = data.speed() {
                    return self.data(data, speed, rest);
                }
                let symbol = |index| &data.symbols[usize::from(bit(data.bytes, index))];
                if (0..data.bits).map(|index| symbol(index).len()).sum::<usize>()
                    > MOST_LOOSE_PULSES
                {
                    return Err(Fault::TooManyBlocks);
                }
                (0..data.bits).flat_map(symbol).try_for_each(|&length| self.pulse(length))?;
                self.tail(data)?;
            }
            [Item::Pause(milliseconds), ..] => self.pause(*milliseconds)?,
            [Item::Stop { only_on_48k }, ..] => {
                self.add(Section::stop(*only_on_48k))?;
                self.is_level_unsure = true;
            }
            [Item::Note(section), ..] => self.add(section.clone())?,
            [] => return Ok(items),
        }
        Ok(&items[1..])
    }

    fn data<'i, 'b>(
        &mut self,
        data: &Data,
        speed: Speed,
        rest: &'i [Item<'b>],
    ) -> Result<&'i [Item<'b>], Fault> {
        // A pause starts with a pulse of a millisecond, which serves as the tail.
        let is_finished = (1..=MILLISECOND).contains(&data.tail.into());
        let (pause, rest) = match rest {
            [Item::Pause(time), rest @ ..] if data.tail == 0 || is_finished => (*time, rest),
            _ => (u32::from(is_finished && speed.is_like_roms()), rest),
        };
        let own_pause = pause.try_into().unwrap_or(u16::MAX);
        self.add(Section::data(&Block(data.bytes.to_vec()), data.bits, speed, own_pause))?;
        self.high = data.starts_high && pause == 0;
        if pause == 0 { self.tail(data) } else { self.pause(pause - u32::from(own_pause)) }?;
        Ok(rest)
    }

    fn tail(&mut self, data: &Data) -> Result<(), Fault> {
        if data.tail == 0 { Ok(()) } else { self.pulse(data.tail) }
    }

    fn pause(&mut self, mut milliseconds: u32) -> Result<(), Fault> {
        while milliseconds > 0 {
            let part = milliseconds.try_into().unwrap_or(u16::MAX);
            self.add(Section::silence(part))?;
            (milliseconds, self.high) = (milliseconds - u32::from(part), false);
        }
        Ok(())
    }

    fn run(&mut self, count: u16, length: u32) -> Result<(), Fault> {
        self.t_states += u64::from(count) * u64::from(length);
        if self.t_states > MOST_T_STATES {
            return Err(Fault::TooLong);
        } else if let (SHORTEST_TONE.., Ok(length)) = (count, length.try_into()) {
            self.high ^= count % 2 == 1;
            return self.add(Section::tone(length, count));
        }
        // Pulses of no length join the parts of one that is too long for a word.
        let (parts, last) = (length / u32::from(u16::MAX), (length % u32::from(u16::MAX)) as u16);
        let pulse = (0..parts).flat_map(|_| [u16::MAX, 0]).chain([last]);
        (0..count).flat_map(|_| pulse.clone()).try_for_each(|length| self.pulse(length))
    }

    fn pulse(&mut self, length: u16) -> Result<(), Fault> {
        self.pulses.push(length);
        self.high = !self.high;
        if self.pulses.len() == MOST_PULSES_A_SECTION { self.flush() } else { Ok(()) }
    }

    fn set_level(&mut self, high: bool) -> Result<(), Fault> {
        let was_high = std::mem::replace(&mut self.high, high);
        let was_unsure = std::mem::take(&mut self.is_level_unsure);
        if high == was_high && !was_unsure { Ok(()) } else { self.add(Section::level(high)) }
    }

    fn flush(&mut self) -> Result<(), Fault> {
        match std::mem::take(&mut self.pulses) {
            pulses if pulses.is_empty() => Ok(()),
            pulses => self.add(Section::pulses(&pulses)),
        }
    }

    fn add(&mut self, section: Section) -> Result<(), Fault> {
        self.flush()?;
        self.sections.push(section);
        if self.sections.len() > MOST_BLOCKS { Err(Fault::TooManyBlocks) } else { Ok(()) }
    }
}
