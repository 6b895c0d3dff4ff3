//! `.wav`, as we write it and as a sound card hears a cassette.

use std::io::Cursor;

use fastrand::Rng;
use hound::{SampleFormat, WavSpec, WavWriter};
use zxkit_formats::{Error, Format, Medium, Tape};

use crate::{counted, random_tap, refusal, small_tape, tzx, words};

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

#[test]
fn nor_is_noise_as_dull_as_a_loaders_bits() {
    let (mut wav, mut random) = (small_tape().to_wav().unwrap(), Rng::with_seed(0));
    let pulse = |level| std::iter::repeat_n(level, random.usize(5..30));
    let noise = [0, 255].into_iter().cycle().flat_map(pulse);
    wav[44..].iter_mut().zip(noise).for_each(|(sample, level)| *sample = level);
    assert_eq!(refusal(as_tap(&wav)), "it has nothing on it to load");
}

/// The format chunk and the samples of [`small_tape`].
fn small_wav() -> (Vec<u8>, Vec<u8>) {
    let wav = small_tape().to_wav().unwrap();
    (wav[12..36].to_vec(), wav[44..].to_vec())
}

#[test]
fn a_chunk_of_odd_length_may_be_padded_or_not() {
    let (format, samples) = small_wav();
    for padding in [&[0][..], &[]] {
        let odd = [&counted(b"LIST", b"odd"), padding].concat();
        let chunks =
            [b"WAVE", &odd[..], &format, &odd, &counted(b"data", &samples[1..]), &[0], &odd];
        assert_eq!(as_tap(&counted(b"RIFF", &chunks.concat())), Ok(small_tape().to_tap()));
    }
}

#[test]
fn a_file_from_a_pipe_is_read_to_its_end() {
    let (format, samples) = small_wav();
    let expected = Tape::from_wav(&small_tape().to_wav().unwrap()[..]);
    // The first two are from sox and ffmpeg.
    for length in [0x7FFF_F000, u32::MAX, 0x8000_0000, 0x3FFF_F800, 0_u32] {
        for name in [b"RIFF", b"RF64"] {
            let length = length.to_le_bytes();
            let wav = [&name[..], &length, b"WAVE", &format, b"data", &length, &samples].concat();
            assert_eq!(Tape::from_wav_of_size(&wav[..], wav.len() as u64), expected);
        }
    }
}

#[test]
fn a_file_that_really_is_too_long_is_refused_before_it_is_heard() {
    let start = [b"RIFF\0\0\0\0WAVE", &small_wav().0[..], b"data\xFF\xFF\xFF\xFF"].concat();
    let cause = refusal(Tape::from_wav_of_size(&start[..], 44_100 * 60 * 91));
    assert_eq!(cause, "it plays for longer than the limit of 90 minutes");
}

#[test]
fn samples_may_be_doubles_or_fewer_bits_than_their_bytes() {
    let samples = small_wav().1.into_iter().map(|sample| i32::from(sample) - 128);
    let doubles = samples.clone().flat_map(|it| (f64::from(it) / 128.0).to_le_bytes()).collect();
    let padded: Vec<u8> = samples.flat_map(|it| (it << 24).to_le_bytes()).collect();
    for (format, data) in [
        (words(&[3, 1, 44_100, 0, 0, 0, 8, 64]), doubles),
        (words(&[0xFFFE, 1, 44_100, 0, 0, 0, 4, 32, 22, 24, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0]), padded),
    ] {
        let chunks = [b"WAVE".to_vec(), counted(b"fmt ", &format), counted(b"data", &data)];
        assert_eq!(as_tap(&counted(b"RIFF", &chunks.concat())), Ok(small_tape().to_tap()));
    }
}

#[test]
fn a_file_may_be_cut_in_a_silence_but_not_in_a_block_or_after_a_header() {
    let (tape, second) = (small_tape(), 44_100);
    let wav = tape.to_wav().unwrap();
    for missing in [1, second / 2, second * 98 / 100] {
        let heard = Tape::from_wav(&wav[..wav.len() - missing]).unwrap();
        assert_eq!((heard.to_tap(), heard.shortfall()), (tape.to_tap(), None));
    }
    for length in [2 * second, second * 11 / 2, wav.len() - second - 300] {
        let cause = refusal(Tape::from_wav(&wav[..length]));
        assert_eq!(cause, "the file is cut short, and some of its sound is missing");
    }
    let first_file = Tape::from_wav(&wav[..9 * second]).unwrap();
    assert_eq!(first_file.blocks(), tape.blocks()[..2]);
    assert_eq!(first_file.shortfall(), Some("the file was cut short in a silence, by 9 s"));
}
