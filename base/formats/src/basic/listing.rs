//! From tokenised BASIC to the text that LIST shows.

use super::{END_OF_LINE, NUMBER_MARK, keywords, numbers};

/// The codes from INK to OVER, each of which has a byte after it.
const COLOUR_CODES: std::ops::RangeInclusive<u8> = 0x10..=0x15;
const AT: u8 = 0x16;
const TAB: u8 = 0x17;
/// The 128K's own. Between quotes, these codes are the last two of a 48K's graphics.
const KEYWORDS_OF_128K: [(&str, u8); 2] = [("SPECTRUM", 0xA3), ("PLAY", 0xA4)];

/// A program as text, with a line for each of its own. A number appears as the value that the ROM
/// would use, whatever its digits say.
pub fn list(program: &[u8]) -> String {
    lines(program).map(|(number, line)| format!("{number} {}\n", line.text.trim_end())).collect()
}

/// Has it a keyword that a 48K does not know?
pub(crate) fn needs_128k(program: &[u8]) -> bool {
    lines(program).any(|(_, line)| line.needs_128k)
}

fn lines(mut program: &[u8]) -> impl Iterator<Item = (u16, Line)> {
    std::iter::from_fn(move || {
        let [number_high, number_low, length_low, length_high, rest @ ..] = program else {
            return None;
        };
        let length = usize::from(u16::from_le_bytes([*length_low, *length_high])).min(rest.len());
        program = &rest[length..];
        Some((u16::from_be_bytes([*number_high, *number_low]), read_line(&rest[..length])))
    })
}

fn read_line(mut bytes: &[u8]) -> Line {
    let mut line = Line::default();
    loop {
        bytes = match *bytes {
            [] | [END_OF_LINE] => return line,
            [NUMBER_MARK, ref rest @ ..] if let Some((number, rest)) = rest.split_first_chunk() => {
                line.end_number(numbers::value(*number));
                rest
            }
            [code, _, ref rest @ ..] if COLOUR_CODES.contains(&code) => rest,
            [AT | TAB, _, _, ref rest @ ..] => rest,
            [code, ref rest @ ..] => {
                let is_code = line.is_in_code();
                line.needs_128k |=
                    line.starts_statement() && KEYWORDS_OF_128K.iter().any(|it| it.1 == code);
                let mut known = keywords().chain(KEYWORDS_OF_128K.into_iter().filter(|_| is_code));
                match known.find(|it| it.1 == code) {
                    Some((word, _)) => line.add_keyword(word),
                    None => line.add(character(code)),
                }
                rest
            }
        };
    }
}

#[derive(Default)]
struct Line {
    text: String,
    /// What the text ends in.
    within: Part,
    needs_128k: bool,
}

#[derive(Clone, Copy, Default)]
enum Part {
    #[default]
    Code,
    Name,
    /// From this place in the text. The ROM passes over all that comes before the hidden value.
    Number(usize),
    Quotes,
    Remark,
}

impl Line {
    fn is_in_code(&self) -> bool {
        !matches!(self.within, Part::Quotes | Part::Remark)
    }

    fn starts_statement(&self) -> bool {
        let before = self.text.trim_end();
        self.is_in_code()
            && (before.is_empty() || before.ends_with(':') || before.ends_with("THEN"))
    }

    fn add_keyword(&mut self, word: &str) {
        if !self.text.is_empty() && !self.text.ends_with(' ') {
            self.text.push(' ');
        }
        self.within = match word {
            _ if !self.is_in_code() => self.within,
            "REM" => Part::Remark,
            "BIN" => Part::Number(self.text.len()),
            _ => Part::Code,
        };
        self.text.extend([word, " "]);
    }

    fn add(&mut self, character: char) {
        self.within = match (self.within, character) {
            (Part::Quotes, '"') => Part::Code,
            (Part::Quotes | Part::Remark, _) | (_, ' ') => self.within,
            (_, '"') => Part::Quotes,
            (_, ':') => Part::Code,
            (Part::Number(_), _) | (Part::Name, '0'..='9') => self.within,
            (_, '0'..='9' | '.') => Part::Number(self.text.len()),
            (_, 'a'..='z' | 'A'..='Z') => Part::Name,
            _ => Part::Code,
        };
        self.text.push(character);
    }

    /// A function's parameter has a hidden number too, but no digits.
    fn end_number(&mut self, value: f64) {
        if let Part::Number(start) = self.within {
            if !numbers::is_written_as(value, &self.text[start..]) {
                self.text.replace_range(start.., &numbers::digits(value));
            }
            self.within = Part::Code;
        }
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
    fn a_hidden_number_of_any_kind_takes_the_place_of_digits_that_lie() {
        for (written, hidden, listed) in [
            (&b"0"[..], [0x90, 0, 0, 0, 0], "32768"),
            (b"0", [0, 0xFF, 0xFB, 0xFF, 0], "-5"),
            (b"1", [0x81, 0xC0, 0, 0, 0], "-1.5"),
            (b".", [0x7D, 0x4C, 0xCC, 0xCC, 0xCD], "0.1"),
            (b"1", [0xA0, 0x7F, 0xFF, 0xFF, 0xFF], "4294967295"),
            (b"1", [0xFF, 0x16, 0x76, 0x99, 0x51], "1e38"),
            (b"2e+2", [0, 0, 7, 0, 0], "7"),
            (b"\xC4101", [0, 0, 7, 0, 0], "7"),
            (b"a1+1 2x", [0, 0, 7, 0, 0], "a1+7"),
            // The ROM's own tenth and half are a bit short.
            (b".1", [0x7D, 0x4C, 0xCC, 0xCC, 0xCC], ".1"),
            (b"0.5", [0x7F, 0x7F, 0xFF, 0xFF, 0xFF], "0.5"),
            (b"\"1", [0, 0, 7, 0, 0], "\"1"),
            (b"\xEA1", [0, 0, 7, 0, 0], "REM 1"),
        ] {
            assert_eq!(read_line(&[written, &[NUMBER_MARK], &hidden].concat()).text, listed);
        }
    }

    #[test]
    fn the_128ks_keywords_are_graphics_between_quotes() {
        assert_eq!(read_line(b"\xA4\"\xA3\xA4\":\xA3").text, "PLAY \"??\": SPECTRUM ");
        assert!(!read_line(b"\xF5\":\xA4\":\xEA:\xA4").needs_128k);
    }

    #[test]
    fn digits_that_are_not_a_numbers_value_are_left_alone() {
        for (bytes, value, listed) in
            [(&b"\xC4101"[..], 5, "BIN 101"), (b"2e+2", 200, "2e+2"), (b"\xCEf(x", 0, "DEF FN f(x")]
        {
            assert_eq!(
                read_line(&[bytes, &[NUMBER_MARK, 0, 0, value, 0, 0]].concat()).text,
                listed
            );
        }
    }
}
