//! Steps, and the tables that a Z80 plays them from.

/// One tick's movement in whole pixels, with y downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Step {
    /// To the right.
    pub dx: i8,
    /// Downwards.
    pub dy: i8,
}

/// One of a template's four mirror images.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Orientation {
    /// Left for right.
    pub mirrored: bool,
    /// Up for down.
    pub flipped: bool,
}

impl Orientation {
    /// The template as it is comes first, and then mirrored, flipped, and both.
    pub const ALL: [Self; 4] = [
        Self { mirrored: false, flipped: false },
        Self { mirrored: true, flipped: false },
        Self { mirrored: false, flipped: true },
        Self { mirrored: true, flipped: true },
    ];

    /// The steps of this mirror image.
    pub fn apply(self, steps: &[Step]) -> Vec<Step> {
        let signed = |value: i8, negated| if negated { value.saturating_neg() } else { value };
        let turn = |step: &Step| Step {
            dx: signed(step.dx, self.mirrored),
            dy: signed(step.dy, self.flipped),
        };
        steps.iter().map(turn).collect()
    }
}

/// Steps as bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Table {
    /// A byte a step: dy + 8 in the high four bits, and dx + 8 in the low.
    Packed(Vec<u8>),
    /// For steps of more than 7 pixels: dx and then dy, as signed bytes.
    Wide(Vec<u8>),
}

impl Table {
    /// Packed if every step allows it, and else wide.
    pub fn new(steps: &[Step]) -> Self {
        let nibble = |value: i8| (-7..=7).contains(&value).then(|| (value + 8) as u8);
        let pack = |step: &Step| Some(nibble(step.dy)? << 4 | nibble(step.dx)?);
        let wide = || steps.iter().flat_map(|step| [step.dx as u8, step.dy as u8]).collect();
        steps
            .iter()
            .map(pack)
            .collect::<Option<_>>()
            .map_or_else(|| Self::Wide(wide()), Self::Packed)
    }

    /// In either form. Nothing marks their end.
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Packed(bytes) | Self::Wide(bytes) => bytes,
        }
    }
}
