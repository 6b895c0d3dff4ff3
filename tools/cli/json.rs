//! Results for other programs to read. Their shape is in docs/commands.md.

use std::fmt::Display;

use serde_json::{Value, json};
use zxkit_source::{Diagnostic, Sources};

use crate::inputs::Inputs;
use crate::report::{Outcome, say, say_in_colour};

#[derive(clap::Args)]
pub struct Json {
    /// Print the results and any errors as one JSON object
    #[arg(long)]
    json: bool,
}

impl Json {
    /// Prints a line of results, unless JSON takes its place.
    pub fn or_say(&self, line: impl Display) {
        if !self.json {
            say_in_colour(line);
        }
    }

    /// Prints the object, if it was asked for, with the command's own `results` under `key`.
    pub fn print<T>(
        &self,
        (key, results): (&str, Value),
        outcome: &Outcome<T>,
        inputs: &Inputs,
        sources: &Sources,
    ) {
        if self.json {
            let warnings = inputs.warnings();
            let errors = outcome.as_ref().err().into_iter().flat_map(|failure| &failure.0);
            let all: Vec<_> =
                warnings.iter().chain(errors).map(|it| message(it, sources)).collect();
            say(json!({ "ok": outcome.is_ok(), "messages": all, key: results }));
        }
    }
}

pub fn message(diagnostic: &Diagnostic, sources: &Sources) -> Value {
    let span = diagnostic.span();
    let column = span.map(|span| {
        let before = &sources.text(span.file())[..span.range().start];
        before.chars().rev().take_while(|&it| it != '\n').count() + 1
    });
    json!({
        "severity": if diagnostic.is_error() { "error" } else { "warning" },
        "message": diagnostic.message(),
        "file": span.map(|span| sources.path(span.file()).to_string_lossy()),
        "line": span.map(|span| sources.line_number(span)),
        "column": column,
        "rendered": diagnostic.render(sources),
    })
}
