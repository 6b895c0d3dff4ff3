//! Expressions: signed 32-bit arithmetic with C's precedence, where true is -1.

use zxkit_source::{Diagnostic, Parsed, Span};

use super::lexer::{Kind, number_value};
use super::line::Line;
use super::symbols::SymbolId;
use crate::isa::Register;

const MAX_TERMS: usize = 200;

#[derive(Clone, Debug)]
pub struct Expression {
    pub term: Term,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Term {
    Number(i32),
    /// `$`, with its value.
    Here(i32),
    Symbol(SymbolId),
    Unary(Unary, Box<Expression>),
    Binary(Binary, Box<[Expression; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Unary { Negate, Complement, Not, High, Low }

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Binary {
    Multiply, Divide, Remainder, Add, Subtract, ShiftLeft, ShiftRight,
    Less, LessOrEqual, Greater, GreaterOrEqual, Equal, NotEqual, And, Xor, Or, Both, Either,
}

impl Unary {
    fn from_text(text: &str) -> Option<Self> {
        Some(match text {
            "-" => Self::Negate,
            "~" => Self::Complement,
            "!" | "not" => Self::Not,
            "high" => Self::High,
            "low" => Self::Low,
            _ => return None,
        })
    }

    pub fn apply(self, value: i32) -> i32 {
        match self {
            Self::Negate => value.wrapping_neg(),
            Self::Complement => !value,
            Self::Not => truth(value == 0),
            Self::High => value >> 8 & 0xFF,
            Self::Low => value & 0xFF,
        }
    }
}

impl Binary {
    /// The operator and how tightly it binds.
    fn from_text(text: &str) -> Option<(Self, u8)> {
        Some(match text {
            "*" => (Self::Multiply, 10),
            "/" => (Self::Divide, 10),
            "%" | "mod" => (Self::Remainder, 10),
            "+" => (Self::Add, 9),
            "-" => (Self::Subtract, 9),
            "<<" | "shl" => (Self::ShiftLeft, 8),
            ">>" | "shr" => (Self::ShiftRight, 8),
            "<" => (Self::Less, 7),
            "<=" => (Self::LessOrEqual, 7),
            ">" => (Self::Greater, 7),
            ">=" => (Self::GreaterOrEqual, 7),
            "=" | "==" => (Self::Equal, 6),
            "!=" | "<>" => (Self::NotEqual, 6),
            "&" | "and" => (Self::And, 5),
            "^" | "xor" => (Self::Xor, 4),
            "|" | "or" => (Self::Or, 3),
            "&&" => (Self::Both, 2),
            "||" => (Self::Either, 1),
            _ => return None,
        })
    }

    pub fn apply(self, left: i32, right: i32) -> Result<i32, &'static str> {
        Ok(match self {
            Self::Divide | Self::Remainder if right == 0 => return Err("this divides by zero"),
            Self::ShiftLeft | Self::ShiftRight if !(0..32).contains(&right) => {
                return Err("a shift is by 0 to 31 bits");
            }
            Self::Multiply => left.wrapping_mul(right),
            Self::Divide => left.wrapping_div(right),
            Self::Remainder => left.wrapping_rem(right),
            Self::Add => left.wrapping_add(right),
            Self::Subtract => left.wrapping_sub(right),
            Self::ShiftLeft => left << right,
            Self::ShiftRight => left >> right,
            Self::Less => truth(left < right),
            Self::LessOrEqual => truth(left <= right),
            Self::Greater => truth(left > right),
            Self::GreaterOrEqual => truth(left >= right),
            Self::Equal => truth(left == right),
            Self::NotEqual => truth(left != right),
            Self::And => left & right,
            Self::Xor => left ^ right,
            Self::Or => left | right,
            Self::Both => truth(left != 0 && right != 0),
            Self::Either => truth(left != 0 || right != 0),
        })
    }
}

fn truth(holds: bool) -> i32 {
    -i32::from(holds)
}

impl Expression {
    pub fn number(value: i32, span: Span) -> Self {
        Self { term: Term::Number(value), span }
    }
}

impl Line<'_> {
    pub fn expression(&mut self) -> Parsed<Expression> {
        self.terms = 0;
        self.binary(0)
    }

    /// An expression that decides addresses, and so may use only what stands above it.
    pub fn known_value(&mut self) -> Parsed<(i32, Span)> {
        let expression = self.expression()?;
        Ok((self.symbols.evaluate_now(&expression)?, expression.span))
    }

    fn binary(&mut self, tighter_than: u8) -> Parsed<Expression> {
        let start = self.span();
        let mut left = self.unary()?;
        while let Some((operator, binding)) = Binary::from_text(&self.text_at(0).to_lowercase())
            && binding > tighter_than
        {
            self.advance();
            let right = self.binary(binding)?;
            let term = Term::Binary(operator, Box::new([left, right]));
            left = Expression { term, span: start.to(self.last) };
        }
        Ok(left)
    }

    fn unary(&mut self) -> Parsed<Expression> {
        let start = self.span();
        self.terms += 1;
        if self.terms > MAX_TERMS {
            let message = format!("this expression has more than {MAX_TERMS} terms");
            return Err(Diagnostic::error(message).at(start));
        }
        let term = if self.eat("+") {
            self.unary()?.term
        } else if let Some(operator) = Unary::from_text(&self.text_at(0).to_lowercase()) {
            self.advance();
            Term::Unary(operator, Box::new(self.unary()?))
        } else if self.eat("(") {
            let inside = self.binary(0)?;
            self.expect(")")?;
            inside.term
        } else {
            self.primary()?
        };
        Ok(Expression { term, span: start.to(self.last) })
    }

    fn primary(&mut self) -> Parsed<Term> {
        let (text, start) = (self.text_at(0), self.span());
        match self.kind() {
            _ if self.eat("$") => Ok(Term::Here(self.address as i32)),
            Some(Kind::Number) => {
                self.advance();
                number(text, start)
            }
            // Where a value should be, these signs start a number.
            Some(Kind::Sign) if matches!(text, "%" | "&") => {
                self.advance();
                let digits = self.text_at(0);
                number(&format!("{text}{digits}"), start.to(self.advance()))
            }
            Some(Kind::Text) => match self.text_bytes()?[..] {
                [byte] => Ok(Term::Number(byte.into())),
                [high, low] => Ok(Term::Number(u16::from_be_bytes([high, low]).into())),
                _ => Err(Diagnostic::error("a text used as a number has one or two characters")
                    .at(start)),
            },
            Some(Kind::Word) if text.parse::<Register>().is_err() => {
                let token = self.take(Kind::Word, "a name")?;
                Ok(self.symbols.refer_to(text, token.expansion))
            }
            _ => Err(self.expected("a value")),
        }
    }
}

fn number(text: &str, span: Span) -> Parsed<Term> {
    let error =
        || Diagnostic::error(format!("`{text}` is not a number that fits 32 bits")).at(span);
    number_value(text).map(Term::Number).ok_or_else(error)
}
