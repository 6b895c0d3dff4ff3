//! Templates from a drawing.

use kurbo::{PathEl, Point};
use zxkit_source::{Diagnostic, FileId, Parsed, Sources};

use super::writing::templates;
use crate::svg::{Outline, drawing};

/// A template for each visible path or shape of an SVG drawing. It fails if one is in pieces.
pub fn svg(sources: &Sources, file: FileId, name: &str) -> Parsed<String> {
    let body = |outline: &Outline| {
        let data: Vec<_> = outline.path()?.iter().map(path_command).collect();
        let name = Some(outline.name().to_owned()).filter(|name| !name.is_empty());
        Ok((name, format!("  speed 1\n  svg \"{}\"\n", data.join(" "))))
    };
    templates(drawing(sources, file)?.outlines.iter().map(body).collect::<Parsed<_>>()?, name)
}

/// What of a drawing's look the templates that [`svg`] makes of it do not have.
pub fn svg_warnings(sources: &Sources, file: FileId) -> Parsed<Vec<Diagnostic>> {
    let drawing = drawing(sources, file)?;
    let of_text = drawing.has_text.then(|| {
        Diagnostic::warning("the drawing's text is left out")
            .hint("to fly along a letter, turn it into a path")
    });
    Ok(drawing.outlines.iter().filter_map(Outline::warning).chain(of_text).collect())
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
