//! Divides the numbers of DATA lines into templates.

use std::ops::RangeInclusive;

use zxkit_source::{Diagnostic, FileId, Parsed, Sources, Span, Spanned};

use super::listing::{self, ListingItem};
use super::numbers::pixels;
use super::writing::{Found, step_templates};
use crate::Step;
use crate::export::{PAIRS_LABEL, X_LABEL, Y_DOWN_REMARK, Y_LABEL};

type Number = Spanned<f64>;

/// What the user knows of how DATA is laid out. With the default, an export's REM lines must say,
/// or each template must plainly start with its length.
#[derive(Default)]
pub struct Division {
    /// The lines to read, if not all.
    pub lines: Option<RangeInclusive<u16>>,
    /// The length of each template in turn, or one length for all.
    pub steps: Vec<usize>,
    /// Steps are dx,dy pairs. Unless `steps` gives the lengths, each template starts with its own.
    pub pairs: bool,
}

/// The templates in a listing's DATA. y is up, unless `y_up` or the listing says otherwise.
pub fn basic(
    sources: &Sources,
    file: FileId,
    name: &str,
    y_up: Option<bool>,
    division: &Division,
) -> Parsed<String> {
    let (mut numbers, mut labels, mut says_down) = (Vec::new(), Vec::new(), false);
    for Spanned { value, span } in listing::items(sources, file, division.lines.as_ref())? {
        match value {
            ListingItem::Number(value) => numbers.push(Spanned { value, span }),
            ListingItem::Remark(remark) => {
                says_down |= remark.eq_ignore_ascii_case(Y_DOWN_REMARK);
                labels.extend(Label::read(&remark, span, numbers.len()));
            }
        }
    }
    let found = if numbers.is_empty() {
        let place = if division.lines.is_some() { " in those lines" } else { "" };
        let path = sources.path(file).display();
        return Err(Diagnostic::error(format!("`{path}` has no DATA{place}")));
    } else if !division.steps.is_empty() {
        by_lengths(&numbers, division)?
    } else if !labels.is_empty() {
        by_labels(&numbers, &labels)?
    } else if division.pairs {
        by_counts(&numbers)?
    } else {
        by_counts(&numbers)
            .ok()
            .filter(|it| counts_stand_out(it))
            .ok_or_else(|| unclear(numbers.len()))?
    };
    step_templates(found, name, y_up.unwrap_or(!says_down))
}

/// A REM as an export writes it: `fly1: 20 x-steps`.
struct Label {
    name: String,
    steps: usize,
    kind: &'static str,
    span: Span,
    first_number: usize,
}

impl Label {
    fn read(remark: &str, span: Span, first_number: usize) -> Option<Self> {
        let (name, rest) = remark.split_once(':')?;
        let (steps, kind) = rest.trim().split_once(' ')?;
        let closed_up = |text: &str| text.replace(' ', "").to_lowercase();
        let kind = [X_LABEL, Y_LABEL, PAIRS_LABEL]
            .into_iter()
            .find(|it| closed_up(it) == closed_up(kind))?;
        Some(Self {
            name: name.trim().to_owned(),
            steps: steps.parse().ok()?,
            kind,
            span,
            first_number,
        })
    }
}

