//! What must hold after every tick. Each check gives its complaint as an error.

pub mod lists;
pub mod memory;
pub mod references;
pub mod tiles;
pub mod walls;

pub type Verdict = Result<(), String>;

fn require(holds: bool, complaint: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(complaint()) }
}
