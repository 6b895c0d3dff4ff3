//! What both languages' parsers use to read tokens.

mod braces;
mod definitions;
mod statements;

use std::any::Any;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::lexer::{number_value, tokens_to_parse};
use crate::{
    Definition, Diagnostic, FileId, Name, Parsed, Sources, Span, Spanned, Token, list_of_choices,
};

/// A position in a file's tokens, and the errors recovered from so far. Words match in any letter
/// case. A `description` says what should be next, as in "expected a colour, but found `3`".
pub struct Cursor<'a> {
    text: &'a str,
    tokens: Vec<Spanned<Token>>,
    position: usize,
    nesting: usize,
    errors: Vec<Diagnostic>,
    /// The index of the innermost statement's first token.
    statement_start: usize,
    /// Whether that statement has had an error, after which any other may be false.
    is_faulty: bool,
    has_given_up: bool,
    /// Whether it has met a `}` too many, or the end of the file in a block.
    has_unmatched_brace: bool,
    /// The error for each brace that the text lacks, by its index among the tokens.
    added_braces: HashMap<usize, Diagnostic>,
    definitions: Vec<Definition>,
    /// Which of those the next one is inside.
    enclosing: Option<usize>,
    context: Option<Rc<dyn Any>>,
}

impl<'a> Cursor<'a> {
    /// Starts at the file's first token. Characters that make no token are an error only when a
    /// parser comes to them.
    pub fn new(sources: &'a Sources, file: FileId) -> Self {
        Self {
            text: sources.text(file),
            tokens: tokens_to_parse(sources, file),
            position: 0,
            nesting: 0,
            context: None,
            errors: Vec::new(),
            statement_start: 0,
            is_faulty: false,
            has_given_up: false,
            has_unmatched_brace: false,
            added_braces: HashMap::new(),
            definitions: Vec::new(),
            enclosing: None,
        }
    }

    /// Has it carry what a language's parser must know besides the tokens.
    pub fn set_context(&mut self, context: Rc<dyn Any>) {
        self.context = Some(context);
    }

    /// What [`Self::set_context`] was given, if that is a `T`.
    pub fn context<T: Any>(&self) -> Option<Rc<T>> {
        self.context.clone()?.downcast().ok()
    }

    /// The next token, without taking it.
    pub fn peek(&self) -> Token {
        self.peek_at(0)
    }

    /// The token this far beyond the next, or [`Token::End`] past the last.
    pub fn peek_at(&self, ahead: usize) -> Token {
        self.token_at(ahead).value
    }

    /// Where the next token is.
    pub fn span(&self) -> Span {
        self.token_at(0).span
    }

    /// Where the last token taken is.
    pub fn last_span(&self) -> Span {
        self.last_taken().span
    }

    /// From `start` to the end of the last token taken.
    pub fn since(&self, start: Span) -> Span {
        start.to(self.last_taken().span)
    }

    /// Takes the next token, whatever it is, and gives its place. [`Token::End`] stays next.
    pub fn advance(&mut self) -> Span {
        let span = self.span();
        if let Some(missing) = self.added_braces.remove(&self.position) {
            self.record(missing);
        }
        self.position = (self.position + 1).min(self.tokens.len() - 1);
        span
    }

    /// Takes `token` if it is next, and tells whether it was.
    pub fn eat(&mut self, token: Token) -> bool {
        let found = self.peek() == token;
        if found {
            self.advance();
        }
        found
    }

    /// Takes `token` and gives its place, or fails and takes nothing.
    pub fn expect(&mut self, token: Token, description: &str) -> Parsed<Span> {
        if self.peek() == token { Ok(self.advance()) } else { Err(self.expected(description)) }
    }

