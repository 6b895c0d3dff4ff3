//! What can differ between kinds that share their code.

use super::Game;

/// A number or an address that a kind's code uses. Where relatives differ in one, each actor has
/// it in its record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Variation {
    /// In pixels. It is that of the first of the kind's [properties](super::Kind::each_properties)
    /// to have it.
    Speed(usize),
    /// Likewise, in 256ths.
    FineSpeed(usize),
    /// A look's table or, if the kind has none of those, its frame.
    Look(usize),
    /// Where the first turn in a state starts.
    State(usize),
    /// What follows a turn in a state.
    Upkeep(usize),
    OnSpawn,
    Procedure(usize),
}

impl Variation {
    pub fn bytes(self) -> usize {
        if matches!(self, Self::Speed(_)) { 1 } else { 2 }
    }

    /// Its counterpart in a relative has the same.
    pub fn name(self, game: &Game) -> String {
        match self {
            Self::Speed(index) => format!("speed_{}", index + 1),
            Self::FineSpeed(index) => format!("fine_speed_{}", index + 1),
            Self::Look(index) => format!("look_{}", index + 1),
            Self::State(index) => format!("state_{}", index + 1),
            Self::Upkeep(index) => format!("upkeep_{}", index + 1),
            Self::OnSpawn => "on_spawn".to_owned(),
            Self::Procedure(id) => format!("procedure_{}", game.procedures[id].name()),
        }
    }
}
