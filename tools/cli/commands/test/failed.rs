//! Tells of a test that has failed: why, and how to see it again.

use std::path::Path;

use serde_json::{Value, json};
use zxkit_emulator::{Model, Rule};
use zxkit_playtest::Failure;
use zxkit_source::Sources;

use super::{Arguments, Trial};
use crate::evidence::command_line;
use crate::hardware::{Places, note_need_of_128k, note_rule};
use crate::inputs::{Inputs, stem};
use crate::json;
use crate::report::{note, show};

pub struct Failed<'t> {
    pub(super) trial: &'t Trial<'t>,
    /// The `--machine` that it failed on.
    pub machine: Option<Model>,
    pub failure: Failure,
}

impl Arguments {
    /// Shows the failure and keeps its screenshot. Gives the same as JSON.
    pub(super) fn report(
        &self,
        &Failed { trial, machine, ref failure }: &Failed,
        places: &Places,
        inputs: &Inputs,
        sources: &Sources,
    ) -> Value {
        let error = match &failure.breach {
            Some(breach) => places.explain(breach, failure.diagnostic.message(), sources),
            None => {
                show(&failure.diagnostic, sources);
                failure.diagnostic.clone()
            }
        };
        if let Some(model) = machine.filter(|_| machine != self.machine) {
            note(format!("  on: a {model}"));
            note_rule(Rule::Timing);
        }
        if failure.wants_128k && self.machine.is_none() {
            note_need_of_128k();
        }
        let name = format!("{} {} {}", stem(&self.program), trial.case.number, trial.case.name());
        let screenshot =
            self.evidence.keep("screenshot", &name, "png", &failure.picture.to_png(), inputs);
        let command = self.command_to_see(trial.case.name(), trial.seed, machine, failure.elapsed);
        note(format!("  to see it: {command}\n"));
        json!({
            "screenshot": screenshot.as_deref().map(text_of),
            "command": command,
            "error": json::message(&error, sources),
        })
    }

    fn command_to_see(
        &self,
        test: &str,
        seed: Option<u16>,
        machine: Option<Model>,
        tick: u64,
    ) -> String {
        let mut options = self.reading.options();
        options.extend([
            ("machine", machine.map(|it| it.name().to_owned())),
            ("sym", self.sym.as_deref().map(text_of)),
            ("tests", self.tests.as_deref().map(text_of)),
            ("test", Some(test.to_owned())),
            ("seed", seed.map(|seed| seed.to_string())),
            ("tick", Some(tick.to_string())),
        ]);
        command_line("run", &self.program, &options)
    }
}

fn text_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use crate::{Command, Zxkit};

    #[test]
    fn the_command_that_shows_a_failure_assembles_the_same_program() {
        let line = "zxkit test a.asm --dialect PASMO -D fast -D lives=3";
        let Some(Command::Test(arguments)) = Zxkit::parse_from(line.split(' ')).command else {
            panic!("it is not a test");
        };
        let shown = shlex::split(&arguments.command_to_see("one", None, None, 7)).unwrap();
        let options = "--dialect pasmo --define fast --define lives=3 --test one --tick 7";
        assert_eq!(shown.join(" "), format!("zxkit run a.asm {options}"));
        Zxkit::try_parse_from(shown).unwrap();
    }
}