    /// The token this far ahead as it is spelt, if it is a word.
    pub fn word_at(&self, ahead: usize) -> Option<&'a str> {
        let token = self.token_at(ahead);
        (token.value == Token::Word).then(|| &self.text[token.span.range()])
    }

    /// Is the token this far ahead the given keyword?
    pub fn is_word_at(&self, ahead: usize, word: &str) -> bool {
        self.word_at(ahead).is_some_and(|it| it.eq_ignore_ascii_case(word))
    }

    /// Takes the keyword if it is next, and tells whether it was.
    pub fn eat_word(&mut self, word: &str) -> bool {
        self.is_word_at(0, word) && self.eat(Token::Word)
    }

    /// Takes the keyword, or fails and takes nothing.
    pub fn expect_word(&mut self, word: &str) -> Parsed<()> {
        self.choice(&format!("`{word}`"), &[(word, ())])
    }

    /// Takes one of the keywords, if it is next, and gives what it stands for.
    pub fn eat_choice<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        choices.iter().find(|(word, _)| self.eat_word(word)).map(|&(_, meaning)| meaning)
    }

    /// As [`Self::eat_choice`], but fails with a hint if none of them is next.
    pub fn choice<T: Copy>(&mut self, description: &str, choices: &[(&str, T)]) -> Parsed<T> {
        let words = choices.iter().map(|&(word, _)| word);
        self.eat_choice(choices).ok_or_else(|| self.expected_one_of(description, words))
    }

    /// Takes any word, even one that is a keyword elsewhere.
    pub fn name(&mut self, description: &str) -> Parsed<Name> {
        let span = self.expect(Token::Word, description)?;
        Ok(Name { text: self.text[span.range()].to_owned(), span })
    }

    /// A text in quotation marks, without them. One that was not saved as UTF-8 is an error.
    pub fn text(&mut self, description: &str) -> Parsed<Spanned<String>> {
        let span = self.expect(Token::Text, description)?;
        let quoted = &self.text[span.range()];
        if let Some((offset, lost)) = quoted.match_indices(char::REPLACEMENT_CHARACTER).next() {
            let start = span.range().start + offset;
            return Err(not_utf_8().at(Span::new(span.file(), start..start + lost.len())));
        }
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

    /// As [`Self::number_in`], but a fraction is an error too.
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

    /// The error for finding the next token where `description` should be.
    pub fn expected(&self, description: &str) -> Diagnostic {
        let span = self.span();
        let text = &self.text[span.range()];
        let found = match self.peek() {
            _ if text.contains(char::REPLACEMENT_CHARACTER) => return not_utf_8().at(span),
            Token::Unknown if text == "}" => return braces::closes_nothing(span),
            Token::Unknown => return unknown_characters(text).at(span),
            Token::End => "the end of the file".to_owned(),
            // A line's end has no text, and nor has a brace that was added there.
            _ if text.is_empty() => "the end of the line".to_owned(),
            _ => format!("`{text}`"),
        };
        Diagnostic::error(format!("expected {description}, but found {found}")).at(span)
    }

    /// As [`Self::expected`], with a hint at the likeliest of the `words` that could stand there.
    pub fn expected_one_of<'w>(
        &self,
        description: &str,
        words: impl Iterator<Item = &'w str> + Clone,
    ) -> Diagnostic {
        let error = self.expected(description);
        let choices = list_of_choices(words.clone());
        let error = match self.peek() {
            Token::Unknown => return error,
            _ if self.text[self.span().range()].contains(char::REPLACEMENT_CHARACTER) => {
                return error;
            }
            _ if choices == description => error,
            _ => error.hint(format!("try {choices}")),
        };
        match self.peek() {
            Token::Word => error.suggest(&self.text[self.span().range()], words),
            _ => error,
        }
    }

    fn last_taken(&self) -> Spanned<Token> {
        self.tokens[self.position.saturating_sub(1)]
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
        _ if first.is_alphabetic() => error.hint("names use A to Z, digits and `_`"),
        _ => error,
    }
}

fn not_utf_8() -> Diagnostic {
    Diagnostic::error("this is not UTF-8 text: it was probably saved as Windows-1252 (\"ANSI\")")
        .hint("save the file as UTF-8, and see that this character is still right")
}
