//! Files that are cut short, corrupt, misnamed or too much.

use fastrand::Rng;
use zxkit_formats::{Format, Medium, Model, Tape};

use crate::snapshots::random_snapshot;
use crate::{refusal, small_tape, tzx};

fn samples() -> Vec<(Format, Vec<u8>)> {
    let tape = Medium::from(small_tape().credited("Small", None));
    let snapshot = Medium::from(random_snapshot(Model::Spectrum128, &mut Rng::with_seed(2)));
    let formats = [Format::Tap, Format::Tzx, Format::Wav, Format::Sna, Format::Z80, Format::Scr];
    let sample = |format: Format| if format.is_tape() { &tape } else { &snapshot }.write(format);
    formats.into_iter().map(|format| (format, sample(format).unwrap())).collect()
}

#[test]
fn an_empty_or_shortened_file_is_refused() {
    for (format, file) in samples() {
        assert_eq!(refusal(Medium::read(format, &[])), "the file is empty");
        // A recording may end in a silence, and this one has them in the middle and at the end.
        let silence = if format == Format::Wav { 44_200 } else { 0 };
        for length in [1, 9, 29, 40, file.len() / 2 + 1 + silence, file.len() - 1 - silence] {
            assert!(Medium::read(format, &file[..length]).is_err(), "{length} bytes of {format}");
        }
    }
    let truncated = refusal(Tape::from_tap(&[2, 0, 0, 0, 19, 0, 0]));
    assert_eq!(truncated, "block 2 should have 19 bytes, but the file ends after 1");
    let short = refusal(Tape::from_tap(&[0; 100]));
    assert_eq!(short, "block 1 is too short to hold a flag and a checksum");
}

#[test]
fn a_misnamed_file_is_told_for_what_it_is() {
    let samples = samples();
    for (really, file) in &samples {
        // A recording is known from its start alone, which only shows a signature.
        let is_fair = |named| named != *really && (named != Format::Wav || really.is_tape());
        for &(named, _) in samples.iter().filter(|it| is_fair(it.0)) {
            let message = Medium::read(named, file).map(drop).unwrap_err().to_string();
            assert!(
                message.starts_with(&format!("it is really a {really} ")),
                "{named}: {message}"
            );
        }
    }
    assert_eq!(refusal(Medium::read(Format::Z80, b" org 0\r\n")), "it is really text");
}

#[test]
fn whatever_is_read_from_a_corrupt_file_can_be_listed_and_written() {
    let mut random = Rng::with_seed(7);
    for (format, file) in samples() {
        let mut refusals = 0;
        for _ in 0..if format == Format::Wav { 30 } else { 300 } {
            let mut file = file.clone();
            (0..3).for_each(|_| file[random.usize(..60)] = random.u8(..));
            match Medium::read(format, &file) {
                Ok(Medium::Tape(tape)) => {
                    assert!(tape.to_string().contains("It plays for"));
                    assert_eq!(Tape::from_tzx(&tape.to_tzx()), Ok(tape));
                }
                Ok(Medium::Snapshot(it)) => {
                    assert!(Medium::read(Format::Z80, &it.to_z80()).is_ok())
                }
                Err(_) => refusals += 1,
            }
        }
        assert_eq!(refusals > 0, format != Format::Scr, "{format}");
    }
}

/// Whatever is read from corrupt copies of a small tape must play, and come back from a `.tzx`.
pub fn corrupt_often(format: Format, file: &[u8]) {
    let (mut random, mut accepted) = (Rng::with_seed(3), 0);
    for _ in 0..2000 {
        let mut file = file.to_vec();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(10..file.len());
            file[at] = [0, 1, 255, random.u8(..)][random.usize(..4)];
        }
        if let Ok(Medium::Tape(tape)) = Medium::read(format, &file) {
            accepted += 1;
            tape.pulses().take(1000).for_each(drop);
            assert!(tape.to_string().contains("It plays for"));
            assert_eq!(Tape::from_tzx(&tape.to_tzx()), Ok(tape));
        }
    }
    assert!((100..1900).contains(&accepted), "{accepted} were read");
}

#[test]
fn a_tape_beyond_a_limit_is_refused() {
    let (tone, silent_tone) = ([0x12, 255, 255, 255, 255], [0x12, 0, 0, 255, 255]);
    let (repeat, again) = ([0x24, 255, 255], [0x25]);
    let too_long = "it plays for longer than the limit of 90 minutes";
    for (file, cause) in [
        (tzx(&[&tone, &[0x23, 0, 0]]), "its loops and jumps go round for ever, or nearly"),
        (tzx(&[&repeat, &tone, &again]), too_long),
        (tzx(&[&tone, &repeat, &[0x20, 255, 255], &again]), too_long),
        (
            tzx(&[&repeat, &silent_tone, &again]),
            "it has more than the limit of 268435456 pulses and samples",
        ),
        (tzx(&[&[0x22; 60_000]]), "it has more than the limit of 50000 blocks"),
        (tzx(&[&[0x20, 1, 1]]), "it has nothing on it to load"),
        (tzx(&[&[0x23, 9, 0]]), "block 1 is damaged: it jumps off the tape"),
    ] {
        assert_eq!(refusal(Tape::from_tzx(&file)), cause);
    }
}
