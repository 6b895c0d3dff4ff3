//! An instruction's operands.

use zxkit_source::{Diagnostic, Parsed, Span};

use super::expression::{Expression, Term, Unary};
use super::line::Line;
use super::reading::Difference;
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
        let mut instructions = self.up_to_double_comma(mnemonic, start)?;
        while self.eat(",") {
            if self.tokens.is_empty() {
                return Err(self.expected("a value"));
            }
            instructions.extend(self.up_to_double_comma(mnemonic, start)?);
        }
        if mnemonic == Mnemonic::Pop && self.syntax.reverses_pop {
            instructions.reverse();
        }
        // Each has its own `$`.
        let mut distance = 0;
        for at in 1..instructions.len() {
            distance += instructions[at - 1].cost().map_or(0, |cost| i32::from(cost.bytes));
            instructions[at] =
                instructions[at].map(|value| value.clone().with_here_moved(distance));
        }
        Ok(instructions)
    }

    /// Two commas may part the instructions in `ld a,b,,c,d`. This leaves the second.
    fn up_to_double_comma(
        &mut self,
        mnemonic: Mnemonic,
        start: Span,
    ) -> Parsed<Vec<Instruction<Expression>>> {
        let mut written = Instruction { mnemonic, operands: self.operands(mnemonic)? };
        if written.cost().is_some() {
            return Ok(vec![written]);
        }
        self.warn_of_needless_a(&written, start.to(self.last));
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

    fn warn_of_needless_a(&mut self, written: &Instruction<Expression>, span: Span) {
        use Mnemonic::{And, Cp, Or, Sub, Xor};
        if let (mnemonic @ (Sub | And | Xor | Or | Cp), [Operand::Register(Register::A), _]) =
            (written.mnemonic, &written.operands[..])
            && self.symbols.reading.applies
            && !self.syntax.repeats_by_double_comma
        {
            let message = format!(
                "sjasmplus gives other bytes: it makes `{mnemonic} a` and a second `{mnemonic}`"
            );
            let hint = "leave out `a,`, or put `opt --syntax=a` above";
            self.warnings.add(Diagnostic::warning(message).at(span).hint(hint));
        }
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
            if !self.eat(",") || self.text_at(0) == "," {
                break;
            } else if self.tokens.is_empty() {
                return Err(self.expected("a value"));
            }
        }
        Ok(operands)
    }

    fn operand(&mut self, mnemonic: Mnemonic) -> Parsed<Operand<Expression>> {
        use Register::{Bc, C, De, Hl, Ix, Iy, Sp};
        // Where no such register could stand, its name is a label's.
        let (has_labels, is_jump) = (self.dialect == Dialect::Sjasmplus, self.is_jump);
        let has_port = matches!(mnemonic, Mnemonic::In | Mnemonic::Out);
        let is_jp = mnemonic == Mnemonic::Jp;
        let may_stand = |it| !(has_labels && is_jump) || is_jp && matches!(it, Hl | Ix | Iy);
        let may_point =
            |it| !has_labels || matches!(it, Bc | De | Hl | Sp | Ix | Iy) || it == C && has_port;
        if self.syntax.has_m && self.operand_ends_at(1) && self.eat("m") {
            return Ok(Operand::Pointer(Hl));
        } else if let Some(register) = self.register(may_stand) {
            return Ok(Operand::Register(register));
        }
        let is_grouping = self.syntax.needs_square_brackets && !has_port && !is_jp;
        let closing = match self.text_at(0) {
            "[" => "]",
            "(" if !is_grouping && self.brackets_enclose_operand() => ")",
            _ => return self.expression().map(Operand::Value),
        };
        self.advance();
        let operand = match self.next_register() {
            Some(index @ (Ix | Iy)) if !is_jp => {
                self.advance();
                Operand::Indexed(index, self.offset()?)
            }
            Some(register) if may_point(register) && matches!(self.text_at(1), ")" | "]" | "") => {
                self.advance();
                Operand::Pointer(register)
            }
            _ => Operand::Memory(self.expression()?),
        };
        self.expect(closing)?;
        Ok(operand)
    }

    /// To sjasmplus `Hl` is no register.
    fn next_register(&mut self) -> Option<Register> {
        let name = self.text_at(0);
        let register = register_named(name, self.dialect)?;
        let is_mixed = name.contains(char::is_lowercase) && name.contains(char::is_uppercase);
        let may_be_label = is_mixed && !self.syntax.ignores_case;
        (!may_be_label || !self.is_exact_at(Difference::MixedCase)).then_some(register)
    }

    /// A register that is a whole operand, or a half of a pair such as `high hl`.
    fn register(&mut self, may_stand: impl Fn(Register) -> bool) -> Option<Register> {
        if self.operand_ends_at(1) {
            return self
                .next_register()
                .filter(|&it| may_stand(it))
                .inspect(|_| _ = self.advance());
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
