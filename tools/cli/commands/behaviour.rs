use clap::builder::PossibleValuesParser;
use zxkit_game::behaviours;

use crate::report::{Outcome, say};

/// Print a ready-made actor's source, to read or to copy and change
#[derive(clap::Args)]
#[command(after_help = "Example:\n  zxkit behaviour guard > guard.zx")]
pub struct Arguments {
    /// Which one
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(behaviours::names()))]
    name: String,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        say(behaviours::text(&self.name).expect("the parser knows the names").trim_end());
        Ok(())
    }
}
