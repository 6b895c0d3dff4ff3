//! Statements and blocks, and going on after a faulty one.

use super::Cursor;
use crate::{Diagnostic, Parsed, Token};

/// How deep blocks and brackets may nest.
const MAX_NESTING: usize = 100;
/// After this many errors the rest of a file is passed over.
const MAX_ERRORS: usize = 50;

impl Cursor<'_> {
    /// Is the end of the line or of the file next, or a `;` or a `}`?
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

    /// The errors that [`Self::statements`] and [`Self::block`] recovered from.
    pub fn into_errors(self) -> Vec<Diagnostic> {
        self.errors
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
        let last = self.last_taken().value;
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
}
