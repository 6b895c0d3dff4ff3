//! A position in one line's tokens.

use zxkit_source::{Diagnostic, Parsed, Sources, Span};

use super::reading::Difference;
use super::symbols::{Name, Symbols};
use super::text::{Kind, Token, text_bytes, wide_character};
use super::warnings::Warnings;
use super::{Dialect, error_at};

/// The choices of sjasmplus's `opt` that can change bytes.
#[derive(Clone, Copy, Default)]
pub struct Syntax {
    /// `--syntax=a`: only `,,` parts instructions, so `sub a,b` is one.
    pub repeats_by_double_comma: bool,
    /// `--syntax=B`: round brackets never mean memory.
    pub needs_square_brackets: bool,
    /// `--syntax=i`: `Hl` is a register.
    pub ignores_case: bool,
    /// `--syntax=M`: `m` is `(hl)`.
    pub has_m: bool,
    /// `--syntax=s`
    pub replaces_whole_names: bool,
    /// `--reversepop`
    pub reverses_pop: bool,
}

/// The rest of a line, with what its expressions need.
pub struct Line<'a> {
    pub tokens: &'a [Token],
    pub sources: &'a Sources,
    pub symbols: &'a mut Symbols,
    pub warnings: &'a mut Warnings,
    pub dialect: Dialect,
    pub syntax: Syntax,
    /// The value of `$`.
    pub address: u32,
    /// The last token taken.
    pub last: Span,
    /// How many operands and operators have been read, to bound an expression's depth.
    pub terms: usize,
    /// In a jump `1b` is a label, and elsewhere a binary number.
    pub is_jump: bool,
}

impl<'a> Line<'a> {
    /// The text of the token this far ahead, or nothing past the end.
    pub fn text_at(&self, ahead: usize) -> &'a str {
        self.tokens.get(ahead).map_or("", |token| token.text(self.sources))
    }

    pub fn kind(&self) -> Option<Kind> {
        self.tokens.first().map(|token| token.kind)
    }

    /// Where the next token is, or the last one if there is no next.
    pub fn span(&self) -> Span {
        self.tokens.first().map_or(self.last, |token| token.span)
    }

    pub fn advance(&mut self) -> Span {
        self.last = self.span();
        self.tokens = self.tokens.get(1..).unwrap_or_default();
        self.last
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.text_at(0).eq_ignore_ascii_case(text);
        if found {
            self.advance();
        }
        found
    }

    pub fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    fn take(&mut self, kind: Kind, description: &str) -> Parsed<&'a Token> {
        let token = self.tokens.first().filter(|token| token.kind == kind);
        let token = token.ok_or_else(|| self.expected(description))?;
        self.advance();
        Ok(token)
    }

    pub fn word(&mut self) -> Parsed<&'a str> {
        Ok(self.name()?.text)
    }

    pub fn name(&mut self) -> Parsed<Name<'a>> {
        Ok(Name::of(self.take(Kind::Word, "a name")?, self.dialect, self.sources))
    }

    pub fn text_bytes(&mut self) -> Parsed<Vec<u8>> {
        let quoted = self.take(Kind::Text, "a text in quotes")?.text(self.sources);
        let bytes = text_bytes(quoted, self.dialect).map_err(|why| error_at(self.last, why))?;
        if let Some(wide) = wide_character(quoted) {
            let message = format!("`{wide}` makes the {} bytes of its UTF-8", wide.len_utf8());
            let warning = Diagnostic::warning(message).at(self.last);
            self.warnings.add(warning.hint("give its Spectrum code as a number"));
        }
        Ok(bytes)
    }

    /// A quoted text without escapes, for the sake of `dir\file`.
    pub fn raw_text(&mut self) -> Parsed<String> {
        let quoted = self.take(Kind::Text, "a text in quotes")?.text(self.sources);
        let inside = &quoted[1..quoted.trim_end_matches(['Z', 'C']).len() - 1];
        Ok(if quoted.starts_with('\'') { inside.replace("''", "'") } else { inside.to_owned() })
    }

    /// In quotes, in angle brackets, or bare up to a space or a comma.
    pub fn file_name(&mut self) -> Parsed<(String, Span)> {
        let start = self.span();
        if self.kind() == Some(Kind::Text) {
            return Ok((self.raw_text()?, start));
        } else if self.operand_ends_at(0) {
            return Err(self.expected("a file's name"));
        }
        let mut name = String::new();
        while let [token, rest @ ..] = self.tokens {
            name += token.text(self.sources);
            self.advance();
            if self.operand_ends_at(0) || !token.touches(&rest[0]) {
                break;
            }
        }
        Ok((name.trim_matches(['<', '>']).to_owned(), start.to(self.last)))
    }

    /// Takes all that is left.
    pub fn rest(&mut self) -> &'a [Token] {
        self.last = self.tokens.last().map_or(self.last, |token| token.span);
        std::mem::take(&mut self.tokens)
    }

    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// What follows a comma, if there is one.
    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        self.eat(",").then(|| read(self)).transpose()
    }

    /// Does the operand end this many tokens ahead?
    pub fn operand_ends_at(&self, ahead: usize) -> bool {
        matches!(self.text_at(ahead), "" | ",")
    }

    /// Notes that the readings differ on the next token, and tells whether to follow sjasmplus.
    pub fn is_exact_at(&mut self, difference: Difference) -> bool {
        self.symbols.reading.is_exact_at(difference, self.span())
    }

    pub fn finish(&self) -> Parsed<()> {
        if self.tokens.is_empty() { Ok(()) } else { Err(self.expected("the end of the line")) }
    }

    pub fn expected(&self, description: &str) -> Diagnostic {
        let message = match self.text_at(0) {
            "" => format!("expected {description} after this"),
            text if self.kind() == Some(Kind::Unknown) && text.starts_with(['"', '\'']) => {
                "this text is never closed".to_owned()
            }
            text => format!("expected {description}, but found `{text}`"),
        };
        error_at(self.span(), message)
    }
}
