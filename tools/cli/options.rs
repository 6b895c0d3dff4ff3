//! The values of options that several commands have.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use zxkit_emulator::Model;
use zxkit_source::Diagnostic;

/// The most that `--frames` and the like can be: about five and a half hours.
pub const MOST_FRAMES: u64 = 1_000_000;
pub const SYM_IS_FOR_A_TAPE: &str = "`--sym` is for a tape: source has labels of its own";
pub const TESTS_IS_NOT_FOR_A_GAME: &str =
    "`--tests` is for a tape or assembly: a game holds its own";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Machine {
    #[value(name = "48k", alias = "48")]
    Spectrum48,
    #[value(name = "128k", alias = "128")]
    Spectrum128,
}

impl From<Machine> for Model {
    fn from(machine: Machine) -> Self {
        match machine {
            Machine::Spectrum48 => Self::Spectrum48,
            Machine::Spectrum128 => Self::Spectrum128,
        }
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Model::from(*self).to_string().to_lowercase())
    }
}

/// `7` or `1-100`.
#[derive(Clone)]
pub struct Seeds(pub RangeInclusive<u16>);

impl FromStr for Seeds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        range(text)
            .map(Self)
            .ok_or("write a seed from 0 to 65535, or a range of them such as `1-100`")
    }
}

/// One number, or the first and the last with `-` between them.
pub fn range(text: &str) -> Option<RangeInclusive<u16>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let (first, last) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
    (first <= last).then_some(first..=last)
}

/// Refuses the first option that does not suit the program, in the words beside it.
pub fn refuse_misfits(options: &[(bool, &str)]) -> Result<(), Diagnostic> {
    options.iter().find(|it| it.0).map_or(Ok(()), |it| Err(Diagnostic::error(it.1)))
}
