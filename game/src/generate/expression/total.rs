//! Totals, which are worked out in DEHL.

use zxkit_asm::isa::Condition as Flag;

use super::slot::Direct;
use crate::generate::Generator;
use crate::model::{Arithmetic, Slot, Term, Total, Value, is_within_limit};
use crate::runtime::rt;

impl Generator<'_> {
    pub(in crate::generate) fn total(&mut self, Total(terms): &Total) {
        let rest = match &terms[..] {
            [(false, first), rest @ ..] => {
                self.term(first);
                rest
            }
            all => {
                self.term(&Term::Constant(0));
                all
            }
        };
        for (is_taken_away, term) in rest {
            z80!(self.code; Push De; Push Hl);
            self.term(term);
            z80!(self.code; Ld B, H; Ld C, L; Pop Hl);
            match is_taken_away {
                true => z80!(self.code; Or A; Sbc Hl, Bc; Ex AT_SP, Hl; Sbc Hl, De),
                false => z80!(self.code; Add Hl, Bc; Ex AT_SP, Hl; Adc Hl, De),
            }
            z80!(self.code; Ex De, Hl; Pop Hl);
        }
    }

    /// The same, kept to what so many digits can hold.
    pub(in crate::generate) fn total_in_digits(&mut self, total: &Total, digits: u8) {
        self.total(total);
        z80!(self.code; Ld A, i32::from(digits); Call rt::clamp_total);
    }

    fn term(&mut self, term: &Term) {
        match term {
            Term::Constant(number) => z80!(self.code; Ld Hl, number & 0xFFFF; Ld De, number >> 16),
            Term::Value(value) => {
                self.word(value);
                z80!(self.code; Ld A, H; Rla; Sbc A, A; Ld D, A; Ld E, A);
            }
            Term::Brackets(inner) => self.total(inner),
            Term::Scale(operands) => self.scale_total(operands),
            Term::Mod(sides) => {
                self.total(&sides[0]);
                // The remainder has the sign of the dividend, which is kept under the operands.
                z80!(self.code; Push De; Push De; Push Hl);
                self.push_total(&1.into());
                self.total(&sides[1]);
                z80!(self.code; Call rt::scale_totals; Exx; Pop Af; Rla; Call Flag::C, rt::negate_total);
            }
            Term::Min(sides) | Term::Max(sides) => {
                self.push_total(&sides[0]);
                self.total(&sides[1]);
                z80!(self.code; Call rt::order_totals);
                if let Term::Min(_) = term {
                    z80!(self.code; Exx);
                }
            }
            Term::Absolute(inner) => {
                self.total(inner);
                z80!(self.code; Call rt::absolute_total);
            }
            Term::Digits(slot) => match self.direct(slot) {
                Some(fixed @ Direct::Fixed(_)) => {
                    z80!(self.code; Ld Hl, fixed.byte(0); Ld De, fixed.byte(2))
                }
                _ => {
                    self.address_to_read(slot);
                    z80!(self.code;
                        Ld C, AT_HL; Inc Hl; Ld B, AT_HL; Inc Hl; Ld E, AT_HL; Inc Hl; Ld D, AT_HL;
                        Ld H, B; Ld L, C);
                }
            },
        }
    }

    fn push_total(&mut self, total: &Total) {
        self.total(total);
        z80!(self.code; Push De; Push Hl);
    }

    fn scale_total(&mut self, operands: &[Total; 3]) {
        if self.optimises && self.scale_quickly(operands) {
            return;
        }
        self.push_total(&operands[0]);
        self.push_total(&operands[1]);
        self.total(&operands[2]);
        z80!(self.code; Call rt::scale_totals);
    }

    /// Gives whether there is a way that needs no 64 bits, which it has then taken.
    fn scale_quickly(&mut self, operands: &[Total; 3]) -> bool {
        let [first, times, over] = operands;
        let power_of_two =
            |it: &Total| it.constant().filter(|&it| it > 0 && it.count_ones() == 1).map(i32::ilog2);
        let (least, most) = Arithmetic::Multiply.bounds(first.bounds(), times.bounds());
        let halvings = power_of_two(over);
        let is_safe = is_within_limit((least, most));
        match (power_of_two(times), halvings, operands.each_ref().map(Total::word)) {
            (Some(0), Some(1..), _) => self.total(first),
            (Some(doublings), Some(_), _) if is_safe => {
                self.total(first);
                // In 24 bits, D is the sign before and after.
                let reaches_d = least < -(1 << 23) || most >= 1 << 23;
                for _ in 0..doublings {
                    z80!(self.code; Add Hl, Hl; Rl E);
                    if reaches_d {
                        z80!(self.code; Rl D);
                    }
                }
            }
            (_, Some(_), [Some(first), ..]) if let Some(times @ 1..=255) = times.constant() => {
                self.word_times_byte(&first, times)
            }
            (_, Some(halvings), [Some(first), Some(times), _]) if is_safe || halvings == 0 => {
                self.words(&first, &times);
                z80!(self.code; Call rt::multiply_words);
            }
            (Some(0), None, [Some(first), _, Some(over)]) => {
                // Only 32768 is too large, so the top bit is a sign only if the signs differed.
                self.words(&first, &over);
                z80!(self.code;
                    Ld A, H; Xor D; Push Af; Call rt::divide; Pop Af;
                    And H; Rla; Sbc A, A; Ld D, A; Ld E, A);
            }
            (.., [Some(first), Some(times), Some(over)]) => {
                self.three_words(&[first, times, over]);
                z80!(self.code; Call rt::scale_words);
                return true;
            }
            _ => return false,
        }
        if let Some(halvings @ 1..) = halvings {
            z80!(self.code; Ld B, halvings as i32; Call rt::halve_total);
        }
        true
    }

    /// The product fits 24 bits, so it is written out in AHL.
    fn word_times_byte(&mut self, word: &Value, times: i32) {
        self.word(word);
        z80!(self.code; Ld A, H; Rla; Sbc A, A; Ld C, A; Ld D, H; Ld E, L);
        for bit in (0..times.ilog2()).rev() {
            z80!(self.code; Add Hl, Hl; Rla);
            if times >> bit & 1 != 0 {
                z80!(self.code; Add Hl, De; Adc A, C);
            }
        }
        z80!(self.code; Ld E, A; Rla; Sbc A, A; Ld D, A);
    }

    pub(super) fn store_total(&mut self, slot: &Slot) {
        if let Some(fixed @ Direct::Fixed(_)) = self.direct(slot) {
            return z80!(self.code; Ld fixed.byte(0), Hl; Ld fixed.byte(2), De);
        }
        z80!(self.code; Push De; Push Hl);
        self.address_to_write(slot);
        z80!(self.code;
            Pop De; Ld AT_HL, E; Inc Hl; Ld AT_HL, D; Inc Hl;
            Pop De; Ld AT_HL, E; Inc Hl; Ld AT_HL, D);
    }
}
