//! How one pulse follows another.

/// The level of a pulse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Polarity {
    /// What the TZX format calls the current level, which as a rule makes an edge.
    Usual,
    /// That of the pulse before.
    NoEdge,
    Forced {
        high: bool,
    },
}

/// A place among a section's pulses, by default the first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    /// Of a pulse, a symbol or a byte, as suits the section.
    pub index: usize,
    /// How often the symbol has been played, and how many of its pulses since.
    pub repeats: u16,
    pub pulses: usize,
    /// What is left over from turning samples into whole T-states.
    pub remainder: u64,
}

/// The levels that one pulse leaves for the next. A tape starts low.
#[derive(Clone, Copy, Debug, Default)]
pub struct Levels {
    pub last: bool,
    usual: bool,
    /// The level that finishes the last pulse, when silence follows.
    pub closing: bool,
}

impl Levels {
    pub fn steady(high: bool) -> Self {
        Self { last: high, usual: high, closing: high }
    }

    /// Gives whether the pulse is high.
    pub fn play(&mut self, polarity: Polarity) -> bool {
        let high = match polarity {
            Polarity::Usual => self.usual,
            Polarity::NoEdge => self.last,
            Polarity::Forced { high } => high,
        };
        *self = Self { last: high, usual: !high, closing: !high };
        high
    }

    /// The next pulse carries on from the last, as it does after a recording.
    pub fn hold(&mut self) {
        self.usual = self.last;
    }
}
