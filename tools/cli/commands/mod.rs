//! One file for each command.

pub mod asm;
pub mod behaviour;
pub mod build;
pub mod completions;
pub mod monkey;
pub mod new;
pub mod pattern;
pub mod profile;
pub mod run;
pub mod tape;
pub mod test;

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use zxkit_emulator::Model;
use zxkit_game::Build;
use zxkit_source::Diagnostic;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Machine {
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
pub struct Seeds(RangeInclusive<u16>);

impl FromStr for Seeds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        match (first.trim().parse(), last.trim().parse()) {
            (Ok(first), Ok(last)) if first <= last => Ok(Self(first..=last)),
            _ => Err("write a seed from 0 to 65535, or a range of them such as `1-100`"),
        }
    }
}

/// The room that `--start-in` names, or else the first.
fn room_to_start_in<'b>(build: &'b Build, wanted: Option<&str>) -> Result<&'b str, Diagnostic> {
    let Some(wanted) = wanted else { return Ok(build.first_room()) };
    build.rooms().find(|room| room.eq_ignore_ascii_case(wanted)).ok_or_else(|| {
        Diagnostic::error(format!("no room is called `{wanted}`")).suggest(wanted, build.rooms())
    })
}
