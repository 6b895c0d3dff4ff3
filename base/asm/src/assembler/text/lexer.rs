//! Cuts a text into tokens, and those into statements.

use logos::{Lexer, Logos};
use zxkit_source::{FileId, Parsed, Span};

use super::{Token, TokenLine};
use crate::assembler::budget::{self, Budget};
use crate::assembler::expression::{Binary, Unary};
use crate::assembler::keywords::{Keyword, stands_alone};
use crate::assembler::{Dialect, error_at};

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\x0C\x1A\u{A0}\u{FEFF}]+")]
pub enum Kind {
    #[regex("[A-Za-z_.@?][A-Za-z0-9_.@?$]*")]
    #[token("af'", ignore(case))]
    Word,
    #[regex("[0-9$#][0-9A-Za-z_$]*")]
    #[regex("[0-9$#][0-9A-Za-z]+('[0-9A-Za-z]+)+")]
    #[regex("[0-9]('[0-9A-Za-z]+)+")]
    Number,
    #[regex(r#""([^"\\\n]|\\[^\n])*"[ZC]?"#)]
    #[regex(r"'([^'\n]|'')*'[ZC]?")]
    Text,
    #[regex(r"[-+*/%&|^~!<>=(),:\[\]{}]|<<|>>|>>>|<=|>=|==|!=|<>|<\?|>\?|&&|\|\||##")]
    Sign,
    #[regex(r"(;|//)[^\r\n]*", allow_greedy = true)]
    Comment,
    #[token("/*", skip_block_comment)]
    BlockComment,
    #[token("\n")]
    LineEnd,
    Unknown,
}

/// These comments nest. Tells whether this one ends.
fn skip_block_comment(lexer: &mut Lexer<Kind>) -> bool {
    let (mut rest, mut depth) = (lexer.remainder().as_bytes(), 1);
    while depth > 0 {
        (rest, depth) = match rest {
            [b'*', b'/', rest @ ..] => (rest, depth - 1),
            [b'/', b'*', rest @ ..] => (rest, depth + 1),
            [_, rest @ ..] => (rest, depth),
            [] => return false,
        };
    }
    lexer.bump(lexer.remainder().len() - rest.len());
    true
}

pub fn token_lines(text: &str, file: FileId, dialect: Dialect) -> Parsed<Vec<TokenLine>> {
    let span = Span::new(file, 0..0);
    let line = TokenLine { tokens: Vec::new(), comment: None, at_margin: true, dialect, span };
    let mut cutter = Cutter { text, lines: Vec::new(), line, is_marked: false };
    // A file that could never be afforded is not held in memory.
    let mut budget = Budget::default();
    for (kind, range) in Kind::lexer(text).spanned() {
        let range = range.start..text.ceil_char_boundary(range.end);
        let (span, written) = (Span::new(file, range.clone()), &text[range.clone()]);
        match kind.unwrap_or(Kind::Unknown) {
            Kind::BlockComment if !written.contains('\n') => {}
            Kind::LineEnd | Kind::BlockComment => {
                budget.spend(budget::LINE, span)?;
                cutter.start_line(range.end, written == "\n");
            }
            Kind::Comment => cutter.line.comment = Some(span),
            Kind::Unknown if written.starts_with("/*") => {
                return Err(error_at(span, "this comment is never closed"));
            }
            kind => {
                budget.spend(if written == ":" { budget::LINE } else { 1 }, span)?;
                let may_be_keyword = kind == Kind::Word || written == "=";
                let keyword = may_be_keyword.then(|| Keyword::named(written, dialect)).flatten();
                let token = Token { kind, span, expansion: 0, keyword, respelt: None };
                match dialect {
                    Dialect::Sjasmplus => cutter.add_for_sjasmplus(token),
                    Dialect::Pasmo => cutter.add_for_pasmo(token),
                }
            }
        }
    }
    if !cutter.line.tokens.is_empty() || cutter.line.comment.is_some() {
        cutter.lines.push(cutter.line);
    }
    Ok(cutter.lines)
}

