//! The rules, and what it is to break one.

use crate::Address;

/// A way in which programs have worked in an emulator and failed on a real Spectrum. It is
/// displayed in the form `floating-bus`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// The IM 2 table is 257 equal bytes, with I from $80 to $BF.
    InterruptTable,
    /// Code that keeps time is not in memory that any model contends.
    ContendedCode,
    /// Only $7FFD pages, and never from under the stack or the interrupt handler.
    Paging,
    /// Nothing depends on a port with no device on it.
    FloatingBus,
    /// Nothing depends on bit 6 of a keyboard read.
    KeyboardBits,
    /// The joystick's port is not read until the player has pressed something.
    Kempston,
    /// The ROM's interrupt handler runs only with IY at $5C3A.
    RomInterrupt,
    /// The loader leaves $5B00 to $5BFF alone.
    PrinterBuffer,
    /// Nothing depends on RAM that was neither loaded nor written.
    UnloadedRam,
    /// Nothing depends on a register that has not been set, but for SP, IY and HL'.
    EntryRegisters,
    /// Only the ROM listens to the tape.
    RomLoader,
    /// What is smooth on one model is so on the others. One Spectrum alone never reports this.
    Timing,
}

impl Rule {
    /// Every rule. A later release may add to them.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Why it matters, or what to do.
    pub fn advice(self) -> &'static str {
        match self {
            Self::InterruptTable => "IM 2 needs 257 equal bytes, with I from $80 to $BF",
            Self::ContendedCode => "each model slows it differently: use $8000-$BFFF or bank 0",
            Self::Paging => "page through $7FFD alone, with the stack and the handler below $C000",
            Self::FloatingBus => {
                "a port with nothing on it gives bytes of the screen, but $FF on a +2A"
            }
            Self::KeyboardBits => {
                "it differs between issue 2 and issue 3 boards: mask with `and $1F`"
            }
            Self::Kempston => "with no interface it gives phantom moves, so let the player choose",
            Self::RomInterrupt => "the ROM's handler writes through IY, which must be $5C3A",
            Self::PrinterBuffer => "a 128K keeps its paging code at $5B00-$5BFF",
            Self::UnloadedRam => "it holds whatever was there before: write it first",
            Self::EntryRegisters => "they depend on how the machine was started: set them first",
            Self::RomLoader => "an SD-card interface loads only through the ROM",
            Self::Timing => "what is smooth on a 48K must be so on a 128K, a +2A and a Pentagon",
        }
    }
}

/// How a program has broken a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breach {
    /// The one that was broken.
    pub rule: Rule,
    /// What has happened.
    pub complaint: String,
    /// The address of each instruction that had a part in it, and what that was. The one that is
    /// most to blame is first.
    pub instructions: Vec<(Address, &'static str)>,
}

/// The rules that are being checked, and the first breach of one.
pub(super) struct Findings {
    pub rules: Vec<Rule>,
    pub breach: Option<Breach>,
}

impl Findings {
    pub fn checks(&self, rule: Rule) -> bool {
        self.breach.is_none() && self.rules.contains(&rule)
    }

    #[cold]
    pub fn report(
        &mut self,
        rule: Rule,
        complaint: impl std::fmt::Display,
        instructions: impl IntoIterator<Item = Option<(Address, &'static str)>>,
    ) {
        if self.checks(rule) {
            let instructions = instructions.into_iter().flatten().collect();
            self.breach = Some(Breach { rule, complaint: complaint.to_string(), instructions });
        }
    }
}
