//! A second build of a game, which has to do just what the first does.

use zxkit_emulator::Model;

use super::mend::{Rejection, compile};
use crate::support::{Builder, Game, SPRITE_FORMS};

const HEADING: &str = "game \"Random\" {";

pub struct Twin {
    /// Such as `with banks`.
    pub difference: String,
    pub text: String,
    pub game: Game,
}

/// What a seed's twin has that its game has not.
#[derive(Clone, Copy)]
pub enum Difference {
    Banks,
    /// Its sprites all take this one of [`SPRITE_FORMS`].
    Sprites(usize),
    /// With no optimiser, each kind has its own copy of the code that it inherits.
    Unshared,
}

impl Difference {
    /// Three seeds in eight get banks, one on each model that has them.
    pub fn of(seed: u64, model: Model, optimises: bool) -> Option<Self> {
        match seed % 8 {
            0..4 if model != Model::Spectrum48 => Some(Self::Banks),
            4..7 if optimises => {
                Some(Self::Sprites((seed + seed / 8) as usize % SPRITE_FORMS.len()))
            }
            _ => optimises.then_some(Self::Unshared),
        }
    }

    /// There is none if that makes the game too large. Paging takes some room outside the banks.
    pub fn twin(self, text: &str, build: Builder) -> Result<Option<Twin>, String> {
        let (difference, text, build) = match self {
            Self::Banks => {
                assert!(text.starts_with(HEADING));
                let text = text.replacen(HEADING, &format!("{HEADING} machine 128k"), 1);
                ("with banks".to_owned(), text, build)
            }
            Self::Sprites(index) => {
                let (form, build) = SPRITE_FORMS[index];
                (
                    format!("with its sprites {form:?}, as in `SPRITE_FORMS[{index}]`"),
                    text.to_owned(),
                    build,
                )
            }
            Self::Unshared => {
                let build: Builder = zxkit_game::build_unoptimised;
                ("without the optimiser".to_owned(), text.to_owned(), build)
            }
        };
        match compile("game.zx".as_ref(), &text, build) {
            Ok(game) => Ok(Some(Twin { difference, text, game })),
            Err(Rejection::Mistakes(lines)) if lines.is_empty() => Ok(None),
            Err(Rejection::Mistakes(lines)) => {
                Err(format!("{difference}, lines {lines:?} are refused"))
            }
            Err(Rejection::Fault(fault)) => Err(format!("{difference}, {fault}")),
        }
    }
}

/// Each has how a game stood after each tick. A slow game's is shorter.
pub fn compare(twin: &[String], first: &[String]) -> Result<(), String> {
    let Some(tick) = twin.iter().zip(first).position(|(one, other)| one != other) else {
        return Ok(());
    };
    let [twin, first] = [twin, first].map(|trace| trace[tick].lines().chain(["nothing more"]));
    let (own, other) = twin.zip(first).find(|(one, other)| one != other).unwrap();
    Err(format!("after tick {tick} it has `{own}` in place of `{other}`"))
}
