//! Compressed square waves: the lengths of pulses in samples, as a `.csw` file or a block of a
//! `.tzx`.

use std::io::Read;

use flate2::bufread::ZlibDecoder;

use super::signal::Place;
use super::{MOST_T_STATES, SECOND, Tape, recognise};
use crate::error::Fault;
use crate::fields::Fields;
use crate::{Error, Format};

pub const SIGNATURE: &[u8] = b"Compressed Square Wave\x1A";
/// For all of a tape's recordings together. A small file can unpack to any size.
pub const MOST_UNPACKED_BYTES: usize = 16 << 20;
const RLE: u8 = 1;
const Z_RLE: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Csw {
    rate: u32,
    /// A byte for each pulse, or a zero and then four.
    rle: Vec<u8>,
    pub pulse_count: u64,
    pub t_states: u64,
}

impl Csw {
    /// Takes what it unpacks out of `room`. Any damage is put into words by `damaged`.
    pub fn unpack(
        rate: u32,
        compression: u8,
        data: &[u8],
        room: &mut usize,
        damaged: impl Fn(&'static str) -> Fault,
    ) -> Result<Self, Fault> {
        let mut rle = Vec::new();
        match compression {
            _ if rate == 0 => return Err(damaged("it has no samples in a second")),
            RLE => rle.extend(data),
            Z_RLE => {
                let unpacked = ZlibDecoder::new(data).take(*room as u64 + 1).read_to_end(&mut rle);
                unpacked.map_err(|_| damaged("its pulses cannot be unpacked"))?;
            }
            _ => return Err(damaged("its compression is neither RLE nor Z-RLE")),
        }
        *room = room.checked_sub(rle.len()).ok_or(Fault::TooMuchCsw)?;
        let (mut fields, mut pulse_count, mut samples) = (Fields(&rle), 0, 0);
        while !fields.0.is_empty() {
            let length = pulse(&mut fields).ok_or_else(|| damaged("it ends inside a pulse"))?;
            (pulse_count, samples) = (pulse_count + 1, samples + u128::from(length));
        }
        let t_states = samples * u128::from(SECOND) / u128::from(rate);
        Ok(Self { rate, rle, pulse_count, t_states: t_states.try_into().unwrap_or(u64::MAX) })
    }

    /// In T-states. No error builds up, as each pulse takes over the last one's remainder.
    pub fn next_pulse(&self, place: &mut Place) -> Option<u32> {
        let mut fields = Fields(&self.rle[place.index..]);
        let time = u64::from(pulse(&mut fields)?) * SECOND + place.remainder;
        place.index = self.rle.len() - fields.0.len();
        place.remainder = time % u64::from(self.rate);
        Some((time / u64::from(self.rate)).try_into().unwrap_or(u32::MAX))
    }
}

/// In samples.
fn pulse(fields: &mut Fields) -> Option<u32> {
    match fields.byte()? {
        0 => fields.number(4).map(|length| length as u32),
        length => Some(length.into()),
    }
}

struct Header {
    rate: u32,
    /// Only version 2 says.
    pulse_count: usize,
    compression: u8,
    starts_high: bool,
}

impl Header {
    fn read(fields: &mut Fields, is_version_1: bool) -> Option<Self> {
        let rate = fields.number(if is_version_1 { 2 } else { 4 })? as u32;
        let pulse_count = if is_version_1 { 0 } else { fields.number(4)? };
        let (compression, flags) = (fields.byte()?, fields.byte()?);
        // Three spare bytes, or the name of the program that wrote it and an extension.
        let rest = if is_version_1 { 3 } else { 16 + fields.number(1)? };
        fields.bytes(rest)?;
        Some(Self { rate, pulse_count, compression, starts_high: flags & 1 != 0 })
    }
}

impl Tape {
    /// Reads a `.csw` file of version 1 or 2, and listens to it as [`Self::from_wav`] does.
    pub fn from_csw(file: &[u8]) -> Result<Self, Error> {
        let mut fields =
            Fields(file.strip_prefix(SIGNATURE).ok_or(Fault::NoSignature(Format::Csw))?);
        let header = match fields.bytes(2).ok_or(Fault::ShortHeader)?[0] {
            major @ (1 | 2) => Header::read(&mut fields, major == 1).ok_or(Fault::ShortHeader)?,
            major => return Err(Fault::Version(major, "versions 1 and 2 are").into()),
        };
        recognise::check_rate(header.rate)?;
        let (damaged, mut room) = (|it: &str| Fault::BadSound(it.into()), MOST_UNPACKED_BYTES);
        let csw = Csw::unpack(header.rate, header.compression, fields.0, &mut room, damaged)?;
        // Some programs count the bytes instead of the pulses, and there are never fewer of those.
        if header.compression == RLE && csw.rle.len() < header.pulse_count {
            return Err(Fault::SoundCutShort.into());
        } else if csw.t_states > MOST_T_STATES {
            return Err(Fault::TooLong.into());
        }
        let mut rle = Fields(&csw.rle);
        let first_low = header.starts_high.then_some(0);
        let pulses: Vec<u32> =
            first_low.into_iter().chain(std::iter::from_fn(|| pulse(&mut rle))).collect();
        Self::new(recognise::sections(&pulses, header.rate)?)
    }
}
