//! Results go to standard output, and messages to standard error.

use std::fmt::Display;
use std::io::Write;

use zxkit_source::{Diagnostic, Sources};

use crate::progress::aside;

/// Why a command failed. It is empty if that has been shown already.
pub struct Failure(pub Vec<Diagnostic>);

pub type Outcome<T = ()> = Result<T, Failure>;

impl From<Vec<Diagnostic>> for Failure {
    fn from(errors: Vec<Diagnostic>) -> Self {
        Self(errors)
    }
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Self(vec![error])
    }
}

impl From<zxkit_emulator::Error> for Failure {
    fn from(error: zxkit_emulator::Error) -> Self {
        use zxkit_emulator::Error::{SnapshotNeeds128K, TapeNeeds128K};
        let diagnostic = Diagnostic::error(error.to_string());
        match error {
            SnapshotNeeds128K | TapeNeeds128K(_) => {
                diagnostic.hint(crate::hardware::TRY_128K).into()
            }
            _ => diagnostic.into(),
        }
    }
}

impl From<zxkit_playtest::Error> for Failure {
    fn from(error: zxkit_playtest::Error) -> Self {
        Diagnostic::error(error.to_string()).into()
    }
}

pub fn show(diagnostic: &Diagnostic, sources: &Sources) {
    let gap = if diagnostic.span().is_some() { "\n" } else { "" };
    _ = aside(|| writeln!(anstream::stderr(), "{}{gap}", diagnostic.render_in_colour(sources)));
}

pub fn warn(message: impl Display) {
    show(&Diagnostic::warning(message.to_string()), &Sources::default());
}

/// Prints a message that is neither an error nor a warning.
pub fn note(line: impl Display) {
    _ = aside(|| writeln!(std::io::stderr(), "{line}"));
}

/// Such as `1 tick` or `2 ticks`.
pub fn counted(count: u64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// Prints a line of results. A reader that has gone, such as `head`, is no error.
pub fn say(line: impl Display) {
    _ = aside(|| writeln!(std::io::stdout(), "{line}"));
}

/// The same for a line with colour codes, which are left out wherever they are not wanted.
pub fn say_in_colour(line: impl Display) {
    _ = aside(|| writeln!(anstream::stdout(), "{line}"));
}
