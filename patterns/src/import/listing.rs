//! Finds the DATA and REM statements of a BASIC listing, however its lines were wrapped.

use std::ops::{Range, RangeInclusive};

use zxkit_source::{Diagnostic, FileId, Parsed, Sources, Span, Spanned};

use super::numbers::number;

pub enum ListingItem {
    Number(f64),
    /// With single spaces between its words.
    Remark(String),
}

/// What the DATA and REM statements hold, in the lines with the `wanted` numbers or else in all.
pub fn items(
    sources: &Sources,
    file: FileId,
    wanted: Option<&RangeInclusive<u16>>,
) -> Parsed<Vec<Spanned<ListingItem>>> {
    let listing = Listing { text: sources.text(file), file };
    let starts = listing.line_starts();
    let ends = starts.iter().skip(1).map(|next| next.row).chain([listing.text.len()]);
    let mut items = Vec::new();
    for (start, end) in starts.iter().zip(ends) {
        if wanted.is_none_or(|lines| start.number.is_some_and(|number| lines.contains(&number))) {
            listing.read_line(start.statements..end, &mut items)?;
        }
    }
    Ok(items)
}

struct Listing<'t> {
    text: &'t str,
    file: FileId,
}

/// Where a line of BASIC begins. It may go on for several rows of text.
struct LineStart {
    row: usize,
    number: Option<u16>,
    statements: usize,
}

impl Listing<'_> {
    /// A row starts a line if it has a number and then a word, or DATA and then a number.
    fn line_starts(&self) -> Vec<LineStart> {
        let mut starts: Vec<LineStart> = Vec::new();
        let (mut end, mut last_seen) = (0, ' ');
        for text in self.text.split_inclusive('\n') {
            let row = end + text.len() - text.trim_start().len();
            end += text.len();
            let Some(last) = text.trim_end().chars().next_back() else { continue };
            let before = std::mem::replace(&mut last_seen, last);
            let digits = &text.trim_start()
                [..self.text[row..].bytes().take_while(u8::is_ascii_digit).count()];
            // The Spectrum marks its current line with `>`.
            let rest = self.text[row + digits.len()..]
                .trim_start_matches(|it: char| it == '>' || it.is_whitespace());
            let statements = self.text.len() - rest.len();
            let is_data = starts_data(rest);
            let is_start = match digits {
                "" => {
                    is_data && before != ':' && starts.last().is_none_or(|it| it.statements < row)
                }
                // A number alone is the end of a wrapped list, unless a statement needs it.
                _ if statements >= end => {
                    before != ',' && (is_data || after_keyword(rest, "rem").is_some())
                }
                _ => rest.starts_with(char::is_alphabetic),
            };
            if is_start {
                starts.push(LineStart { row, number: digits.parse().ok(), statements });
            }
        }
        starts
    }

    fn read_line(&self, line: Range<usize>, items: &mut Vec<Spanned<ListingItem>>) -> Parsed<()> {
        let mut is_quoted = false;
        let ends_statement = |next: char| {
            is_quoted ^= next == '"';
            next == ':' && !is_quoted
        };
        let mut start = line.start;
        for statement in self.text[line.clone()].split(ends_statement) {
            let end = start + statement.len();
            if let Some(remark) = after_keyword(&self.text[start..line.end], "rem") {
                let value =
                    ListingItem::Remark(remark.split_whitespace().collect::<Vec<_>>().join(" "));
                items.push(Spanned { value, span: self.span(start..line.end) });
                break;
            } else if let Some(list) = after_keyword(statement, "data") {
                self.read_numbers(end - list.len()..end, items)?;
            }
            start = end + 1;
        }
        Ok(())
    }

    fn read_numbers(
        &self,
        list: Range<usize>,
        items: &mut Vec<Spanned<ListingItem>>,
    ) -> Parsed<()> {
        let (mut start, mut end, mut before) = (list.start, list.start, ',');
        for piece in self.text[list.clone()].split_inclusive([',', '\n']) {
            end += piece.len();
            let has_more_rows = piece.ends_with('\n') && end < list.end;
            if has_more_rows && piece.trim().is_empty() {
                continue;
            }
            let text = self.text[start..end].trim_end_matches(',').trim();
            let follows_number = before == '\n';
            if let Some(value) = number(text) {
                items.push(Spanned {
                    value: ListingItem::Number(value),
                    span: self.span(start..end),
                });
            } else if follows_number && is_caption(&self.text[start..list.end]) {
                break;
            } else if has_more_rows && number(&format!("{text}1")).is_some() {
                // The row was wrapped after a sign.
                continue;
            } else if !text.is_empty() || piece.ends_with(',') && !follows_number {
                return Err(not_a_number(text).at(self.span(start..end)));
            }
            (start, before) = (end, piece.chars().next_back().unwrap_or(','));
        }
        Ok(())
    }

    /// Without the spaces and the comma round it.
    fn span(&self, range: Range<usize>) -> Span {
        let text = self.text[range.clone()].trim_start();
        let start = range.end - text.len();
        Span::new(self.file, start..start + text.trim_end_matches(',').trim_end().len())
    }
}

/// Words under a listing are no part of it, unless more numbers follow them.
fn is_caption(text: &str) -> bool {
    let letters = text.trim_start().chars().take_while(|next| next.is_alphabetic());
    letters.count() > 2 && !text.split([',', '\n']).any(|piece| number(piece).is_some())
}

fn not_a_number(text: &str) -> Diagnostic {
    if text.is_empty() {
        return Diagnostic::error("a number is missing before this comma");
    }
    let error = Diagnostic::error(format!("`{}` is not a number", text.escape_debug()));
    if text.split_whitespace().all(|part| number(part).is_some()) {
        return error.hint("put a comma between two numbers, or close up the digits of one");
    }
    error.hint("correct it, or choose other DATA lines with `--lines FIRST-LAST`")
}

/// Is this a DATA statement, and not a title that starts with that word?
fn starts_data(text: &str) -> bool {
    after_keyword(text, "data")
        .is_some_and(|list| !list.trim_start().starts_with(char::is_alphabetic))
}

/// What follows a keyword, which may be in either case and have spaces in it.
fn after_keyword<'t>(text: &'t str, keyword: &str) -> Option<&'t str> {
    keyword.chars().try_fold(text, |rest, letter| {
        rest.trim_start().strip_prefix([letter, letter.to_ascii_uppercase()])
    })
}
