//! Numbers in listings and tables.

use zxkit_source::{Diagnostic, Parsed, Span};

use crate::MAX_STEP;

/// A number as people, magazines and spreadsheets write it.
pub fn number(text: &str) -> Option<f64> {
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
pub fn pixels(value: f64, span: Span) -> Parsed<i8> {
    if value.fract() != 0.0 || value.abs() > MAX_STEP.into() {
        let rule = format!("a step must be a whole number from -{MAX_STEP} to {MAX_STEP}");
        return Err(Diagnostic::error(format!("{rule}, but this is {value}")).at(span));
    }
    Ok(value as i8)
}
