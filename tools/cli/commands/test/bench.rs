//! The Spectrums that a program's tests run on.

use zxkit_emulator::{Error, Loader, Model, Rule, Spectrum, State};
use zxkit_formats::Medium;
use zxkit_playtest::{Scope, Verdict};

use super::case::Case;

pub struct Bench {
    machine: Option<Model>,
    rules: Vec<Rule>,
    loaded: State,
    /// Unless a machine was asked for, what is smooth on the first has to be so on these.
    others: Vec<(Model, State)>,
}

impl Bench {
    pub fn new(
        medium: Medium,
        first: Model,
        machine: Option<Model>,
        mut rules: Vec<Rule>,
        cases: &[&Case],
    ) -> Result<Self, Error> {
        let load = |model| Loader::instant(model, medium.clone())?.save();
        let loaded = load(first)?;
        let is_tape = matches!(medium, Medium::Tape(_));
        // It is a rule for loaders, and a snapshot has none.
        rules.retain(|&rule| is_tape || rule != Rule::PrinterBuffer);
        let needs_all = machine.is_none()
            && is_tape
            && rules.contains(&Rule::Timing)
            && cases.iter().any(|case| case.expects_smoothness());
        let others = first.and_larger().iter().filter(|&&model| needs_all && model != first);
        let others =
            others.map(|&model| Ok((model, load(model)?))).collect::<Result<_, Error>>()?;
        Ok(Self { machine, rules, loaded, others })
    }

    /// Gives the verdict, and the `--machine` that it was reached on.
    pub fn run(&self, case: &Case, seed: Option<u16>, lockstep: bool) -> (Verdict, Option<Model>) {
        let mut spectrum = Spectrum::from_state(&self.loaded);
        spectrum.check_rules(&self.rules);
        let verdict = case.run(seed, spectrum, lockstep, Scope::Everything);
        if verdict.outcome.is_ok() && case.expects_smoothness() {
            for (model, loaded) in &self.others {
                let other = case.run(seed, Spectrum::from_state(loaded), false, Scope::Smoothness);
                if other.outcome.is_err() {
                    return (other, Some(*model));
                }
            }
        }
        (verdict, self.machine)
    }
}
