//! The moves that both languages' parsers make over tokens.

use std::ops::RangeInclusive;

use crate::lexer::{number_value, tokenise};
use crate::{Diagnostic, FileId, Sources, Span, Spanned, Token, list_of_choices};

/// How deep blocks and brackets may nest.
const MAX_NESTING: usize = 100;
/// After this many errors the rest of a file is passed over.
const MAX_ERRORS: usize = 50;

pub type Parsed<T> = Result<T, Diagnostic>;

/// A name as the author spelt it.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

impl Name {
    /// The form in which names are compared: letter case does not matter.
    pub fn key(&self) -> String {
        self.text.to_ascii_lowercase()
    }

    pub fn is(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    /// The error for a name that is no `kind` of thing in `known`.
    pub fn unknown<'a>(&self, kind: &str, known: impl IntoIterator<Item = &'a str>) -> Diagnostic {
        Diagnostic::error(format!("no {kind} is called `{}`", self.text))
            .at(self.span)
            .suggest(&self.text, known)
    }

    /// The error for a name that `first` already gave to a `kind` of thing.
    pub fn taken(&self, kind: &str, first: Span) -> Diagnostic {
        Diagnostic::error(format!("there are two {kind}s called `{}`", self.text))
            .at(self.span)
            .hint("give this one another name")
            .related(first, "the first")
    }
}

/// A position in a file's tokens, and the errors recovered from so far.
pub struct Cursor<'a> {
    text: &'a str,
    tokens: Vec<Spanned<Token>>,
    position: usize,
    nesting: usize,
    errors: Vec<Diagnostic>,
}

impl<'a> Cursor<'a> {
    pub fn new(sources: &'a Sources, file: FileId) -> Self {
        let text = sources.text(file);
        Self { text, tokens: tokenise(text, file), position: 0, nesting: 0, errors: Vec::new() }
    }

    /// The errors that [`Self::statements`] and [`Self::block`] recovered from.
    pub fn into_errors(self) -> Vec<Diagnostic> {
        self.errors
    }

    pub fn peek(&self) -> Token {
        self.peek_at(0)
    }

    pub fn peek_at(&self, ahead: usize) -> Token {
        self.token_at(ahead).value
    }

    /// Where the next token is.
    pub fn span(&self) -> Span {
        self.token_at(0).span
    }

    /// From `start` to the end of the last token taken.
    pub fn since(&self, start: Span) -> Span {
        start.to(self.tokens[self.position.saturating_sub(1)].span)
    }

    /// Takes the next token, whatever it is.
    pub fn advance(&mut self) -> Span {
        let span = self.span();
        self.position = (self.position + 1).min(self.tokens.len() - 1);
        span
    }

    pub fn eat(&mut self, token: Token) -> bool {
        let found = self.peek() == token;
        if found {
            self.advance();
        }
        found
    }

    pub fn expect(&mut self, token: Token, description: &str) -> Parsed<Span> {
        if self.peek() == token { Ok(self.advance()) } else { Err(self.expected(description)) }
    }

    /// Is the token this far ahead the given keyword?
    pub fn is_word_at(&self, ahead: usize, word: &str) -> bool {
        let token = self.token_at(ahead);
        token.value == Token::Word && self.text[token.span.range()].eq_ignore_ascii_case(word)
    }

    pub fn eat_word(&mut self, word: &str) -> bool {
        self.is_word_at(0, word) && self.eat(Token::Word)
    }

    pub fn expect_word(&mut self, word: &str) -> Parsed<()> {
        self.choice(&format!("`{word}`"), &[(word, ())])
    }

