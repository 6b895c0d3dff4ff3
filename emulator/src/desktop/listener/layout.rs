//! What the letters, digits and marks of a keyboard mean in each layout.

use std::ops::Range;

use crate::desktop::HostKey;

/// The rows of an American keyboard, each with the PC's scan code for its first key.
const ROWS: [(u32, &str); 5] = [
    (0x02, "1234567890-="),
    (0x10, "qwertyuiop[]"),
    (0x1E, "asdfghjkl;'`"),
    (0x2B, "\\zxcvbnm,./"),
    // The key beside the left Shift, which American keyboards lack.
    (0x56, "<"),
];

/// Greek, Cyrillic, Hebrew, Arabic and more. Windows gives even their keyboards the keys A to Z.
const OTHER_ALPHABETS: Range<char> = '\u{370}'..'\u{1E00}';

/// Each key's scan code, and what it types on an American keyboard.
pub fn places() -> impl Iterator<Item = (u32, char)> {
    ROWS.into_iter().flat_map(|(first, row)| (first..).zip(row.chars()))
}

/// The meaning of a key, where `types` says what each scan code types without Shift.
///
/// A key is what it types. A letter or digit that no key types, such as a French keyboard's
/// digits, is in its American place. So is everything in a layout with no Latin letters.
pub fn meaning(scan_code: u32, types: impl Fn(u32) -> Option<char>) -> Option<HostKey> {
    let types = |code| types(code).map(|it| it.to_ascii_lowercase());
    let typed = types(scan_code);
    if typed.is_some_and(|it| it.is_ascii_alphanumeric()) {
        return key_of(typed?);
    }
    let all: Vec<char> = places().filter_map(|(code, _)| types(code)).collect();
    let is_latin = all.iter().any(char::is_ascii_alphabetic)
        && !all.iter().any(|it| OTHER_ALPHABETS.contains(it));
    let american = places().find(|&(code, _)| code == scan_code).map(|(_, american)| american);
    let by_place =
        american.filter(|it| !is_latin || it.is_ascii_alphanumeric() && !all.contains(it));
    key_of(by_place.or(typed)?)
}

fn key_of(character: char) -> Option<HostKey> {
    use HostKey::*;
    const LETTERS: [HostKey; 26] =
        [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z];
    const DIGITS: [HostKey; 10] = [Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9];
    Some(match character {
        'a'..='z' => LETTERS[character as usize - 'a' as usize],
        '0'..='9' => DIGITS[character as usize - '0' as usize],
        '\'' => Apostrophe,
        ',' => Comma,
        '=' => Equal,
        '-' => Minus,
        '.' => Period,
        ';' => Semicolon,
        '/' => Slash,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The meaning of each key of a layout that is given by its rows, with `_` for none.
    fn meanings(rows: &str) -> String {
        let typed: Vec<_> = places().zip(rows.chars().filter(|&it| it != ' ')).collect();
        let types = |code| typed.iter().find(|((other, _), _)| *other == code).map(|it| it.1);
        let name = |key| (' '..='~').find(|&it| key_of(it) == Some(key)).unwrap();
        let mut keys = places().map(|(code, _)| meaning(code, types).map_or('_', name));
        rows.chars().map(|it| if it == ' ' { it } else { keys.next().unwrap() }).collect()
    }

    #[test]
    fn letters_and_marks_are_what_they_type() {
        let german = "1234567890ß´ qwertzuiopü+ asdfghjklöä^ #yxcvbnm,.-";
        assert_eq!(meanings(german), "1234567890__ qwertzuiop__ asdfghjkl___ _yxcvbnm,.-");
        let dvorak = "1234567890[] ',.PYFGCRL/= AOEUIDHTNS-` \\;QJKXBMWVZ";
        assert_eq!(meanings(dvorak), "1234567890__ ',.pyfgcrl/= aoeuidhtns-_ _;qjkxbmwvz");
    }

    #[test]
    fn a_digit_or_letter_that_no_key_types_is_in_its_american_place() {
        let french = "&é\"'(-è_çà)= azertyuiop^$ qsdfghjklmù² *wxcvbn,;:!";
        assert_eq!(meanings(french), "1234567890_= azertyuiop__ qsdfghjklm__ _wxcvbn,;__");
        let azerbaijani = "1234567890-= qüertyuiopöğ asdfghjklıə` \\zxcvbnmçş.";
        assert_eq!(meanings(azerbaijani), "1234567890-= qwertyuiop__ asdfghjkl___ _zxcvbnm__.");
    }

    #[test]
    fn with_no_latin_letters_every_key_is_in_its_american_place() {
        let russian = "1234567890-= йцукенгшщзхъ фывапролджэё \\ячсмитьбю.";
        let hebrew = "1234567890-= /'קראטוןםפ][ שדגכעיחלךף,; \\זסבהנמצתץ.";
        let russian_on_windows = "1234567890-= QWERTYUIOPхъ ASDFGHJKLжэё \\ZXCVBNMбю.";
        for layout in [russian, hebrew, russian_on_windows] {
            assert_eq!(meanings(layout), "1234567890-= qwertyuiop__ asdfghjkl;'_ _zxcvbnm,./");
        }
    }
}
