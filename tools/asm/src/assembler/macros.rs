//! Macros and repeats: lines of tokens, copied with their parameters replaced.

use zxkit_source::Sources;

use super::lexer::{Kind, Token, TokenLine};

pub struct Macro {
    pub parameters: Vec<String>,
    pub body: Vec<TokenLine>,
    /// The labels that each expansion has its own copy of.
    pub private_labels: Vec<String>,
}

impl Macro {
    /// The body for these arguments, as expansion number `expansion`.
    pub fn expand(
        &self,
        arguments: &[&[Token]],
        expansion: u32,
        sources: &Sources,
    ) -> Vec<TokenLine> {
        let replace = |token: &Token| {
            let text = sources.slice(token.span);
            let is = |name: &String| token.kind == Kind::Word && name == text;
            match self.parameters.iter().position(is) {
                Some(parameter) => arguments[parameter].to_vec(),
                None if self.private_labels.iter().any(is) => vec![Token { expansion, ..*token }],
                None => vec![*token],
            }
        };
        let copy = |line: &TokenLine| TokenLine {
            tokens: line.tokens.iter().flat_map(replace).collect(),
            ..*line
        };
        self.body.iter().map(copy).collect()
    }

    /// How many tokens [`Self::expand`] would make, at most.
    pub fn size(&self, arguments: &[&[Token]]) -> usize {
        let longest = arguments.iter().map(|argument| argument.len()).fold(1, usize::max);
        self.body.iter().map(|line| 1 + line.tokens.len() * longest).sum()
    }
}

/// Splits a call's tokens at the commas that are outside brackets.
pub fn arguments<'t>(tokens: &'t [Token], sources: &Sources) -> Vec<&'t [Token]> {
    let mut open = 0;
    let separates = |token: &Token| {
        let text = sources.slice(token.span);
        open += i32::from(text == "(") - i32::from(text == ")");
        text == "," && open == 0
    };
    if tokens.is_empty() { Vec::new() } else { tokens.split(separates).collect() }
}
