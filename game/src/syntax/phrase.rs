//! Declaring a phrase: a procedure that is used with words of its own.

use zxkit_source::{Cursor, Diagnostic, Parsed, Sort, Span, Token};

use super::expression::is_operator;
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
    pub parts: Vec<Element>,
}

#[derive(Clone, PartialEq)]
pub enum Element {
    /// In lower case. A comma counts as one.
    Word(String),
    Argument {
        parameter: usize,
        form: Form,
        /// The word between them, if there are two or more.
        separator: Option<String>,
    },
}

/// How an argument is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Value,
    Duration,
    Place,
    Kind,
    Spawn,
    Block,
}

impl Form {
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
    let (mut variants, mut options) = (vec![Vec::new()], 0);
    loop {
        let needed = parts(cursor, &mut phrase)?;
        variants.iter_mut().for_each(|variant| variant.extend(needed.clone()));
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
        variants.extend(
            variants.clone().into_iter().map(|variant| [variant, optional.clone()].concat()),
        );
        options += 1;
    }
    phrase.gives = annotation(cursor)?;
    variants.iter().try_for_each(|it| refuse_operators(&phrase, it))?;
    match phrase.gives {
        Some(_) => refuse_as_function(&phrase, &std::mem::take(&mut variants))?,
        None if phrase.name.is("on") => {
            variants.iter_mut().try_for_each(|it| as_event(&phrase, it))?
        }
        None => refuse_keyword(&phrase)?,
    }
    let (span, parameters) = (phrase.name.span, phrase.parameters.len());
    let wording = |parts| Wording { phrase: span, is_private, parameters, parts };
    Ok((phrase, variants.into_iter().map(wording).collect()))
}

fn parts(cursor: &mut Cursor, phrase: &mut Procedure) -> Parsed<Vec<Element>> {
    let mut parts = Vec::new();
    loop {
        if parts.len() > MOST_PARTS {
            let message =
                format!("a phrase has at most {MOST_PARTS} words and parameters in a row");
            return Err(Diagnostic::error(message).at(cursor.span()));
        }
        match cursor.peek() {
            Token::Word => parts.push(Element::Word(cursor.name("")?.key())),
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

pub fn comma() -> Element {
    Element::Word(",".to_owned())
}

/// `(across, down)`, whose arguments have commas between them too.
fn parameters(cursor: &mut Cursor, parts: &mut Vec<Element>, phrase: &mut Procedure) -> Parsed<()> {
    cursor.advance();
    if cursor.eat(Token::CloseParen) {
        return Ok(());
    }
    for (index, parameter) in cursor.list(phrase_parameter)?.into_iter().enumerate() {
        parts.extend((index > 0).then(comma));
        let form = Form::of(&parameter);
        parts.push(Element::Argument { parameter: phrase.parameters.len(), form, separator: None });
        phrase.parameters.push(parameter);
    }
    cursor.expect(Token::CloseParen, "`)`").map(drop)
}

/// The dots of `(stops: place) to ...`.
fn repeat_last(cursor: &mut Cursor, parts: &mut Vec<Element>, phrase: &Procedure) -> Parsed<()> {
    let start = cursor.span();
    (0..3).try_for_each(|_| cursor.expect(Token::Dot, "`...`").map(drop))?;
    match (parts.pop(), parts.last_mut()) {
        (Some(Element::Word(word)), Some(Element::Argument { parameter, separator, .. }))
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

fn refuse_as_function(phrase: &Procedure, variants: &[Vec<Element>]) -> Parsed<()> {
    let suits = |part: &Element| match part {
        Element::Word(_) => *part == comma(),
        Element::Argument { parameter, separator, .. } => {
            let parameter = &phrase.parameters[*parameter];
            separator.is_none()
                && !parameter.is_block()
                && !matches!(parameter.takes, Takes::Variable)
        }
    };
    if matches!(variants, [only] if only.iter().all(suits)) {
        return Ok(());
    }
    let error =
        Diagnostic::error("a phrase that gives a value has one `( )`, with no block or `variable`");
    Err(error.at(phrase.name.span))
}

/// A handler's block is read as any handler's is, and so is no part of the wording.
fn as_event(phrase: &Procedure, variant: &mut Vec<Element>) -> Parsed<()> {
    match (variant.pop(), variant.first()) {
        (
            Some(Element::Argument { form: Form::Block, parameter, .. }),
            Some(Element::Word(word)),
        ) if parameter + 1 == phrase.parameters.len() && !super::body::is_event(word) => Ok(()),
        _ => {
            Err(Diagnostic::error("an event has a word of its own after `on`, and ends in a block")
                .at(phrase.name.span)
                .hint("write it as in `phrase on landing (handler: statements)`"))
        }
    }
}

fn refuse_operators(phrase: &Procedure, variant: &[Element]) -> Parsed<()> {
    let after_values = variant.iter().enumerate().flat_map(|(at, part)| match part {
        Element::Argument { form: Form::Kind | Form::Block, .. } | Element::Word(_) => [None, None],
        Element::Argument { separator, .. } => {
            let next =
                if let Some(Element::Word(word)) = variant.get(at + 1) { Some(word) } else { None };
            [separator.as_ref(), next]
        }
    });
    match after_values.flatten().find(|word| is_operator(word)) {
        Some(word) => {
            Err(Diagnostic::error(format!("`{word}` would be read as part of the value before it"))
                .at(phrase.name.span)
                .hint("choose another word"))
        }
        None => Ok(()),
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
