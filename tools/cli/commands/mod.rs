//! One file for each command.

pub mod asm;
pub mod build;
pub mod pattern;
pub mod run;
pub mod test;

use zxkit_emulator::Model;

#[derive(Clone, Copy, clap::ValueEnum)]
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
