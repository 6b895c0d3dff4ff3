//! `.tap` and `.tzx`.

use fastrand::Rng;
use zxkit_formats::{Format, Medium, Playhead, Tape};

use crate::{counted, random_tap, refusal, small_tape, sound, tzx};

/// Without the while after the last edge.
fn lengths(blocks: &[&[u8]]) -> Vec<u32> {
    sound(blocks).split_last().unwrap().1.iter().map(|pulse| pulse.0).collect()
}

fn pulse(length: u8) -> [u8; 4] {
    [0x13, 1, length, 0]
}

#[test]
fn random_tapes_survive_tzx() {
    for seed in 0..200 {
        let file = random_tap(&mut Rng::with_seed(seed));
        let tape = Tape::from_tap(&file).unwrap().credited("Title", Some("Author"));
        let again = Tape::from_tzx(&tape.to_tzx()).unwrap();
        assert_eq!((&again, again.to_tap()), (&tape, file), "seed {seed}");
        let seconds = tape.pulses().map(|it| f64::from(it.t_states) / 3.5e6).sum::<f64>() - 1.0;
        assert!((seconds - tape.playing_time().seconds() as f64).abs() < 0.51, "seed {seed}");
    }
}

#[test]
fn a_standard_block_sounds_as_pilot_sync_bits_and_pause() {
    let lengths = lengths(&[&[0x10, 10, 0, 2, 0, 0xFF, 0x80]]);
    assert_eq!(lengths[3222..3226], [2168, 667, 735, 1710]);
    assert_eq!(lengths[3241..3245], [1710, 1710, 855, 855]);
    assert_eq!(lengths[3223 + 2 + 2 * 16..], [3500]);
}

#[test]
fn turbo_blocks_and_their_parts_sound_as_they_say() {
    let turbo = [0x11, 9, 0, 7, 0, 8, 0, 1, 0, 2, 0, 3, 0, 2, 0, 0, 1, 0, 0, 0b0100_0000];
    let tone = [0x12, 9, 0, 3, 0];
    let sync = [0x13, 2, 7, 0, 8, 0];
    let data = [0x14, 1, 0, 2, 0, 2, 0, 0, 1, 0, 0, 0b0100_0000];
    assert_eq!(lengths(&[&turbo]), [9, 9, 9, 7, 8, 1, 1, 2, 2]);
    assert_eq!(sound(&[&tone, &sync, &data]), sound(&[&turbo]));
}

#[test]
fn levels_are_as_the_format_says() {
    let (high, pause) = ([0x2B, 1, 0, 0, 0, 1], [0x20, 3, 0]);
    let recording = [0x15, 10, 0, 0, 0, 5, 1, 0, 0, 0b1101_1000];
    assert_eq!(sound(&[&high, &pulse(5), &pulse(6)])[..2], [(5, true), (6, false)]);
    assert_eq!(
        sound(&[&pulse(5), &pause, &pulse(6)])[..3],
        [(5, false), (3500, true), (7006, false)]
    );
    assert_eq!(sound(&[&recording, &pulse(6)])[..3], [(20, true), (10, false), (26, true)]);
}

#[test]
fn loops_jumps_and_calls_are_followed() {
    let [one, two, three] = [1, 2, 3].map(pulse);
    assert_eq!(lengths(&[&[0x24, 3, 0], &one, &two, &[0x25], &three]), [1, 2, 1, 2, 1, 2, 3]);
    let (calls, jump) = ([0x26, 2, 0, 5, 0, 3, 0], [0x23, 5, 0]);
    assert_eq!(lengths(&[&calls, &three, &jump, &one, &[0x27], &two, &[0x27]]), [2, 1, 3]);
}

#[test]
fn a_block_that_cannot_be_played_is_listed_and_kept_but_refused_by_name() {
    let file = tzx(&[&pulse(1), &[0x4B, 1, 0, 0, 0, 9], &pulse(2)]);
    let tape = Tape::from_tzx(&file).unwrap();
    assert_eq!(tape.to_tzx(), file);
    assert!(tape.to_string().contains("2  MSX data (ID $4B), which zxkit cannot play"));
    assert_eq!(refusal(tape.to_wav()), "block 2 is MSX data (ID $4B), which zxkit cannot play");
    assert_eq!(
        refusal(Medium::Tape(tape).write(Format::Tap)),
        "block 1 is a run of pulses, and a .tap file holds only blocks as the ROM saves them"
    );
}

