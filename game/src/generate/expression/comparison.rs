//! Comparing numbers.

use zxkit_asm::isa::{Condition as Flag, Mnemonic, Operand};

use super::Direct;
use crate::generate::Generator;
use crate::generate::code::operands::{A, AT_HL, Hl, IntoOperand};
use crate::model::{Comparison, Total, Value};
use crate::runtime::rt;

/// The flag that says that a comparison holds after a subtraction. It must be one that has one.
pub fn flag_of(comparison: Comparison) -> Flag {
    match comparison {
        Comparison::Equal => Flag::Z,
        Comparison::NotEqual => Flag::Nz,
        Comparison::Less | Comparison::LessOrEqual => Flag::C,
        Comparison::Greater | Comparison::GreaterOrEqual => Flag::Nc,
    }
}

/// The carry says only "less".
pub fn has_no_flag(comparison: Comparison) -> bool {
    matches!(comparison, Comparison::LessOrEqual | Comparison::Greater)
}

impl Generator<'_> {
    pub(super) fn compare(&mut self, comparison: Comparison, left: &Value, right: &Value) -> Flag {
        use Value::{Constant, Distance};
        match (left, right) {
            (Distance(first, _), Distance(second, _)) => {
                self.compare_squares(comparison, first, second)
            }
            (Distance(places, _), _) => self.compare_distance(comparison, places, right),
            (Constant(_), Constant(_)) => self.compare_numbers(comparison, left, right),
            (_, Distance(..)) | (Constant(_), _) => {
                self.compare(comparison.reversed(), right, left)
            }
            _ => self.compare_numbers(comparison, left, right),
        }
    }

    pub(super) fn compare_numbers(
        &mut self,
        comparison: Comparison,
        left: &Value,
        right: &Value,
    ) -> Flag {
        if let (true, &Value::Constant(number)) = (has_no_flag(comparison), right)
            && number < i16::MAX
        {
            let less = comparison == Comparison::LessOrEqual;
            let comparison = if less { Comparison::Less } else { Comparison::GreaterOrEqual };
            return self.compare_numbers(comparison, left, &Value::Constant(number + 1));
        }
        let swaps = has_no_flag(comparison);
        let flag = flag_of(if swaps { comparison.reversed() } else { comparison });
        if !self.is_byte(left) || !self.is_byte(right) {
            return self.compare_words(flag, [left, right], swaps);
        }
        match (flag, right.constant()) {
            (Flag::Z, Some(0)) | (Flag::C, Some(1)) if !swaps => return self.is_zero(left),
            (Flag::Nz, Some(0)) | (Flag::Nc, Some(1)) if !swaps => {
                return self.is_zero(left).opposite();
            }
            _ => {}
        }
        // Sides that may change something are worked out in their order.
        let swaps_first = swaps && left.is_pure() && right.is_pure();
        match if swaps_first { self.bytes(right, left) } else { self.bytes(left, right) } {
            right if swaps && !swaps_first => z80!(self.code; Ld B, A; Ld A, right; Cp B),
            other => z80!(self.code; Cp other),
        }
        flag
    }

    fn is_zero(&mut self, byte: &Value) -> Flag {
        use Mnemonic::{Add, And, Sub};
        if self.direct_value(byte).is_some_and(|it| self.has_just_counted(it)) {
            return Flag::Z;
        }
        self.byte(byte);
        let is_tested = match self.code.latest().next() {
            Some((Add, operands)) => operands[0] == Operand::Register(A),
            last => matches!(last, Some((And | Sub, _))),
        };
        if !is_tested {
            z80!(self.code; Or A);
        }
        Flag::Z
    }

    /// Are the flags still those of adding 1 to this byte, or of taking it away?
    fn has_just_counted(&self, byte: Direct) -> bool {
        let mut latest = self.code.latest();
        let Some((Mnemonic::Inc | Mnemonic::Dec, [counted])) = latest.next() else { return false };
        match self.quickest(byte) {
            Direct::Fixed(label) => {
                let pointing = [Hl.into_operand(), label.into_operand()];
                *counted == AT_HL && latest.next() == Some((Mnemonic::Ld, &pointing))
            }
            mine => *counted == mine.byte(0),
        }
    }

    /// `flag` is what a subtraction of bytes would give, once the sides have changed places.
    fn compare_words(&mut self, flag: Flag, [left, right]: [&Value; 2], swaps: bool) -> Flag {
        let constant = right.constant().filter(|_| self.optimises && !swaps);
        match (flag, constant) {
            (Flag::Z | Flag::Nz, Some(0)) => {
                self.word(left);
                z80!(self.code; Ld A, H; Or L);
            }
            (Flag::Z | Flag::Nz, _) => {
                self.words(left, right);
                z80!(self.code; Or A; Sbc Hl, De);
            }
            _ if !self.optimises => {
                self.words(left, right);
                if swaps {
                    z80!(self.code; Ex De, Hl);
                }
                z80!(self.code; Call rt::less_than);
            }
            _ => {
                match constant {
                    Some(number) => self.sign_of_excess(left, number as i16),
                    None => self.sign_of_difference([left, right], swaps),
                }
                return if flag == Flag::C { Flag::M } else { Flag::P };
            }
        }
        flag
    }

    /// Sets the sign flag if the value is less than the number. Their difference overflows only
    /// if their signs differ, and then the value's own sign is the answer.
    fn sign_of_excess(&mut self, value: &Value, number: i16) {
        self.word(value);
        match number.to_le_bytes().map(i32::from) {
            [0, 0] => z80!(self.code; Xor A),
            [0, high] => z80!(self.code; Ld A, H; Sub high),
            [low, high] => z80!(self.code; Ld A, L; Sub low; Ld A, H; Sbc A, high),
        }
        match number {
            0.. => z80!(self.code; Or H),
            _ => z80!(self.code; And H),
        }
    }

    /// Sets the sign flag if the first is less, or with `swaps` if the second is.
    fn sign_of_difference(&mut self, sides: [&Value; 2], swaps: bool) {
        self.words(sides[0], sides[1]);
        match swaps {
            false => z80!(self.code; Ld A, L; Sub E; Ld A, H; Sbc A, D),
            true => z80!(self.code; Ld A, E; Sub L; Ld A, D; Sbc A, H),
        }
        // Each side that is negative turns the borrow round.
        if sides.iter().any(|side| *side.range().start() < 0) {
            z80!(self.code; Rra; Xor H; Xor D);
        }
    }

    pub(super) fn compare_total(&mut self, comparison: Comparison, total: &Total) -> Flag {
        if has_no_flag(comparison) {
            let negated =
                total.0.iter().map(|(is_taken_away, term)| (!is_taken_away, term.clone()));
            return self.compare_total(comparison.reversed(), &Total(negated.collect()));
        }
        self.total(total);
        match flag_of(comparison) {
            Flag::Z | Flag::Nz => z80!(self.code; Ld A, D; Or E; Or H; Or L),
            _ => z80!(self.code; Rl D),
        }
        flag_of(comparison)
    }
}
