//! Compressed square waves, as files and as blocks of a `.tzx`.

use std::io::Read;

use fastrand::Rng;
use flate2::Compression;
use flate2::read::ZlibEncoder;
use zxkit_formats::{Format, Medium, Playhead, Tape};

use crate::damage::corrupt_often;
use crate::{counted, edges, random_tap, refusal, small_tape, sound, tzx, words};

const RLE: u8 = 1;
const Z_RLE: u8 = 2;

fn rle(tape: &Tape, rate: u64) -> Vec<u8> {
    let (mut time, mut samples) = (0, 0);
    let pulse = |(length, _): (u32, bool)| {
        time += u64::from(length);
        let end = time * rate / 3_500_000;
        match end - std::mem::replace(&mut samples, end) {
            short @ 1..256 => vec![short as u8],
            long => [&[0][..], &(long as u32).to_le_bytes()].concat(),
        }
    };
    edges(tape).into_iter().flat_map(pulse).collect()
}

fn packed(rle: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    ZlibEncoder::new(rle, Compression::fast()).read_to_end(&mut packed).unwrap();
    packed
}

fn block(pause: u16, rate: u32, compression: u8, data: &[u8]) -> Vec<u8> {
    let rate = &rate.to_le_bytes()[..3];
    counted(&[0x18], &[&words(&[pause]), rate, &[compression], &[0; 4], data].concat())
}

/// Version 2, starting high, with an extension of three bytes.
fn file(count: usize, compression: u8, data: &[u8]) -> Vec<u8> {
    let (start, count) = (b"Compressed Square Wave\x1A\x02\0\x44\xAC\0\0", count as u32);
    [&start[..], &count.to_le_bytes(), &[compression, 1, 3], &[b'x'; 19], data].concat()
}

#[test]
fn random_tapes_come_back_from_each_kind() {
    for seed in 0..10 {
        let tape = Tape::from_tap(&random_tap(&mut Rng::with_seed(seed))).unwrap();
        let (fine, coarse) = (rle(&tape, 44_100), rle(&tape, 22_050));
        let version_1 = [b"Compressed Square Wave\x1A\x01\x01\x22\x56\x01\0\0\0\0", &coarse[..]];
        for (format, file) in [
            (Format::Csw, version_1.concat()),
            (Format::Csw, file(fine.len(), RLE, &fine)),
            (Format::Csw, file(0, Z_RLE, &packed(&fine))),
            (Format::Tzx, tzx(&[&block(0, 22_050, RLE, &coarse)])),
            (Format::Tzx, tzx(&[&block(0, 44_100, Z_RLE, &packed(&fine))])),
        ] {
            let read = Medium::read(format, &file).unwrap();
            assert_eq!(read.write(Format::Tap), Ok(tape.to_tap()), "seed {seed}");
            let heard = Tape::from_wav(&read.write(Format::Wav).unwrap()[..]).unwrap();
            assert_eq!(heard.to_tap(), tape.to_tap(), "seed {seed}");
        }
    }
}

#[test]
fn a_block_keeps_time_and_its_last_level() {
    // A sample is 79.37 T-states.
    let pulses = [1, 1, 1, 0, 0x44, 0xAC, 0, 0];
    let expected = [(79, false), (79, true), (80, false), (3_500_005, true), (3500, false)];
    assert_eq!(sound(&[&block(0, 44_100, RLE, &pulses), &[0x13, 1, 5, 0]]), expected);
    let paused = sound(&[&block(2, 35_000, RLE, &[1])]);
    assert_eq!(paused, [(100, false), (3500, true), (7000, false)]);
}

#[test]
fn a_block_is_listed_cued_and_rested_in_as_the_blocks_that_it_holds() {
    let tape = small_tape();
    let recorded = Tape::from_tzx(&tzx(&[&block(0, 44_100, RLE, &rle(&tape, 44_100))])).unwrap();
    let listed = recorded.to_string();
    assert!(
        listed.starts_with("  1  a CSW recording: 18 s\n     Program \"small\" LINE 10"),
        "{listed}"
    );
    assert!(listed.contains("\n       10 CLEAR 32767"), "{listed}");
    assert_eq!(recorded.pulses().filter(|pulse| pulse.is_rest).count(), 3);
    let mut playhead = Playhead::default();
    for block in tape.blocks() {
        assert!(!playhead.has_ended(&recorded));
        assert_eq!(playhead.cue_rom_block(&recorded), Some(block));
        playhead.wind_on(&recorded);
    }
    assert!(playhead.has_ended(&recorded));
}

#[test]
fn another_loaders_bits_are_not_dropped_for_having_no_tone() {
    let mut random = Rng::with_seed(1);
    let bits = (0..400).flat_map(|_| [[6, 6], [12, 12]][random.usize(..2)]);
    let rle: Vec<u8> = rle(&small_tape(), 44_100).into_iter().chain(bits).collect();
    for (format, file) in
        [(Format::Csw, file(0, RLE, &rle)), (Format::Tzx, tzx(&[&block(0, 44_100, RLE, &rle)]))]
    {
        let cause = refusal(Medium::read(format, &file).unwrap().write(Format::Tap));
        assert!(cause.contains("recording of another loader"), "{cause}");
    }
}

#[test]
fn damage_and_bombs_are_refused() {
    let (good, nine_megabytes) = (packed(&[9; 1000]), packed(&vec![1; 9 << 20]));
    let half = block(0, 44_100, Z_RLE, &nine_megabytes);
    for (blocks, cause) in [
        (block(0, 0, RLE, &[1]), "block 1 is damaged: it has no samples in a second"),
        (block(0, 1, 3, &[1]), "its compression is neither RLE nor Z-RLE"),
        (block(0, 1, RLE, &[1, 0, 1]), "it ends inside a pulse"),
        (block(0, 1, Z_RLE, &good[..good.len() - 6]), "its pulses cannot be unpacked"),
        (counted(&[0x18], &[0; 9]), "it is too short for its header"),
        (block(0, 1, RLE, &[0, 255, 255, 255, 255]), "longer than the limit of 90 minutes"),
        (half.repeat(2), "its CSW pulses unpack to more than the limit of 16 MB"),
    ] {
        let message = refusal(Tape::from_tzx(&tzx(&[&blocks])));
        assert!(message.ends_with(cause), "{message}");
    }
    assert!(refusal(Tape::from_csw(&file(9, RLE, &[1]))).starts_with("the file is cut short"));
    let long = file(0, RLE, &[0, 255, 255, 255, 255]);
    assert!(refusal(Tape::from_csw(&long)).ends_with("90 minutes"));
}

#[test]
fn corruption_does_no_harm() {
    let pulses = [9, 0, 1, 1, 0, 0, 7, 7];
    corrupt_often(
        Format::Tzx,
        &tzx(&[&block(1, 44_100, RLE, &pulses), &block(0, 8000, Z_RLE, &packed(&pulses))]),
    );
}