struct Cutter<'t> {
    text: &'t str,
    lines: Vec<TokenLine>,
    line: TokenLine,
    /// The last token is a name with `!` or `#` in it.
    is_marked: bool,
}

impl Cutter<'_> {
    fn start_line(&mut self, offset: usize, at_margin: bool) {
        let span = Span::new(self.line.span.file(), offset..offset);
        let next = TokenLine { tokens: Vec::new(), comment: None, at_margin, span, ..self.line };
        self.lines.push(std::mem::replace(&mut self.line, next));
    }

    fn add(&mut self, token: Token) {
        let line = &mut self.line;
        if line.tokens.is_empty() {
            line.at_margin &= line.span.range().start == token.span.range().start;
            line.span = token.span;
        }
        line.span = line.span.to(token.span);
        line.tokens.push(token);
    }

    /// A colon ends either a label or a statement.
    fn add_for_sjasmplus(&mut self, token: Token) {
        self.is_marked = self.continues_name(&token);
        if let Some(name) = self.line.tokens.last_mut().filter(|_| self.is_marked) {
            (name.kind, name.keyword, name.span) = (Kind::Word, None, name.span.to(token.span));
            self.line.span = self.line.span.to(token.span);
            return;
        } else if &self.text[token.span.range()] != ":" {
            return self.add(token);
        }
        let after_label =
            matches!(&self.line.tokens[..], [_, colon, _] if &self.text[colon.span.range()] == ":");
        if after_label && let Some(word) = self.line.tokens.pop() {
            self.start_line(word.span.range().start, false);
            self.add(word);
        }
        match &self.line.tokens[..] {
            [word] if self.is_label_before(word, &token) => self.add(token),
            [word, plus, _]
                if self.line.at_margin && word.touches(plus) && self.written(plus) == "+" =>
            {
                self.add(token)
            }
            _ => self.start_line(token.span.range().end, false),
        }
    }

    fn written(&self, token: &Token) -> &str {
        &self.text[token.span.range()]
    }

    /// A name may hold `!` and `#`, and a label may start with `!`. But `cp#10` is an instruction.
    fn continues_name(&self, next: &Token) -> bool {
        let Some((last, earlier)) = self.line.tokens.split_last().filter(|it| it.0.touches(next))
        else {
            return false;
        };
        let (name, written) = (self.written(last), self.written(next));
        let is_label = self.line.at_margin && earlier.is_empty();
        if self.is_marked || is_label && name == "!" {
            return written == "!" || matches!(next.kind, Kind::Word | Kind::Number);
        }
        let is_mark = written == "!" || next.kind == Kind::Number && written.starts_with('#');
        let is_operation = || {
            let is_operand = earlier.iter().take(3).any(|token| token.keyword.is_some());
            last.keyword.is_some() && !is_operand && !(is_label && written.len() == 1)
        };
        let is_operator = || {
            Binary::from_text(name, Dialect::Sjasmplus).is_some()
                || Unary::from_text(name, Dialect::Sjasmplus).is_some()
        };
        is_mark && last.kind == Kind::Word && !is_operation() && !is_operator()
    }

    fn is_label_before(&self, word: &Token, colon: &Token) -> bool {
        matches!(word.kind, Kind::Word | Kind::Number)
            && (self.line.at_margin && word.touches(colon)
                || !stands_alone(&self.text[word.span.range()]))
    }

    /// Pasmo passes over a line's number, and over a `$` within a name.
    fn add_for_pasmo(&mut self, mut token: Token) {
        let written = &self.text[token.span.range()];
        if self.line.tokens.is_empty() && written.bytes().all(|byte| byte.is_ascii_digit()) {
            return;
        }
        if token.kind == Kind::Word && written.contains('$') {
            token.respelt = Some(written.replace('$', "").into());
        }
        self.add(token);
    }
}