#[test]
fn a_pause_finishes_a_direct_recording_with_an_edge() {
    let recording = [0x15, 10, 0, 2, 0, 2, 1, 0, 0, 0b1000_0000];
    assert_eq!(sound(&[&recording]), [(10, true), (10, false), (3500, true), (7000, false)]);
}

#[test]
fn the_roms_blocks_are_found_in_a_direct_recording() {
    let samples = &small_tape().to_wav().unwrap()[44..];
    let byte = |levels: &[u8; 8]| levels.iter().fold(0, |byte, level| byte << 1 | level >> 7);
    let bytes: Vec<u8> = samples.as_chunks().0.iter().map(byte).collect();
    let length = &(bytes.len() as u32).to_le_bytes()[..3];
    let file = tzx(&[&[0x15, 79, 0, 0, 0, 8], length, &bytes]);
    assert_eq!(
        Medium::read(Format::Tzx, &file).unwrap().write(Format::Tap),
        Ok(small_tape().to_tap())
    );
}

#[test]
fn only_a_48k_stops_where_only_it_should() {
    let tape = Tape::from_tzx(&tzx(&[&pulse(1), &[0x2A, 0, 0, 0, 0], &pulse(2)])).unwrap();
    let played = |mut playhead: Playhead| {
        std::iter::from_fn(|| playhead.advance(&tape)).map(|it| it.t_states).collect::<Vec<_>>()
    };
    assert_eq!(played(Playhead::default()), [1, 3500, 0, 2, 3500]);
    assert_eq!(played(Playhead::on_128k()), [1, 2, 3500]);
}

#[test]
fn a_block_that_is_wound_past_leaves_the_level_as_if_it_was_played() {
    let tape = Tape::from_tzx(&tzx(&[&[0x10, 0, 0, 2, 0, 0xFF, 0xFF], &pulse(5)])).unwrap();
    let mut playhead = Playhead::default();
    playhead.wind_on(&tape);
    assert_eq!(playhead.advance(&tape), tape.pulses().find(|pulse| pulse.t_states == 5));
}

#[test]
fn an_archives_length_or_count_may_be_wrong() {
    let archive = |length, count, padding: &[u8]| {
        Tape::from_tzx(&tzx(&[&[0x32, length, 0, count, 0, 2, b' ', b'0'], padding, &pulse(1)]))
    };
    for length in [0, 3, 4, 6, 7, 200] {
        assert_eq!(archive(length, 1, &[]), archive(5, 1, &[]), "{length}");
    }
    for tape in [archive(7, 1, &[0, 0]), archive(5, 2, &[])] {
        assert!(tape.unwrap().to_string().starts_with("  1  title: 0\n  2  a run of pulses: 1\n"));
    }
}

#[test]
fn menus_hardware_and_a_commodores_blocks_are_listed() {
    let menu = [0x28, 9, 0, 2, 1, 0, 1, b'A', 2, 0, 1, b'B'];
    let hardware = [0x33, 3, 0, 1, 3, 0, 3, 1, 4, 0, 1];
    let rom = counted(&[0x16], &[&[0; 0x21][..], &[1, 0, 0, 9]].concat());
    let mut turbo = counted(&[0x17], &[&[0; 0x0F][..], &[1, 0, 0, 9]].concat());
    turbo[1] += 4;
    assert_eq!(
        Tape::from_tzx(&tzx(&[&menu, &hardware, &rom, &turbo])).unwrap().to_string(),
        "  1  a menu, which is passed over: A (+1 blocks); B (+2 blocks)
  2  hardware: it does not run on a 48K; it makes use of a 128K
  3  Commodore 64 data (ID $16), which zxkit cannot play
  4  Commodore 64 data (ID $17), which zxkit cannot play
It plays for 0 s."
    );
}

#[test]
fn titles_stay_text() {
    let tape = small_tape().credited("Café \"Noël\"\n\u{1B}[2J Łódź", Some(&"x".repeat(300)));
    let listed = Tape::from_tzx(&tape.to_tzx()).unwrap().to_string();
    let expected = format!("  1  title: Café \"Noël\"  [2J Lódz; author: {}", "x".repeat(255));
    assert_eq!(listed.lines().next().unwrap(), expected);
}
