//! Expressions. Whether one is a number, a condition, an actor or a place is the checker's matter.

use zxkit_source::{Cursor, Diagnostic, Name, Parsed, Span, Token};

use crate::model::{Arithmetic, Comparison};

const MAX_DEPTH: usize = 100;

pub struct Expression {
    pub term: Term,
    pub span: Span,
    depth: usize,
}

pub enum Term {
    Number(f64),
    Name(Name),
    /// `Drone[3]`
    Index(Name, Box<Expression>),
    /// `Fly.x`
    Field(Box<Expression>, Name),
    Call(Name, Vec<Expression>),
    /// `(x, y)`
    Point(Box<[Expression; 2]>),
    Negate(Box<Expression>),
    Not(Box<Expression>),
    /// `Fly is hunt`
    Is(Box<Expression>, Name),
    Binary(Operator, Box<[Expression; 2]>),
}

#[derive(Clone, Copy)]
pub enum Operator {
    Or,
    And,
    Compare(Comparison),
    Arithmetic(Arithmetic),
}

/// How tightly operators bind.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Level {
    Any,
    Or,
    And,
    Comparison,
    Sum,
    Product,
}

pub fn expression(cursor: &mut Cursor) -> Parsed<Expression> {
    tighter_than(cursor, Level::Any)
}

fn tighter_than(cursor: &mut Cursor, level: Level) -> Parsed<Expression> {
    let start = cursor.span();
    let mut left = cursor.nested(operand)?;
    loop {
        let term = match operator(cursor) {
            Some((operator, binds)) if binds > level => {
                cursor.advance();
                Term::Binary(operator, Box::new([left, tighter_than(cursor, binds)?]))
            }
            None if Level::Comparison > level && cursor.eat_word("is") => {
                let negated = cursor.eat_word("not");
                let is = Term::Is(left.into(), cursor.name("a state's name")?);
                if negated { Term::Not(node(is, cursor.since(start))?.into()) } else { is }
            }
            _ => return Ok(left),
        };
        left = node(term, cursor.since(start))?;
    }
}

fn operator(cursor: &Cursor) -> Option<(Operator, Level)> {
    let compare = |comparison| (Operator::Compare(comparison), Level::Comparison);
    Some(match cursor.peek() {
        Token::Equal => compare(Comparison::Equal),
        Token::NotEqual => compare(Comparison::NotEqual),
        Token::Less => compare(Comparison::Less),
        Token::LessOrEqual => compare(Comparison::LessOrEqual),
        Token::Greater => compare(Comparison::Greater),
        Token::GreaterOrEqual => compare(Comparison::GreaterOrEqual),
        Token::Plus => (Operator::Arithmetic(Arithmetic::Add), Level::Sum),
        Token::Minus => (Operator::Arithmetic(Arithmetic::Subtract), Level::Sum),
        Token::Star => (Operator::Arithmetic(Arithmetic::Multiply), Level::Product),
        Token::Slash => (Operator::Arithmetic(Arithmetic::Divide), Level::Product),
        _ if cursor.is_word_at(0, "mod") => (Operator::Arithmetic(Arithmetic::Mod), Level::Product),
        _ if cursor.is_word_at(0, "and") => (Operator::And, Level::And),
        _ if cursor.is_word_at(0, "or") => (Operator::Or, Level::Or),
        _ => return None,
    })
}

fn operand(cursor: &mut Cursor) -> Parsed<Expression> {
    let start = cursor.span();
    let term = if cursor.at_number() {
        Term::Number(cursor.number()?.value)
    } else if cursor.eat(Token::Minus) {
        Term::Negate(cursor.nested(operand)?.into())
    } else if cursor.eat_word("not") {
        Term::Not(tighter_than(cursor, Level::And)?.into())
    } else if cursor.eat(Token::OpenParen) {
        bracketed(cursor)?
    } else {
        named(cursor)?
    };
    let mut operand = node(term, cursor.since(start))?;
    while cursor.eat(Token::Dot) {
        let field = Term::Field(operand.into(), cursor.name("`x` or `y`")?);
        operand = node(field, cursor.since(start))?;
    }
    Ok(operand)
}

fn bracketed(cursor: &mut Cursor) -> Parsed<Term> {
    let first = expression(cursor)?;
    let term = match cursor.eat(Token::Comma) {
        true => Term::Point(Box::new([first, expression(cursor)?])),
        false => first.term,
    };
    cursor.expect(Token::CloseParen, "`)`").map(|_| term)
}

fn named(cursor: &mut Cursor) -> Parsed<Term> {
    let name = cursor.name("a value")?;
    if cursor.eat(Token::OpenParen) {
        let arguments = cursor.list(expression)?;
        cursor.expect(Token::CloseParen, "`)`").map(|_| Term::Call(name, arguments))
    } else if cursor.eat(Token::OpenBracket) {
        let index = expression(cursor)?;
        cursor.expect(Token::CloseBracket, "`]`").map(|_| Term::Index(name, index.into()))
    } else {
        Ok(Term::Name(name))
    }
}

/// Later stages recurse over the tree, so its depth is bounded here.
fn node(term: Term, span: Span) -> Parsed<Expression> {
    let children = match &term {
        Term::Number(_) | Term::Name(_) => &[][..],
        Term::Index(_, child) | Term::Field(child, _) | Term::Is(child, _) => {
            std::slice::from_ref(&**child)
        }
        Term::Negate(child) | Term::Not(child) => std::slice::from_ref(&**child),
        Term::Call(_, children) => children,
        Term::Point(children) | Term::Binary(_, children) => &children[..],
    };
    let depth = 1 + children.iter().map(|child| child.depth).max().unwrap_or(0);
    if depth > MAX_DEPTH {
        let message = format!("this has more than {MAX_DEPTH} operations one after another");
        return Err(Diagnostic::error(message).at(span));
    }
    Ok(Expression { term, span, depth })
}
