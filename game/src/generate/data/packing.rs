//! Packs scenery in the ZX0 format.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// As far back as the `zx0` crate looks in its quick mode.
const FURTHEST: usize = 2176;
/// In place of the top of a distance.
const END: usize = 256;

/// What one build has packed, and nothing else. The best packing of a picture takes a third of a
/// second, so [`rebuild`](crate::rebuild) reuses whatever has not changed.
#[derive(Clone, Default)]
pub struct PackedScenery {
    packing: Packing,
    earlier: Cache,
    own: Cache,
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Packing {
    Quick,
    #[default]
    Tight,
}

/// By the bytes that were packed.
type Packed = HashMap<Vec<u8>, (Packing, Vec<u8>)>;

#[derive(Clone, Default)]
struct Cache(Arc<Mutex<Packed>>);

impl Cache {
    fn open(&self) -> MutexGuard<'_, Packed> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PackedScenery {
    /// It takes from `earlier` whatever that has packed at least as well as `packing` asks.
    pub(crate) fn new(packing: Packing, earlier: &Self) -> Self {
        Self { packing, earlier: earlier.own.clone(), own: Cache::default() }
    }

    /// Packs some bytes, of which there must be at least one.
    pub(in crate::generate) fn get(&self, bytes: &[u8]) -> Vec<u8> {
        let pack = || match (self.earlier.open().get(bytes), self.packing) {
            (Some(known), packing) if known.0 >= packing => known.clone(),
            (_, Packing::Quick) => (Packing::Quick, packed_greedily(bytes)),
            (_, Packing::Tight) => {
                (Packing::Tight, zx0::Compressor::new().quick_mode(true).compress(bytes).output)
            }
        };
        self.own.open().entry(bytes.to_vec()).or_insert_with(pack).1.clone()
    }
}

/// Takes the longest repeat at each place, with no thought for what follows.
pub fn packed_greedily(bytes: &[u8]) -> Vec<u8> {
    let (mut stream, mut written, mut at, mut last_distance) = (Stream::default(), 0, 1, 1);
    while at < bytes.len() {
        let run = |distance: usize| {
            bytes[at..].iter().zip(&bytes[at - distance..]).take_while(|(a, b)| a == b).count()
        };
        let (mut distance, mut length) = (last_distance, run(last_distance));
        for other in 1..=at.min(FURTHEST) {
            if bytes.get(at + length) == Some(&bytes[at + length - other]) && run(other) > length {
                (distance, length) = (other, run(other));
            }
        }
        if length < 2 {
            at += 1;
            continue;
        }
        stream.literals(&bytes[written..at]);
        if distance == last_distance && written < at {
            stream.bit(false);
            stream.number(length, false);
        } else {
            stream.repeat(distance, length);
        }
        (written, at, last_distance) = (at + length, at + length, distance);
    }
    stream.literals(&bytes[written..]);
    stream.bit(true);
    stream.number(END, true);
    stream.bytes
}

/// Whole bytes, among which are bytes of bits.
#[derive(Default)]
struct Stream {
    bytes: Vec<u8>,
    /// The byte that takes the next bit, and the mask of that bit. It is 0 when the byte is full.
    next_bit: (usize, u8),
    /// The lowest bit of a distance's byte is the first of the length that follows.
    lends_bit: bool,
}

impl Stream {
    fn literals(&mut self, bytes: &[u8]) {
        if bytes.is_empty() {
            return;
        }
        // A stream always starts with literals, and so does not say it.
        if !self.bytes.is_empty() {
            self.bit(false);
        }
        self.number(bytes.len(), false);
        self.bytes.extend(bytes);
    }

    fn repeat(&mut self, distance: usize, length: usize) {
        self.bit(true);
        self.number((distance - 1) / 128 + 1, true);
        self.bytes.push((127 - (distance - 1) as u8 % 128) << 1);
        self.lends_bit = true;
        self.number(length - 1, false);
    }

    /// Each binary digit after the first comes behind a 0, and a 1 ends them.
    fn number(&mut self, number: usize, is_inverted: bool) {
        for digit in (0..number.ilog2()).rev() {
            self.bit(false);
            self.bit((number >> digit & 1 != 0) != is_inverted);
        }
        self.bit(true);
    }

    fn bit(&mut self, bit: bool) {
        if std::mem::take(&mut self.lends_bit) {
            *self.bytes.last_mut().expect("a distance was written") |= u8::from(bit);
            return;
        }
        if self.next_bit.1 == 0 {
            self.next_bit = (self.bytes.len(), 0x80);
            self.bytes.push(0);
        }
        self.bytes[self.next_bit.0] |= self.next_bit.1 * u8::from(bit);
        self.next_bit.1 >>= 1;
    }
}
