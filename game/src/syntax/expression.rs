//! Expressions. Whether one is a number, a condition, an actor or a place is the checker's matter.

use zxkit_formats::Key;
use zxkit_formats::screen::{Colour, attribute};
use zxkit_source::{Cursor, Diagnostic, Name, Parsed, Span, Token};

use super::vocabulary::Vocabulary;
use super::words::{colour, direction, keyboard_key, player, ticks};
use crate::model::{Arithmetic, Comparison, Direction, FIRE};

const MAX_DEPTH: usize = 100;

#[derive(Clone)]
pub struct Expression {
    pub term: Term,
    pub span: Span,
    depth: usize,
}

#[derive(Clone)]
pub enum Term {
    Number(f64),
    Name(Name),
    /// `Drone[3]`
    Index(Box<[Expression; 2]>),
    /// `Fly.x`
    Field(Box<Expression>, Name),
    Call(Name, Vec<Expression>),
    /// `(x, y)`
    Point(Box<[Expression; 2]>),
    /// `32 ahead of Pac`
    Ahead(Box<[Expression; 2]>),
    Negate(Box<Expression>),
    Not(Box<Expression>),
    /// `Fly is hunt`
    Is(Box<Expression>, Name),
    /// `me has gravity`
    Has(Box<Expression>, Feature),
    /// `sees Thief`
    Sees(Box<Expression>),
    /// `Guard sees Thief`
    OtherSees(Box<[Expression; 2]>),
    Pressed(Button),
    /// `bumped left`
    Bumped(Direction),
    Binary(Operator, Box<[Expression; 2]>),
}

impl Term {
    fn children(&self) -> &[Expression] {
        match self {
            Self::Number(_) | Self::Name(_) | Self::Pressed(_) | Self::Bumped(_) => &[],
            Self::Field(child, _)
            | Self::Is(child, _)
            | Self::Has(child, _)
            | Self::Negate(child)
            | Self::Not(child)
            | Self::Sees(child) => std::slice::from_ref(child),
            Self::Index(two)
            | Self::Point(two)
            | Self::Ahead(two)
            | Self::OtherSees(two)
            | Self::Binary(_, two) => &**two,
            Self::Call(_, children) => children,
        }
    }
}

/// What `has` can ask about.
#[derive(Clone, Copy, PartialEq)]
pub enum Feature {
    Fog,
    Gravity,
    Grid,
    Links,
    Sprite,
}

const FEATURES: [(&str, Feature); 5] = [
    ("fog", Feature::Fog),
    ("gravity", Feature::Gravity),
    ("grid", Feature::Grid),
    ("links", Feature::Links),
    ("sprite", Feature::Sprite),
];

