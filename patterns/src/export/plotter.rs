//! A BASIC program that plots templates from their DATA lines.

use zxkit_formats::Tape;
use zxkit_source::Parsed;

use super::basic::{LAST_LINE, data, line_numbers, no_line_numbers, tape};
use super::{DataLines, Selection};
use crate::Template;

/// The part of the screen that PLOT reaches.
const SCREEN: (i32, i32) = (256, 176);
/// In an array.
const BYTES_A_NUMBER: usize = 5;

/// As [`data_tape`](super::data_tape), with a program that starts by itself and plots each template
/// from the DATA.
pub fn plotting_tape(selection: Selection, layout: DataLines, name: &str) -> Parsed<Tape> {
    let mut lines = data(selection, layout)?;
    let labels = lines.iter().filter(|(_, text)| text.starts_with("REM") && text.contains(':'));
    let labels: Vec<_> = labels.map(|&(number, _)| number).collect();
    let count = selection.templates.len();
    let longest = selection.templates.iter().map(|it| it.steps().len()).max().unwrap_or(1);
    let array = if layout.pairs { 0 } else { longest };

    let plot =
        format!("LET x=x+a: LET y=y{}b: PLOT p+x*s,q+y*s", if selection.y_up { '+' } else { '-' });
    let subroutines = match layout.pairs {
        true => vec![format!("READ n: FOR i=1 TO n: READ a,b: {plot}: NEXT i: RETURN")],
        false => vec![
            "DIM d(n): FOR i=1 TO n: READ d(i): NEXT i: RETURN".to_owned(),
            format!("FOR i=1 TO n: LET a=d(i): READ b: {plot}: NEXT i: RETURN"),
        ],
    };
    // A line for each template and one to stop, before the DATA if they fit there.
    let length = count + 1 + subroutines.len();
    let numbers = line_numbers(10, usize::from(layout.first_line).saturating_sub(1), length)
        .or_else(|| line_numbers(lines.last()?.0 + 1, LAST_LINE, length))
        .ok_or_else(|| no_line_numbers(lines.len() + length, layout))?;
    let plots = selection.templates.iter().enumerate().map(|(index, template)| {
        let calls = numbers[count + 1..].iter().zip(labels[index..].iter().step_by(count));
        let calls =
            calls.map(|(subroutine, label)| format!(": RESTORE {label}: GO SUB {subroutine}"));
        place_on_screen(template, index, count) + &calls.collect::<String>()
    });
    let program: Vec<_> = plots.chain(["GO TO 10000".to_owned()]).chain(subroutines).collect();
    lines.extend(numbers.iter().copied().zip(program));
    lines.sort();
    tape(name, &lines, Some(numbers[0] as u16), array * BYTES_A_NUMBER)
}

/// Statements that name a template and set its start `p`, `q` and scale `s`. Four share a screen.
fn place_on_screen(template: &Template, index: usize, count: usize) -> String {
    let across = if count == 1 { 1 } else { 2 };
    let (width, height) = (SCREEN.0 / across, SCREEN.1 / across);
    let (left, top) = (index as i32 % across * width, index as i32 / across % across * height);
    let figures = template.figures();
    let [(x0, x1), (y0, y1)] = [figures.x, figures.y].map(|extent| extent.into_inner());
    // The scale is the least of these fractions.
    let (room, size) = [(1, 1), (width - 4, x1 - x0), (height - 12, y1 - y0)]
        .into_iter()
        .min_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1)))
        .unwrap_or((1, 1));
    let p = left + width / 2 - (x0 + x1) * room / size / 2;
    let q = SCREEN.1 - top - (height + 8) / 2 + (y0 + y1) * room / size / 2;
    let scale = if room == size { "1".to_owned() } else { format!("{room}/VAL \"{size}\"") };
    let page = match index {
        0 => "CLS: ",
        _ if (left, top) == (0, 0) => "PRINT #0;\"Press a key\": PAUSE 0: CLS: ",
        _ => "",
    };
    let name = &template.name()[..template.name().len().min(width as usize / 8 - 1)];
    format!(
        "{page}PRINT AT {},{};\"{name}\": LET n={}: LET p={p}: LET q={q}: LET s={scale}: \
         LET x=0: LET y=0: PLOT p,q",
        top / 8,
        left / 8,
        figures.ticks
    )
}
