//! `opt`, which changes how the lines below it are read.

use zxkit_source::{Parsed, Span};

use super::{Reader, Statement};
use crate::assembler::error_at;
use crate::assembler::line::Syntax;
use crate::assembler::text::Token;

#[derive(Default)]
pub struct Options {
    pub syntax: Syntax,
    /// What `opt push` has kept.
    pushed: Vec<Syntax>,
}

impl Reader<'_> {
    pub(super) fn options(&mut self, statement: Statement) -> Parsed<()> {
        for tokens in statement.operands.chunk_by(Token::touches) {
            let word: String = tokens.iter().map(|token| self.text(token)).collect();
            let span = tokens[0].span.to(tokens[tokens.len() - 1].span);
            if word.starts_with("--zxnext") {
                return Err(self.unsupported(span));
            }
            self.pass.options.apply(&word, span)?;
        }
        Ok(())
    }
}

impl Options {
    fn apply(&mut self, word: &str, span: Span) -> Parsed<()> {
        let unknown = || error_at(span, format!("sjasmplus's `opt` has no `{word}`"));
        if let Some(letters) = word.strip_prefix("--syntax=") {
            return letters.chars().try_for_each(|letter| self.choose(letter)).ok_or_else(unknown);
        }
        match word.to_ascii_lowercase().as_str() {
            "push" => self.pushed.push(self.syntax),
            "pop" => {
                let pushed = self.pushed.pop();
                self.syntax =
                    pushed.ok_or_else(|| error_at(span, "no `opt push` is above this"))?;
            }
            "reset" => self.syntax = Syntax::default(),
            "--reversepop" => self.syntax.reverses_pop = true,
            // These only shape its listing and its warnings, or what it refuses.
            "listoff" | "liston" | "listall" | "listact" | "listmc" | "--dirbol" | "--nofakes" => {}
            _ if word.starts_with("-W") => {}
            _ => return Err(unknown()),
        }
        Ok(())
    }

    fn choose(&mut self, letter: char) -> Option<()> {
        match letter {
            'a' => self.syntax.repeats_by_double_comma = true,
            'b' | 'B' => self.syntax.needs_square_brackets = letter == 'B',
            'i' => self.syntax.ignores_case = true,
            'M' => self.syntax.has_m = true,
            's' => self.syntax.replaces_whole_names = true,
            'f' | 'F' | 'l' | 'L' | 'm' | 'w' => {}
            _ => return None,
        }
        Some(())
    }
}
