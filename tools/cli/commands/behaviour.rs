use clap::builder::PossibleValuesParser;
use zxkit_game::library;

use crate::report::{Outcome, say};

/// Print a file of the library, a ready-made actor or some phrases, to read or to copy and change
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  zxkit behaviour guard > guard.zx\n  zxkit behaviour waypoints"
)]
pub struct Arguments {
    /// Which one
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(library::names()))]
    name: String,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        say(library::text(&self.name).expect("the parser knows the names").trim_end());
        Ok(())
    }
}