fn by_labels(numbers: &[Number], labels: &[Label]) -> Parsed<Vec<Found>> {
    let ends = labels.iter().skip(1).map(|next| next.first_number).chain([numbers.len()]);
    let (mut found, mut x_lists, mut y_lists) = (Vec::new(), Vec::new(), Vec::new());
    for (label, end) in labels.iter().zip(ends) {
        let list = &numbers[label.first_number..end];
        let promised =
            if label.kind == PAIRS_LABEL { label.steps.saturating_mul(2) | 1 } else { label.steps };
        if list.len() != promised || promised == 0 {
            let message = format!("{promised} numbers should follow this, but {} do", list.len());
            let hint = "correct the DATA, or choose the lines to read with `--lines FIRST-LAST`";
            return Err(Diagnostic::error(message).at(label.span).hint(hint));
        }
        match label.kind {
            X_LABEL => x_lists.push((label, list)),
            Y_LABEL => y_lists.push((label, list)),
            _ => found.push((Some(label.name.clone()), pairs(&list[1..])?)),
        }
    }
    for index in 0..x_lists.len().max(y_lists.len()) {
        match (x_lists.get(index), y_lists.get(index)) {
            (Some((x, dx)), Some((y, dy)))
                if x.name.eq_ignore_ascii_case(&y.name) && x.steps == y.steps =>
            {
                found.push((Some(x.name.clone()), steps(dx.iter().zip(*dy))?));
            }
            (x, y) => {
                let (label, _) = x.or(y).expect("one list is this long");
                let message = format!("the x-steps and y-steps of `{}` do not match", label.name);
                return Err(Diagnostic::error(message)
                    .at(label.span)
                    .hint("give the lengths with `--steps`"));
            }
        }
    }
    Ok(found)
}

fn by_lengths(numbers: &[Number], division: &Division) -> Parsed<Vec<Found>> {
    let (count, half) = (numbers.len(), numbers.len() / 2);
    let lengths = match division.steps[..] {
        [length] => vec![length; half / length.max(1)],
        _ => division.steps.clone(),
    };
    if 2 * lengths.iter().sum::<usize>() != count {
        let lengths: Vec<_> = division.steps.iter().map(usize::to_string).collect();
        let message =
            format!("{count} numbers do not make templates of {} steps", lengths.join(", "));
        let hint = "each step takes two numbers; `--lines FIRST-LAST` leaves out other DATA";
        return Err(Diagnostic::error(message).hint(hint));
    }
    let all =
        if division.pairs { pairs(numbers)? } else { steps(numbers.iter().zip(&numbers[half..]))? };
    let mut all = all.into_iter();
    Ok(lengths.into_iter().map(|length| (None, all.by_ref().take(length).collect())).collect())
}

/// Each template is its length and then its pairs.
fn by_counts(mut numbers: &[Number]) -> Parsed<Vec<Found>> {
    let mut found = Vec::new();
    while let [length, rest @ ..] = numbers {
        let most = rest.len() / 2;
        if length.value.fract() != 0.0 || !(1.0..=most as f64).contains(&length.value) {
            let message = format!(
                "{} cannot be a template's length, with {most} pairs after it",
                length.value
            );
            let hint = "if the DATA has no lengths, give them with `--steps`";
            return Err(Diagnostic::error(message).at(length.span).hint(hint));
        }
        let (own, later) = rest.split_at(2 * length.value as usize);
        found.push((None, pairs(own)?));
        numbers = later;
    }
    Ok(found)
}

/// Small lengths could as well be steps that happen to add up.
fn counts_stand_out(found: &[Found]) -> bool {
    let steps = found.iter().flat_map(|(_, steps)| steps);
    let largest = steps.map(|step| step.dx.unsigned_abs().max(step.dy.unsigned_abs())).max();
    found.iter().all(|(_, steps)| steps.len() > largest.unwrap_or(0).into())
}

fn unclear(count: usize) -> Diagnostic {
    Diagnostic::error(format!("cannot tell how these {count} numbers divide into templates")).hint(
        "if they are all the x-steps and then all the y-steps, give each template's length: \
         `--steps 20` or `--steps 20,16,24`\n\
         if they are dx,dy pairs, add `--pairs`, which alone means that each template starts with its length\n\
         to leave out other DATA, add `--lines FIRST-LAST`",
    )
}

fn pairs(numbers: &[Number]) -> Parsed<Vec<Step>> {
    steps(numbers.as_chunks().0.iter().map(|[dx, dy]| (dx, dy)))
}

fn steps<'n>(pairs: impl Iterator<Item = (&'n Number, &'n Number)>) -> Parsed<Vec<Step>> {
    let axis = |number: &Number| pixels(number.value, number.span);
    pairs.map(|(dx, dy)| Ok(Step { dx: axis(dx)?, dy: axis(dy)? })).collect()
}
