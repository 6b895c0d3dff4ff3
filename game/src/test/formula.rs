//! Sums and conditions on the memory of a program that is not a game.

use zxkit_formats::{Address, screen};
use zxkit_source::{Cursor, Diagnostic, Name, Parsed, Span, Token};

/// How many terms a formula may have, which bounds its depth too.
const MOST_TERMS: usize = 200;

/// A sum or a condition on a plain program's memory. A condition is 1 if it holds, and else 0.
pub struct Formula {
    pub(super) term: Node,
    pub(super) span: Span,
}

pub(super) enum Node {
    Number(i64),
    Label(Address),
    Read(Accessor, Vec<Formula>),
    Unary(fn(i64) -> i64, Box<Formula>),
    Binary(Operation, Box<[Formula; 2]>),
}

#[derive(Clone, Copy)]
pub(super) enum Accessor {
    Byte,
    Word,
    Pixel,
    Attribute,
}

type Operation = fn(i64, i64) -> i64;

/// Each with how many numbers it takes.
const ACCESSORS: [(&str, (Accessor, usize)); 4] = [
    ("byte", (Accessor::Byte, 1)),
    ("word", (Accessor::Word, 1)),
    ("pixel", (Accessor::Pixel, 2)),
    ("attr", (Accessor::Attribute, 2)),
];

/// From the loosest to the tightest. A word's operator has its spelling.
#[rustfmt::skip]
const LEVELS: [&[(Token, &str, Operation)]; 5] = [
    &[(Token::Word, "or", |a, b| (a != 0 || b != 0).into())],
    &[(Token::Word, "and", |a, b| (a != 0 && b != 0).into())],
    &[
        (Token::Equal, "", |a, b| (a == b).into()),
        (Token::NotEqual, "", |a, b| (a != b).into()),
        (Token::Less, "", |a, b| (a < b).into()),
        (Token::LessOrEqual, "", |a, b| (a <= b).into()),
        (Token::Greater, "", |a, b| (a > b).into()),
        (Token::GreaterOrEqual, "", |a, b| (a >= b).into()),
    ],
    &[(Token::Plus, "", i64::saturating_add), (Token::Minus, "", i64::saturating_sub)],
    &[
        (Token::Star, "", i64::saturating_mul),
        (Token::Slash, "", |a, b| a.checked_div(b).unwrap_or(0)),
        (Token::Word, "mod", |a, b| a.checked_rem(b).unwrap_or(0)),
    ],
];
const COMPARISONS: usize = 2;

impl Formula {
    /// `memory` reads the Spectrum's memory, and `screen` is the 6,912 bytes that are shown.
    /// Sums stop at the ends of an `i64`, and dividing by 0 gives 0.
    pub fn value(&self, memory: &impl Fn(Address) -> u8, screen: &[u8]) -> i64 {
        let value = |formula: &Self| formula.value(memory, screen);
        match &self.term {
            Node::Number(number) => *number,
            Node::Label(address) => address.value.into(),
            Node::Unary(operator, operand) => operator(value(operand)),
            Node::Binary(operator, operands) => operator(value(&operands[0]), value(&operands[1])),
            Node::Read(source, arguments) => {
                let values: Vec<_> = arguments.iter().map(value).collect();
                source.read(&values, arguments[0].address(values[0]), memory, screen).into()
            }
        }
    }

    /// Its `value` as an address, which wraps as the Z80's do. That is in the bank of the label
    /// that it is counted from, as in `table + 2`.
    pub fn address(&self, value: i64) -> Address {
        match &self.term {
            Node::Label(label) => label.moved_to(value as u16),
            Node::Binary(_, operands) => {
                let [left, right] = operands.each_ref().map(|it| it.address(value));
                if left.bank().is_some() { left } else { right }
            }
            _ => (value as u16).into(),
        }
    }

    /// The parts of it that read the Spectrum.
    pub fn readings(&self) -> Vec<(Span, &Self)> {
        match &self.term {
            Node::Number(_) | Node::Label(_) => Vec::new(),
            Node::Read(..) => vec![(self.span, self)],
            Node::Unary(_, operand) => operand.readings(),
            Node::Binary(_, operands) => operands.iter().flat_map(Self::readings).collect(),
        }
    }
}

