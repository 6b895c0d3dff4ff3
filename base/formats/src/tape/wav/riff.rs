//! Finds the samples in a `.wav` file. hound takes every length in it on trust, and recorders and
//! pipes often get those wrong.

use std::io::{self, BufRead, Read};

use crate::error::Fault;
use crate::fields::Fields;

const PCM: u16 = 1;
const FLOAT: u16 = 3;
/// The real code is then further on.
const EXTENSIBLE: u16 = 0xFFFE;
/// A program that cannot go back to fill in the length writes 0, or about 2 or 4 GB.
const LONGEST_TRUSTED: u64 = 0x7FF0_0000;

pub fn is_wav(start: &[u8]) -> bool {
    start.starts_with(b"RIFF") || start.starts_with(b"RF64")
}

/// How the samples are stored.
pub struct Layout {
    pub rate: u32,
    pub channels: usize,
    pub sample_bytes: usize,
    is_float: bool,
}

pub struct Header {
    pub layout: Layout,
    /// How many bytes come before the samples.
    pub length: u64,
    /// How many bytes of samples it promises, if it knows.
    pub promised: Option<u64>,
}

impl Header {
    /// Reads as far as the first sample.
    pub fn read(file: &mut impl BufRead) -> Result<Self, Fault> {
        if !take(file, 12)?.ends_with(b"WAVE") {
            return Err(Fault::BadSound("it holds something else than a wave".into()));
        }
        let (mut layout, mut length) = (None, 12);
        loop {
            let (name, size) = (take(file, 4)?, take(file, 4)?);
            let size = Fields(&size).number(4).unwrap_or_default() as u64;
            length += 8;
            let mut chunk = file.take(size);
            match &name[..] {
                b"data" => {
                    let layout = layout.ok_or(Fault::BadSound("it has no format chunk".into()))?;
                    let promised = (1..LONGEST_TRUSTED).contains(&size).then_some(size);
                    return Ok(Self { layout, length, promised });
                }
                b"fmt " => layout = Some(Layout::read(&take(&mut chunk, size.min(40) as usize)?)?),
                _ => {}
            }
            io::copy(&mut chunk, &mut io::sink()).map_err(unreadable)?;
            // A chunk of odd length is padded, but some programs go straight on to the next name.
            let next = file.fill_buf().map_err(unreadable)?.first();
            let padding = size % 2 == 1 && next.is_some_and(|byte| !byte.is_ascii_alphabetic());
            file.consume(padding.into());
            length += size + u64::from(padding);
        }
    }
}

impl Layout {
    fn read(chunk: &[u8]) -> Result<Self, Fault> {
        let layout = || {
            let mut fields = Fields(chunk);
            let (mut code, channels) = (fields.word()?, fields.number(2)?);
            let (rate, _bytes_a_second) = (fields.number(4)? as u32, fields.number(4)?);
            let (frame_bytes, bits) = (fields.number(2)?, fields.number(2)?);
            if code == EXTENSIBLE {
                code = fields.bytes(8).and_then(|_| fields.word())?;
            }
            let sample_bytes = frame_bytes.checked_div(channels)?;
            let fits = sample_bytes * channels == frame_bytes && bits <= 8 * sample_bytes;
            (fits && matches!((code, sample_bytes), (PCM, 1..=4) | (FLOAT, 4 | 8)))
                .then_some(Self { rate, channels, sample_bytes, is_float: code == FLOAT })
        };
        layout().ok_or(Fault::BadSound("it is neither PCM of 8 to 32 bits nor floats".into()))
    }

    pub fn bytes_a_second(&self) -> u64 {
        u64::from(self.rate) * (self.channels * self.sample_bytes) as u64
    }

    /// From -1 to 1. Two bytes are more than enough of a whole number.
    pub fn sample(&self, bytes: &[u8]) -> f32 {
        match (self.is_float, bytes) {
            (true, _) if let Ok(bytes) = bytes.try_into() => f32::from_le_bytes(bytes),
            (true, _) if let Ok(bytes) = bytes.try_into() => f64::from_le_bytes(bytes) as f32,
            (_, &[.., low, high]) => f32::from(i16::from_le_bytes([low, high])) / 32768.0,
            _ => (f32::from(bytes[0]) - 128.0) / 128.0,
        }
    }
}

fn take(file: &mut impl Read, count: usize) -> Result<Vec<u8>, Fault> {
    let mut bytes = vec![0; count];
    file.read_exact(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

pub fn unreadable(error: io::Error) -> Fault {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => Fault::ShortHeader,
        _ => Fault::BadSound(error.to_string()),
    }
}
