//! Using a phrase. All the wordings that start with its word are followed at once, and each word
//! or argument rules some out, so nothing is read twice.

use std::rc::Rc;

use zxkit_source::{Cursor, Diagnostic, Name, Parsed, Span, Token, list_of_choices};

use super::{Actors, Block, actor_name, block, spawn};
use crate::syntax::expression::{Expression, expression, name_alone, position};
use crate::syntax::phrase::{Element, Form, Wording, comma};
use crate::syntax::vocabulary::Vocabulary;
use crate::syntax::words::{spanned, ticks};

const LONGEST_LIST: usize = 64;

pub struct Use {
    pub name: Name,
    /// The same name, where the phrase is declared.
    pub phrase: Span,
    /// For each of its parameters.
    pub arguments: Vec<Argument>,
}

#[derive(Clone)]
pub enum Argument {
    Absent,
    Value(Expression),
    List(Vec<Expression>),
    Block(Rc<Block>),
}

impl Argument {
    pub fn block(&self) -> Option<&Block> {
        if let Self::Block(block) = self { Some(block) } else { None }
    }
}

/// Does a phrase start here? A procedure's name is a call wherever it can be one.
pub fn is_next(cursor: &Cursor) -> bool {
    let (vocabulary, word) = (Vocabulary::of(cursor), cursor.word_at(0).unwrap_or_default());
    let is_call = vocabulary.has_procedure(word) && super::is_call(cursor);
    !is_call && !vocabulary.wordings(word, cursor.span().file()).is_empty()
}

pub fn phrase(cursor: &mut Cursor, name: Name) -> Parsed<Use> {
    let vocabulary = Vocabulary::of(cursor);
    let (mut left, mut given) = (vocabulary.wordings(&name.text, name.span.file()), Vec::new());
    for at in 0.. {
        let complete = left.iter().find(|it| it.parts.len() == at).copied();
        let is_said = |it: &Wording| matches!(it.parts.get(at), Some(Element::Word(word)) if is_at(cursor, word));
        let is_block = cursor.peek() == Token::OpenBrace;
        let suits = |it: &Wording| it.form(at).is_some_and(|it| is_block == (it == Form::Block));
        let may_end = cursor.at_statement_end() || is_block && !left.iter().any(|it| suits(it));
        if left.iter().any(|it| is_said(it)) {
            left.retain(|it| is_said(it));
            cursor.advance();
        } else if let Some(wording) = complete.filter(|_| may_end) {
            return Ok(wording.with(name, given));
        } else if left.iter().any(|it| suits(it)) {
            left.retain(|it| suits(it));
            given.push(argument(cursor, &name, &mut left, at)?);
        } else {
            return Err(expected(cursor, &left, at));
        }
    }
    unreachable!("a wording has an end")
}

impl Wording {
    /// Could no text tell the two apart?
    pub fn reads_like(&self, other: &Self) -> bool {
        self.parts.len() == other.parts.len()
            && self.parts.iter().zip(&other.parts).all(|(one, other)| one.reads_like(other))
    }

    fn form(&self, at: usize) -> Option<Form> {
        if let Element::Argument { form, .. } = self.parts.get(at)? { Some(*form) } else { None }
    }

    fn with(&self, name: Name, given: Vec<Argument>) -> Use {
        let (mut arguments, mut given) =
            (vec![Argument::Absent; self.parameters], given.into_iter());
        for part in &self.parts {
            if let Element::Argument { parameter, .. } = part {
                arguments[*parameter] = given.next().expect("each was read");
            }
        }
        Use { name, phrase: self.phrase, arguments }
    }
}

impl Element {
    fn reads_like(&self, other: &Self) -> bool {
        let is_value = |it: &Form| !matches!(it, Form::Spawn | Form::Block);
        match (self, other) {
            (
                Self::Argument { form, separator, .. },
                Self::Argument { form: other_form, separator: other_separator, .. },
            ) => {
                (form == other_form || is_value(form) && is_value(other_form))
                    && separator == other_separator
            }
            _ => self == other,
        }
    }
}

fn is_at(cursor: &Cursor, word: &str) -> bool {
    if word == "," { cursor.peek() == Token::Comma } else { cursor.is_word_at(0, word) }
}

/// Reads it as the first wording has it, and keeps those that can take the same.
fn argument(
    cursor: &mut Cursor,
    phrase: &Name,
    left: &mut Vec<&Wording>,
    at: usize,
) -> Parsed<Argument> {
    let first = &left[0].parts[at];
    left.retain(|it| it.parts[at].reads_like(first));
    let Element::Argument { form, separator, .. } = first else { unreachable!("it has a form") };
    let has = |form| left.iter().any(|it| it.form(at) == Some(form));
    let comma_follows = separator.as_deref() == Some(",")
        || left.iter().any(|it| it.parts.get(at + 1) == Some(&comma()));
    let value = |cursor: &mut Cursor| {
        let value = if has(Form::Place) && !comma_follows {
            position(cursor)
        } else if left.iter().all(|it| it.form(at) == Some(Form::Kind)) {
            actor_name(cursor).map(name_alone)
        } else {
            expression(cursor)
        };
        value.inspect(|_| _ = has(Form::Duration).then(|| ticks(cursor)))
    };
    let Some(separator) = separator else {
        return Ok(match form {
            Form::Block => Argument::Block(block(cursor)?.into()),
            Form::Spawn => Argument::Block(vec![spanned(cursor, newcomer)?].into()),
            _ => Argument::Value(value(cursor)?),
        });
    };
    let mut items = vec![value(cursor)?];
    while is_at(cursor, separator) {
        cursor.advance();
        items.push(value(cursor)?);
    }
    match items.get(LONGEST_LIST) {
        Some(extra) => {
            let message = format!("`{}` takes at most {LONGEST_LIST} of these", phrase.key());
            Err(Diagnostic::error(message).at(extra.span))
        }
        None if items.len() == 1 => Err(cursor.expected(&format!("`{separator}`"))),
        None => Ok(Argument::List(items)),
    }
}

/// As `spawn` has it, but `from` may stand for `at`.
fn newcomer(cursor: &mut Cursor) -> Parsed<super::Statement> {
    let preposition = if cursor.is_word_at(1, "at") { "at" } else { "from" };
    Ok(Actors::Spawn(spawn(cursor, preposition)?).into())
}

fn expected(cursor: &Cursor, left: &[&Wording], at: usize) -> Diagnostic {
    let mut words = Vec::new();
    for part in left.iter().filter_map(|it| it.parts.get(at)) {
        let word = match part {
            Element::Word(word) => word,
            Element::Argument { form: Form::Block, .. } => "{",
            Element::Argument { .. } => return cursor.expected("a value"),
        };
        words.extend(Some(word).filter(|word| !words.contains(word)));
    }
    match words.is_empty() {
        true => cursor.expected("the end of the statement"),
        false => cursor.expected_one_of(&list_of_choices(words.iter().copied()), words.into_iter()),
    }
}
