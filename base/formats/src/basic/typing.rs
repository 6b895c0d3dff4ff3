//! From text to a line of tokenised BASIC.

use super::{END_OF_LINE, NUMBER_MARK, keywords};

/// Line `number` of a program, as it lies in memory. The text must be ASCII, with its keywords in
/// capitals, its variables as single small letters, and its numbers whole and below 65,536.
pub fn tokenise(number: u16, mut text: &str) -> Vec<u8> {
    let mut tokens = Vec::new();
    while !text.is_empty() {
        text = text[add_token(text, &mut tokens)..].trim_start();
    }
    tokens.push(END_OF_LINE);
    [&number.to_be_bytes()[..], &(tokens.len() as u16).to_le_bytes(), &tokens].concat()
}

/// Gives how many bytes of `text` its first token takes.
fn add_token(text: &str, tokens: &mut Vec<u8>) -> usize {
    let digits = text.find(|next: char| !next.is_ascii_digit()).unwrap_or(text.len());
    let keyword = keywords().filter(|(word, _)| text.starts_with(word));
    if let Some((word, code)) = keyword.max_by_key(|(word, _)| word.len()) {
        tokens.push(code);
        if word == "REM" {
            tokens.extend(text[word.len()..].trim_start().bytes());
            return text.len();
        }
        word.len()
    } else if let Ok(number) = text[..digits].parse::<u16>() {
        let [low, high] = number.to_le_bytes();
        tokens.extend(number.to_string().bytes().chain([NUMBER_MARK, 0, 0, low, high, 0]));
        digits
    } else {
        let quoted = text.strip_prefix('"').and_then(|rest| rest.find('"'));
        let length = quoted.map_or(text.ceil_char_boundary(1), |inside| inside + 2);
        tokens.extend(text[..length].bytes());
        length
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_gives_the_roms_codes_and_hidden_numbers() {
        let expected = b"\0\x01\x14\0\xEF\"TO 1\"\xAF300\x0E\0\0\x2C\x01\0:\xFD\r";
        assert_eq!(tokenise(1, "LOAD \"TO 1\" CODE 300: CLEAR"), expected);
    }
}
