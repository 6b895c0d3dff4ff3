//! Holds a running program to the rules of the hardware.

use super::Spectrum;
use crate::hardware::{Breach, Checker, Rule};

impl Spectrum {
    /// Starts to check these rules, on a Spectrum that has just loaded its program. A breach does
    /// not stop it: ask [`Self::breach`].
    pub fn check_rules(&mut self, rules: &[Rule]) {
        let registers = self.registers();
        let probe = self.probe_mut();
        probe.checker =
            (!rules.is_empty()).then(|| Box::new(Checker::new(rules, &registers, &probe.bus)));
    }

    /// From now on, all code is held to [`Rule::ContendedCode`].
    pub fn expect_steady_timing(&mut self) {
        self.probe_mut().checker.iter_mut().for_each(|checker| checker.is_timed = true);
    }

    /// The first breach of a rule that is being checked.
    pub fn breach(&self) -> Option<&Breach> {
        self.probe().checker.as_ref()?.breach()
    }
}
