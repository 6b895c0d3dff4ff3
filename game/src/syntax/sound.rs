//! Sound effects and tunes.

use zxkit_source::{Cursor, Name, Parsed, Sort, Spanned};

use super::words::{Parser, after, keyed, settings};

pub struct Sound {
    pub name: Name,
    pub parts: Vec<Spanned<SoundPart>>,
}

pub struct SoundPart {
    pub timbre: Timbre,
    /// The pitch at its start and at its end.
    pub hertz: [f64; 2],
    pub frames: usize,
    pub fades: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timbre {
    Tone,
    Noise,
    Rest,
}

pub fn sound(cursor: &mut Cursor) -> Parsed<Sound> {
    const PARTS: &[(&str, Parser<SoundPart>)] = &[
        ("tone", |cursor| part(cursor, Timbre::Tone)),
        ("noise", |cursor| part(cursor, Timbre::Noise)),
        ("rest", |cursor| part(cursor, Timbre::Rest)),
    ];
    let name = cursor.declare(Sort::Sound, "the sound's name")?;
    Ok(Sound { name, parts: cursor.block(|cursor| keyed(cursor, "a part of a sound", PARTS))? })
}

/// `800 to 200 for 10 fading`
fn part(cursor: &mut Cursor, timbre: Timbre) -> Parsed<SoundPart> {
    let pitch =
        |cursor: &mut Cursor| Ok(cursor.number_in("a pitch in hertz", 30.0..=4000.0)?.value);
    let mut hertz = [1.0; 2];
    if timbre != Timbre::Rest {
        let first = pitch(cursor)?;
        hertz = [first, after(cursor, "to", pitch)?.unwrap_or(first)];
    }
    cursor.expect_word("for")?;
    let frames = cursor.whole_in("a length in fiftieths of a second", 1..=250)?.value as usize;
    Ok(SoundPart { timbre, hertz, frames, fades: cursor.eat_word("fading") })
}

pub struct Tune {
    pub name: Name,
    pub parts: Vec<Spanned<TunePart>>,
}

pub enum TunePart {
    Beat(u8),
    Loops,
    Voice(Vec<Spanned<String>>),
}

pub fn tune(cursor: &mut Cursor) -> Parsed<Tune> {
    const PARTS: &[(&str, Parser<TunePart>)] = &[
        ("beat", |cursor| {
            let frames = cursor.whole_in("a beat in fiftieths of a second", 1..=255)?;
            Ok(TunePart::Beat(frames.value as u8))
        }),
        ("loops", |_| Ok(TunePart::Loops)),
        ("voice", |cursor| {
            cursor.list(|it| it.text("notes in quotation marks")).map(TunePart::Voice)
        }),
    ];
    let name = cursor.declare(Sort::Tune, "the tune's name")?;
    Ok(Tune { name, parts: settings(cursor, "a part of a tune", PARTS)? })
}