impl Expression {
    /// Each name that stands for a value in it, from the left.
    pub fn names(&self) -> Vec<&Name> {
        match &self.term {
            Term::Name(name) => vec![name],
            term => term.children().iter().flat_map(Self::names).collect(),
        }
    }
    pub fn has_call(&self) -> bool {
        matches!(self.term, Term::Call(..)) || self.term.children().iter().any(Self::has_call)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Control { bit: u8, player: usize },
    Key(Key),
    Any,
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

/// A number of ticks, which may have its unit.
pub fn duration(cursor: &mut Cursor) -> Parsed<Expression> {
    expression(cursor).inspect(|_| ticks(cursor))
}

/// A place after `at`, where `x, y` needs no brackets.
pub fn position(cursor: &mut Cursor) -> Parsed<Expression> {
    let start = cursor.span();
    let first = expression(cursor)?;
    if !cursor.eat(Token::Comma) {
        return Ok(first);
    }
    let point = Term::Point(Box::new([first, expression(cursor)?]));
    node(point, cursor.since(start))
}

pub fn button(cursor: &mut Cursor) -> Parsed<Button> {
    let direction = cursor.eat_choice(&Direction::NAMES).map(|direction| direction as u8);
    match direction.or_else(|| cursor.eat_word("fire").then_some(FIRE)) {
        Some(bit) => Ok(Button::Control { bit, player: player(cursor)? }),
        None if cursor.eat_word("any") => Ok(Button::Any),
        None => keyboard_key(cursor).map(Button::Key),
    }
}

fn tighter_than(cursor: &mut Cursor, level: Level) -> Parsed<Expression> {
    let start = cursor.span();
    let mut left = cursor.nested(operand)?;
    let loose = Level::Comparison > level;
    loop {
        let term = match operator(cursor) {
            Some((operator, binds)) if binds > level => {
                cursor.advance();
                Term::Binary(operator, Box::new([left, tighter_than(cursor, binds)?]))
            }
            None if loose && cursor.eat_word("is") => {
                let negated = cursor.eat_word("not");
                let is = Term::Is(left.into(), cursor.name("a state's name")?);
                if negated { Term::Not(node(is, cursor.since(start))?.into()) } else { is }
            }
            None if loose && is_at_has(cursor) && cursor.eat_word("has") => Term::Has(
                left.into(),
                cursor.choice("something that is known when the game is built", &FEATURES)?,
            ),
            None if loose && cursor.eat_word("sees") => {
                Term::OtherSees(Box::new([left, cursor.nested(operand)?]))
            }
            None if loose && cursor.is_word_at(1, "of") && cursor.eat_word("ahead") => {
                cursor.advance();
                Term::Ahead(Box::new([left, cursor.nested(operand)?]))
            }
            _ => return Ok(left),
        };
        left = node(term, cursor.since(start))?;
    }
}

/// In `wave 3 Has every 5` it is an actor's name.
fn is_at_has(cursor: &Cursor) -> bool {
    cursor.is_word_at(0, "has")
        && (FEATURES.iter().any(|it| cursor.is_word_at(1, it.0))
            || !Vocabulary::of(cursor).has_actor("has"))
}

/// Would this word, after a value, be read as more of it?
pub fn is_operator(word: &str) -> bool {
    ["and", "or", "mod", "is", "sees", "has"].contains(&word)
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

/// An expression with no operator outside brackets, such as what is assigned to.
pub fn operand(cursor: &mut Cursor) -> Parsed<Expression> {
    let start = cursor.span();
    let names_direction = Direction::NAMES.iter().any(|(word, _)| cursor.is_word_at(1, word));
    let term = if cursor.at_number() {
        Term::Number(cursor.number()?.value)
    } else if cursor.eat(Token::Minus) {
        Term::Negate(cursor.nested(operand)?.into())
    } else if cursor.eat_word("not") {
        Term::Not(tighter_than(cursor, Level::And)?.into())
    } else if cursor.eat_word("sees") {
        Term::Sees(cursor.nested(operand)?.into())
    } else if cursor.eat_word("pressed") {
        Term::Pressed(button(cursor)?)
    } else if names_direction && cursor.eat_word("bumped") {
        Term::Bumped(direction(cursor)?)
    } else if cursor.peek_at(1) == Token::Word && cursor.eat_word("bright") {
        Term::Number(attribute(colour(cursor)?, Colour::Black, true).into())
    } else if cursor.eat(Token::OpenParen) {
        let inner = position(cursor)?;
        cursor.expect(Token::CloseParen, "`)`").map(|_| inner.term)?
    } else {
        named(cursor)?
    };
    let mut operand = node(term, cursor.since(start))?;
    loop {
        let term = if cursor.eat(Token::Dot) {
            Term::Field(operand.into(), cursor.name("a variable's name")?)
        } else if cursor.eat(Token::OpenBracket) {
            let index = expression(cursor)?;
            cursor.expect(Token::CloseBracket, "`]`")?;
            Term::Index(Box::new([operand, index]))
        } else {
            return Ok(operand);
        };
        operand = node(term, cursor.since(start))?;
    }
}

fn named(cursor: &mut Cursor) -> Parsed<Term> {
    let name = cursor.name("a value")?;
    if !cursor.eat(Token::OpenParen) {
        return Ok(Term::Name(name));
    }
    let is_empty = cursor.peek() == Token::CloseParen;
    let arguments = if is_empty { Vec::new() } else { cursor.list(expression)? };
    cursor.expect(Token::CloseParen, "`)`").map(|_| Term::Call(name, arguments))
}

pub fn name_alone(name: Name) -> Expression {
    Expression { span: name.span, term: Term::Name(name), depth: 1 }
}

/// Later stages recurse over the tree, so its depth is bounded here.
fn node(term: Term, span: Span) -> Parsed<Expression> {
    let depth = 1 + term.children().iter().map(|child| child.depth).max().unwrap_or(0);
    if depth > MAX_DEPTH {
        let message = format!("this has more than {MAX_DEPTH} operations one after another");
        return Err(Diagnostic::error(message).at(span));
    }
    Ok(Expression { term, span, depth })
}
