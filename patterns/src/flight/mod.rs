//! From a template's statements to its true path in time, and from that to steps.

mod pen;
mod shapes;
mod track;

pub use pen::{Surroundings, fly};
pub use shapes::spline;
pub use track::Track;

use zxkit_source::Diagnostic;

use crate::MAX_STEPS;

fn too_long() -> Diagnostic {
    Diagnostic::error(format!("this makes the template longer than the limit of {MAX_STEPS} steps"))
}
