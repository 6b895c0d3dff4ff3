//! DATA lines for Sinclair BASIC.

use zxkit_formats::Tape;
use zxkit_formats::basic::{ROOM, tokenise};
use zxkit_source::{Diagnostic, Parsed};

use super::{Selection, axes, rows};

// What the REM lines say after a template's name and length. An import reads the layout from them.
pub const X_LABEL: &str = "x-steps";
pub const Y_LABEL: &str = "y-steps";
pub const PAIRS_LABEL: &str = "pairs of dx,dy after the length";
pub const Y_DOWN_REMARK: &str = "y grows downwards";

pub(super) const LAST_LINE: usize = 9999;
const NUMBERS_A_LINE: usize = 20;

/// How the DATA is laid out.
#[derive(Clone, Copy)]
pub struct DataLines {
    /// The number of the first line. The others follow in tens if that ends by 9999, and else in
    /// ones.
    pub first_line: u16,
    /// Each template as its length and then dx,dy pairs, not all the x-steps and then the y-steps.
    pub pairs: bool,
}

/// Each line's number and text.
type Lines = Vec<(usize, String)>;

/// A listing of DATA lines, with a REM that names each list. It fails if the line numbers run out.
pub fn basic(selection: Selection, layout: DataLines) -> Parsed<String> {
    let lines = data(selection, layout)?;
    Ok(lines.iter().map(|(number, text)| format!("{number} {text}\n")).collect())
}

/// The lines of [`basic`] as a program called `name`, to MERGE. It also fails if they do not fit in
/// a 48K.
pub fn data_tape(selection: Selection, layout: DataLines, name: &str) -> Parsed<Tape> {
    tape(name, &data(selection, layout)?, None, 0)
}

pub(super) fn data(selection: Selection, layout: DataLines) -> Parsed<Lines> {
    let mut lines = Vec::from_iter((!selection.y_up).then(|| format!("REM {Y_DOWN_REMARK}")));
    let mut add = |name: &str, length: usize, label: &str, rows: Vec<String>| {
        lines.push(format!("REM {name}: {length} {label}"));
        lines.extend(rows.iter().map(|row| format!("DATA {row}")));
    };
    if layout.pairs {
        for (name, steps) in selection.tables() {
            let pairs: Vec<_> = steps.iter().flat_map(|step| [step.dx, step.dy]).collect();
            let rows = [vec![steps.len().to_string()], rows(&pairs, NUMBERS_A_LINE, ",")].concat();
            add(name, steps.len(), PAIRS_LABEL, rows);
        }
    } else {
        for (axis, label) in [X_LABEL, Y_LABEL].into_iter().enumerate() {
            for (name, steps) in selection.tables() {
                add(name, steps.len(), label, rows(&axes(&steps)[axis], NUMBERS_A_LINE, ","));
            }
        }
    }
    let numbers = line_numbers(layout.first_line.into(), LAST_LINE, lines.len());
    Ok(numbers
        .ok_or_else(|| no_line_numbers(lines.len(), layout))?
        .into_iter()
        .zip(lines)
        .collect())
}

/// In tens if there is room, or else in ones.
pub(super) fn line_numbers(first: usize, last: usize, count: usize) -> Option<Vec<usize>> {
    [10, 1].into_iter().find_map(|gap| {
        let numbers: Vec<_> = (first..=last).step_by(gap).take(count).collect();
        (numbers.len() == count).then_some(numbers)
    })
}

pub(super) fn no_line_numbers(count: usize, layout: DataLines) -> Diagnostic {
    let first = layout.first_line;
    Diagnostic::error(format!("{count} lines do not fit between line {first} and line {LAST_LINE}"))
        .hint("give a lower `--first-line`, or name fewer templates")
}

pub(super) fn tape(
    name: &str,
    lines: &Lines,
    start: Option<u16>,
    array_bytes: usize,
) -> Parsed<Tape> {
    let tokenised = lines.iter().flat_map(|(number, text)| tokenise(*number as u16, text));
    let program: Vec<_> = tokenised.collect();
    let bytes = program.len() + array_bytes;
    Tape::basic(name, &program, start).ok().filter(|_| bytes <= ROOM).ok_or_else(|| {
        Diagnostic::error(format!("as BASIC this needs {bytes} bytes, but a Spectrum has {ROOM}"))
            .hint("name fewer templates")
    })
}
