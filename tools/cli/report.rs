//! Results go to standard output, and messages to standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::sync::OnceLock;

use zxkit_source::{Diagnostic, Sources};

use crate::progress::suspend;

/// Why results could not be printed. The command still does the rest of its work.
static PRINTING_ERROR: OnceLock<io::Error> = OnceLock::new();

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
        let diagnostic = Diagnostic::error(error.to_string());
        match error {
            zxkit_emulator::Error::TapeNeeds128K(_) => {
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
    _ = suspend(|| writeln!(anstream::stderr(), "{}{gap}", diagnostic.render_in_colour(sources)));
}

pub fn warn(message: impl Display) {
    show(&Diagnostic::warning(message.to_string()), &Sources::default());
}

/// Prints a message that is neither an error nor a warning.
pub fn note(line: impl Display) {
    _ = suspend(|| writeln!(io::stderr(), "{line}"));
}

/// Such as `1 tick` or `2 ticks`.
pub fn counted(count: u64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// Prints a line of results.
pub fn say(line: impl Display) {
    print(|| writeln!(io::stdout(), "{line}"));
}

/// The same for a line with colour codes, which are left out wherever they are not wanted.
pub fn say_in_colour(line: impl Display) {
    print(|| writeln!(anstream::stdout(), "{line}"));
}

/// Has `write` print results, unless some have been lost already.
pub fn print(write: impl FnOnce() -> io::Result<()>) {
    if PRINTING_ERROR.get().is_none()
        && let Err(error) = unless_reader_left(suspend(write))
    {
        _ = PRINTING_ERROR.set(error);
    }
}

/// Fails unless all the results have reached standard output.
pub fn finish() -> Outcome {
    print(|| io::stdout().flush());
    PRINTING_ERROR.get().map_or(Ok(()), |error| {
        Err(Diagnostic::error(format!("cannot write to standard output: {error}")).into())
    })
}

/// A reader that has had enough, such as `head`, is no error.
pub fn unless_reader_left(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}
