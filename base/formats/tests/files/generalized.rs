//! The generalized data block of a `.tzx`.

use fastrand::Rng;
use zxkit_formats::{Format, Medium, Tape};

use crate::damage::corrupt_often;
use crate::{counted, edges, random_tap, refusal, sound, tzx, words};

/// Each symbol is its flags and its pulses.
type Alphabet<'a> = &'a [(u8, &'a [u16])];

fn block(
    pause: u16,
    (pilot, runs): (Alphabet, &[(u8, u16)]),
    (alphabet, symbols, data): (Alphabet, u32, &[u8]),
) -> Vec<u8> {
    let width = |it: Alphabet| it.iter().map(|symbol| symbol.1.len()).max().unwrap_or(0);
    let shape =
        |count: u32, it| [&count.to_le_bytes()[..], &[width(it) as u8, it.len() as u8]].concat();
    let table = |it: Alphabet| -> Vec<u8> {
        let row = |&(flags, pulses): &(u8, &[u16])| {
            [vec![flags], words(pulses), vec![0; 2 * (width(it) - pulses.len())]].concat()
        };
        it.iter().flat_map(row).collect()
    };
    let header = [words(&[pause]), shape(runs.len() as u32, pilot), shape(symbols, alphabet)];
    let runs = runs.iter().flat_map(|&(symbol, times)| [vec![symbol], words(&[times])].concat());
    let body = [header.concat(), table(pilot), runs.collect(), table(alphabet), data.to_vec()];
    counted(&[0x19], &body.concat())
}

fn data(alphabet: Alphabet, symbols: u32, data: &[u8]) -> Vec<u8> {
    block(0, (&[], &[]), (alphabet, symbols, data))
}

#[test]
fn the_roms_blocks_sound_the_same_and_are_found_again() {
    let pilot: Alphabet = &[(0, &[2168]), (0, &[667, 735])];
    let bits: Alphabet = &[(0, &[855, 855]), (0, &[1710, 1710])];
    for seed in 0..20 {
        let tape = Tape::from_tap(&random_tap(&mut Rng::with_seed(seed))).unwrap();
        let blocks = tape.blocks().into_iter().flat_map(|it| {
            let bytes = &Tape::of_block(it.flag(), it.payload()).unwrap().to_tap()[2..];
            let runs = [(0, if it.flag() < 128 { 8063 } else { 3223 }), (1, 1)];
            block(1000, (pilot, &runs), (bits, 8 * bytes.len() as u32, bytes))
        });
        let file = tzx(&[&blocks.collect::<Vec<_>>()]);
        let general = Tape::from_tzx(&file).unwrap();
        assert!(edges(&general) == edges(&tape), "seed {seed}");
        assert_eq!((general.to_tzx(), general.playing_time()), (file, tape.playing_time()));
        assert_eq!(Medium::Tape(general).write(Format::Tap), Ok(tape.to_tap()), "seed {seed}");
    }
}

#[test]
fn a_symbol_takes_as_many_bits_as_its_alphabet_needs() {
    let pulses: Vec<[u16; 1]> = (1..=256).map(|length| [length]).collect();
    let alphabet: Vec<_> = pulses.iter().map(|it| (0, &it[..])).collect();
    for (size, bytes, lengths) in [
        (1, &[][..], [1, 1, 1]),
        (3, &[0b1000_0100], [3, 1, 2]),
        (8, &[0b1110_0110, 0b1000_0000], [8, 2, 6]),
        (256, &[255, 0, 9], [256, 1, 10]),
    ] {
        let heard = sound(&[&data(&alphabet[..size], 3, bytes)]);
        assert_eq!(
            heard.iter().map(|it| it.0).collect::<Vec<_>>(),
            [&lengths[..], &[3500]].concat()
        );
    }
}

#[test]
fn a_symbol_makes_an_edge_or_none_or_forces_a_level() {
    let alphabet: Alphabet = &[(0, &[1, 2]), (1, &[10]), (2, &[100]), (3, &[200, 300])];
    assert_eq!(
        sound(&[&data(alphabet, 6, &[0b0001_1110, 0b1000_0000])]),
        [(1, false), (212, true), (500, false), (1, true), (2, false), (3500, true)]
    );
}

#[test]
fn a_run_of_no_repeats_is_left_out_and_data_need_not_follow() {
    let pilot = block(2, (&[(0, &[5]), (0, &[7])], &[(1, 0), (0, 2)]), (&[], 0, &[]));
    assert_eq!(sound(&[&pilot]), [(5, false), (5, true), (10_500, false)]);
}

#[test]
fn damage_and_huge_counts_are_refused() {
    let three: Alphabet = &[(0, &[1]), (0, &[2]), (0, &[3])];
    let undefined = "block 1 is damaged: it uses a symbol that it does not define";
    let short = "block 1 is damaged: it is too short for its symbols";
    for (block, cause) in [
        (data(three, 1, &[0xC0]), undefined),
        (block(0, (three, &[(3, 1)]), (&[], 0, &[])), undefined),
        (data(three, u32::MAX, &[0]), short),
        (counted(&[0x19], &[255; 14]), short),
        (data(&[(0, &[65_535; 255])], u32::MAX, &[]), "longer than the limit of 90 minutes"),
        (data(&[(0, &[])], u32::MAX, &[]), "more than the limit of 268435456 pulses and samples"),
    ] {
        let message = refusal(Tape::from_tzx(&tzx(&[&block])));
        assert!(message.ends_with(cause), "{message}");
    }
}

#[test]
fn corruption_does_no_harm() {
    let alphabet: Alphabet = &[(0, &[9]), (1, &[7, 8]), (3, &[6])];
    let block = block(1, (alphabet, &[(1, 2)]), (alphabet, 4, &[0b0001_1000]));
    corrupt_often(Format::Tzx, &tzx(&[&block]));
}
