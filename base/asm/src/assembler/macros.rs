//! Macros and repeats: lines of tokens, copied with their parameters replaced.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use zxkit_source::{Parsed, Sources, Span};

use super::budget::{self, Budget};
use super::keywords::Keyword;
use super::text::{Kind, Token, TokenLine, refuse_long_name};
use super::{Dialect, error_at};

pub struct Macro {
    pub parameters: Vec<String>,
    /// It uses `.shift`.
    pub shifts: bool,
    pub dialect: Dialect,
    /// Its private labels, unless it is a repeat.
    pub labels: Option<Arc<HashSet<String>>>,
    /// Each line, with the role of each of its tokens.
    body: Vec<(TokenLine, Vec<Role>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Plain,
    Parameter(usize),
    /// A label that each expansion has its own copy of.
    Private,
    /// `##`, which makes one name of its neighbours.
    Join,
}

/// One use of a macro.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub arguments: &'a [&'a [Token]],
    pub number: u32,
    pub span: Span,
}

impl Macro {
    pub fn new(
        parameters: &[String],
        private_labels: &[&str],
        body: &[TokenLine],
        dialect: Dialect,
        sources: &Sources,
    ) -> Self {
        let private = private_labels.iter().map(|&label| (label, Role::Private));
        let named = parameters.iter().enumerate().map(|(at, name)| (&**name, Role::Parameter(at)));
        let join = parameters.first().map(|_| ("##", Role::Join));
        let roles: HashMap<_, _> = private.chain(named).chain(join).collect();
        let role = |token: &Token| roles.get(token.text(sources)).copied().unwrap_or(Role::Plain);
        let body = body.iter().map(|line| (line.clone(), line.tokens.iter().map(role).collect()));
        let (parameters, body) = (parameters.to_vec(), body.collect());
        Self { parameters, shifts: false, dialect, labels: None, body }
    }

    /// Makes it a macro, and not a repeat.
    pub fn owning(self, labels: &[&str]) -> Self {
        Self { labels: Some(Arc::new(labels.iter().map(|&it| it.to_owned()).collect())), ..self }
    }

    /// Names parameters that [`Self::expand`] leaves as they are.
    pub fn shifting(self, parameters: &[String]) -> Self {
        Self { parameters: parameters.to_vec(), shifts: true, ..self }
    }

    /// A parameter that has no argument becomes nothing.
    pub fn expand(
        &self,
        call: Call,
        budget: &mut Budget,
        sources: &Sources,
    ) -> Parsed<Vec<TokenLine>> {
        budget.spend(budget::LINE, call.span)?;
        let copy = |(line, roles): &(TokenLine, Vec<Role>)| {
            budget.spend(line.cost(), call.span)?;
            let (mut tokens, mut joins) = (Vec::with_capacity(roles.len()), false);
            for (token, &role) in line.tokens.iter().zip(roles) {
                let at = tokens.len();
                match role {
                    Role::Join => {}
                    Role::Plain => tokens.push(token.clone()),
                    Role::Private => tokens.push(Token { expansion: call.number, ..token.clone() }),
                    Role::Parameter(index) => {
                        let argument = call.arguments.get(index).copied().unwrap_or_default();
                        budget.spend(argument.iter().map(Token::cost).sum(), call.span)?;
                        tokens.extend_from_slice(argument);
                    }
                }
                if joins && (1..tokens.len()).contains(&at) {
                    let right = tokens.remove(at);
                    tokens[at - 1] = join(&tokens[at - 1], &right, line.dialect, sources)?;
                }
                joins = role == Role::Join;
            }
            Ok(line.with_tokens(tokens))
        };
        self.body.iter().map(copy).collect()
    }
}

pub fn join(left: &Token, right: &Token, dialect: Dialect, sources: &Sources) -> Parsed<Token> {
    let text = [left.text(sources), right.text(sources)].concat();
    let is_part = |token: &Token| matches!(token.kind, Kind::Word | Kind::Number);
    if !is_part(left) || !is_part(right) {
        return Err(error_at(left.span, "only names and numbers can be joined into a name"));
    }
    refuse_long_name(&text, left.span)?;
    let keyword = Keyword::named(&text, dialect);
    Ok(Token { keyword, respelt: Some(text.into()), ..left.clone() })
}

pub struct Argument<'t> {
    pub tokens: &'t [Token],
    /// It was in angle brackets, which have been dropped.
    is_wrapped: bool,
}

impl Argument<'_> {
    /// Its tokens if sjasmplus changes them: in angle brackets `!!` is `!`, and `!>` is `>`.
    pub fn unescaped(&self, sources: &Sources) -> Option<Vec<Token>> {
        let mut rest = Some(self.tokens).filter(|_| self.is_wrapped)?;
        let (mut tokens, mut has_changed) = (Vec::new(), false);
        while let Some(mut token) = rest.split_off_first() {
            let is_escaped =
                |next: &Token| token.touches(next) && next.text(sources).starts_with(['!', '>']);
            if token.text(sources) == "!" && rest.first().is_some_and(is_escaped) {
                (token, rest, has_changed) = (&rest[0], &rest[1..], true);
            }
            let text = token.text(sources);
            let parts: Vec<_> = text.split("!!").map(|part| part.replace("!>", ">")).collect();
            let plain = Some(parts.join("!")).filter(|plain| plain != text);
            has_changed |= plain.is_some();
            tokens.push(plain.map_or_else(|| token.clone(), |plain| token.respelt_as(&plain)));
        }
        has_changed.then_some(tokens)
    }
}

/// Splits a call's tokens at the commas that are outside brackets.
pub fn arguments<'t>(mut tokens: &'t [Token], sources: &Sources) -> Vec<Argument<'t>> {
    let mut arguments = Vec::new();
    let text =
        |tokens: &'t [Token], at: usize| tokens.get(at).map_or("", |it| sources.slice(it.span));
    while !tokens.is_empty() {
        let mut open = 0;
        let is_angled = text(tokens, 0) == "<";
        let ends_at = |&at: &usize| {
            open += i32::from(text(tokens, at) == "(") - i32::from(text(tokens, at) == ")");
            text(tokens, at) == ","
                && if is_angled { text(tokens, at - 1) == ">" } else { open == 0 }
        };
        let end = (0..tokens.len()).find(ends_at).unwrap_or(tokens.len());
        let is_wrapped = is_angled && text(tokens, end - 1) == ">";
        let inside = if is_wrapped { &tokens[1..end - 1] } else { &tokens[..end] };
        arguments.push(Argument { tokens: inside, is_wrapped });
        if end + 1 == tokens.len() {
            arguments.push(Argument { tokens: &[], is_wrapped: false });
        }
        tokens = tokens.get(end + 1..).unwrap_or_default();
    }
    arguments
}
