//! The rules, and what it is to break one.

/// A way in which programs have worked in an emulator and failed on a real Spectrum.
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
    InterruptTable,
    ContendedCode,
    Paging,
    FloatingBus,
    KeyboardBits,
    Kempston,
    RomInterrupt,
    PrinterBuffer,
    UnloadedRam,
    EntryRegisters,
    RomLoader,
    /// It takes a run on each model to check this, so one Spectrum never reports it.
    Timing,
}

impl Rule {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Why it matters, or what to do.
    pub fn advice(self) -> &'static str {
        match self {
            Self::InterruptTable => "IM 2 needs 257 equal bytes, with I from $80 to $BF",
            Self::ContendedCode => "each model slows it differently: use $8000-$BFFF or bank 0",
            Self::Paging => "page through $7FFD alone, with the stack and the handler below $C000",
            Self::FloatingBus => "a +2A or a +3 has no floating bus",
            Self::KeyboardBits => {
                "it differs between issue 2 and issue 3 boards: mask with `and $1F`"
            }
            Self::Kempston => "with no interface it gives phantom moves, so let the player choose",
            Self::RomInterrupt => "the ROM's handler writes through IY, which must be $5C3A",
            Self::PrinterBuffer => "a 128K keeps its paging code at $5B00-$5BFF",
            Self::UnloadedRam => "it holds whatever was there before: write it first",
            Self::EntryRegisters => "they depend on how the machine was started: set them first",
            Self::RomLoader => "an SD-card interface loads only through the ROM",
            Self::Timing => "what is smooth on a 48K must be so on a 128K, whose lines are longer",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breach {
    pub rule: Rule,
    /// What has happened.
    pub complaint: String,
    /// The address of each instruction that had a part in it, and what that was. The one that is
    /// most to blame is first.
    pub instructions: Vec<(u16, &'static str)>,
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
        instructions: impl IntoIterator<Item = Option<(u16, &'static str)>>,
    ) {
        if self.checks(rule) {
            let instructions = instructions.into_iter().flatten().collect();
            self.breach = Some(Breach { rule, complaint: complaint.to_string(), instructions });
        }
    }
}
