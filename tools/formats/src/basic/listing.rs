//! From tokenised BASIC to the text that LIST shows.

use super::{END_OF_LINE, NUMBER_MARK, keywords};

/// The codes from INK to OVER, each of which has a byte after it.
const COLOUR_CODES: std::ops::RangeInclusive<u8> = 0x10..=0x15;
const AT: u8 = 0x16;
const TAB: u8 = 0x17;

/// A program as text, with a line for each of its own. A whole number appears as the value that
/// the ROM would use, whatever its digits say.
pub fn list(mut program: &[u8]) -> String {
    let mut text = String::new();
    while let [number_high, number_low, length_low, length_high, rest @ ..] = program {
        let length = usize::from(u16::from_le_bytes([*length_low, *length_high])).min(rest.len());
        let number = u16::from_be_bytes([*number_high, *number_low]);
        text += &format!("{number} {}\n", list_line(&rest[..length]).trim_end());
        program = &rest[length..];
    }
    text
}

fn list_line(mut bytes: &[u8]) -> String {
    let mut text = String::new();
    loop {
        bytes = match *bytes {
            [] | [END_OF_LINE] => return text,
            [NUMBER_MARK, exponent, sign, low, high, _, ref rest @ ..] => {
                if (exponent, sign) == (0, 0) {
                    show_true_value(&mut text, u16::from_le_bytes([low, high]));
                }
                rest
            }
            [code, _, ref rest @ ..] if COLOUR_CODES.contains(&code) => rest,
            [AT | TAB, _, _, ref rest @ ..] => rest,
            [code, ref rest @ ..] => {
                match keywords().find(|it| it.1 == code).map(|it| it.0) {
                    Some(word) if text.is_empty() || text.ends_with(' ') => {
                        text += &format!("{word} ")
                    }
                    Some(word) => text += &format!(" {word} "),
                    None => text.push(character(code)),
                }
                rest
            }
        };
    }
}

/// Replaces the digits that `text` ends in. Those of a binary number or an exponent are not its
/// value, and a function's parameter has a hidden number but no digits.
fn show_true_value(text: &mut String, value: u16) {
    let written = text.trim_end();
    let before = written.trim_end_matches(|last: char| last.is_ascii_digit() || last == '.');
    let mantissa = before.trim_end_matches(['+', '-']).strip_suffix(['e', 'E']);
    let is_exponent = mantissa.is_some_and(|it| it.ends_with(|last: char| last.is_ascii_digit()));
    let is_in_name = before.ends_with(|last: char| last.is_ascii_alphabetic());
    if before.len() < written.len() && !is_exponent && !is_in_name && !before.ends_with("BIN ") {
        text.truncate(before.len());
        *text += &value.to_string();
    }
}

/// A character of the Spectrum's, or `?` for a graphic or a control code.
pub(crate) fn character(code: u8) -> char {
    match code {
        0x60 => '£',
        0x7F => '©',
        b' '..=b'~' => code.into(),
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basic::tokenise;

    #[test]
    fn a_listing_is_what_was_typed() {
        let typed = "IF a<0 THEN GO TO 20: INPUT INK 2;a: DATA 1,-2: REM 3 TO 4";
        assert_eq!(list(&tokenise(9999, typed)), format!("9999 {typed}\n"));
    }

    #[test]
    fn a_listing_shows_a_numbers_true_value_and_no_colours() {
        let line =
            [0, 10, 12, 0, 0xE4, 0x10, 2, b'0', NUMBER_MARK, 0, 0, 7, 0, 0, b',', END_OF_LINE];
        assert_eq!(list(&line), "10 DATA 7,\n");
    }

    #[test]
    fn digits_that_are_not_a_numbers_value_are_left_alone() {
        for (bytes, value, listed) in
            [(&b"\xC4101"[..], 5, "BIN 101"), (b"2e+2", 200, "2e+2"), (b"\xCEf(x", 0, "DEF FN f(x")]
        {
            assert_eq!(list_line(&[bytes, &[NUMBER_MARK, 0, 0, value, 0, 0]].concat()), listed);
        }
    }
}
