//! The warnings of one assembly.

use zxkit_source::Diagnostic;

use super::MAX_ERRORS;

/// In the order of their places. A place in a macro or a repeat has only one.
#[derive(Default)]
pub struct Warnings(Vec<Diagnostic>);

impl Warnings {
    pub fn add(&mut self, warning: Diagnostic) {
        if self.0.len() < MAX_ERRORS
            && let Err(at) = self.0.binary_search_by_key(&warning.span(), Diagnostic::span)
        {
            self.0.insert(at, warning);
        }
    }

    pub fn as_slice(&self) -> &[Diagnostic] {
        &self.0
    }
}
