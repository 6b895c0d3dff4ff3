//! One instruction's encoding, in both directions.

use std::ops::RangeInclusive;

use super::{Hex, Instruction};

/// What an instruction costs, contention aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// From 1 to 4.
    pub bytes: u8,
    /// When it does not branch or repeat.
    pub least_t_states: u8,
    /// When it branches, or for each time round that it repeats.
    pub most_t_states: u8,
}

/// The kind of number that an operand takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Byte,
    Word,
    Offset,
    Relative,
    /// A number that is part of the opcode, as in `bit 3,a`.
    Exactly(u8),
}

impl Slot {
    /// What to store for `value` in an instruction that ends at `next`, or why it does not fit.
    /// Of a byte or a word the high bits are dropped.
    pub fn fit(self, value: i32, next: i32) -> Result<i32, String> {
        let within =
            |value: i32, range: RangeInclusive<i32>| range.contains(&value).then_some(value);
        match self {
            Self::Offset => within(value, -128..=127)
                .ok_or_else(|| format!("an index offset is from -128 to 127, but this is {value}")),
            Self::Relative => {
                let distance = value.saturating_sub(next);
                within(distance, -128..=127).ok_or_else(|| {
                    format!(
                        "a relative jump reaches from -128 to 127 bytes, but this is {distance}"
                    )
                })
            }
            Self::Byte | Self::Word | Self::Exactly(_) => Ok(value),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum CodeByte {
    Opcode(u8),
    Low(Slot),
    /// The second byte of a word.
    High,
}

#[derive(Clone, Debug)]
pub(crate) struct Form {
    pub pattern: Instruction<Slot>,
    pub(super) code: Vec<CodeByte>,
    pub cost: Cost,
}

impl Form {
    /// The number that this form's opcode stands for, and which of its numbers that is.
    pub fn built_in_number(&self) -> Option<(usize, i32)> {
        self.pattern.values().enumerate().find_map(|(index, slot)| match *slot {
            Slot::Exactly(number) => Some((index, number.into())),
            _ => None,
        })
    }

    /// Where its byte, word or jump's distance is. An index offset is none of those.
    pub fn immediate_at(&self) -> Option<usize> {
        self.code
            .iter()
            .position(|byte| matches!(byte, CodeByte::Low(slot) if *slot != Slot::Offset))
    }

    /// The bytes for numbers that have been through [`Slot::fit`].
    pub fn encode(&self, fitted: &[i32]) -> impl Iterator<Item = u8> {
        let number = |wanted| {
            let index = self.pattern.values().position(|&slot| slot == wanted);
            fitted[index.expect("each encoded slot is an operand")]
        };
        self.code.iter().map(move |byte| match *byte {
            CodeByte::Opcode(opcode) => opcode,
            CodeByte::Low(slot) => number(slot) as u8,
            CodeByte::High => (number(Slot::Word) >> 8) as u8,
        })
    }

    pub(super) fn matches(&self, bytes: &[u8]) -> bool {
        let agrees = |(expected, found): (&CodeByte, &u8)| match expected {
            CodeByte::Opcode(opcode) => opcode == found,
            _ => true,
        };
        bytes.len() >= self.code.len() && self.code.iter().zip(bytes).all(agrees)
    }

    pub(super) fn decode(&self, bytes: &[u8], address: u16) -> Instruction<Hex> {
        self.pattern.map(|&slot| {
            let holds_slot = |byte: &CodeByte| matches!(*byte, CodeByte::Low(low) if low == slot);
            let number = &bytes[self.code.iter().position(holds_slot).unwrap_or(0)..];
            match slot {
                Slot::Byte => Hex::Byte(number[0]),
                Slot::Word => Hex::Word(u16::from_le_bytes([number[0], number[1]])),
                Slot::Offset => Hex::Small((number[0] as i8).into()),
                Slot::Relative => {
                    Hex::Word(address.wrapping_add(2).wrapping_add_signed((number[0] as i8).into()))
                }
                Slot::Exactly(number) => Hex::Small(number.into()),
            }
        })
    }
}
