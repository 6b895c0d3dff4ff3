mod bench;
pub mod case;
mod failed;
mod results;
mod screens;

use std::path::PathBuf;

use serde_json::Value;
use zxkit_emulator::{Loader, Model, Spectrum};
use zxkit_formats::{Format, Medium};
use zxkit_game::Build;
use zxkit_source::{Diagnostic, Sources};

use crate::assembly::{self, medium_of};
use crate::evidence::Evidence;
use crate::hardware::{Allowed, Places};
use crate::inputs::{Inputs, extension, stem};
use crate::json::Json;
use crate::machine::Wish;
use crate::options::{
    SYM_IS_FOR_A_TAPE, Seeds, TESTS_IS_NOT_FOR_A_GAME, any_model, refuse_unsuitable,
};
use crate::parallel;
use crate::report::{Failure, Outcome, say};
use bench::Bench;
use case::Case;
use failed::Failed;
use results::Tally;
use screens::Screens;

/// Run the tests of a game, an assembly program or a tape
#[derive(clap::Args)]
#[command(after_help = "Examples:
  zxkit test fly \"moves you\" --machine 128k
  zxkit test fly --seeds 1-100
  zxkit test engine.tap --sym engine.sym --tests engine.test
  zxkit test tag.zx --from-keys win.keys >> tag.zx")]
pub struct Arguments {
    /// A .zx file, a folder with one, an example's name, an .asm file, a tape or a snapshot
    program: PathBuf,
    /// Run only the tests that have this in their name
    name: Option<String>,
    /// Which Spectrum [default: the program's, or 48k, and then the others where it runs for `expect smooth`]
    #[arg(long, ignore_case = true, value_parser = any_model())]
    machine: Option<Model>,
    /// Run on both of the emulator's engines, each checking the other
    #[arg(long)]
    lockstep: bool,
    /// Run each of a game's tests with this seed, or with each of these
    #[arg(long, value_name = "N|FIRST-LAST")]
    seeds: Option<Seeds>,
    /// Store the screen as it is now wherever an `expect screen` would fail
    #[arg(long)]
    accept: bool,
    #[command(flatten)]
    evidence: Evidence,
    #[command(flatten)]
    allowed: Allowed,
    /// Run no tests, but print a new one, called NAME, that presses the keys of a key file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["lockstep", "seeds", "accept", "tests", "sym", "json"])]
    from_keys: Option<PathBuf>,
    /// The tests of an .asm or .tap file [default: its name with .test]
    #[arg(long, value_name = "FILE")]
    tests: Option<PathBuf>,
    /// A tape's labels, in lines such as `start EQU $8000`
    #[arg(long, value_name = "FILE")]
    sym: Option<PathBuf>,
    #[command(flatten)]
    reading: assembly::AssemblyOptions,
    #[command(flatten)]
    json: Json,
}

/// One run of a test.
struct Trial<'c> {
    case: &'c Case<'c>,
    seed: Option<u16>,
    is_last: bool,
}

impl Arguments {
    pub fn run(self, sources: &mut Sources) -> Outcome {
        let (inputs, mut results) = (Inputs::default(), Vec::new());
        let outcome = self.test_program(&inputs, sources).and_then(|tested| {
            results = tested;
            if results.iter().any(has_failed) { Err(Failure(Vec::new())) } else { Ok(()) }
        });
        self.json.print(("tests", results.into()), &outcome, &inputs, sources);
        outcome
    }

    fn test_program(&self, inputs: &Inputs, sources: &mut Sources) -> Outcome<Vec<Value>> {
        let path = &self.program;
        let kind = extension(path);
        self.refuse_options_that_do_not_suit(&kind)?;
        self.reading.refuse_unless_for_assembly(path)?;
        let (medium, symbols) = match (Format::named(&kind), kind.as_str()) {
            (Some(format), _) => {
                let symbols = self.sym.as_deref().map(|path| inputs.symbols(path, sources));
                (inputs.medium(path, format)?, symbols.transpose()?)
            }
            (_, "asm") => {
                let assembly = self.reading.assemble(path, inputs, sources)?;
                (medium_of(&assembly, path)?, Some(assembly))
            }
            _ => return self.test_game(&inputs.game(path, sources)?.0, inputs, sources),
        };
        let places = Places::of_code(symbols.as_ref());
        let symbols: Vec<_> = symbols.iter().flat_map(|it| it.addresses()).collect();
        let cases = Case::of_plain(path, self.tests.as_deref(), &symbols, inputs, sources)?;
        let model = Wish::of_option(self.machine).for_medium(&medium);
        self.test(&cases, (medium, model), &places, inputs, sources)
    }

