//! Tells hand-made files, which must not be overwritten, from those that zxkit can make again.

use std::path::Path;

use crate::inputs::extension;

/// The extensions of outputs that hold nothing typed, however much their bytes look like text.
const BINARIES: [&str; 8] = ["tap", "tzx", "wav", "sna", "z80", "scr", "bin", "gif"];
/// Those of work that may not look like lines of text.
const SOURCES: [&str; 10] =
    ["zx", "pat", "asm", "keys", "test", "svg", "tmx", "json", "ase", "aseprite"];
const SCREENSHOT: [u32; 2] = [320, 240];
const SEAL: &str = "zxkit writes over this file only while it is unchanged: ";

/// How a language starts and ends a comment.
pub type Comment = (&'static str, &'static str);
pub const ASSEMBLY: Comment = (";", "");

/// Source that people go on to edit, with a checksum in a last comment that shows if they have.
pub fn sealed(text: &str, (start, end): Comment) -> String {
    format!("{text}{start} {SEAL}{}{end}\n", checksum(text.lines()))
}

/// A file of symbols. One that is named like source could be mistaken for it, and so is sealed.
pub fn symbols_for(path: Option<&Path>, symbols: String) -> String {
    if path.is_some_and(|path| extension(path) == "asm") {
        sealed(&symbols, ASSEMBLY)
    } else {
        symbols
    }
}

/// Would anybody's work be lost if `new` took the place of `old`, which is the file at `path`?
pub fn would_be_lost(path: &Path, old: &[u8], new: &[u8]) -> bool {
    let extension = extension(path);
    if old.trim_ascii().is_empty() || new.starts_with(old) || BINARIES.contains(&extension.as_str())
    {
        false
    } else if old.starts_with(b"\x89PNG") {
        // A screenshot takes the place only of another.
        let is_screenshot = |png| size_of_our_picture(png) == Some(SCREENSHOT);
        size_of_our_picture(old).is_none() || is_screenshot(new) && !is_screenshot(old)
    } else if is_text(old) || SOURCES.contains(&extension.as_str()) {
        let suits = |form: &Form| extension != "asm" || *form == Form::Sealed;
        let form = |bytes| str::from_utf8(bytes).ok().and_then(form_of).filter(suits);
        // A file's place is checked with no bytes, before the work of making them.
        form(old).is_none() || !new.is_empty() && form(old) != form(new)
    } else {
        is_text(new)
    }
}

/// The same where a source saves its own bytes, which can be anything, even text.
pub fn would_be_lost_to_data(path: &Path, old: &[u8], new: &[u8]) -> bool {
    let is_typed = SOURCES.contains(&extension(path).as_str()) || is_text(old) && !is_text(new);
    is_typed && would_be_lost(path, old, new)
}

/// In any of the encodings that editors save in.
fn is_text(bytes: &[u8]) -> bool {
    let is_typed = |byte: &u8| !byte.is_ascii_control() || byte.is_ascii_whitespace();
    if let Some(utf_16) = bytes.strip_prefix(b"\xFF\xFE") {
        let letters = utf_16
            .as_chunks()
            .0
            .iter()
            .filter(|[low, high]| *high == 0 && low.is_ascii() && is_typed(low));
        return letters.count() > utf_16.len() / 4;
    }
    (bytes.contains(&b'\n') || str::from_utf8(bytes).is_ok()) && bytes.iter().all(is_typed)
}

/// Ours are true colour with no other chunks, and no smaller than the screen with its border.
fn size_of_our_picture(png: &[u8]) -> Option<[u32; 2]> {
    const RGB_OF_8_BITS: [u8; 2] = [8, 2];
    let header = png.get(16..41)?;
    let size = [0, 1].map(|index| u32::from_be_bytes(header.as_chunks().0[index]));
    let is_plain = header[8..10] == RGB_OF_8_BITS && header.ends_with(b"IDAT");
    (is_plain && size[0] >= SCREENSHOT[0] && size[1] >= SCREENSHOT[1]).then_some(size)
}

/// The texts that zxkit writes.
#[derive(PartialEq)]
enum Form {
    Sealed,
    Trace,
    Steps,
    Keys,
    Sheet,
    Listing,
    Data,
    Symbols,
}

/// Which of those it is, if it is still as they are written.
fn form_of(text: &str) -> Option<Form> {
    let lines: Vec<_> = text.lines().collect();
    if let Some((_, sum)) = lines.iter().find_map(|line| line.split_once(SEAL)) {
        let is_unchanged =
            sum.starts_with(&checksum(text.lines().filter(|line| !line.contains(SEAL))));
        return is_unchanged.then_some(Form::Sealed);
    }
    let (&first, rest) = lines.split_first()?;
    let all = |is_ours: fn(&str) -> bool| rest.iter().all(|line| is_ours(line));
    let (form, holds) = match first {
        "tick,actor,index,x,y,state" => (Form::Trace, true),
        "template,step,dx,dy" => (Form::Steps, true),
        _ if first.starts_with("machine ") => (Form::Keys, all(is_recorded_step)),
        _ if first.starts_with("<svg ") => {
            (Form::Sheet, first.ends_with(r#""monospace" stroke="none">"#))
        }
        _ if first.starts_with("; ") => {
            (Form::Listing, rest.first().is_some_and(|line| is_listed(line)))
        }
        _ if first.contains(" REM ") => (Form::Data, is_data(first) && all(is_data)),
        _ => (Form::Symbols, is_symbol(first) && all(is_symbol)),
    };
    holds.then_some(form)
}

fn is_recorded_step(line: &str) -> bool {
    ["start in ", "run ", "hold ", "release ", "mouse "].iter().any(|word| line.starts_with(word))
        && !line.contains(['/', ';'])
}

fn is_symbol(line: &str) -> bool {
    let is_word = |digits: &str| digits.len() == 4 && u16::from_str_radix(digits, 16).is_ok();
    let is_bank = |digit: &str| matches!(digit.as_bytes(), [b'0'..=b'7']);
    let line = line.split_once(" ; in bank ").filter(|it| is_bank(it.1)).map_or(line, |it| it.0);
    line.split_once(" EQU $").is_some_and(|(name, value)| !name.contains(' ') && is_word(value))
}

/// A line of a listing starts with its number, in five columns.
fn is_listed(line: &str) -> bool {
    line.split_at_checked(5).is_some_and(|(number, rest)| {
        number.trim_start().parse::<u32>().is_ok() && (rest.is_empty() || rest.starts_with("  "))
    })
}

/// A line of templates for BASIC.
fn is_data(line: &str) -> bool {
    let statement = line.trim_start_matches(|it: char| it.is_ascii_digit());
    let remarks = ["-steps", "after the length", "y grows downwards"];
    statement.starts_with(" DATA ")
        || statement.starts_with(" REM ") && remarks.iter().any(|it| line.ends_with(it))
}

/// It ignores the ends of lines, which Git may change.
fn checksum<'t>(lines: impl Iterator<Item = &'t str>) -> String {
    let mut crc = flate2::Crc::new();
    lines.flat_map(|line| [line, "\n"]).for_each(|part| crc.update(part.as_bytes()));
    format!("{:08x}", crc.sum())
}
