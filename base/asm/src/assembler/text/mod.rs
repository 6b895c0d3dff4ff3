//! Assembly text as statements made of tokens.

mod encoding;
mod lexer;
mod literals;

use std::rc::Rc;

use zxkit_source::{Parsed, Sources, Span};

use super::keywords::Keyword;
use super::{Dialect, budget, error_at};
pub use encoding::{load, wide_character};
pub use lexer::{Kind, token_lines};
pub use literals::{number_value, text_bytes};

/// The most characters in a name that other names are built from.
pub const MAX_NAME: usize = 255;

pub fn refuse_long_name(name: &str, span: Span) -> Parsed<()> {
    if name.len() > MAX_NAME {
        return Err(error_at(
            span,
            format!("this makes a name of more than {MAX_NAME} characters"),
        ));
    }
    Ok(())
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    /// For a label that is private to one expansion of a macro, that expansion's number, else 0.
    pub expansion: u32,
    /// What it would mean as an operation.
    pub keyword: Option<Keyword>,
    /// Its text, if that is not what stands in the source.
    pub respelt: Option<Rc<String>>,
}

impl Token {
    pub fn text<'a>(&'a self, sources: &'a Sources) -> &'a str {
        self.respelt.as_ref().map_or_else(|| sources.slice(self.span), |text| text.as_str())
    }

    pub fn respelt_as(&self, text: &str) -> Self {
        Self { keyword: None, respelt: Some(Rc::new(text.to_owned())), ..self.clone() }
    }

    /// Its share of the budget.
    pub fn cost(&self) -> usize {
        let length = self.respelt.as_ref().map_or(self.span.range().len(), |text| text.len());
        if self.kind == Kind::Text { length } else { 1 + length / budget::BYTES_TO_A_TOKEN }
    }

    pub fn touches(&self, next: &Token) -> bool {
        self.span.file() == next.span.file() && self.span.range().end == next.span.range().start
    }
}

/// A line, or a part of one between colons.
#[derive(Clone, Debug)]
pub struct TokenLine {
    pub tokens: Vec<Token>,
    pub comment: Option<Span>,
    /// Its first token is in the first column.
    pub at_margin: bool,
    pub dialect: Dialect,
    /// The tokens, or the line's start if it has none.
    pub span: Span,
}

impl TokenLine {
    pub fn with_tokens(&self, tokens: Vec<Token>) -> Self {
        Self { tokens, ..*self }
    }

    /// Its share of the budget.
    pub fn cost(&self) -> usize {
        budget::LINE + self.tokens.iter().map(Token::cost).sum::<usize>()
    }
}
