//! A test of either kind: a game's, or a plain program's.

use std::ops::RangeInclusive;
use std::path::Path;

use zxkit_emulator::{Address, Spectrum};
use zxkit_game::Build;
use zxkit_game::test::{PlainTest, Test, TestStep};
use zxkit_playtest::{Scope, Session, Verdict};
use zxkit_source::{Diagnostic, Sources, Spanned, list_of_choices};

use crate::inputs::Inputs;
use crate::report::Outcome;

pub struct Case<'b> {
    /// Its place among the program's tests, from 1.
    pub number: usize,
    test: Kind<'b>,
}

enum Kind<'b> {
    Game(&'b Build, Test),
    Plain(PlainTest),
}

impl<'b> Case<'b> {
    /// There is at least one.
    pub fn of_game(build: &'b Build, sources: &mut Sources) -> Outcome<Vec<Self>> {
        let tests = build.tests(sources)?.into_iter().map(|test| Kind::Game(build, test));
        Self::numbered(tests, "this game", "expect smooth; run 100 ticks")
    }

    /// The same from the file `tests`, or else from the one beside the `program`.
    pub fn of_plain(
        program: &Path,
        tests: Option<&Path>,
        symbols: &[(&str, Address)],
        inputs: &Inputs,
        sources: &mut Sources,
    ) -> Outcome<Vec<Self>> {
        let path = tests.map_or_else(|| program.with_extension("test"), Path::to_owned);
        let file = sources.load(inputs, &path).map_err(|error| match tests {
            None => error.hint("write the program's tests there, or name a file with `--tests`"),
            Some(_) => error,
        })?;
        let tests = PlainTest::parse(sources, file, symbols)?.into_iter().map(Kind::Plain);
        let steps = "run 100 frames; expect screen \"start.png\"";
        Self::numbered(tests, &format!("`{}`", path.display()), steps)
    }

    pub fn name(&self) -> &str {
        &self.written_name().value
    }

    /// The tests with `wanted` in their name, in either letter case. There is at least one.
    pub fn matching<'c>(cases: &'c [Self], wanted: &str) -> Result<Vec<&'c Self>, Diagnostic> {
        let matches = |case: &&Self| case.name().to_lowercase().contains(&wanted.to_lowercase());
        let chosen: Vec<_> = cases.iter().filter(matches).collect();
        if chosen.is_empty() {
            let error = Diagnostic::error(format!("no test has `{wanted}` in its name"));
            return Err(
                error.hint(format!("try {}", list_of_choices(cases.iter().map(Self::name))))
            );
        }
        Ok(chosen)
    }

    pub fn seeds(&self) -> Option<&RangeInclusive<u16>> {
        if let Kind::Game(_, test) = &self.test { test.seeds.as_ref() } else { None }
    }

    pub fn expects_smoothness(&self) -> bool {
        fn find<C, A>(steps: &[Spanned<TestStep<C, A>>]) -> bool {
            steps.iter().any(|it| matches!(it.value, TestStep::ExpectSmooth))
        }
        match &self.test {
            Kind::Game(_, test) => find(&test.steps),
            Kind::Plain(test) => find(&test.steps),
        }
    }

    /// Runs it on a Spectrum that has just loaded the program.
    pub fn run(
        &self,
        seed: Option<u16>,
        mut spectrum: Spectrum,
        lockstep: bool,
        scope: Scope,
    ) -> Verdict {
        let unstarted =
            |error: zxkit_playtest::Error| Verdict::unstarted(&error, self.written_name().span);
        if lockstep && let Err(error) = spectrum.start_lockstep() {
            return unstarted(error.into());
        }
        match &self.test {
            Kind::Plain(test) => scope.run_plain_test(test, spectrum),
            Kind::Game(build, test) => Session::for_test(build, test, seed, spectrum)
                .map_or_else(unstarted, |session| scope.run_test(test, session)),
        }
    }

    fn written_name(&self) -> &Spanned<String> {
        let (Kind::Game(_, Test { name, .. }) | Kind::Plain(PlainTest { name, .. })) = &self.test;
        name
    }

    fn numbered(
        tests: impl Iterator<Item = Kind<'b>>,
        owner: &str,
        steps: &str,
    ) -> Outcome<Vec<Self>> {
        let cases: Vec<_> = tests.zip(1..).map(|(test, number)| Self { number, test }).collect();
        if cases.is_empty() {
            let error = Diagnostic::error(format!("{owner} has no tests"));
            return Err(error
                .hint(format!("add one, such as `test \"it runs\" {{ {steps} }}`"))
                .into());
        }
        Ok(cases)
    }
}
