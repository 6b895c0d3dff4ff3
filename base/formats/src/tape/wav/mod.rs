//! Tapes as sound, in the `.wav` format.

mod edges;
mod riff;

use std::io::{BufRead, Cursor, Read};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::{Content, MOST_MINUTES, PlayingTime, SECOND, Section, Tape, recognise};
use crate::error::Fault;
use crate::misnamed::misnamed;
use crate::{Error, Format};
use edges::Edges;
pub(crate) use riff::is_wav;
use riff::{Header, Layout, unreadable};

const RATE: u32 = 44_100;
/// A Spectrum needs all the volume that a player has.
const LOUDNESS: i8 = 127;
const SAMPLES_AT_A_TIME: usize = 1 << 14;
/// In milliseconds. A shorter gap may be a part of a byte.
const SHORTEST_SILENCE: u16 = 10;
/// Starts the text that marks where a recording was cut.
const CUT_SHORT: &str = "the file was cut short";

impl Tape {
    /// Listens to a recording as it is read, so that it may be of any size. Blocks in the ROM's
    /// format are recognised, and any other signal is kept as sound. The file need not give its
    /// length, and may be cut short in a silence.
    pub fn from_wav(file: impl BufRead) -> Result<Self, Error> {
        Self::from_wav_of_size(file, 0)
    }

    /// As [`Self::from_wav`], for a file that is known to have at least `size` bytes. One that is
    /// too long is then refused at once.
    pub fn from_wav_of_size(mut file: impl BufRead, size: u64) -> Result<Self, Error> {
        let start = file.fill_buf().map_err(unreadable)?;
        if start.is_empty() {
            return Err(Fault::Empty.into());
        } else if !is_wav(start) {
            return Err(
                misnamed(start, Format::Wav).unwrap_or(Fault::NoSignature(Format::Wav).into())
            );
        }
        let Header { layout, length, promised } = Header::read(&mut file)?;
        recognise::check_rate(layout.rate)?;
        let too_much = (MOST_MINUTES * 60 + 1) * layout.bytes_a_second();
        // More than any tape has is no true length either, unless the file bears it out.
        let promised = promised.filter(|&bytes| bytes < too_much);
        let wanted = promised.unwrap_or(too_much);
        if wanted.min(size.saturating_sub(length)) == too_much {
            return Err(Fault::TooLong.into());
        }
        let (pulses, found) = listen(file.take(wanted), &layout)?;
        if found == too_much {
            return Err(Fault::TooLong.into());
        }
        let mut sections = recognise::sections(&pulses, layout.rate)?;
        if promised.is_some() && found < wanted {
            let last_pulse = pulses.last().map_or(0, |&it| u64::from(it) * 1000);
            if !ends_in_silence(&sections, last_pulse / u64::from(layout.rate)) {
                return Err(Fault::SoundCutShort.into());
            }
            // The ROM spends two seconds on its shortest block.
            let missing = PlayingTime((wanted - found) * SECOND / layout.bytes_a_second());
            if missing >= PlayingTime(2 * SECOND) {
                sections.push(Section::text(&format!("{CUT_SHORT} in a silence, by {missing}")));
            }
        }
        Self::new(sections)
    }

    /// Words that say so, if it is from a recording whose missing end could have held more blocks.
    pub fn shortfall(&self) -> Option<&str> {
        let Content::Note(note) = &self.sections.last()?.content else { return None };
        note.strip_prefix("text: ").filter(|text| text.starts_with(CUT_SHORT))
    }

    /// A square wave: mono, in 8 bits, at 44,100 samples a second. It fails where
    /// [`Self::check_playable`] does.
    pub fn to_wav(&self) -> Result<Vec<u8>, Error> {
        self.check_playable()?;
        let sample_format = SampleFormat::Int;
        let spec = WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 8, sample_format };
        let mut file = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut file, spec).map_err(bad_sound)?;
        let mut time = 0;
        for pulse in self.pulses() {
            time += u64::from(pulse.t_states);
            let sample = if pulse.high { LOUDNESS } else { -LOUDNESS };
            for _ in writer.len().into()..(time * u64::from(RATE) + SECOND / 2) / SECOND {
                writer.write_sample(sample).map_err(bad_sound)?;
            }
        }
        // A chunk of a RIFF file has an even length.
        if writer.len() % 2 == 1 {
            writer.write_sample(0_i8).map_err(bad_sound)?;
        }
        writer.finalize().map_err(bad_sound)?;
        Ok(file.into_inner())
    }
}

/// The lengths of the pulses in samples, and how many bytes there were.
fn listen(mut samples: impl Read, layout: &Layout) -> Result<(Vec<u32>, u64), Fault> {
    let mut edges = Edges::new(layout.rate, layout.channels);
    let (mut bytes, mut total) = (Vec::new(), 0);
    loop {
        bytes.clear();
        let mut part = samples.by_ref().take((SAMPLES_AT_A_TIME * layout.sample_bytes) as u64);
        match part.read_to_end(&mut bytes).map_err(unreadable)? {
            0 => return Ok((edges.into_pulses(), total)),
            count => total += count as u64,
        }
        bytes.chunks_exact(layout.sample_bytes).for_each(|it| edges.hear(layout.sample(it)));
    }
}

/// Whether the last sound is over, and is no header that waits for its data. The last pulse is in
/// milliseconds.
fn ends_in_silence(sections: &[Section], last_pulse: u64) -> bool {
    sections.last().is_some_and(|last| {
        let is_over = last_pulse.max(last.pause.into()) >= SHORTEST_SILENCE.into();
        is_over && last.content.rom_block().is_none_or(|block| block.header().is_none())
    })
}

fn bad_sound(error: hound::Error) -> Error {
    Fault::BadSound(error.to_string()).into()
}
