//! What sjasmplus replaces beyond our rules, as it works on a line's text: any part of a name
//! between underscores, the parameters of the macros that called this one, and whatever an argument
//! has brought in.

use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;
use zxkit_source::{Parsed, Sources};

use super::Reader;
use crate::assembler::budget::BYTES_TO_A_TOKEN;
use crate::assembler::reading::Difference;
use crate::assembler::text::{Kind, MAX_NAME, Token, TokenLine};
use crate::assembler::{Dialect, error_at, macros};

/// How often sjasmplus goes over a line.
const MAX_ROUNDS: usize = 20;

/// For each parameter of the macros that are being expanded, its arguments, innermost last.
#[derive(Default)]
pub struct Arguments(HashMap<String, Vec<Rc<[Token]>>>);

impl Arguments {
    pub fn bind(&mut self, parameters: &[String], arguments: &[&[Token]]) {
        for (parameter, &argument) in parameters.iter().zip(arguments) {
            self.0.entry(parameter.clone()).or_default().push(argument.into());
        }
    }

    pub fn unbind(&mut self, parameters: &[String]) {
        for parameter in parameters {
            if self.0.get_mut(parameter).is_some_and(|it| it.pop().is_some() && it.is_empty()) {
                self.0.remove(parameter);
            }
        }
    }
}

/// A part of a name, and what it stands for.
type Match = (Range<usize>, Rc<[Token]>);

impl Reader<'_> {
    /// The line as sjasmplus would go on to make it, if this is the exact reading and that differs.
    pub(super) fn substitute(&mut self, line: &TokenLine) -> Parsed<Option<TokenLine>> {
        let has_nothing = self.pass.arguments.0.is_empty() && self.pass.defines.is_empty();
        if has_nothing || !self.reading().applies {
            return Ok(None);
        }
        let mut latest = None;
        for _ in 0..MAX_ROUNDS {
            match self.substitute_once(latest.as_ref().unwrap_or(line))? {
                Some(next) => latest = Some(next),
                None => return Ok(latest),
            }
        }
        Err(error_at(line.span, "a parameter or a `define` in this line is replaced by itself"))
    }

    fn substitute_once(&mut self, line: &TokenLine) -> Parsed<Option<TokenLine>> {
        let sees_defines = !self.names_a_define(line);
        let (mut tokens, mut has_changed) = (Vec::new(), false);
        for token in &line.tokens {
            let Some((part, meaning)) = self.first_match(token, sees_defines)? else {
                tokens.push(token.clone());
                continue;
            };
            if !self.reading().is_exact_at(Difference::Substitution, token.span) {
                return Ok(None);
            }
            self.budget
                .spend(line.cost() + meaning.iter().map(Token::cost).sum::<usize>(), line.span)?;
            tokens.extend(spliced(token, part, &meaning, self.sources)?);
            has_changed = true;
        }
        Ok(has_changed.then(|| line.with_tokens(tokens)))
    }

    /// The leftmost, and of those the shortest.
    fn first_match(&mut self, token: &Token, sees_defines: bool) -> Parsed<Option<Match>> {
        let name = token.text(self.sources);
        if token.kind != Kind::Word || name.len() > MAX_NAME {
            return Ok(None);
        }
        let first = name.len() - name.trim_start_matches(['.', '@', '!']).len();
        let is_underscore = |at: usize| name.as_bytes()[at] == b'_';
        let is_cut = |&at: &usize| is_underscore(at) != is_underscore(at - 1);
        let has_parts = !self.pass.options.syntax.replaces_whole_names;
        let inner = (first + 1..name.len()).filter(|at| has_parts && is_cut(at));
        let cuts: Vec<_> = [first].into_iter().chain(inner).chain([name.len()]).collect();
        self.budget.spend(cuts.len().pow(2) / BYTES_TO_A_TOKEN, token.span)?;
        let meaning = |part: &str| {
            let argument = self.pass.arguments.0.get(part).and_then(|all| all.last());
            let meaning = argument.or_else(|| self.pass.defines.get(part).filter(|_| sees_defines));
            meaning.filter(|it| !matches!(&it[..], [same] if same.text(self.sources) == part))
        };
        let starts = cuts.iter().enumerate().take(cuts.len() - 1);
        let starts = starts.filter(|&(index, &start)| index == 0 || !is_underscore(start));
        let mut parts =
            starts.flat_map(|(index, &start)| cuts[index + 1..].iter().map(move |&end| start..end));
        Ok(parts.find_map(|part| Some((part.clone(), meaning(&name[part])?.clone()))))
    }
}

/// `name` with `meaning` in place of one part.
fn spliced(
    name: &Token,
    part: Range<usize>,
    meaning: &[Token],
    sources: &Sources,
) -> Parsed<Vec<Token>> {
    let text = name.text(sources);
    let piece = |text: &str| Vec::from_iter((!text.is_empty()).then(|| name.respelt_as(text)));
    let mut tokens: Vec<Token> = Vec::new();
    for group in [&piece(&text[..part.start]), meaning, &piece(&text[part.end..])] {
        let Some((first, rest)) = group.split_first() else { continue };
        let joined =
            tokens.pop().map(|last| macros::join(&last, first, Dialect::Sjasmplus, sources));
        tokens.push(joined.unwrap_or_else(|| Ok(first.clone()))?);
        tokens.extend_from_slice(rest);
    }
    Ok(tokens)
}
