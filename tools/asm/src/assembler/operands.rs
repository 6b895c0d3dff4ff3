//! An instruction's operands.

use zxkit_source::Parsed;

use super::expression::{Expression, Term, Unary};
use super::line::Line;
use super::{Dialect, error_at, shorthand};
use crate::isa::{Instruction, Mnemonic, Operand, Register};

const OTHER_NAMES: [(&str, &str, Register); 4] = [
    ("xh", "hx", Register::Ixh),
    ("xl", "lx", Register::Ixl),
    ("yh", "hy", Register::Iyh),
    ("yl", "ly", Register::Iyl),
];

pub fn register_named(name: &str, dialect: Dialect) -> Option<Register> {
    let is = |other: &str| dialect == Dialect::Sjasmplus && name.eq_ignore_ascii_case(other);
    let other = || OTHER_NAMES.iter().find(|(one, other, _)| is(one) || is(other)).map(|it| it.2);
    Some(name).filter(|name| name.len() <= 3)?.parse().ok().or_else(other)
}

impl Line<'_> {
    /// The instructions that a statement stands for, once its mnemonic has been taken.
    pub fn instructions(&mut self, mnemonic: Mnemonic) -> Parsed<Vec<Instruction<Expression>>> {
        let start = self.last;
        let mut written = Instruction { mnemonic, operands: self.operands(mnemonic)? };
        if written.cost().is_some() {
            return Ok(vec![written]);
        }
        if mnemonic == Mnemonic::Ex && written.operands.is_empty() {
            written.operands = shorthand::exchanged_by(self.sources.slice(start));
        }
        // With no such way to reach memory, both assemblers take `and (1+2)` for `and 3`.
        let as_value = || {
            let mut operands = written.operands.clone();
            let Operand::Memory(value) = operands.pop()? else { return None };
            let is_byte = || self.symbols.evaluate_settled(&value).is_some_and(|it| it < 256);
            let is_address = matches!(value.term, Term::Number(_) | Term::Symbol(_)) && !is_byte();
            operands.push(Operand::Value(value));
            shorthand::expand(&Instruction { mnemonic, operands }).filter(|_| !is_address)
        };
        shorthand::expand(&written).or_else(as_value).ok_or_else(|| {
            let message = format!("the Z80 has no instruction `{}`", written.map(|_| "n"));
            error_at(start.to(self.last), message)
        })
    }

    fn operands(&mut self, mnemonic: Mnemonic) -> Parsed<Vec<Operand<Expression>>> {
        use Mnemonic::{Call, Djnz, In, Jp, Jr, Ret};
        let mut operands = Vec::new();
        self.is_jump = matches!(mnemonic, Jp | Jr | Call | Djnz);
        let may_have_condition = mnemonic == Ret || self.is_jump && self.text_at(1) == ",";
        if may_have_condition && let Ok(condition) = self.text_at(0).parse() {
            operands.push(Operand::Condition(condition));
            self.advance();
            self.eat(",");
        } else if mnemonic == In && self.eat("f") {
            // `in f,(c)` is another way to write `in (c)`.
            self.expect(",")?;
        }
        while !self.tokens.is_empty() {
            operands.push(self.operand(mnemonic)?);
            if !self.eat(",") {
                break;
            }
            // Two commas may part the instructions in `ld a,b,,c,d`.
            self.eat(",");
            if self.tokens.is_empty() {
                return Err(self.expected("a value"));
            }
        }
        Ok(operands)
    }

    fn operand(&mut self, mnemonic: Mnemonic) -> Parsed<Operand<Expression>> {
        if let Some(register) = self.register() {
            return Ok(Operand::Register(register));
        }
        let closing = match self.text_at(0) {
            "[" => "]",
            "(" if self.brackets_enclose_operand() => ")",
            _ => return self.expression().map(Operand::Value),
        };
        self.advance();
        let operand = match register_named(self.text_at(0), self.dialect) {
            Some(index @ (Register::Ix | Register::Iy)) if mnemonic != Mnemonic::Jp => {
                self.advance();
                Operand::Indexed(index, self.offset()?)
            }
            Some(register) if matches!(self.text_at(1), ")" | "]" | "") => {
                self.advance();
                Operand::Pointer(register)
            }
            _ => Operand::Memory(self.expression()?),
        };
        self.expect(closing)?;
        Ok(operand)
    }

    /// A register that is a whole operand, or a half of a pair such as `high hl`.
    fn register(&mut self) -> Option<Register> {
        if self.operand_ends_at(1) {
            return register_named(self.text_at(0), self.dialect).inspect(|_| _ = self.advance());
        }
        let half =
            ["high", "low"].iter().position(|it| it.eq_ignore_ascii_case(self.text_at(0)))?;
        let halves = shorthand::halves(register_named(self.text_at(1), self.dialect)?)?;
        self.advance();
        self.advance();
        Some(halves[half])
    }

    fn offset(&mut self) -> Parsed<Expression> {
        match (self.text_at(0), self.dialect) {
            ("+" | "-", Dialect::Sjasmplus) => self.expression(),
            // Pasmo reads the sign apart from all the rest.
            ("+" | "-", Dialect::Pasmo) => {
                let operator =
                    if self.text_at(0) == "-" { Unary::Negate } else { Unary::SignedByte };
                self.advance();
                Ok(self.expression()?.under(operator))
            }
            _ => Ok(Expression::number(0, self.last)),
        }
    }

    /// Tells the address `(1+2)` from the number `(1+2)*3`.
    fn brackets_enclose_operand(&self) -> bool {
        let mut open = 0;
        let closing = (0..self.tokens.len()).find(|&ahead| {
            open += i32::from(self.text_at(ahead) == "(") - i32::from(self.text_at(ahead) == ")");
            open == 0
        });
        closing.is_none_or(|closing| self.operand_ends_at(closing + 1))
    }
}