    /// Takes one of the keywords, if it is next, and gives what it stands for.
    pub fn eat_choice<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        choices.iter().find(|(word, _)| self.eat_word(word)).map(|&(_, meaning)| meaning)
    }

    /// The same, where one of them must be next.
    pub fn choice<T: Copy>(&mut self, description: &str, choices: &[(&str, T)]) -> Parsed<T> {
        let words = choices.iter().map(|&(word, _)| word);
        self.eat_choice(choices).ok_or_else(|| self.expected_one_of(description, words))
    }

    pub fn name(&mut self, description: &str) -> Parsed<Name> {
        let span = self.expect(Token::Word, description)?;
        Ok(Name { text: self.text[span.range()].to_owned(), span })
    }

    /// A text in quotation marks, without them.
    pub fn text(&mut self, description: &str) -> Parsed<Spanned<String>> {
        let span = self.expect(Token::Text, description)?;
        let quoted = &self.text[span.range()];
        Ok(Spanned { value: quoted[1..quoted.len() - 1].replace("\"\"", "\""), span })
    }

    /// Does a number, perhaps with a sign, come next?
    pub fn at_number(&self) -> bool {
        let signed = matches!(self.peek(), Token::Minus | Token::Plus);
        self.peek_at(usize::from(signed)) == Token::Number
    }

    /// A number, perhaps with a sign.
    pub fn number(&mut self) -> Parsed<Spanned<f64>> {
        let start = self.span();
        let negative = !self.eat(Token::Plus) && self.eat(Token::Minus);
        let digits = self.expect(Token::Number, "a number")?;
        let size = number_value(&self.text[digits.range()]);
        Ok(Spanned { value: if negative { -size } else { size }, span: self.since(start) })
    }

    /// A number that must lie in `range`. `what` is the subject of the error if it does not.
    pub fn number_in(&mut self, what: &str, range: RangeInclusive<f64>) -> Parsed<Spanned<f64>> {
        let number = self.number()?;
        if range.contains(&number.value) {
            return Ok(number);
        }
        let message = format!("{what} must be from {} to {}", range.start(), range.end());
        Err(Diagnostic::error(message).at(number.span))
    }

    /// The same for a whole number.
    pub fn whole_in(&mut self, what: &str, range: RangeInclusive<i32>) -> Parsed<Spanned<i32>> {
        let (least, most) = range.into_inner();
        let Spanned { value, span } = self.number_in(what, least.into()..=most.into())?;
        if value.fract() != 0.0 {
            return Err(Diagnostic::error(format!("{what} must be a whole number")).at(span));
        }
        Ok(Spanned { value: value as i32, span })
    }

    /// One or more items with commas between.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(Token::Comma) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn at_statement_end(&self) -> bool {
        matches!(self.peek(), Token::LineEnd | Token::Semicolon | Token::CloseBrace | Token::End)
    }

    /// The statements of a whole file. A faulty one is recorded and passed over.
    pub fn statements<T>(&mut self, mut statement: impl FnMut(&mut Self) -> Parsed<T>) -> Vec<T> {
        let mut parsed = self.statements_until_brace(&mut statement);
        while self.peek() == Token::CloseBrace {
            let stray = Diagnostic::error("this `}` closes nothing").at(self.advance());
            self.record(stray);
            parsed.extend(self.statements_until_brace(&mut statement));
        }
        parsed
    }

    /// The statements between `{` and `}`. A faulty one is recorded and passed over.
    pub fn block<T>(
        &mut self,
        mut statement: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let open = self.span();
        self.nested(|cursor| {
            cursor.expect(Token::OpenBrace, "`{`")?;
            let parsed = cursor.statements_until_brace(&mut statement);
            if !cursor.eat(Token::CloseBrace) && cursor.errors.len() < MAX_ERRORS {
                return Err(Diagnostic::error("this `{` is never closed")
                    .at(open)
                    .hint("add a `}`"));
            }
            Ok(parsed)
        })
    }

    /// Runs a step of a parser that recurses, within a limit that protects the stack.
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.nesting == MAX_NESTING {
            let message = format!("this is nested more than {MAX_NESTING} deep");
            return Err(Diagnostic::error(message).at(self.span()));
        }
        self.nesting += 1;
        let parsed = parse(self);
        self.nesting -= 1;
        parsed
    }

    /// The error for finding the next token where `description` should be.
    pub fn expected(&self, description: &str) -> Diagnostic {
        let span = self.span();
        let text = &self.text[span.range()];
        let found = match self.peek() {
            Token::Unknown => return unknown_characters(text).at(span),
            Token::LineEnd => "the end of the line".to_owned(),
            Token::End => "the end of the file".to_owned(),
            _ => format!("`{text}`"),
        };
        Diagnostic::error(format!("expected {description}, but found {found}")).at(span)
    }

    /// The same, with a hint at the likeliest of the `words` that could stand there.
    pub fn expected_one_of<'w>(
        &self,
        description: &str,
        words: impl Iterator<Item = &'w str> + Clone,
    ) -> Diagnostic {
        let error = self.expected(description);
        let choices = list_of_choices(words.clone());
        let error = match self.peek() {
            Token::Unknown => return error,
            _ if choices == description => error,
            _ => error.hint(format!("try {choices}")),
        };
        match self.peek() {
            Token::Word => error.suggest(&self.text[self.span().range()], words),
            _ => error,
        }
    }

    fn statements_until_brace<T>(
        &mut self,
        statement: &mut impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Vec<T> {
        let mut parsed = Vec::new();
        loop {
            while self.eat(Token::LineEnd) || self.eat(Token::Semicolon) {}
            if self.at_statement_end() {
                return parsed;
            }
            match statement(self).and_then(|item| self.end_statement().map(|()| item)) {
                Ok(item) => parsed.push(item),
                Err(error) => {
                    self.record(error);
                    self.skip_statement();
                }
            }
        }
    }

    fn end_statement(&self) -> Parsed<()> {
        // A block needs no `;` after it, and a stray comma may have swallowed the line's end.
        let last = self.tokens[self.position.saturating_sub(1)].value;
        if self.at_statement_end() || matches!(last, Token::CloseBrace | Token::Comma) {
            return Ok(());
        }
        Err(self.expected("the end of the statement"))
    }

    fn skip_statement(&mut self) {
        let mut open_blocks = 0;
        while self.peek() != Token::End && (open_blocks > 0 || !self.at_statement_end()) {
            open_blocks += i32::from(self.peek() == Token::OpenBrace);
            open_blocks -= i32::from(self.peek() == Token::CloseBrace);
            self.advance();
        }
    }

    fn record(&mut self, error: Diagnostic) {
        self.errors.push(error);
        if self.errors.len() >= MAX_ERRORS {
            self.position = self.tokens.len() - 1;
        }
    }

    fn token_at(&self, ahead: usize) -> Spanned<Token> {
        self.tokens[(self.position + ahead).min(self.tokens.len() - 1)]
    }
}

fn unknown_characters(text: &str) -> Diagnostic {
    let first = text.chars().next().unwrap_or_default();
    let error = Diagnostic::error(format!("`{}` has no meaning here", first.escape_debug()));
    match first {
        '"' => Diagnostic::error("this text is never closed").hint("end it with `\"` on this line"),
        '“' | '”' | '„' | '‘' | '’' | '\'' => {
            error.hint("texts go in straight quotation marks: `\"`")
        }
        '−' | '–' | '—' => error.hint("write a minus sign as `-`"),
        '#' => error.hint("comments start with `//`, and rows of art go in quotation marks"),
        '\u{FFFD}' => Diagnostic::error("this is not UTF-8 text").hint("save the file as UTF-8"),
        _ if first.is_alphabetic() => error.hint("names use A to Z, digits and `_`"),
        _ => error,
    }
}
