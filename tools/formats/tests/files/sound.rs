//! `.wav`, as we write it and as a sound card hears a cassette.

use std::io::Cursor;

use fastrand::Rng;
use hound::{SampleFormat, WavSpec, WavWriter};
use zxkit_formats::{Error, Format, Medium, Tape};

use crate::{random_tap, refusal, small_tape, tzx};

/// Quiet, dull, off centre, a little off speed, with hiss and hum, and perhaps upside down.
fn cassette(tape: &Tape, random: &mut Rng) -> Vec<u8> {
    let sample_rate = [22_050, 44_100, 48_000][random.usize(..3)];
    let (sample_format, bits_per_sample) =
        [(SampleFormat::Int, 16), (SampleFormat::Int, 24), (SampleFormat::Float, 32)]
            [random.usize(..3)];
    let gains = [&[1.0][..], &[-1.0], &[1.0, -1.0], &[0.0, 1.0]][random.usize(..4)];
    let spec =
        WavSpec { channels: gains.len() as u16, sample_rate, bits_per_sample, sample_format };
    let (volume, speed) = (0.05 + random.f32() * 0.5, 0.94 + random.f64() * 0.12);
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, spec).unwrap();
    let (mut end, mut written, mut level) = (0.0, 0, 0.0);
    for pulse in tape.pulses() {
        end += f64::from(pulse.t_states) / 3.5e6 / speed * f64::from(sample_rate);
        while f64::from(written) < end {
            written += 1;
            level += (if pulse.high { 1.0 } else { -1.0 } - level) * 0.6;
            let hum = (written as f32 * 314.0 / sample_rate as f32).sin();
            for gain in gains {
                let sample = 0.1 + volume * (gain * level + 0.1 * hum + 0.1 * (random.f32() - 0.5));
                match sample_format {
                    SampleFormat::Float => writer.write_sample(sample),
                    _ => writer.write_sample((sample * (1 << (bits_per_sample - 1)) as f32) as i32),
                }
                .unwrap();
            }
        }
    }
    writer.finalize().unwrap();
    file.into_inner()
}

fn as_tap(wav: &[u8]) -> Result<Vec<u8>, Error> {
    Medium::read(Format::Wav, wav)?.write(Format::Tap)
}

#[test]
fn random_tapes_survive_our_own_sound() {
    for seed in 0..20 {
        let file = random_tap(&mut Rng::with_seed(seed));
        let tape = Tape::from_tap(&file).unwrap();
        let heard = Tape::from_wav(&tape.to_wav().unwrap()[..]).unwrap();
        assert_eq!(heard.to_tap(), file, "seed {seed}");
        let [before, after] =
            [tape, heard].map(|it| it.pulses().map(|it| it.t_states).sum::<u32>());
        assert!(before.abs_diff(after) < 35_000, "seed {seed}: {before} became {after}");
    }
}

#[test]
fn random_tapes_survive_a_cassette() {
    for seed in 0..20 {
        let random = &mut Rng::with_seed(seed);
        let file = random_tap(random);
        let wav = cassette(&Tape::from_tap(&file).unwrap(), random);
        assert_eq!(as_tap(&wav), Ok(file), "seed {seed}");
    }
}

#[test]
fn a_click_in_a_pilot_tone_does_no_harm_but_one_in_the_data_is_found() {
    let (tape, second) = (small_tape(), 44_100);
    let with_click = |at: usize| {
        let mut wav = tape.to_wav().unwrap();
        wav[at..at + 100].fill(0);
        as_tap(&wav)
    };
    assert_eq!(with_click(2 * second), Ok(tape.to_tap()));
    let cause = refusal(with_click(5 * second + 2000));
    assert!(
        cause.starts_with("block 1 is a recording") && cause.contains("a .tap file holds only"),
        "{cause}"
    );
}

#[test]
fn blocks_with_no_pause_between_them_are_told_apart() {
    let tape = Tape::from_tzx(&tzx(&[&[0x10, 0, 0, 3, 0, 0xFF, 1, 0xFE][..]; 3])).unwrap();
    assert_eq!(as_tap(&tape.to_wav().unwrap()), Ok(tape.to_tap()));
}

#[test]
fn another_loaders_signal_is_kept_as_it_sounds() {
    let tape = Tape::from_tzx(&tzx(&[&[0x12, 0xE8, 3, 200, 0], &[0x12, 0xF4, 1, 50, 0]])).unwrap();
    let wav = tape.to_wav().unwrap();
    let heard = Tape::from_tzx(&Tape::from_wav(&wav[..]).unwrap().to_tzx()).unwrap();
    let pulses: Vec<_> = heard.pulses().collect();
    let levels = pulses.chunk_by(|one, next| one.high == next.high);
    let lengths: Vec<u32> = levels.map(|it| it.iter().map(|pulse| pulse.t_states).sum()).collect();
    assert!(lengths[..200].iter().all(|length| length.abs_diff(1000) < 80), "{lengths:?}");
    assert!(lengths[200..250].iter().all(|length| length.abs_diff(500) < 80), "{lengths:?}");
}

#[test]
fn noise_is_no_tape() {
    let (mut wav, mut random) = (small_tape().to_wav().unwrap(), Rng::with_seed(0));
    random.fill(&mut wav[44..]);
    assert_eq!(refusal(as_tap(&wav)), "it has nothing on it to load");
}
