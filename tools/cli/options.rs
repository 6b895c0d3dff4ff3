//! The values of options that several commands have.

use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use zxkit_emulator::Model;
use zxkit_source::Diagnostic;

/// The most that `--frames` and the like can be: about five and a half hours.
pub const MOST_FRAMES: u64 = 1_000_000;
pub const SYM_IS_FOR_A_TAPE: &str = "`--sym` is for a tape: source has labels of its own";
pub const TESTS_IS_NOT_FOR_A_GAME: &str =
    "`--tests` is for a tape or assembly: a game holds its own";

/// What `--machine` takes.
pub fn any_model() -> impl TypedValueParser<Value = Model> {
    model_among(Model::ALL)
}

/// The same for a snapshot. The other models run a 128K's.
pub fn model_of_snapshot() -> impl TypedValueParser<Value = Model> {
    model_among(&[Model::Spectrum48, Model::Spectrum128])
}

fn model_among(models: &'static [Model]) -> impl TypedValueParser<Value = Model> {
    let spellings = |model: Model| {
        let aliases: &[&str] = match model {
            Model::Spectrum48 => &["48"],
            Model::Spectrum128 => &["128", "+2", "plus2"],
            Model::Plus2A => &["+2a", "+3", "plus3"],
            _ => &[],
        };
        clap::builder::PossibleValue::new(model.name()).aliases(aliases)
    };
    PossibleValuesParser::new(models.iter().copied().map(spellings)).map(move |name| {
        let is_named = |model: &Model| spellings(*model).matches(&name, true);
        models.iter().copied().find(is_named).expect("it is a possible value")
    })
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
pub fn refuse_unsuitable(options: &[(bool, &str)]) -> Result<(), Diagnostic> {
    options.iter().find(|it| it.0).map_or(Ok(()), |it| Err(Diagnostic::error(it.1)))
}
