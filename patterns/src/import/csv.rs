//! Steps from a spreadsheet.

use std::collections::HashMap;

use csv::{ReaderBuilder, StringRecord, Trim};
use zxkit_source::{Diagnostic, FileId, Parsed, Sources, Span, Spanned};

use super::numbers::{number, pixels};
use super::writing::{Found, step_templates};
use crate::Step;

const SEPARATORS: [u8; 4] = *b",;\t|";
/// How many rows of titles may stand above the table.
const MOST_TITLES: usize = 50;
const TOTALS: [&str; 5] = ["total", "totals", "grand total", "sum", "net"];

type Row = Spanned<StringRecord>;
type NumberedStep = (Spanned<f64>, Step);

/// Where each thing is in a row.
struct Columns {
    template: Option<usize>,
    step: Option<usize>,
    axes: [usize; 2],
    /// How many there are.
    count: usize,
}

/// The templates in a table with columns `dx` and `dy`, and perhaps `template` and `step`. Commas,
/// semicolons, tabs or bars may separate its cells.
pub fn csv(sources: &Sources, file: FileId, name: &str, y_up: bool) -> Parsed<String> {
    let with_header = SEPARATORS.into_iter().find_map(|separator| {
        let mut rows = rows(sources, file, separator);
        Some((rows.by_ref().take(MOST_TITLES).find_map(|row| header(&row.value))?, rows))
    });
    let without_header = || {
        SEPARATORS.into_iter().find_map(|separator| {
            let first = rows(sources, file, separator).next()?;
            Some((unnamed_columns(&first.value)?, rows(sources, file, separator)))
        })
    };
    let path = sources.path(file).display();
    let Some((columns, rows)) = with_header.or_else(without_header) else {
        let error = Diagnostic::error(format!("`{path}` has no columns called `dx` and `dy`"));
        return Err(error.hint("start the table with a row such as `template,step,dx,dy`"));
    };
    let found = read_rows(rows, &columns)?;
    if found.is_empty() {
        return Err(Diagnostic::error(format!("`{path}` has no steps")));
    }
    step_templates(found, name, y_up)
}

/// The rows that have something in them.
fn rows(sources: &Sources, file: FileId, separator: u8) -> impl Iterator<Item = Row> {
    let text = sources.text(file);
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    // The text is valid UTF-8 in memory and rows may be of any length, so there are no errors.
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    records.filter(|record| record.iter().any(|cell| !cell.is_empty())).map(move |value| {
        let from = value.position().map_or(0, |position| position.byte() as usize);
        let rest = text[from..].trim_start_matches(['\r', '\n']);
        let start = text.len() - rest.len();
        Spanned {
            value,
            span: Span::new(file, start..start + rest.lines().next().map_or(0, str::len)),
        }
    })
}

fn header(row: &StringRecord) -> Option<Columns> {
    let find = |names: &[&str]| {
        row.iter().position(|cell| {
            // A unit may follow, as in `dx (px)`.
            let title = cell.split(['(', '[']).next().unwrap_or(cell);
            names.contains(
                &title.replace(|it: char| !it.is_alphabetic(), "").to_lowercase().as_str(),
            )
        })
    };
    let axes = [find(&["dx"])?, find(&["dy"])?];
    let (template, step) = (find(&["template", "name"]), find(&["step", "tick"]));
    Some(Columns { template, step, axes, count: row.len() })
}

/// The columns of a table that starts straight away, with two numbers or as an export's rows do.
fn unnamed_columns(row: &StringRecord) -> Option<Columns> {
    let is_number: Vec<_> = row.iter().map(|cell| number(cell).is_some()).collect();
    match is_number[..] {
        [true, true] => Some(Columns { template: None, step: None, axes: [0, 1], count: 2 }),
        [false, true, true, true] => {
            Some(Columns { template: Some(0), step: Some(1), axes: [2, 3], count: 4 })
        }
        _ => None,
    }
}

fn read_rows(rows: impl Iterator<Item = Row>, columns: &Columns) -> Parsed<Vec<Found>> {
    let mut templates: Vec<(Option<String>, Vec<NumberedStep>)> = Vec::new();
    let (mut by_key, mut name) = (HashMap::new(), None);
    for row in rows.filter(|row| header(&row.value).is_none()) {
        if row.value.iter().skip(columns.count).any(|cell| !cell.is_empty()) {
            let message = format!("this row has more than the table's {} cells", columns.count);
            return Err(Diagnostic::error(message).at(row.span));
        }
        // A name may be given only on its template's first row.
        let own_name = columns.template.and_then(|column| row.value.get(column));
        name = own_name.filter(|name| !name.is_empty()).map(str::to_owned).or(name);
        let index =
            *by_key.entry(name.as_deref().map(str::to_lowercase)).or_insert(templates.len());
        if index == templates.len() {
            templates.push((name.clone(), Vec::new()));
        }
        let steps = &mut templates[index].1;
        let order =
            columns.step.map_or(Ok(steps.len() as f64), |column| cell(&row, column, "step"))?;
        let axis = |axis: usize, title| pixels(cell(&row, columns.axes[axis], title)?, row.span);
        steps.push((
            Spanned { value: order, span: row.span },
            Step { dx: axis(0, "dx")?, dy: axis(1, "dy")? },
        ));
    }
    if let [_, .., (Some(name), steps)] = &templates[..]
        && let [(only, _)] = steps[..]
        && TOTALS.contains(&name.to_lowercase().trim_end_matches(':'))
    {
        let error = Diagnostic::error("this row is a total, and not a step").at(only.span);
        return Err(error.hint("remove it"));
    }
    templates.into_iter().map(|(name, steps)| Ok((name, in_order(steps)?))).collect()
}

fn cell(row: &Row, column: usize, title: &str) -> Parsed<f64> {
    let text = row.value.get(column).unwrap_or("");
    number(&text.replace(',', ".")).ok_or_else(|| {
        let found =
            if text.is_empty() { "empty".to_owned() } else { format!("`{}`", text.escape_debug()) };
        Diagnostic::error(format!("{title} must be a number, but in this row it is {found}"))
            .at(row.span)
    })
}

/// A sheet may have been sorted by another column.
fn in_order(mut steps: Vec<NumberedStep>) -> Parsed<Vec<Step>> {
    steps.sort_by(|a, b| a.0.value.total_cmp(&b.0.value));
    if let Some((first, _)) = steps.first().filter(|(first, _)| first.value > 1.0) {
        let message = format!("this template starts at step {}", first.value);
        return Err(Diagnostic::error(message).at(first.span).hint("number its steps from 1"));
    }
    for [(first, _), (next, _)] in steps.array_windows() {
        if next.value == first.value {
            let error = Diagnostic::error(format!("there are two rows for step {}", next.value));
            return Err(error.at(next.span).related(first.span, "the first"));
        } else if next.value != first.value + 1.0 {
            let message = format!("step {} is missing before this row", first.value + 1.0);
            return Err(Diagnostic::error(message).at(next.span).hint("number the steps in ones"));
        }
    }
    Ok(steps.into_iter().map(|(_, step)| step).collect())
}
