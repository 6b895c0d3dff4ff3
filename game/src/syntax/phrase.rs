//! Declaring a phrase: a procedure that is used with words of its own.

use zxkit_source::{Cursor, Diagnostic, Parsed, Sort, Span, Token};

use super::procedure::{Parameter, Procedure, Takes, phrase_parameter};
use super::statement::{self, Flow, Statement};
use super::variable::{TypeName, annotation};

/// Each doubles the number of a phrase's wordings.
const MOST_OPTIONS: usize = 6;
const MOST_PARTS: usize = 32;

/// One way to write a phrase, with or without each of its optional parts.
#[derive(Clone)]
pub struct Wording {
    /// The phrase's name, where it is declared.
    pub phrase: Span,
    pub is_private: bool,
    pub parameters: usize,
    /// What follows the name.
    pub parts: Vec<Part>,
}

#[derive(Clone, PartialEq)]
pub enum Part {
    /// In lower case. A comma counts as one.
    Word(String),
    Argument {
        parameter: usize,
        shape: Shape,
        /// The word between them, if there are two or more.
        separator: Option<String>,
    },
}

/// How an argument is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Value,
    Duration,
    Place,
    Kind,
    Spawn,
    Block,
}

impl Shape {
    fn of(parameter: &Parameter) -> Self {
        match &parameter.takes {
            _ if parameter.is_duration => Self::Duration,
            Takes::Value(Some(TypeName::Named(name))) if name.is("place") => Self::Place,
            Takes::Value(_) | Takes::Range(_) | Takes::Condition | Takes::Variable => Self::Value,
            Takes::Kind => Self::Kind,
            Takes::Statements => Self::Block,
            Takes::Spawn => Self::Spawn,
        }
    }
}

pub fn phrase(cursor: &mut Cursor, is_private: bool) -> Parsed<Procedure> {
    let (mut phrase, _) = heading(cursor, is_private)?;
    phrase.read_body(cursor)?;
    let is_return = |it: &Statement| matches!(it, Statement::Flow(Flow::Return(Some(_))));
    let is_one_value =
        phrase.is_routine() || matches!(&phrase.body[..], [only] if is_return(&only.value));
    if phrase.gives.is_some() && !is_one_value {
        let error = Diagnostic::error("a phrase that gives a value is one `return` or one routine");
        return Err(error.at(phrase.name.span).hint("for more, declare a `procedure`"));
    }
    Ok(phrase)
}

/// All that comes before the body. A phrase that gives a value is written as a function is, and so
/// has no wordings.
pub fn heading(cursor: &mut Cursor, is_private: bool) -> Parsed<(Procedure, Vec<Wording>)> {
    let name = cursor.declare(Sort::Phrase, "the phrase's first word")?;
    let mut phrase = Procedure { is_phrase: true, is_private, ..Procedure::new(name) };
    let (mut forms, mut options) = (vec![Vec::new()], 0);
    loop {
        let needed = parts(cursor, &mut phrase)?;
        forms.iter_mut().for_each(|form| form.extend(needed.clone()));
        if options == MOST_OPTIONS && cursor.peek() == Token::OpenBracket {
            let message = format!("a phrase has at most {MOST_OPTIONS} optional parts");
            return Err(Diagnostic::error(message).at(cursor.span()));
        } else if !cursor.eat(Token::OpenBracket) {
            break;
        }
        cursor.eat(Token::LineEnd);
        let optional = parts(cursor, &mut phrase)?;
        cursor.eat(Token::LineEnd);
        cursor.expect(Token::CloseBracket, "`]`")?;
        forms.extend(forms.clone().into_iter().map(|form| [form, optional.clone()].concat()));
        options += 1;
    }
    phrase.gives = annotation(cursor)?;
    match phrase.gives {
        Some(_) => refuse_as_function(&phrase, &std::mem::take(&mut forms))?,
        None if phrase.name.is("on") => {
            forms.iter_mut().try_for_each(|it| as_event(&phrase, it))?
        }
        None => refuse_keyword(&phrase)?,
    }
    let (span, parameters) = (phrase.name.span, phrase.parameters.len());
    let wording = |parts| Wording { phrase: span, is_private, parameters, parts };
    Ok((phrase, forms.into_iter().map(wording).collect()))
}

