//! An instruction's operands.

use zxkit_source::{Diagnostic, Parsed};

use super::expression::Expression;
use super::line::Line;
use crate::isa::{Instruction, Mnemonic, Operand, Register};

impl Line<'_> {
    /// The instruction whose mnemonic has just been taken.
    pub fn instruction(&mut self, mnemonic: Mnemonic) -> Parsed<Instruction<Expression>> {
        let start = self.last;
        let mut operands = Vec::new();
        let may_have_condition = match mnemonic {
            Mnemonic::Jp | Mnemonic::Jr | Mnemonic::Call => self.text_at(1) == ",",
            _ => mnemonic == Mnemonic::Ret,
        };
        if may_have_condition && let Ok(condition) = self.text_at(0).parse() {
            operands.push(Operand::Condition(condition));
            self.advance();
            self.eat(",");
        } else if mnemonic == Mnemonic::In && self.eat("f") {
            // `in f,(c)` is another way to write `in (c)`.
            self.expect(",")?;
        }
        if !self.tokens.is_empty() {
            operands.extend(self.list(|line| line.operand(mnemonic))?);
        }
        spell_accumulator_as_zilog(mnemonic, &mut operands);

        let instruction = Instruction { mnemonic, operands };
        if instruction.forms().is_empty() {
            let message = format!("the Z80 has no instruction `{}`", instruction.map(|_| "n"));
            return Err(Diagnostic::error(message).at(start.to(self.last)));
        }
        Ok(instruction)
    }

    fn operand(&mut self, mnemonic: Mnemonic) -> Parsed<Operand<Expression>> {
        if let Ok(register) = self.text_at(0).parse() {
            self.advance();
            return Ok(Operand::Register(register));
        }
        if !self.brackets_enclose_operand() {
            return self.expression().map(Operand::Value);
        }
        self.advance();
        let operand = match self.text_at(0).parse() {
            Ok(index @ (Register::Ix | Register::Iy)) if mnemonic != Mnemonic::Jp => {
                let span = self.advance();
                match self.text_at(0) {
                    "+" | "-" => Operand::Indexed(index, self.expression()?),
                    _ => Operand::Indexed(index, Expression::number(0, span)),
                }
            }
            Ok(register) => {
                self.advance();
                Operand::Pointer(register)
            }
            Err(_) => Operand::Memory(self.expression()?),
        };
        self.expect(")")?;
        Ok(operand)
    }

    /// Tells the address `(1+2)` from the number `(1+2)*3`.
    fn brackets_enclose_operand(&self) -> bool {
        let mut open = 0;
        let closing = (0..self.tokens.len()).find(|&ahead| {
            open += i32::from(self.text_at(ahead) == "(") - i32::from(self.text_at(ahead) == ")");
            open == 0
        });
        self.text_at(0) == "(" && closing.is_none_or(|closing| self.operand_ends_at(closing + 1))
    }
}

/// People write `add b` and `sub a,b`, where Zilog has `add a,b` and `sub b`.
fn spell_accumulator_as_zilog(mnemonic: Mnemonic, operands: &mut Vec<Operand<Expression>>) {
    use Mnemonic::{Adc, Add, And, Cp, Or, Sbc, Sub, Xor};
    match (mnemonic, &operands[..]) {
        (Add | Adc | Sbc, [_]) => operands.insert(0, Register::A.into()),
        (Sub | And | Xor | Or | Cp, [Operand::Register(Register::A), _]) => _ = operands.remove(0),
        _ => {}
    }
}
