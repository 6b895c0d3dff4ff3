//! An actor's record. The Z80 gets this layout as constants.

use strum::VariantArray;

use crate::model::Axis;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Field {
    /// The state's number, from 1, or 0 if the actor is not alive.
    State,
    /// The routine that draws it, or 0.
    Sprite,
    X,
    Y,
    /// Where its next turn starts.
    Resume,
    /// The record of the actor that runs after it. A room gives the fields before this one.
    Next,
    XFraction,
    YFraction,
    /// How far it is through a `wait` or a `play`.
    Progress,
}

impl Field {
    pub fn of(axis: Axis) -> Self {
        if axis == Axis::X { Self::X } else { Self::Y }
    }

    pub fn offset(self) -> u16 {
        Self::VARIANTS.iter().take_while(|&&field| field != self).map(|field| field.bytes()).sum()
    }

    fn bytes(self) -> u16 {
        match self {
            Self::Sprite | Self::Resume | Self::Next | Self::Progress => 2,
            _ => 1,
        }
    }
}

pub fn record_bytes() -> u16 {
    Field::VARIANTS.iter().map(|field| field.bytes()).sum()
}

pub fn constants() -> Vec<(String, i32)> {
    let fields = Field::VARIANTS.iter().map(|field| (field.to_string(), field.offset()));
    let sizes = [("PLACED_BYTES", Field::Next.offset()), ("RECORD_BYTES", record_bytes())];
    let sizes = sizes.map(|(name, bytes)| (name.to_owned(), bytes));
    fields.chain(sizes).map(|(name, value)| (name, value.into())).collect()
}