fn parts(cursor: &mut Cursor, phrase: &mut Procedure) -> Parsed<Vec<Part>> {
    let mut parts = Vec::new();
    loop {
        if parts.len() > MOST_PARTS {
            let message =
                format!("a phrase has at most {MOST_PARTS} words and parameters in a row");
            return Err(Diagnostic::error(message).at(cursor.span()));
        }
        match cursor.peek() {
            Token::Word => parts.push(Part::Word(cursor.name("")?.key())),
            Token::Comma => {
                cursor.advance();
                parts.push(comma());
            }
            Token::Dot => repeat_last(cursor, &mut parts, phrase)?,
            Token::OpenParen => parameters(cursor, &mut parts, phrase)?,
            _ => return Ok(parts),
        }
    }
}

pub fn comma() -> Part {
    Part::Word(",".to_owned())
}

/// `(across, down)`, whose arguments have commas between them too.
fn parameters(cursor: &mut Cursor, parts: &mut Vec<Part>, phrase: &mut Procedure) -> Parsed<()> {
    cursor.advance();
    if cursor.eat(Token::CloseParen) {
        return Ok(());
    }
    for (index, parameter) in cursor.list(phrase_parameter)?.into_iter().enumerate() {
        parts.extend((index > 0).then(comma));
        let shape = Shape::of(&parameter);
        parts.push(Part::Argument { parameter: phrase.parameters.len(), shape, separator: None });
        phrase.parameters.push(parameter);
    }
    cursor.expect(Token::CloseParen, "`)`").map(drop)
}

/// The dots of `(stops: place) to ...`.
fn repeat_last(cursor: &mut Cursor, parts: &mut Vec<Part>, phrase: &Procedure) -> Parsed<()> {
    let start = cursor.span();
    (0..3).try_for_each(|_| cursor.expect(Token::Dot, "`...`").map(drop))?;
    match (parts.pop(), parts.last_mut()) {
        (Some(Part::Word(word)), Some(Part::Argument { parameter, separator, .. }))
            if phrase.parameters[*parameter].is_plain_value() =>
        {
            *separator = Some(word);
            Ok(())
        }
        _ => Err(Diagnostic::error("this should follow a value and the word between two of them")
            .at(cursor.since(start))
            .hint("write it as in `(stops: place) to ...`")),
    }
}

fn refuse_as_function(phrase: &Procedure, forms: &[Vec<Part>]) -> Parsed<()> {
    let suits = |part: &Part| match part {
        Part::Word(_) => *part == comma(),
        Part::Argument { parameter, separator, .. } => {
            let parameter = &phrase.parameters[*parameter];
            let is_stored = parameter.is_once || matches!(parameter.takes, Takes::Variable);
            separator.is_none() && !parameter.is_block() && !is_stored
        }
    };
    if matches!(forms, [only] if only.iter().all(suits)) {
        return Ok(());
    }
    let error = Diagnostic::error(
        "a phrase that gives a value has one `( )`, with no block, `variable` or `once`",
    );
    Err(error.at(phrase.name.span))
}

/// A handler's block is read as any handler's is, and so is no part of the wording.
fn as_event(phrase: &Procedure, form: &mut Vec<Part>) -> Parsed<()> {
    match (form.pop(), form.first()) {
        (Some(Part::Argument { shape: Shape::Block, parameter, .. }), Some(Part::Word(word)))
            if parameter + 1 == phrase.parameters.len() && !super::body::is_event(word) =>
        {
            Ok(())
        }
        _ => {
            Err(Diagnostic::error("an event has a word of its own after `on`, and ends in a block")
                .at(phrase.name.span)
                .hint("write it as in `phrase on landing (handler: statements)`"))
        }
    }
}

fn refuse_keyword(phrase: &Procedure) -> Parsed<()> {
    let name = &phrase.name;
    if statement::keywords().chain(super::body::keywords()).chain(["else"]).any(|it| name.is(it)) {
        let error = Diagnostic::error(format!("`{}` already has a meaning", name.text));
        return Err(error.at(name.span).hint("start the phrase with another word"));
    }
    Ok(())
}
