//! What can be heard in the emulator's samples.

use std::f64::consts::TAU;

const SAMPLES_A_SECOND: f64 = 44_100.0;

/// Where the level crosses its middle. The ends are skipped, as a frame starts a little late.
pub fn edges(frame: &[f32]) -> Vec<usize> {
    let frame = &frame[60..];
    let (low, high) =
        frame.iter().fold((1.0, -1.0), |(low, high), &it| (it.min(low), it.max(high)));
    // The emulator's filter leaves a ripple on its slope after a note, which must not count.
    let (middle, margin) = ((low + high) / 2.0, (high - low) / 8.0);
    let mut is_high = frame[0] > middle;
    let mut crosses = |level: f32| {
        let has_crossed = if is_high { level < middle - margin } else { level > middle + margin };
        is_high ^= has_crossed;
        has_crossed
    };
    (1..frame.len()).filter(|&it| high - low > 0.005 && crosses(frame[it])).collect()
}

pub fn is_heard(frame: &[f32]) -> bool {
    edges(frame).len() > 2
}

/// A `#` for each frame with sound, and a `.` for each without.
pub fn rhythm(frames: &[Vec<f32>]) -> String {
    frames.iter().map(|frame| if is_heard(frame) { '#' } else { '.' }).collect()
}

/// The amplitude at a pitch.
pub fn strength(samples: &[f32], hertz: f64) -> f64 {
    let mean = f64::from(samples.iter().sum::<f32>()) / samples.len() as f64;
    let part = |wave: fn(f64) -> f64| -> f64 {
        let term = |(index, &sample): (usize, &f32)| {
            (f64::from(sample) - mean) * wave(TAU * hertz * index as f64 / SAMPLES_A_SECOND)
        };
        samples.iter().enumerate().map(term).sum()
    };
    part(f64::sin).hypot(part(f64::cos)) / samples.len() as f64
}

/// Is the strongest pitch within an octave either way less than a third of a semitone from this?
#[track_caller]
pub fn assert_pitch(samples: &[f32], hertz: f64) {
    let pitches = (-120..=120).map(|step| hertz * (f64::from(step) / 120.0).exp2());
    let strengths = pitches.map(|pitch| (strength(samples, pitch), pitch));
    let (_, heard) = strengths.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    assert!((heard / hertz - 1.0).abs() < 0.02, "{heard} Hz is heard for {hertz}");
}