    fn refuse_options_that_do_not_suit(&self, kind: &str) -> Result<(), Diagnostic> {
        let is_binary = Format::named(kind).is_some();
        let is_plain = is_binary || kind == "asm";
        refuse_unsuitable(&[
            (self.sym.is_some() && !is_binary, SYM_IS_FOR_A_TAPE),
            (self.tests.is_some() && !is_plain, TESTS_IS_NOT_FOR_A_GAME),
            (
                self.lockstep && self.machine.is_some_and(|it| !Spectrum::has_two_engines(it)),
                "`--lockstep` is for a 48K or a 128K: the other models have only one engine",
            ),
            (self.seeds.is_some() && is_plain, "`--seeds` needs a game's source"),
            (self.from_keys.is_some() && is_plain, "`--from-keys` needs a game's source"),
        ])
    }

    fn test_game(
        &self,
        build: &Build,
        inputs: &Inputs,
        sources: &mut Sources,
    ) -> Outcome<Vec<Value>> {
        let Some(path) = &self.from_keys else {
            let loading = (build.tape().into(), Wish::of_option(self.machine).for_game(build)?);
            let cases = Case::of_game(build, sources)?;
            return self.test(&cases, loading, &Places::of_game(build), inputs, sources);
        };
        let keys = inputs.keys(path, Some(build), sources)?;
        let model = Wish { option: self.machine, key_file: keys.model }.for_game(build)?;
        let name = self.name.clone().unwrap_or_else(|| stem(path));
        let test = keys.to_test(&name, build, &Loader::instant(model, build.tape())?.save()?)?;
        // The game's file may not end with a line's end.
        say(format!("\n{test}"));
        Ok(Vec::new())
    }

    fn test(
        &self,
        cases: &[Case],
        (medium, first): (Medium, Model),
        places: &Places,
        inputs: &Inputs,
        sources: &Sources,
    ) -> Outcome<Vec<Value>> {
        let chosen = Case::matching(cases, self.name.as_deref().unwrap_or_default())?;
        let bench = Bench::new(medium, first, self.machine, self.allowed.rules(), &chosen)?;
        let trials: Vec<_> = chosen.iter().flat_map(|case| self.trials(case)).collect();
        let mut screens = Screens::new(self.accept, inputs, sources);
        let (mut tally, mut first_failure, mut results) = (Tally::default(), None, Vec::new());
        parallel::in_order(
            "Testing",
            &trials,
            |trial| bench.run(trial.case, trial.seed, self.lockstep),
            |trial, (verdict, machine)| {
                let outcome = screens.judge(verdict);
                tally.add(trial.seed, outcome.as_ref().ok().copied());
                if let Err(failure) = outcome {
                    first_failure.get_or_insert(Failed { trial, machine, failure });
                }
                if trial.is_last {
                    let (tally, name) = (std::mem::take(&mut tally), trial.case.name());
                    self.json.or_say(tally.line(name));
                    let failure =
                        first_failure.take().map(|it| self.report(&it, places, inputs, sources));
                    results.push(tally.json(name, failure));
                }
            },
        );
        let failed = results.iter().filter(|it| has_failed(it)).count();
        self.json.or_say(format!("{} passed, {failed} failed", chosen.len() - failed));
        Ok(results)
    }

    fn trials<'c>(&self, case: &'c Case) -> Vec<Trial<'c>> {
        match self.seeds.as_ref().map(|it| &it.0).or(case.seeds()) {
            None => vec![Trial { case, seed: None, is_last: true }],
            Some(seeds) => {
                let trial = |seed| Trial { case, seed: Some(seed), is_last: seed == *seeds.end() };
                seeds.clone().map(trial).collect()
            }
        }
    }
}

fn has_failed(result: &Value) -> bool {
    result["ok"] == false
}
