//! What must hold after every tick. Each check gives its complaint as an error.

pub mod lists;
pub mod memory;
pub mod references;
pub mod tiles;
pub mod walls;

/// The monkey's own watch over the code, which its crate does not export.
#[path = "../../../../src/monkey/memory.rs"]
#[expect(dead_code, reason = "the stack has a stricter check here")]
mod code;
use zxkit_playtest::FaultKind;

pub type Verdict = Result<(), String>;

fn require(holds: bool, complaint: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(complaint()) }
}
