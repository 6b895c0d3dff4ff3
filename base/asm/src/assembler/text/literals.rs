//! The values of numbers and of quoted texts.

use super::encoding::as_saved;
use crate::assembler::Dialect;

/// The value of `$FF`, `#FF`, `&FF`, `0xFF`, `0FFh`, `%101`, `0b101`, `101b`, `17q` or `255`.
pub fn number_value(text: &str) -> Option<i32> {
    if let Ok(decimal) = text.parse() {
        return Some(decimal);
    }
    // To sjasmplus `$$face` is the page of a label.
    let mut text = Some(text).filter(|text| !text.starts_with("$$"))?.to_ascii_lowercase();
    let is_dollar_hex = text.starts_with('$');
    text.retain(|character| !matches!(character, '_' | '\'' | '$'));
    let (digits, radix) = match text.as_bytes() {
        _ if is_dollar_hex => (&text[..], 16),
        [b'0', b'x', ..] | [b'&', b'h', ..] => (&text[2..], 16),
        [b'0', b'q', _, ..] | [b'&', b'o', ..] => (&text[2..], 8),
        [b'&', b'x', ..] => (&text[2..], 2),
        [b'#' | b'&', ..] => (&text[1..], 16),
        [b'%', ..] => (&text[1..], 2),
        [.., b'h'] => (&text[..text.len() - 1], 16),
        [.., b'b'] => (&text[..text.len() - 1], 2),
        [b'0', b'b', ..] => (&text[2..], 2),
        [.., b'q' | b'o'] => (&text[..text.len() - 1], 8),
        _ => (text.strip_suffix('d').unwrap_or(&text), 10),
    };
    let digits = Some(digits).filter(|digits| !digits.starts_with('+'))?;
    u32::from_str_radix(digits, radix).ok().map(u32::cast_signed)
}

/// The bytes of a quoted text. A `Z` after it adds a zero, and a `C` sets bit 7 at its end.
pub fn text_bytes(written: &str, dialect: Dialect) -> Result<Vec<u8>, String> {
    let quoted = written.trim_end_matches(['Z', 'C']);
    let mut bytes = between_quotes(quoted, dialect)?;
    match (&written[quoted.len()..], bytes.last_mut()) {
        ("Z", _) => bytes.push(0),
        ("C", Some(last)) => *last |= 0x80,
        _ => {}
    }
    Ok(bytes)
}

/// Only double quotes have backslash escapes.
fn between_quotes(quoted: &str, dialect: Dialect) -> Result<Vec<u8>, String> {
    let inside = &quoted[1..quoted.len() - 1];
    if quoted.starts_with('\'') {
        return as_saved(&inside.replace("''", "'"));
    }
    let saved = as_saved(inside)?;
    let (mut bytes, mut rest) = (Vec::new(), &saved[..]);
    while let Some(&byte) = rest.split_off_first() {
        bytes.push(match (byte, dialect) {
            (b'\\', Dialect::Sjasmplus) => sjasmplus_escape(&mut rest)?,
            (b'\\', Dialect::Pasmo) => pasmo_escape(&mut rest)?,
            _ => byte,
        });
    }
    Ok(bytes)
}

fn sjasmplus_escape(rest: &mut &[u8]) -> Result<u8, String> {
    let letter = *rest.split_off_first().unwrap_or(&b'\\');
    Ok(match letter.to_ascii_lowercase() {
        b'\\' | b'"' | b'\'' | b'?' => letter,
        b'0' => 0,
        b'a' => 7,
        b'b' => 8,
        b't' => 9,
        b'n' => 10,
        b'v' => 11,
        b'f' => 12,
        b'r' => 13,
        b'e' => 27,
        b'd' => 127,
        b'x' | b'1'..=b'7' => {
            return Err(format!("`\\{}` is an escape only in pasmo's dialect", char::from(letter)));
        }
        _ => return Err(format!("`\\{}` is not an escape", char::from(letter))),
    })
}

fn pasmo_escape(rest: &mut &[u8]) -> Result<u8, String> {
    if let [b'0'..=b'7', ..] = rest {
        return code(rest, 8, 3);
    }
    Ok(match *rest.split_off_first().unwrap_or(&b'\\') {
        b'x' | b'X' => code(rest, 16, 2)?,
        b'a' => 7,
        b't' => 9,
        b'n' => 10,
        b'r' => 13,
        itself => itself,
    })
}

fn code(rest: &mut &[u8], radix: u32, most_digits: usize) -> Result<u8, String> {
    let digits = rest.iter().take(most_digits).map_while(|&it| char::from(it).to_digit(radix));
    let (count, value) = digits.fold((0, 0), |(count, value), it| (count + 1, value * radix + it));
    *rest = &rest[count..];
    u8::try_from(value).map_err(|_| format!("this escape's {value} does not fit in a byte"))
}
