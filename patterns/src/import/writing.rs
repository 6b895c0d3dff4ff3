//! Writes what has been found as `template` statements.

use std::collections::HashSet;

use zxkit_source::{Diagnostic, Parsed};

use crate::syntax::valid_name;
use crate::{MAX_STEPS, MAX_TEMPLATES, Step};

const STEPS_A_ROW: usize = 20;

/// A template's name, if its source gives one, and its steps as they were written there.
pub type Found = (Option<String>, Vec<Step>);

/// The text of templates that list their steps.
pub fn step_templates(found: Vec<Found>, name: &str, y_up: bool) -> Parsed<String> {
    if let Some((_, steps)) = found.iter().find(|(_, steps)| steps.len() > MAX_STEPS) {
        let length = steps.len();
        return Err(Diagnostic::error(format!(
            "a template would have {length} steps, but the limit is {MAX_STEPS}"
        )));
    }
    let bodies = found.into_iter().map(|(name, steps)| (name, step_rows(&steps))).collect();
    Ok(if y_up { "y up\n\n" } else { "" }.to_owned() + &templates(bodies, name)?)
}

/// Rows of `dx` and `dy`, with each step's two numbers in a column.
fn step_rows(steps: &[Step]) -> String {
    let widths = steps.iter().flat_map(|step| [step.dx, step.dy]).map(|it| it.to_string().len());
    let width = widths.max().unwrap_or(0) + 1;
    let rows = steps.chunks(STEPS_A_ROW).map(|steps| {
        let cells = |step: &Step| (format!("{:width$}", step.dx), format!("{:width$}", step.dy));
        let (dx, dy): (String, String) = steps.iter().map(cells).collect();
        format!("  dx{dx}\n  dy{dy}\n")
    });
    rows.collect::<Vec<_>>().join("\n")
}

/// Gives each body a heading, with a valid name that no other has.
pub fn templates(bodies: Vec<(Option<String>, String)>, default_name: &str) -> Parsed<String> {
    let count = bodies.len();
    if count > MAX_TEMPLATES {
        let message =
            format!("this would make {count} templates, but the limit is {MAX_TEMPLATES}");
        return Err(Diagnostic::error(message));
    }
    let mut taken = HashSet::new();
    let texts = (1..).zip(bodies).map(|(number, (name, body))| {
        let number = if count == 1 { String::new() } else { format!("{number}") };
        let base = valid_name(&name.unwrap_or_else(|| format!("{default_name}{number}")));
        let mut name = base.clone();
        for copy in 2.. {
            if taken.insert(name.to_ascii_lowercase()) {
                break;
            }
            name = format!("{base}_{copy}");
        }
        format!("template {name} {{\n{body}}}\n")
    });
    Ok(texts.collect::<Vec<_>>().join("\n"))
}
