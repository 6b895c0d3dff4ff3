//! What brings a run to where the user wants it: a room to start in, a key file, or a test.

use zxkit_playtest::{Keys, Scope};
use zxkit_source::{Diagnostic, Sources, list_of_choices};
use zxkit_workbench::{Program, Run};

use super::Arguments;
use crate::commands::test::case::Case;
use crate::inputs::Inputs;
use crate::report::{Outcome, show};
use crate::start_in::{room_called, starting_in};

impl Arguments {
    pub(super) fn read_keys(
        &self,
        program: &Program,
        inputs: &Inputs,
        sources: &mut Sources,
    ) -> Outcome<Keys> {
        if let Some(path) = &self.keys {
            return inputs.keys(path, program.game(), sources);
        }
        let room = self.start_in.as_deref().map(|room| room_called(room, program.game()));
        Ok(starting_in(room.transpose()?))
    }

    /// Runs the test called `name` on a copy of the Spectrum, and has the run do the same.
    pub(super) fn follow_test(
        &self,
        name: &str,
        run: &mut Run,
        program: &Program,
        inputs: &Inputs,
        sources: &mut Sources,
    ) -> Outcome {
        let tests = self.tests.as_deref();
        let cases = match program.game() {
            Some(build) => Case::of_game(build, sources)?,
            None => Case::of_plain(&self.program, tests, &program.symbols(), inputs, sources)?,
        };
        let case = only_match(&cases, name)?;
        let seed = self.seed.or(case.seeds().map(|seeds| *seeds.start()));
        if let Err(failure) =
            run.rehearse(|copy| case.run(seed, copy, false, Scope::Everything))?.outcome
        {
            show(&failure.diagnostic, sources);
        }
        Ok(())
    }
}

fn only_match<'c>(cases: &'c [Case<'c>], name: &str) -> Result<&'c Case<'c>, Diagnostic> {
    let like = Case::matching(cases, name)?;
    match (like.iter().find(|case| case.name() == name), &like[..]) {
        (Some(case), _) | (None, [case]) => Ok(case),
        (None, _) => {
            let error = Diagnostic::error(format!("more than one test has `{name}` in its name"));
            Err(error.hint(format!("try {}", list_of_choices(like.iter().map(|case| case.name())))))
        }
    }
}
