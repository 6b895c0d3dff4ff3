//! `.tap` and `.tzx`.

use fastrand::Rng;
use zxkit_formats::{Format, Medium, Tape};

use crate::{random_tap, refusal, small_tape, tzx};

/// The whiles between its edges, and whether each is high.
fn sound(blocks: &[&[u8]]) -> Vec<(u32, bool)> {
    let tape = Tape::from_tzx(&tzx(blocks)).unwrap();
    let pulses: Vec<_> = tape.pulses().filter(|pulse| pulse.t_states > 0).collect();
    let levels = pulses.chunk_by(|one, next| one.high == next.high);
    levels.map(|it| (it.iter().map(|pulse| pulse.t_states).sum(), it[0].high)).collect()
}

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
    let file = tzx(&[&pulse(1), &[0x19, 1, 0, 0, 0, 9], &pulse(2)]);
    let tape = Tape::from_tzx(&file).unwrap();
    assert_eq!(tape.to_tzx(), file);
    assert!(tape.to_string().contains("2  generalized data (ID $19), which zxkit cannot play"));
    assert_eq!(
        refusal(tape.to_wav()),
        "block 2 is generalized data (ID $19), which zxkit cannot play"
    );
    assert_eq!(
        refusal(Medium::Tape(tape).write(Format::Tap)),
        "block 1 is a run of pulses, and a .tap file holds only blocks as the ROM saves them"
    );
}

#[test]
fn titles_stay_text() {
    let tape = small_tape().credited("Café \"Noël\"\n\u{1B}[2J Łódź", Some(&"x".repeat(300)));
    let listed = Tape::from_tzx(&tape.to_tzx()).unwrap().to_string();
    let expected = format!("  1  title: Café \"Noël\"  [2J Lódz; author: {}", "x".repeat(255));
    assert_eq!(listed.lines().next().unwrap(), expected);
}
