//! Finds from a file's indentation where a brace is missing, or is one too many.
//!
//! Without this, one missing `}` would put all the rest of the file in the wrong block.

use super::Cursor;
use crate::{Diagnostic, Span, Spanned, Token};

/// Each has the index of a token. A brace that is added goes before that one.
enum Repair {
    /// With the place of the `{` that it closes.
    AddClose(usize, Span),
    AddOpen(usize),
    Stray(usize),
}

/// A line, with any that continue it.
#[derive(Clone, Copy, Default)]
struct Line {
    first_token: usize,
    indent: usize,
}

impl Cursor<'_> {
    /// How many more `{`s the file has than `}`s.
    pub(super) fn surplus_of_braces(&self) -> isize {
        let count = |token| self.tokens.iter().filter(|it| it.value == token).count() as isize;
        count(Token::OpenBrace) - count(Token::CloseBrace)
    }

    /// Balances the braces, if the indentation shows just as many faults as there are. A brace that
    /// is added has an empty span, and is reported when the parser takes it.
    pub(super) fn repair_braces(&mut self) {
        let surplus = self.surplus_of_braces();
        let mut repairs = if surplus > 0 { self.missing_closes() } else { self.missing_opens() };
        if repairs.len() != surplus.unsigned_abs() {
            return;
        }
        repairs.sort_by_key(Repair::index);
        let mut repairs = repairs.into_iter().peekable();
        for (index, mut token) in std::mem::take(&mut self.tokens).into_iter().enumerate() {
            while let Some(repair) = repairs.next_if(|it| it.index() == index) {
                let end = self.tokens.last().map_or(0, |last| last.span.range().end);
                let span = Span::new(token.span.file(), end..end);
                let (value, error) = match repair {
                    Repair::AddClose(_, open) => (Token::CloseBrace, never_closed(open)),
                    Repair::AddOpen(_) => (Token::OpenBrace, never_opened(span)),
                    Repair::Stray(_) => {
                        token.value = Token::Unknown;
                        continue;
                    }
                };
                self.added_braces.insert(self.tokens.len(), error);
                self.tokens.push(Spanned { value, span });
            }
            self.tokens.push(token);
        }
    }

    /// A block has ended if a line is indented no further than the block's heading.
    fn missing_closes(&self) -> Vec<Repair> {
        let (mut repairs, mut open) = (Vec::new(), Vec::<(Span, Line)>::new());
        for (index, token, line) in self.tokens_in_lines() {
            let indent = self.indent_of(index);
            let has_ended = |&mut (_, heading): &mut (Span, Line)| match token.value {
                Token::End => true,
                Token::LineEnd | Token::OpenBrace => false,
                Token::CloseBrace => indent.is_some_and(|it| it < heading.indent),
                _ => indent.is_some_and(|it| it <= heading.indent),
            };
            while let Some((span, _)) = open.pop_if(has_ended) {
                let after_line_end = self.tokens[index - 1].value == Token::LineEnd;
                repairs.push(Repair::AddClose(index - usize::from(after_line_end), span));
            }
            match token.value {
                Token::OpenBrace => open.push((token.span, line)),
                Token::CloseBrace => _ = open.pop(),
                _ => {}
            }
        }
        repairs
    }

    /// A `}` is left over if the block that it would close goes on after it.
    fn missing_opens(&self) -> Vec<Repair> {
        let (mut repairs, mut open, mut lines) = (Vec::new(), Vec::<Line>::new(), Vec::new());
        for (index, token, line) in self.tokens_in_lines() {
            if token.value == Token::OpenBrace {
                open.push(line);
            } else if token.value == Token::CloseBrace {
                match open.last().is_some_and(|&heading| self.closes(index, line, heading)) {
                    true => _ = open.pop(),
                    false => repairs.push(self.opening_for(index, &mut lines)),
                }
            }
            if line.first_token == index {
                lines.push(line);
            }
        }
        repairs
    }

    fn closes(&self, brace: usize, line: Line, heading: Line) -> bool {
        if let Some(indent) = self.indent_of(brace) {
            return indent <= heading.indent;
        }
        let is_last = self.tokens[brace + 1].value == Token::LineEnd;
        let goes_on = is_last
            && self.indent_of(brace + 2).is_some_and(|indent| match self.tokens[brace + 2].value {
                Token::CloseBrace => indent >= heading.indent,
                _ => indent > heading.indent,
            });
        line.first_token == heading.first_token || !goes_on
    }

    /// A `}` on a line of its own lacks the `{` of the last line that is level with it, if the
    /// lines between are indented. Those are taken off `earlier`.
    fn opening_for(&self, brace: usize, earlier: &mut Vec<Line>) -> Repair {
        let Some(indent) = self.indent_of(brace) else { return Repair::Stray(brace) };
        let first_inside = std::iter::from_fn(|| earlier.pop_if(|it| it.indent > indent)).last();
        match (earlier.last(), first_inside) {
            (Some(heading), Some(line)) if heading.indent == indent => {
                Repair::AddOpen(line.first_token - 1)
            }
            _ => Repair::Stray(brace),
        }
    }

    fn tokens_in_lines(&self) -> impl Iterator<Item = (usize, Spanned<Token>, Line)> {
        let mut line = Line::default();
        self.tokens.iter().enumerate().map(move |(index, &token)| {
            if index == 0 || self.tokens[index - 1].value == Token::LineEnd {
                line = Line { first_token: index, indent: self.indent_of(index).unwrap_or(0) };
            }
            (index, token, line)
        })
    }

    /// How far a token is indented, if it is the first on its line.
    pub(super) fn indent_of(&self, index: usize) -> Option<usize> {
        let before = &self.text[..self.tokens[index].span.range().start];
        let rest = before.trim_end_matches([' ', '\t']);
        let width = |space| if space == '\t' { 4 } else { 1 };
        let is_first = rest.ends_with('\n') || matches!(rest, "" | "\u{FEFF}");
        is_first.then(|| before[rest.len()..].chars().map(width).sum())
    }
}

impl Repair {
    fn index(&self) -> usize {
        let (Self::AddClose(index, _) | Self::AddOpen(index) | Self::Stray(index)) = *self;
        index
    }
}

pub fn never_closed(open: Span) -> Diagnostic {
    Diagnostic::error("this `{` is never closed").at(open).hint("add a `}`")
}

fn never_opened(line_end: Span) -> Diagnostic {
    Diagnostic::error("expected `{`, but found the end of the line").at(line_end)
}

pub fn closes_nothing(close: Span) -> Diagnostic {
    Diagnostic::error("this `}` closes nothing").at(close)
}
