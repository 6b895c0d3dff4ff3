//! Tapes as sound, in the `.wav` format.

mod edges;
mod recognise;

use std::io::{BufRead, Cursor};

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use super::{MOST_MINUTES, SECOND, Tape};
use crate::error::Fault;
use crate::misnamed::misnamed;
use crate::{Error, Format};
use edges::Edges;

const RATE: u32 = 44_100;
/// A Spectrum needs all the volume that a player has.
const LOUDNESS: i8 = 127;
const RATES: std::ops::RangeInclusive<u32> = 8_000..=192_000;

impl Tape {
    /// Listens to a recording as it is read, so that it may be of any size. Blocks in the ROM's
    /// format are recognised, and any other signal is kept as sound.
    pub fn from_wav(mut file: impl BufRead) -> Result<Self, Error> {
        let start = file.fill_buf().map_err(|error| bad_sound(error.into()))?;
        if start.is_empty() {
            return Err(Fault::Empty.into());
        } else if !start.starts_with(b"RIFF") {
            return Err(
                misnamed(start, Format::Wav).unwrap_or(Fault::NoSignature(Format::Wav).into())
            );
        }
        let mut reader = WavReader::new(file).map_err(bad_sound)?;
        let WavSpec { channels, sample_rate, bits_per_sample, sample_format } = reader.spec();
        if !RATES.contains(&sample_rate) {
            let (least, most) = RATES.into_inner();
            let fault = format!("it has {sample_rate} samples a second, not {least} to {most}");
            return Err(Fault::BadSound(fault).into());
        } else if u64::from(reader.duration() / sample_rate) > MOST_MINUTES * 60 {
            return Err(Fault::TooLong.into());
        }
        let mut edges = Edges::new(sample_rate, channels.into());
        let scale = 0.5_f32.powi(i32::from(bits_per_sample) - 1);
        match sample_format {
            SampleFormat::Float => reader.samples().try_for_each(|it| it.map(|it| edges.hear(it))),
            SampleFormat::Int => {
                reader.samples().try_for_each(|it| it.map(|it: i32| edges.hear(it as f32 * scale)))
            }
        }
        .map_err(bad_sound)?;
        Self::new(recognise::sections(&edges.into_pulses(), sample_rate))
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

fn bad_sound(error: hound::Error) -> Error {
    Fault::BadSound(match error {
        hound::Error::IoError(error) if error.raw_os_error().is_some() => error.to_string(),
        hound::Error::IoError(_) => "the file ends too soon".to_owned(),
        hound::Error::FormatError(fault) => fault.to_owned(),
        _ => "it is not plain PCM of 8 to 32 bits".to_owned(),
    })
    .into()
}
