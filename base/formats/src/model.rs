//! The kinds of Spectrum.

/// Which Spectrum. It is displayed as `48K`, `128K`, `+2A` or `Pentagon`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[non_exhaustive]
pub enum Model {
    /// The original, with a beeper and no paging.
    #[default]
    #[strum(to_string = "48K")]
    Spectrum48,
    /// With eight banks of RAM, two ROMs and the AY sound chip. A +2 is the same.
    #[strum(to_string = "128K")]
    Spectrum128,
    /// Amstrad's 128K, with other contention and no floating bus. A +3 is the same.
    #[strum(to_string = "+2A")]
    Plus2A,
    /// A clone of the 128K, with a longer frame and no contention.
    Pentagon,
}

impl Model {
    /// Every model. A later release may add to them.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The models that run what this one runs, from the least. All but a 48K have the same memory.
    pub fn and_larger(self) -> &'static [Self] {
        &Self::ALL[usize::from(self != Self::Spectrum48)..]
    }

    /// As it is written after `--machine` and in a key file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Spectrum48 => "48k",
            Self::Spectrum128 => "128k",
            Self::Plus2A => "plus2a",
            Self::Pentagon => "pentagon",
        }
    }

    /// From one interrupt to the next.
    pub fn frame_t_states(self) -> u32 {
        match self {
            Self::Spectrum48 => 69_888,
            Self::Spectrum128 | Self::Plus2A => 70_908,
            Self::Pentagon => 71_680,
        }
    }
}
