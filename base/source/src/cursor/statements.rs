//! Statements and blocks, and going on after a faulty one.

use super::Cursor;
use super::braces::{closes_nothing, never_closed};
use crate::{Analysis, Diagnostic, FileId, Parsed, Sources, Token};

/// How deep blocks and brackets may nest.
const MAX_NESTING: usize = 100;
/// After this many errors the rest of a file is passed over.
const MAX_ERRORS: usize = 50;

impl Cursor<'_> {
    /// Has `statement` read each statement of a file into `tree`, adds the file's definitions to
    /// `analysis`, and gives the errors. Where braces do not match, it goes by the indentation.
    pub fn read_file<T: Default>(
        sources: &Sources,
        file: FileId,
        tree: &mut T,
        analysis: &mut Analysis,
        statement: impl Fn(&mut T, &mut Cursor) -> Parsed<()>,
    ) -> Vec<Diagnostic> {
        let mut cursor = Cursor::new(sources, file);
        if cursor.surplus_of_braces() != 0 {
            // The odd one may be in a block of assembly, where it is no mistake.
            let (mut trial, mut scratch) = (Cursor::new(sources, file), T::default());
            trial.statements(|it| statement(&mut scratch, it));
            if trial.has_unmatched_brace {
                cursor.repair_braces();
            }
        }
        cursor.statements(|it| statement(tree, it));
        analysis.define(cursor.definitions);
        cursor.errors
    }

    /// Is the end of the line or of the file next, or a `;` or a `}`?
    pub fn at_statement_end(&self) -> bool {
        matches!(self.peek(), Token::LineEnd | Token::Semicolon | Token::CloseBrace | Token::End)
    }

    /// The statements of a whole file. A faulty one is recorded and passed over.
    pub fn statements<T>(&mut self, mut statement: impl FnMut(&mut Self) -> Parsed<T>) -> Vec<T> {
        let mut parsed = self.statements_until_brace(&mut statement);
        while self.peek() == Token::CloseBrace {
            self.has_unmatched_brace = true;
            let stray = closes_nothing(self.advance());
            self.record(stray);
            parsed.extend(self.statements_until_brace(&mut statement));
        }
        parsed
    }

    /// The statements between `{` and `}`. A faulty one, or a missing brace, is recorded, and what
    /// can be read is given all the same.
    pub fn block<T>(
        &mut self,
        mut statement: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        self.nested(|cursor| {
            if cursor.peek() != Token::OpenBrace {
                cursor.recover(cursor.expected("`{`"));
            }
            let open = cursor.span();
            if !cursor.eat(Token::OpenBrace) {
                return Ok(Vec::new());
            }
            let parsed = cursor.statements_until_brace(&mut statement);
            if !cursor.eat(Token::CloseBrace) {
                cursor.has_unmatched_brace = true;
                cursor.recover(never_closed(open));
            }
            Ok(parsed)
        })
    }

    /// Records an error, and goes on at the statement's block, or else at its end. A parser can
    /// thus keep a declaration whose heading is faulty. The statement draws no further error.
    pub fn recover(&mut self, error: Diagnostic) {
        self.record(error);
        self.is_faulty = true;
        // A list that is cut short after a comma has taken in the start of the next line.
        let taken = self.statement_start..self.position;
        if taken.clone().all(|it| self.tokens[it].value != Token::OpenBrace) {
            self.position = taken.rev().find(|&it| self.is_next_line(it)).unwrap_or(self.position);
        }
        while self.peek() != Token::OpenBrace && !self.at_end_of_faulty_statement() {
            self.advance();
        }
    }

    /// Records an error, and passes over the rest of the file.
    pub fn give_up(&mut self, error: Diagnostic) {
        if !self.has_given_up {
            self.errors.push(error);
        }
        (self.position, self.has_given_up) = (self.tokens.len() - 1, true);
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
        let (mut parsed, outer) = (Vec::new(), self.enclosing);
        let (outer_start, outer_is_faulty) = (self.statement_start, self.is_faulty);
        loop {
            while self.eat(Token::LineEnd) || self.eat(Token::Semicolon) {
                self.is_faulty = outer_is_faulty;
            }
            if self.at_statement_end() {
                (self.statement_start, self.is_faulty) = (outer_start, outer_is_faulty);
                return parsed;
            }
            let start = self.span();
            self.statement_start = self.position;
            let outcome = self.refuse_added_brace().and_then(|()| statement(self));
            match outcome.map(|it| parsed.push(it)).and_then(|()| self.end_statement()) {
                Ok(()) if self.is_faulty == outer_is_faulty => {}
                Ok(()) => self.skip_statement(),
                Err(error) => {
                    self.recover(error);
                    self.skip_statement();
                }
            }
            self.end_definition(start, outer);
        }
    }

    fn end_statement(&self) -> Parsed<()> {
        // A block needs no `;` after it, and a stray comma may have swallowed the line's end.
        let last = self.last_taken().value;
        if self.at_statement_end() || matches!(last, Token::CloseBrace | Token::Comma) {
            return Ok(());
        }
        self.refuse_added_brace()?;
        Err(self.expected("the end of the statement"))
    }

    fn refuse_added_brace(&self) -> Parsed<()> {
        self.added_braces.get(&self.position).cloned().map_or(Ok(()), Err)
    }

    fn skip_statement(&mut self) {
        let mut open_blocks = 0;
        while self.peek() != Token::End && (open_blocks > 0 || !self.at_end_of_faulty_statement()) {
            open_blocks += i32::from(self.peek() == Token::OpenBrace);
            open_blocks -= i32::from(self.peek() == Token::CloseBrace);
            self.advance();
        }
        self.has_unmatched_brace |= open_blocks > 0;
    }

    fn at_end_of_faulty_statement(&self) -> bool {
        self.at_statement_end() || self.is_next_line(self.position)
    }

    /// Does this token start a line that, by its indentation, is no part of the statement?
    fn is_next_line(&self, index: usize) -> bool {
        let is_level = |own| self.indent_of(self.statement_start).is_some_and(|first| own <= first);
        index > self.statement_start
            && self.tokens[index].value == Token::Word
            && self.indent_of(index).is_some_and(is_level)
    }

    pub(super) fn record(&mut self, error: Diagnostic) {
        if self.is_faulty || self.has_given_up {
            return;
        } else if self.errors.len() + 1 < MAX_ERRORS {
            return self.errors.push(error);
        }
        self.has_unmatched_brace = true;
        self.give_up(error);
    }
}
