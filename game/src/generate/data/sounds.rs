//! Sound effects and tunes as the runtime reads them, and the statements that start them.

use std::collections::BTreeSet;

use crate::generate::code::Number;
use crate::generate::parts::Group;
use crate::generate::{Generator, labels};
use crate::model::{Beat, Moment, Sound, Tune, hertz};
use crate::runtime::rt;

/// How far apart `beep` puts its samples.
pub const BEEPER_SAMPLE_T_STATES: i32 = 144;
const T_STATES_A_SECOND: f64 = 3_500_000.0;
/// The pitch of a tone whose period is 1.
const AY_HERTZ: f64 = 1_773_450.0 / 16.0;
/// Just under the loudest, so that effects stand out.
const NOTE_VOLUME: u8 = 14;

impl Generator<'_> {
    /// All of them are in the game, as a test can start one that no script does.
    pub(super) fn sounds(&mut self) {
        let game = self.game;
        game.sounds.iter().for_each(|sound| self.effect(sound));
        let beats = game.tunes.iter().flat_map(|tune| tune.voices.iter().flatten());
        let note = |beat: &Beat| if let Beat::Note(note) = beat { Some(*note) } else { None };
        let notes = Vec::from_iter(beats.filter_map(note).collect::<BTreeSet<_>>());
        game.tunes.iter().for_each(|tune| self.tune(tune, &notes));
        if !game.tunes.is_empty() {
            let note = |&note: &u8| voice(NOTE_VOLUME, tone_period(hertz(note)));
            let words = [0].into_iter().chain(notes.iter().map(note));
            self.table(Group::Sounds, "notes", |code| {
                code.routine(rt::notes, "A rest, and each note that a tune has.");
                code.words(words.map(Number::Word));
            });
        }
    }

    pub(in crate::generate) fn start_effect(&mut self, id: usize) {
        z80!(self.code; Ld Hl, labels::sound(&self.game.sounds[id]); Ld memory(rt::next_moment), Hl);
    }

    pub(in crate::generate) fn start_tune(&mut self, id: usize) {
        z80!(self.code; Ld Hl, labels::tune(&self.game.tunes[id]); Call rt::start_tune);
    }

    pub(in crate::generate) fn silence(&mut self) {
        if !self.game.sounds.is_empty() {
            z80!(self.code; Call rt::stop_effect);
        }
        if !self.game.tunes.is_empty() {
            z80!(self.code; Call rt::stop_tune);
        }
    }

    fn effect(&mut self, sound: &Sound) {
        let words = sound.moments.iter().enumerate().flat_map(|(index, moment)| {
            let period = if moment.is_noise { noise_period } else { tone_period };
            let is_last = index + 1 == sound.moments.len();
            let flags = u16::from(is_last) << 15 | u16::from(moment.is_noise) << 14;
            [voice(moment.volume, period(moment.hertz)), flags | beeper_step(moment)]
        });
        let summary = format!("{} moments", sound.moments.len());
        self.far_table(Group::Sounds, &sound.name, &labels::sound(sound), &summary, |code| {
            code.words(words.map(Number::Word));
        });
    }

    fn tune(&mut self, tune: &Tune, notes: &[u8]) {
        let byte = |beat: Beat| match beat {
            Beat::Hold => Number::from(rt::HOLD_NOTE),
            Beat::Rest => 0.into(),
            Beat::Note(note) => (2 * notes.partition_point(|&other| other <= note)).into(),
        };
        let on_beat = |beat| tune.voices.iter().map(move |voice| byte(voice[beat]));
        let summary = "Frames to a beat, voices, and the beats.";
        self.far_table(Group::Sounds, &tune.name, &labels::tune(tune), summary, |code| {
            code.bytes(&[tune.frames_a_beat, tune.voices.len() as u8]);
            code.named_bytes((0..tune.voices[0].len()).flat_map(on_beat));
            code.named_bytes([if tune.loops { rt::TUNE_LOOPS } else { rt::TUNE_ENDS }]);
        });
    }
}

fn voice(volume: u8, period: u16) -> u16 {
    u16::from(volume) << 12 | period
}

fn tone_period(hertz: f64) -> u16 {
    (AY_HERTZ / hertz).round().clamp(1.0, 4095.0) as u16
}

/// Even the AY's deepest noise is high, so the language's pitches are spread over what it has.
fn noise_period(hertz: f64) -> u16 {
    const PERIODS_AN_OCTAVE: f64 = 4.0;
    (31.0 - PERIODS_AN_OCTAVE * (hertz / 30.0).log2()).round().clamp(1.0, 31.0) as u16
}

/// A round of noise starts, on average, half way through.
fn beeper_step(moment: &Moment) -> u16 {
    let rounds_a_second = if moment.is_noise { moment.hertz / 2.0 } else { moment.hertz };
    (rounds_a_second * f64::from(BEEPER_SAMPLE_T_STATES) / T_STATES_A_SECOND * 65536.0).round()
        as u16
}
