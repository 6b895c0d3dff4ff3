//! The Spectrums that a program's tests run on.

use zxkit_emulator::{Error, Loader, Model, Rule, Spectrum, State};
use zxkit_formats::Medium;
use zxkit_playtest::{Failure, Verdict};

use super::case::Case;
use crate::options::Machine;

pub struct Bench {
    machine: Option<Machine>,
    rules: Vec<Rule>,
    loaded: State,
    /// Unless a machine was asked for, what is smooth on a 48K has to be so on a 128K.
    on_128k: Option<State>,
}

impl Bench {
    pub fn new(
        medium: Medium,
        machine: Option<Machine>,
        mut rules: Vec<Rule>,
        cases: &[&Case],
    ) -> Result<Self, Error> {
        let load = |model| Loader::instant(model, medium.clone())?.save();
        let loaded = load(machine.map_or(medium.model(), Into::into))?;
        let is_tape = matches!(medium, Medium::Tape(_));
        // It is a rule for loaders, and a snapshot has none.
        rules.retain(|&rule| is_tape || rule != Rule::PrinterBuffer);
        let needs_both = machine.is_none()
            && is_tape
            && rules.contains(&Rule::Timing)
            && cases.iter().any(|case| case.smoothness().is_some());
        let on_128k = needs_both.then(|| load(Model::Spectrum128)).transpose()?;
        Ok(Self { machine, rules, loaded, on_128k })
    }

    /// Gives the verdict, and the `--machine` that it was reached on.
    pub fn run(
        &self,
        case: &Case,
        seed: Option<u16>,
        lockstep: bool,
    ) -> (Verdict, Option<Machine>) {
        let mut spectrum = Spectrum::from_state(&self.loaded);
        spectrum.check_rules(&self.rules);
        let verdict = case.run(seed, spectrum, lockstep);
        if let (Ok(_), Some(loaded), Some(smooth)) =
            (&verdict.outcome, &self.on_128k, case.smoothness())
        {
            // The test's other expectations were written for a 48K.
            let is_rough = |failure: &Failure| failure.diagnostic.span() == Some(smooth);
            let second = case.run(seed, Spectrum::from_state(loaded), false);
            if second.outcome.as_ref().is_err_and(is_rough) {
                return (second, Some(Machine::Spectrum128));
            }
        }
        (verdict, self.machine)
    }
}
