//! What leads a run to the place of interest: a room to start in, a key file, or a test.

use zxkit_emulator::{Error, Model};
use zxkit_playtest::Keys;
use zxkit_source::{Diagnostic, Sources, list_of_choices};
use zxkit_workbench::{Program, Run};

use super::Arguments;
use crate::commands::test::case::Case;
use crate::inputs::Inputs;
use crate::options::{room_called, starting_in};
use crate::report::{Outcome, show};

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
        if let Err(failure) = run.rehearse(|copy| case.run(seed, copy, false))?.outcome {
            show(&failure.diagnostic, sources);
        }
        Ok(())
    }
}

/// A room that travellers only ever walk into need not place them, and then has no player.
pub fn warn_of_missing_travellers(
    program: &Program,
    model: Model,
    keys: &Keys,
) -> Result<(), Error> {
    let (Some(game), Some(room)) = (program.game(), &keys.room) else { return Ok(()) };
    let entrance = |room| {
        let mut run = Run::new(program, program.load(model)?, &starting_in(Some(room)))?;
        run.run_to_tick(1)?;
        Ok::<_, Error>(game.inspector().entrance(&run.spectrum().scratch().memory))
    };
    // Travellers cannot go to a screen, and so are not missed there.
    let could_go_there = |place| game.inspector().go_to(room, place).is_some();
    if entrance(room)?.is_none() && entrance(game.first_room())?.is_some_and(could_go_there) {
        let warning = Diagnostic::warning(format!("`{room}` places no actor that `travels`"));
        let hint = "to play it, place one there: a game that arrives by an exit is not changed";
        show(&warning.hint(hint), &Sources::default());
    }
    Ok(())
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
