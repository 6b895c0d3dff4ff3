//! Variables and constants.

use zxkit_source::{Cursor, Diagnostic, Name, Parsed, Token};

use super::expression::{Expression, Term, expression};

pub struct Variable {
    pub name: Name,
    pub is_constant: bool,
    pub length: Option<Expression>,
    pub of_type: Option<TypeName>,
    pub initial: Vec<Expression>,
    /// Whether it lasts from one game to the next.
    pub is_kept: bool,
}

pub enum TypeName {
    Digits(u8),
    /// One of the language's other types, or a kind of actor.
    Named(Name),
}

/// A hundred of the largest can be added up in 32 bits.
const MOST_DIGITS: i32 = 7;

pub fn variable(cursor: &mut Cursor) -> Parsed<Variable> {
    let variable = declaration(cursor)?;
    match (&variable.of_type, variable.initial.first()) {
        (None, Some(Expression { term: Term::Point(_), span, .. })) => {
            let error = Diagnostic::error("a variable with no type holds a number from 0 to 255");
            Err(error.at(*span).hint("for a place, put `: place` before the `=`"))
        }
        _ => Ok(variable),
    }
}

/// `name[length]: type = values kept`, all but the name of which may be left out.
fn declaration(cursor: &mut Cursor) -> Parsed<Variable> {
    let name = cursor.name("a name")?;
    let length = cursor.eat(Token::OpenBracket).then(|| expression(cursor)).transpose()?;
    if length.is_some() {
        cursor.expect(Token::CloseBracket, "`]`")?;
    }
    let of_type = annotation(cursor)?;
    let initial = if cursor.eat(Token::Equal) { cursor.list(expression)? } else { Vec::new() };
    let is_kept = cursor.eat_word("kept");
    Ok(Variable { name, is_constant: false, length, of_type, initial, is_kept })
}

pub fn constant(cursor: &mut Cursor) -> Parsed<Variable> {
    let constant = Variable { is_constant: true, ..declaration(cursor)? };
    if constant.initial.is_empty() { Err(cursor.expected("`=`")) } else { Ok(constant) }
}

/// `: type`, if that is next.
pub fn annotation(cursor: &mut Cursor) -> Parsed<Option<TypeName>> {
    if !cursor.eat(Token::Colon) {
        return Ok(None);
    }
    Ok(Some(match cursor.eat_word("digits") {
        true => TypeName::Digits(cursor.whole_in("digits", 1..=MOST_DIGITS)?.value as u8),
        false => TypeName::Named(cursor.name("a type, such as `number`")?),
    }))
}
