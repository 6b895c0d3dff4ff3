//! Sound effects and tunes.

use std::ops::Range;

use zxkit_source::{Parsed, Spanned};

use super::files::characters_span;
use crate::check::{Checker, fail, fail_with_hint};
use crate::model::{Beat, Moment, Sound, Tune};
use crate::syntax::sound::{self as written, SoundPart, Timbre, TunePart};

const LOUDEST: usize = 15;
const MOST_FRAMES: usize = 250;
const MOST_VOICES: usize = 3;
const MOST_BEATS: usize = 4096;
const MOST_OF_EACH: usize = 255;
/// From C1 to B7.
const NOTES: Range<u8> = 12..96;

impl Checker<'_> {
    pub(in crate::check) fn sounds(&mut self) {
        let program = self.program;
        self.known.sounds = self.names("sound", program.sounds.iter().map(|it| &it.name));
        self.known.tunes = self.names("tune", program.tunes.iter().map(|it| &it.name));
        self.limit(MOST_OF_EACH, "sounds", program.sounds.iter().map(|it| &it.name));
        self.limit(MOST_OF_EACH, "tunes", program.tunes.iter().map(|it| &it.name));
        for sound in &program.sounds {
            let parts = sound.parts.iter().flat_map(|part| moments(&part.value));
            let moments: Vec<_> = parts.take(MOST_FRAMES + 1).collect();
            if moments.is_empty() || moments.len() > MOST_FRAMES {
                self.error("a sound lasts from a fiftieth of a second to five", sound.name.span);
            }
            self.game.sounds.push(Sound { name: sound.name.text.clone(), moments });
        }
        for written in &program.tunes {
            let name = written.name.text.clone();
            let mut tune = Tune { name, frames_a_beat: 8, loops: false, voices: Vec::new() };
            let is_single = |it: &&Spanned<TunePart>| !matches!(it.value, TunePart::Voice(_));
            self.refuse_repeats(written.parts.iter().filter(is_single));
            self.report(read_tune(written, &mut tune));
            self.game.tunes.push(tune);
        }
    }
}

/// The pitch slides evenly by ear, which is by ratio.
fn moments(part: &SoundPart) -> impl Iterator<Item = Moment> {
    let SoundPart { timbre, hertz: [first, last], frames, fades } = *part;
    (0..frames).map(move |frame| Moment {
        hertz: first * (last / first).powf(frame as f64 / (frames - 1).max(1) as f64),
        is_noise: timbre == Timbre::Noise,
        volume: match timbre {
            Timbre::Rest => 0,
            _ if fades => (LOUDEST - (LOUDEST - 3) * frame / frames) as u8,
            _ => LOUDEST as u8,
        },
    })
}

fn read_tune(written: &written::Tune, tune: &mut Tune) -> Parsed<()> {
    for part in &written.parts {
        match &part.value {
            TunePart::Beat(frames) => tune.frames_a_beat = *frames,
            TunePart::Loops => tune.loops = true,
            TunePart::Voice(_) if tune.voices.len() == MOST_VOICES => {
                return fail(format!("a tune has at most {MOST_VOICES} voices"), part.span);
            }
            TunePart::Voice(texts) => {
                tune.voices.push(texts.iter().flat_map(beats).collect::<Parsed<_>>()?);
            }
        }
    }
    let longest = tune.voices.iter().map(Vec::len).max().unwrap_or(0);
    if longest == 0 {
        return fail_with_hint(
            "this tune has no notes",
            written.name.span,
            "add `voice \"C4 E4 G4\"`",
        );
    }
    if longest > MOST_BEATS {
        return fail(format!("a tune has at most {MOST_BEATS} beats"), written.name.span);
    }
    // A short voice, such as a bass line, goes round again.
    for voice in &mut tune.voices {
        let repeated = voice.iter().copied().cycle().chain(std::iter::repeat(Beat::Rest));
        *voice = repeated.take(longest).collect();
    }
    Ok(())
}

fn beats(text: &Spanned<String>) -> impl Iterator<Item = Parsed<Beat>> {
    let mut offset = 0;
    text.value.split_inclusive([' ', '\t', '|', ',']).filter_map(move |piece| {
        let (start, word) = (offset, piece.trim_end_matches([' ', '\t', '|', ',']));
        offset += piece.chars().count();
        let span = || characters_span(text, start..start + word.chars().count());
        let hint =
            "write one from `C1` to `B7`, such as `F#4` or `Bb3`, or `-` to hold or `.` to rest";
        let refusal = || fail_with_hint("this is not a note", span(), hint);
        (!word.is_empty()).then(|| beat(word).map_or_else(refusal, Ok))
    })
}

fn beat(word: &str) -> Option<Beat> {
    let (letter, accidental, octave) = match *word.to_ascii_lowercase().as_bytes() {
        [b'-'] => return Some(Beat::Hold),
        [b'.'] => return Some(Beat::Rest),
        [letter, octave @ b'1'..=b'7'] => (letter, 0, octave),
        [letter, b'#', octave @ b'1'..=b'7'] => (letter, 1, octave),
        [letter, b'b', octave @ b'1'..=b'7'] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = b"c d ef g a b".iter().position(|&it| it == letter)? as u8;
    let note = (12 * (octave - b'0') + semitone).wrapping_add_signed(accidental);
    NOTES.contains(&note).then_some(Beat::Note(note))
}
