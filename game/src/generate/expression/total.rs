//! Totals, which are worked out in DEHL.

use super::slot::Direct;
use crate::generate::Generator;
use crate::model::{ONE, Slot, Term, Total};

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
        z80!(self.code; Ld A, i32::from(digits); Call "clamp_total");
    }

    fn term(&mut self, term: &Term) {
        match term {
            Term::Constant(number) => z80!(self.code; Ld Hl, number & 0xFFFF; Ld De, number >> 16),
            Term::Value(value) => {
                self.word(value);
                z80!(self.code; Ld A, H; Rla; Sbc A, A; Ld D, A; Ld E, A);
            }
            Term::InParts(value) => {
                self.term(&Term::Value(value.clone()));
                (0..ONE.ilog2()).for_each(|_| z80!(self.code; Add Hl, Hl; Rl E));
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
