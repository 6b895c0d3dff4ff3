//! The blocks that hold words for the reader.

use crate::fields::Fields;
use crate::tape::header::plain_letters;

/// The subjects of the archive's texts, by their numbers.
const SUBJECTS: [&str; 9] =
    ["title", "publisher", "author", "year", "language", "type", "price", "loader", "origin"];
const COMMENT: u8 = 0xFF;
/// The first computers of the format's list of hardware, where they are Spectrums.
const MACHINES: [&str; 9] = [
    "a 16K",
    "a 48K",
    "a 48K of issue 1",
    "a 128K",
    "a +2",
    "a +2A or +3",
    "a TC2048",
    "a TS2068",
    "a Pentagon",
];

/// The archive's texts with their count. Some programs write a wrong length before them, and others
/// never read it, so the texts decide wherever the next block bears them out.
pub fn archive_texts<'b>(fields: &mut Fields<'b>) -> Option<&'b [u8]> {
    let stated = fields.number(2)?;
    let mut rest = Fields(fields.0);
    let are_whole = (0..rest.byte().unwrap_or(0)).all(|_| {
        let is_known = |subject: u8| subject == COMMENT || usize::from(subject) < SUBJECTS.len();
        rest.byte().is_some_and(is_known) && rest.counted(1).is_some()
    });
    let is_block_next = matches!(rest.0, [] | [0x10..=0x19 | 0x20..=0x2B | 0x30..=0x35 | 0x5A, ..]);
    let found = fields.0.len() - rest.0.len();
    let is_borne_out = are_whole && is_block_next && (1..=u16::MAX.into()).contains(&found);
    fields.bytes(if is_borne_out { found } else { stated })
}

/// As many of its texts as are whole.
pub fn archive_info(mut fields: Fields) -> String {
    let texts = (0..fields.byte().unwrap_or(0)).map_while(|_| {
        let subject = SUBJECTS.get(fields.number(1)?).unwrap_or(&"comment");
        Some(format!("{subject}: {}", readable(fields.counted(1)?)))
    });
    texts.collect::<Vec<_>>().join("; ")
}

pub fn menu(mut fields: Fields) -> String {
    let parts = (0..fields.byte().unwrap_or(0)).map_while(|_| {
        let by = fields.word()? as i16;
        Some(format!("{} ({by:+} blocks)", readable(fields.counted(1)?)))
    });
    format!("a menu, which is passed over: {}", parts.collect::<Vec<_>>().join("; "))
}

/// What a list of hardware says of each Spectrum.
pub fn hardware(entries: &[u8]) -> String {
    let verdicts = entries.as_chunks().0.iter().filter_map(|&[kind, machine, verdict]| {
        let machine = MACHINES.get(usize::from(machine)).filter(|_| kind == 0)?;
        let verdict = match verdict {
            1 => "makes use of",
            3 => "does not run on",
            _ => "runs on",
        };
        Some(format!("it {verdict} {machine}"))
    });
    match verdicts.collect::<Vec<_>>().join("; ") {
        verdicts if verdicts.is_empty() => "a list of hardware".to_owned(),
        verdicts => format!("hardware: {verdicts}"),
    }
}

/// Latin-1 as one line, with nothing in it that a terminal would obey.
pub fn readable(text: &[u8]) -> String {
    let text: String = text.iter().copied().map(char::from).collect();
    text.replace(char::is_control, " ").trim().to_owned()
}

/// As much as a text can hold.
pub fn latin_1(text: &str) -> Vec<u8> {
    let spelt = |character: char| match u8::try_from(character) {
        Ok(byte) if !character.is_control() => vec![byte],
        _ => plain_letters(character).into(),
    };
    text.chars().flat_map(spelt).take(u8::MAX.into()).collect()
}
