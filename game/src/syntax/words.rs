//! The small phrases that many parts of the language share.

use strum::VariantArray;
use zxkit_formats::Key;
use zxkit_formats::screen::Colour;
use zxkit_source::{Cursor, Diagnostic, Parsed, Spanned, Token};

use crate::model::{Direction, ONE};

/// Reads what follows a keyword.
pub type Parser<T> = fn(&mut Cursor) -> Parsed<T>;

/// Rows of characters, as in art and maps.
pub type Rows = Vec<Spanned<String>>;

pub fn spanned<T>(
    cursor: &mut Cursor,
    parse: impl FnOnce(&mut Cursor) -> Parsed<T>,
) -> Parsed<Spanned<T>> {
    let start = cursor.span();
    let value = parse(cursor)?;
    Ok(Spanned { value, span: cursor.since(start) })
}

/// One of the things that start with a keyword from `parsers`.
pub fn keyed<T>(
    cursor: &mut Cursor,
    what: &str,
    parsers: &[(&str, Parser<T>)],
) -> Parsed<Spanned<T>> {
    spanned(cursor, |cursor| cursor.choice(what, parsers)?(cursor))
}

/// The same, if one of the keywords is next.
pub fn maybe_keyed<T>(
    cursor: &mut Cursor,
    parsers: &[(&str, Parser<T>)],
) -> Parsed<Option<Spanned<T>>> {
    let is_next = parsers.iter().any(|(word, _)| cursor.is_word_at(0, word));
    is_next.then(|| keyed(cursor, "", parsers)).transpose()
}

/// A block of them, which may be left out.
pub fn settings<T>(
    cursor: &mut Cursor,
    what: &str,
    parsers: &[(&str, Parser<T>)],
) -> Parsed<Vec<Spanned<T>>> {
    if cursor.at_statement_end() {
        return Ok(Vec::new());
    }
    cursor.block(|cursor| keyed(cursor, what, parsers))
}

/// What follows `word`, if that is next.
pub fn after<T>(
    cursor: &mut Cursor,
    word: &str,
    parse: impl FnOnce(&mut Cursor) -> Parsed<T>,
) -> Parsed<Option<T>> {
    cursor.eat_word(word).then(|| parse(cursor)).transpose()
}

pub fn phrase(cursor: &mut Cursor, words: &str) -> Parsed<()> {
    words.split(' ').try_for_each(|word| cursor.expect_word(word))
}

/// Two things with a comma between.
pub fn pair<T>(
    cursor: &mut Cursor,
    mut parse: impl FnMut(&mut Cursor) -> Parsed<T>,
) -> Parsed<[T; 2]> {
    let first = parse(cursor)?;
    cursor.expect(Token::Comma, "`,`")?;
    Ok([first, parse(cursor)?])
}

/// `3` or `3 to 6`.
pub fn span_of_numbers(cursor: &mut Cursor, what: &str, least: i32) -> Parsed<Spanned<[usize; 2]>> {
    const MOST: i32 = 65_535;
    spanned(cursor, |cursor| {
        let first = cursor.whole_in(what, least..=MOST)?.value;
        let last = after(cursor, "to", |cursor| cursor.whole_in(what, first..=MOST))?;
        Ok([first as usize, last.map_or(first, |last| last.value) as usize])
    })
}

pub fn colour(cursor: &mut Cursor) -> Parsed<Colour> {
    cursor.choice("a colour", &named(Colour::VARIANTS))
}

/// Each of `things` beside its word.
pub fn named<T: Copy + Into<&'static str>>(things: &[T]) -> Vec<(&'static str, T)> {
    things.iter().map(|&thing| (thing.into(), thing)).collect()
}

pub fn direction(cursor: &mut Cursor) -> Parsed<Direction> {
    cursor.choice("a direction", &Direction::NAMES)
}

/// A number from `-most` to `most`, or if it is not `signed` from 0.
pub fn fraction(cursor: &mut Cursor, what: &str, most: f64, signed: bool) -> Parsed<f64> {
    Ok(cursor.number_in(what, if signed { -most } else { 0.0 }..=most)?.value)
}

/// In parts of [`ONE`]. Only 0 comes to none.
pub fn parts(number: f64) -> i32 {
    let parts = (number * f64::from(ONE)).round() as i32;
    if parts == 0 && number != 0.0 { number.signum() as i32 } else { parts }
}

pub fn rows(cursor: &mut Cursor) -> Parsed<Rows> {
    cursor.block(|cursor| {
        let row = cursor.text("a row in quotation marks")?;
        cursor.eat(Token::Comma);
        Ok(row)
    })
}

pub fn file_name(cursor: &mut Cursor) -> Parsed<Spanned<String>> {
    cursor.text("a file's name in quotation marks")
}

/// `tick` or `ticks`, which may be left out.
pub fn ticks(cursor: &mut Cursor) {
    cursor.eat_choice(&[("tick", ()), ("ticks", ())]);
}

/// A plain number of ticks that fits a byte.
pub fn few_ticks(cursor: &mut Cursor) -> Parsed<u8> {
    let count = cursor.whole_in("a number of ticks", 1..=255)?;
    ticks(cursor);
    Ok(count.value as u8)
}

pub fn key(cursor: &mut Cursor) -> Parsed<Key> {
    let key = match cursor.peek() {
        Token::Number => Key::named(&cursor.whole_in("a digit's key", 0..=9)?.value.to_string()),
        _ => Key::names().find(|name| cursor.eat_word(name)).and_then(Key::named),
    };
    let named_keys = Key::names().filter(|name| name.len() > 1);
    key.ok_or_else(|| cursor.expected_one_of("a letter, a digit or a key's name", named_keys))
}

/// A key of the keyboard. A game reads a joystick only as `controls`, once it has been chosen.
pub fn keyboard_key(cursor: &mut Cursor) -> Parsed<Key> {
    const KEYS: u8 = 40;
    match spanned(cursor, key)? {
        Spanned { value, .. } if value.number() < KEYS => Ok(value),
        Spanned { span, .. } => Err(Diagnostic::error("this is not on the keyboard")
            .at(span)
            .hint("`left`, `right`, `up`, `down` and `fire` follow the player's choice")),
    }
}

/// Which player, from 0. It may be left out for the first.
pub fn player(cursor: &mut Cursor) -> Parsed<usize> {
    if cursor.peek() != Token::Number {
        return Ok(0);
    }
    Ok(cursor.whole_in("a player's number", 1..=2)?.value as usize - 1)
}
