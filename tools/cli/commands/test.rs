use std::path::PathBuf;

use zxkit_emulator::{Loader, Spectrum};
use zxkit_game::test::Test;
use zxkit_playtest::{Session, run_test};
use zxkit_source::{Diagnostic, Sources, list_of_choices};

use super::Machine;
use crate::inputs::Inputs;
use crate::report::{Failure, Outcome, say, show};

/// Run the tests in a game's file
#[derive(clap::Args)]
#[command(after_help = "Example:\n  zxkit test fly \"moves you\" --machine 128k")]
pub struct Arguments {
    /// A .zx file, a folder with one, or an example's name
    game: PathBuf,
    /// Run only the tests that have this in their name
    name: Option<String>,
    /// Which Spectrum
    #[arg(long, default_value = "48k", ignore_case = true)]
    machine: Machine,
    /// Run on both of the emulator's engines, each checking the other
    #[arg(long)]
    lockstep: bool,
}

impl Arguments {
    pub fn run(self, sources: &mut Sources) -> Outcome {
        let (build, _) = Inputs::default().game(&self.game, sources)?;
        let tests = build.tests(sources)?;
        let chosen = self.choose(&tests)?;
        let loaded = Loader::instant(self.machine.into(), build.tape())?.save()?;
        let mut failed = 0;
        for test in &chosen {
            let mut spectrum = Spectrum::from_state(&loaded);
            if self.lockstep {
                spectrum.start_lockstep()?;
            }
            let session =
                Session::attach(&build, spectrum).map_err(|e| Diagnostic::error(e.to_string()));
            match session.and_then(|session| run_test(&build, test, session)) {
                Ok(ticks) => say(format!("ok      {} ({ticks} ticks)", test.name.value)),
                Err(failure) => {
                    say(format!("FAILED  {}", test.name.value));
                    show(&failure, sources);
                    failed += 1;
                }
            }
        }
        say(format!("{} passed, {failed} failed", chosen.len() - failed));
        if failed == 0 { Ok(()) } else { Err(Failure(Vec::new())) }
    }

    fn choose<'t>(&self, tests: &'t [Test]) -> Result<Vec<&'t Test>, Diagnostic> {
        if tests.is_empty() {
            let error = Diagnostic::error("this game has no tests");
            return Err(
                error.hint("add one, such as `test \"it runs\" { expect smooth; run 100 ticks }`")
            );
        }
        let wanted = self.name.as_deref().unwrap_or_default();
        let matches =
            |test: &&Test| test.name.value.to_lowercase().contains(&wanted.to_lowercase());
        let chosen: Vec<_> = tests.iter().filter(matches).collect();
        if chosen.is_empty() {
            let names = list_of_choices(tests.iter().map(|test| &test.name.value));
            let error = Diagnostic::error(format!("no test has `{wanted}` in its name"));
            return Err(error.hint(format!("try {names}")));
        }
        Ok(chosen)
    }
}
