//! Source files that need not be UTF-8, and whose quoted texts keep the bytes that they were saved as.

use std::ops::RangeInclusive;
use std::path::Path;

use encoding_rs::{UTF_8, X_USER_DEFINED};
use zxkit_source::{Diagnostic, FileId, Files, Sources};

/// The private characters that stand for the bytes from $80 up of an 8-bit file.
const HIGH_BYTES: RangeInclusive<char> = '\u{F780}'..='\u{F7FF}';

/// Reads and adds a source file, as [`Sources::load`] does. If it is not UTF-8, its quoted texts
/// will still give the bytes that they have in the file.
pub fn load(sources: &mut Sources, files: &dyn Files, path: &Path) -> Result<FileId, Diagnostic> {
    let bytes = files.read(path).map_err(|error| Diagnostic::unreadable(path, &error))?;
    let encoding = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { X_USER_DEFINED };
    let text = encoding.decode(&bytes).0;
    if text.chars().take(1024).any(|character| character == '\0') {
        return Err(Diagnostic::error(format!("`{}` is not a text file", path.display())));
    }
    Ok(sources.add(path, &text))
}

/// The bytes that `text` has in its file.
pub fn as_saved(text: &str) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    for character in text.chars() {
        match character {
            char::REPLACEMENT_CHARACTER => {
                return Err("this text has lost a character that was not UTF-8".to_owned());
            }
            _ if HIGH_BYTES.contains(&character) => bytes.push(character as u8),
            _ => bytes.extend(character.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
    Ok(bytes)
}

/// The first character of `text` that is more than one byte.
pub fn wide_character(text: &str) -> Option<char> {
    text.chars().find(|character| !character.is_ascii() && !HIGH_BYTES.contains(character))
}
