//! Variables and constants.

use zxkit_source::{Cursor, Diagnostic, Name, Parsed, Sort, Token};

use super::expression::{Expression, Term, expression};

pub struct Variable {
    pub name: Name,
    pub is_constant: bool,
    pub length: Option<Expression>,
    pub of_type: Option<TypeName>,
    pub initial: Vec<Expression>,
    /// Whether it lasts from one game to the next or, in a procedure, from one call to the next.
    pub is_kept: bool,
}

#[derive(Clone)]
pub enum TypeName {
    Digits(u8),
    /// One of the language's other types, or a kind of actor.
    Named(Name),
}

/// A hundred of the largest can be added up in 32 bits.
const MOST_DIGITS: i32 = 7;

pub fn variable(cursor: &mut Cursor) -> Parsed<Variable> {
    declaration(cursor, Sort::Variable)
}

pub fn local(cursor: &mut Cursor) -> Parsed<Variable> {
    declaration(cursor, Sort::Local)
}

pub fn constant(cursor: &mut Cursor) -> Parsed<Variable> {
    declaration(cursor, Sort::Constant)
}

/// A faulty one is kept as far as it was read, so that its uses still mean something.
fn declaration(cursor: &mut Cursor, sort: Sort) -> Parsed<Variable> {
    let name = cursor.declare(sort, "a name")?;
    let (length, of_type, initial, is_kept) = Default::default();
    let is_constant = sort == Sort::Constant;
    let mut variable = Variable { name, is_constant, length, of_type, initial, is_kept };
    if let Err(error) = variable.read_details(cursor) {
        cursor.recover(error);
        variable.is_constant &= !variable.initial.is_empty();
    }
    Ok(variable)
}

impl Variable {
    /// `[length]: type = values kept`, any of which a variable may leave out.
    fn read_details(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        if cursor.eat(Token::OpenBracket) {
            self.length = Some(expression(cursor)?);
            cursor.expect(Token::CloseBracket, "`]`")?;
        }
        self.of_type = annotation(cursor)?;
        if cursor.eat(Token::Equal) {
            self.initial = cursor.list(expression)?;
        }
        self.is_kept = cursor.eat_word("kept");
        match (self.is_constant, &self.of_type, self.initial.first()) {
            (true, _, None) => Err(cursor.expected("`=`")),
            (false, None, Some(Expression { term: Term::Point(_), span, .. })) => {
                let message = "a variable with no type holds a number from 0 to 255";
                let hint = "for a place, put `: place` before the `=`";
                Err(Diagnostic::error(message).at(*span).hint(hint))
            }
            _ => Ok(()),
        }
    }
}

/// `: type`, if that is next.
pub fn annotation(cursor: &mut Cursor) -> Parsed<Option<TypeName>> {
    cursor.eat(Token::Colon).then(|| type_name(cursor)).transpose()
}

pub fn type_name(cursor: &mut Cursor) -> Parsed<TypeName> {
    Ok(match cursor.eat_word("digits") {
        true => TypeName::Digits(cursor.whole_in("digits", 1..=MOST_DIGITS)?.value as u8),
        false => TypeName::Named(cursor.name("a type, such as `number`")?),
    })
}
