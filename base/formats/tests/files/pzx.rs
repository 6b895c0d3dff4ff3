//! `.pzx`.

use zxkit_formats::{Format, Medium, Tape};

use crate::damage::corrupt_often;
use crate::{counted, edges, refusal, small_tape, words};

const HIGH: u32 = 1 << 31;

fn pzx(blocks: &[Vec<u8>]) -> Vec<u8> {
    [counted(b"PZXT", &[1, 0]), blocks.concat()].concat()
}

fn pulses(lengths: &[u16]) -> Vec<u8> {
    counted(b"PULS", &words(lengths))
}

fn data(bits: u32, tail: u16, [zero, one]: [&[u16]; 2], bytes: &[u8]) -> Vec<u8> {
    let (counts, symbols) = ([zero.len() as u8, one.len() as u8], words(&[zero, one].concat()));
    counted(b"DATA", &[&bits.to_le_bytes()[..], &words(&[tail]), &counts, &symbols, bytes].concat())
}

fn sound(blocks: &[Vec<u8>]) -> Vec<(u32, bool)> {
    edges(&Tape::from_pzx(&pzx(blocks)).unwrap())
}

#[test]
fn the_roms_blocks_become_standard_ones() {
    let tape = small_tape();
    let mut blocks = vec![counted(b"PZXT", b"\x01\0Small\0Author\0Me"), counted(b"mine", &[1])];
    for block in tape.blocks() {
        let bytes = &Tape::of_block(block.flag(), block.payload()).unwrap().to_tap()[2..];
        blocks.extend([
            pulses(&[0x8000 + if block.flag() == 0 { 8063 } else { 3223 }, 2168, 667, 735]),
            data(HIGH + 8 * bytes.len() as u32, 945, [&[855; 2], &[1710; 2]], bytes),
            counted(b"PAUS", &3_500_000_u32.to_le_bytes()),
        ]);
    }
    assert_eq!(Tape::from_pzx(&pzx(&blocks)), Ok(tape.clone().credited("Small", Some("Me"))));
    blocks.pop();
    let unpaused = Medium::read(Format::Pzx, &pzx(&blocks)).unwrap();
    assert_eq!(unpaused.write(Format::Tap), Ok(tape.to_tap()));
}

#[test]
fn pulses_start_low_and_may_be_repeated_or_long() {
    let blocks =
        [pulses(&[5]), pulses(&[1, 0x8002, 7]), pulses(&[0, 0x8001, 0x8002, 9, 0x8020, 3])];
    let heard = sound(&blocks);
    assert_eq!(heard[..5], [(6, false), (7, true), (7, false), (0x2_0009, true), (3, false)]);
    assert_eq!(heard.len(), 4 + 32 + 1);
}

#[test]
fn bits_may_be_any_pulses() {
    let samples = data(4, 2, [&[79, 0], &[0, 79]], &[0b0110_0000]);
    assert_eq!(sound(&[samples])[..3], [(79, false), (158, true), (81, false)]);
    let turbo = data(HIGH + 2, 9, [&[3, 3], &[6, 6]], &[0x80]);
    assert_eq!(sound(&[turbo])[..5], [(6, true), (6, false), (3, true), (3, false), (9, true)]);
}

#[test]
fn a_stop_is_kept_and_leaves_the_next_level_as_it_was() {
    let stop = |flags: u16| counted(b"STOP", &words(&[flags]));
    let high = data(HIGH + 1, 0, [&[3, 3], &[6, 6]], &[0]);
    let tape = Tape::from_pzx(&pzx(&[pulses(&[5]), stop(0), high, stop(1)])).unwrap();
    assert_eq!(edges(&tape)[..3], [(5, false), (3503, true), (3, false)]);
    let listed = tape.to_string();
    assert!(listed.contains("  stop the tape\n") && listed.contains("on a 48K\n"), "{listed}");
}

#[test]
fn damage_and_huge_counts_are_refused() {
    for (block, cause) in [
        (pulses(&[0x8002]), "block 2 is damaged: it is too short for what it holds"),
        (data(HIGH - 1, 0, [&[1], &[2]], &[0]), "it is too short for what it holds"),
        (pulses(&[1])[..9].to_vec(), "block 2 is damaged: the file ends in the middle of it"),
        (counted(b"PZXT", &[2, 0]), "it is version 2 of the format, and only version 1 is known"),
        (pulses(&[0xFFFF; 3]), "the limit of 90 minutes"),
        (data(80_000, 0, [&[1; 255], &[]], &[0; 10_000]), "the limit of 50000 blocks"),
    ] {
        let message = refusal(Tape::from_pzx(&pzx(&[block])));
        assert!(message.ends_with(cause), "{message}");
    }
}

#[test]
fn corruption_does_no_harm() {
    let bits = data(HIGH + 9, 945, [&[3, 3], &[6, 6]], &[1, 2]);
    let blocks =
        [pulses(&[0x8003, 9, 4, 5]), bits, counted(b"PAUS", &[0, 9, 0, 0]), pulses(&[0, 7])];
    corrupt_often(Format::Pzx, &pzx(&blocks));
}
