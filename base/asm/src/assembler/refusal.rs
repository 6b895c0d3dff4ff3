//! Why a source does not assemble.

use zxkit_source::Diagnostic;

/// Why a source does not assemble.
#[derive(Debug)]
pub struct Refusal {
    /// There is at least one, and at most about fifty.
    pub errors: Vec<Diagnostic>,
    /// Whether one of them is that the program runs past $FFFF.
    pub is_too_large: bool,
    /// The text was read through, and the faults are in its values.
    pub(super) is_late: bool,
}

impl From<Vec<Diagnostic>> for Refusal {
    fn from(errors: Vec<Diagnostic>) -> Self {
        Self { errors, is_too_large: false, is_late: false }
    }
}

impl From<Refusal> for Vec<Diagnostic> {
    fn from(refusal: Refusal) -> Self {
        refusal.errors
    }
}