impl Accessor {
    /// `address` is the first argument, as one. Beyond the screen there is only 0.
    fn read(
        self,
        arguments: &[i64],
        address: Address,
        memory: &impl Fn(Address) -> u8,
        screen: &[u8],
    ) -> u16 {
        match (self, arguments) {
            (Self::Byte, _) => memory(address).into(),
            (Self::Word, _) => u16::from_le_bytes([memory(address), memory(address.plus(1))]),
            (Self::Pixel, &[x @ 0..256, y @ 0..192]) => {
                (screen[screen::line_offset(y as usize) + x as usize / 8] >> (7 - x % 8) & 1).into()
            }
            (Self::Attribute, &[x @ 0..256, y @ 0..192]) => {
                screen[screen::attribute_offset(y as usize) + x as usize / 8].into()
            }
            _ => 0,
        }
    }
}

/// Reads one formula.
pub(super) struct FormulaReader<'s> {
    symbols: &'s [(&'s str, Address)],
    terms: usize,
}

impl<'s> FormulaReader<'s> {
    pub fn new(symbols: &'s [(&'s str, Address)]) -> Self {
        Self { symbols, terms: 0 }
    }

    pub fn formula(&mut self, cursor: &mut Cursor) -> Parsed<Formula> {
        self.level(cursor, 0)
    }

    /// A number, a symbol, a reading, or a formula in brackets.
    pub fn term(&mut self, cursor: &mut Cursor) -> Parsed<Formula> {
        let start = cursor.span();
        self.terms += 1;
        let term = if self.terms > MOST_TERMS {
            let message = format!("a formula can have at most {MOST_TERMS} terms");
            return Err(Diagnostic::error(message).at(start));
        } else if cursor.eat(Token::Minus) {
            Node::Unary(i64::saturating_neg, self.term(cursor)?.into())
        } else if cursor.eat(Token::OpenParen) {
            let inner = cursor.nested(|cursor| self.formula(cursor))?;
            return cursor.expect(Token::CloseParen, "`)`").map(|_| inner);
        } else if cursor.peek() != Token::Word {
            Node::Number(cursor.whole_in("a number", 0..=i32::MAX)?.value.into())
        } else if cursor.peek_at(1) == Token::OpenParen {
            self.reading(cursor)?
        } else {
            Node::Label(self.symbol(cursor)?)
        };
        Ok(Formula { term, span: cursor.since(start) })
    }

    /// Letter case matters only between symbols that differ in nothing else.
    pub fn symbol(&self, cursor: &mut Cursor) -> Parsed<Address> {
        let mut name = cursor.name("a label")?;
        while cursor.eat(Token::Dot) {
            let local = cursor.name("a local label")?;
            name = Name { text: name.text + "." + &local.text, span: name.span.to(local.span) };
        }
        let exact = self.symbols.iter().find(|it| it.0 == name.text);
        let found = exact.or_else(|| self.symbols.iter().find(|it| name.is(it.0)));
        found.map(|it| it.1).ok_or_else(|| {
            let error = name.unknown("label", self.symbols.iter().map(|it| it.0));
            if self.symbols.is_empty() {
                error.hint("give a tape's labels with `--sym`")
            } else {
                error
            }
        })
    }

    fn level(&mut self, cursor: &mut Cursor, level: usize) -> Parsed<Formula> {
        let Some(operators) = LEVELS.get(level) else { return self.term(cursor) };
        let start = cursor.span();
        if level == COMPARISONS && cursor.eat_word("not") {
            let operand = cursor.nested(|cursor| self.level(cursor, level))?;
            let term = Node::Unary(|it| (it == 0).into(), operand.into());
            return Ok(Formula { term, span: cursor.since(start) });
        }
        let mut left = self.level(cursor, level + 1)?;
        while let Some(&(.., operator)) = operators.iter().find(|&&(token, word, _)| match token {
            Token::Word => cursor.eat_word(word),
            _ => cursor.eat(token),
        }) {
            let term = Node::Binary(operator, [left, self.level(cursor, level + 1)?].into());
            left = Formula { term, span: cursor.since(start) };
            // `1 < a < 3` would always hold.
            if level == COMPARISONS {
                break;
            }
        }
        Ok(left)
    }

    fn reading(&mut self, cursor: &mut Cursor) -> Parsed<Node> {
        let (source, count) = cursor.choice("something to read", &ACCESSORS)?;
        cursor.advance();
        let mut arguments = Vec::new();
        while arguments.len() < count {
            if !arguments.is_empty() {
                cursor.expect(Token::Comma, "`,`")?;
            }
            arguments.push(cursor.nested(|cursor| self.formula(cursor))?);
        }
        cursor.expect(Token::CloseParen, "`)`").map(|_| Node::Read(source, arguments))
    }
}
