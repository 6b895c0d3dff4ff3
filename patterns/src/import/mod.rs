//! Other programs' paths and numbers, as the text of a `.pat` file.

mod basic;
mod csv;
mod listing;

use std::collections::HashSet;

use kurbo::{PathEl, Point};
use zxkit_source::{Diagnostic, FileId, Parsed, Sources, Span};

use crate::{MAX_STEP, MAX_STEPS, MAX_TEMPLATES, Step};
pub use basic::{Division, basic};
pub use csv::csv;

const STEPS_A_ROW: usize = 20;

/// A template's name, if its source gives one, and its steps as they were written there.
type Found = (Option<String>, Vec<Step>);

/// A template for each path or shape of a drawing. Those without names are called after `name`.
pub fn svg(sources: &Sources, file: FileId, name: &str) -> Parsed<String> {
    let body = |outline: &crate::svg::Outline| {
        let data: Vec<_> = outline.path()?.iter().map(path_command).collect();
        let name = Some(outline.name().to_owned()).filter(|name| !name.is_empty());
        Ok((name, format!("  speed 1\n  svg \"{}\"\n", data.join(" "))))
    };
    templates(crate::svg::outlines(sources, file)?.iter().map(body).collect::<Parsed<_>>()?, name)
}

fn path_command(element: PathEl) -> String {
    // Adding 0 drops the sign of -0.
    let short = |value: f64| (value * 100.0).round() / 100.0 + 0.0;
    let command = |letter: char, points: &[Point]| {
        let points = points.iter().map(|point| format!("{},{}", short(point.x), short(point.y)));
        format!("{letter}{}", points.collect::<Vec<_>>().join(" "))
    };
    match element {
        PathEl::MoveTo(to) => command('M', &[to]),
        PathEl::LineTo(to) => command('L', &[to]),
        PathEl::QuadTo(a, to) => command('Q', &[a, to]),
        PathEl::CurveTo(a, b, to) => command('C', &[a, b, to]),
        PathEl::ClosePath => command('Z', &[]),
    }
}

/// The text of templates that list their steps.
fn step_templates(found: Vec<Found>, name: &str, y_up: bool) -> Parsed<String> {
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

/// Gives each body a heading, with a name that is sound and its own.
fn templates(bodies: Vec<(Option<String>, String)>, default_name: &str) -> Parsed<String> {
    let count = bodies.len();
    if count > MAX_TEMPLATES {
        let message =
            format!("this would make {count} templates, but the limit is {MAX_TEMPLATES}");
        return Err(Diagnostic::error(message));
    }
    let mut taken = HashSet::new();
    let texts = (1..).zip(bodies).map(|(number, (name, body))| {
        let number = if count == 1 { String::new() } else { format!("{number}") };
        let base = sound_name(&name.unwrap_or_else(|| format!("{default_name}{number}")));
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

fn sound_name(name: &str) -> String {
    let name = deunicode::deunicode(name);
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
    let starts_well = name.starts_with(|first: char| !first.is_ascii_digit());
    if starts_well { name } else { format!("path{name}") }
}

/// A number as people, magazines and spreadsheets write it.
fn number(text: &str) -> Option<f64> {
    let text = text.trim().replace(['−', '–', '—', '‐', '‑'], "-");
    let (sign, digits) = match text.strip_prefix('-') {
        Some(digits) => (-1.0, digits),
        None => (1.0, text.strip_prefix('+').unwrap_or(&text)),
    };
    let digits = digits.trim_start();
    let is_plain = digits.starts_with(|first: char| first.is_ascii_digit() || first == '.');
    digits.parse::<f64>().ok().filter(|_| is_plain).map(|size| sign * size)
}

/// One axis of a step.
fn pixels(value: f64, span: Span) -> Parsed<i8> {
    if value.fract() != 0.0 || value.abs() > MAX_STEP.into() {
        let rule = format!("a step must be a whole number from -{MAX_STEP} to {MAX_STEP}");
        return Err(Diagnostic::error(format!("{rule}, but this is {value}")).at(span));
    }
    Ok(value as i8)
}
