//! Every format, written and read back, and damaged in every way that we can think of.

mod csw;
mod damage;
mod generalized;
mod pzx;
mod snapshots;
mod sound;
mod tapes;

use fastrand::Rng;
use zxkit_formats::{Error, Tape};

/// Noise and runs, rich in the bytes that the formats give a meaning.
fn random_bytes(length: usize, random: &mut Rng) -> Vec<u8> {
    let (mut bytes, longest) = (Vec::new(), [1, 6, 600][random.usize(..3)]);
    while bytes.len() < length {
        let byte = [0, 0xED, 0xFF, random.u8(..), random.u8(..)][random.usize(..5)];
        bytes.extend(std::iter::repeat_n(byte, random.usize(1..=longest)));
    }
    bytes.truncate(length);
    bytes
}

/// A `.tap` file of a few blocks.
fn random_tap(random: &mut Rng) -> Vec<u8> {
    let mut file = Vec::new();
    for _ in 0..random.usize(1..=3) {
        let mut block = random_bytes(random.usize(1..300), random);
        block.push(block.iter().fold(0, |sum, byte| sum ^ byte));
        file.extend((block.len() as u16).to_le_bytes().into_iter().chain(block));
    }
    file
}

#[track_caller]
fn refusal<T>(outcome: Result<T, Error>) -> String {
    outcome.err().expect("a refusal").to_string()
}

fn tzx(blocks: &[&[u8]]) -> Vec<u8> {
    [b"ZXTape!\x1A\x01\x14", &blocks.concat()[..]].concat()
}

fn small_tape() -> Tape {
    Tape::machine_code("small", 0x8000, &[0x18, 0xFE], 0x8000).unwrap()
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// A block or a chunk: its name, its length in four bytes, and its body.
fn counted(name: &[u8], body: &[u8]) -> Vec<u8> {
    [name, &(body.len() as u32).to_le_bytes(), body].concat()
}

/// The whiles between its edges, and whether each is high.
fn edges(tape: &Tape) -> Vec<(u32, bool)> {
    let pulses: Vec<_> = tape.pulses().filter(|pulse| pulse.t_states > 0).collect();
    let levels = pulses.chunk_by(|one, next| one.high == next.high);
    levels.map(|it| (it.iter().map(|pulse| pulse.t_states).sum(), it[0].high)).collect()
}

/// The edges of a `.tzx` file's blocks.
fn sound(blocks: &[&[u8]]) -> Vec<(u32, bool)> {
    edges(&Tape::from_tzx(&tzx(blocks)).unwrap())
}
