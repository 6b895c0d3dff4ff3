//! Reads what is to be run: the program, its keys, and a test to follow.

use std::path::Path;

use zxkit_emulator::Spectrum;
use zxkit_playtest::Keys;
use zxkit_source::{Diagnostic, Sources, list_of_choices};
use zxkit_workbench::{Program, Run};

use super::Arguments;
use crate::assembly::{Reading, tape_of};
use crate::commands::test::case::Case;
use crate::inputs::{Inputs, extension, format_of, stem};
use crate::report::{Failure, Outcome, show};

impl Arguments {
    pub(super) fn read(&self, inputs: &Inputs, sources: &mut Sources) -> Outcome<Program> {
        Self::read_program(
            &self.program,
            self.debugging.sym.as_deref(),
            &self.reading,
            inputs,
            sources,
        )
    }

    pub fn read_program(
        path: &Path,
        symbols: Option<&Path>,
        reading: &Reading,
        inputs: &Inputs,
        sources: &mut Sources,
    ) -> Outcome<Program> {
        reading.refuse_unless_for_assembly(path)?;
        match (format_of(path), extension(path).as_str()) {
            (Some(format), _) => {
                let symbols = symbols.map(|path| inputs.symbols(path, sources)).transpose()?;
                Ok(Program::of_medium(
                    stem(path),
                    inputs.medium(path, format)?,
                    symbols.iter().flat_map(|it| it.symbols()),
                ))
            }
            _ if symbols.is_some() => {
                Err(Diagnostic::error("`--sym` is for a tape: source has labels of its own").into())
            }
            (_, "asm") => {
                let assembly = reading.assemble(path, inputs, sources)?;
                let tape = tape_of(assembly.memory(), assembly.entry(), path)?;
                Ok(Program::of_assembly(stem(path), tape, &assembly, sources))
            }
            _ => Ok(Program::of_game(inputs.game(path, sources)?.0, sources)),
        }
    }

    /// For `--watch`: errors go to the terminal, and are given back for the window.
    pub(super) fn read_again(&self, inputs: &Inputs) -> Result<Program, String> {
        inputs.hurry();
        let mut sources = Sources::default();
        self.read(inputs, &mut sources).map_err(|Failure(errors)| {
            errors.iter().for_each(|error| show(error, &sources));
            errors.iter().map(|error| error.render(&sources) + "\n").collect()
        })
    }

    pub(super) fn read_keys(
        &self,
        program: &Program,
        inputs: &Inputs,
        sources: &mut Sources,
    ) -> Outcome<Keys> {
        let Some(path) = &self.keys else { return Ok(Keys::default()) };
        let file = sources.load(inputs, path)?;
        Ok(Keys::parse(sources, file, program.game.as_ref())?)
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
        let cases = match &program.game {
            Some(build) => Case::of_game(build, sources)?,
            None => Case::of_plain(&self.program, tests, &program.symbols(), inputs, sources)?,
        };
        let case = only_match(&cases, name)?;
        let seed = self.seed.or(case.seeds().map(|seeds| *seeds.start()));
        let mut spectrum = Spectrum::from_state(&run.spectrum.save()?);
        let journal = spectrum.keep_journal();
        if let Err(failure) = case.run(seed, spectrum, false).outcome {
            show(&failure.diagnostic, sources);
        }
        run.follow(journal.try_iter());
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
