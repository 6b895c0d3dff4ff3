//! Templates in the forms that other programs read.

mod basic;
mod code;
mod plotter;

use crate::{Orientation, Step, Table, Template};
pub use basic::{DataLines, basic, data_tape};
pub(crate) use basic::{PAIRS_LABEL, X_LABEL, Y_DOWN_REMARK, Y_LABEL};
pub use code::{asm, boriel, c};
pub use plotter::plotting_tape;

/// Templates to export, and which way y is to go.
#[derive(Clone, Copy)]
pub struct Selection<'t> {
    /// In the order in which they are to be written.
    pub templates: &'t [Template],
    /// Whether a positive dy is upwards, as it is for PLOT.
    pub y_up: bool,
}

impl<'t> Selection<'t> {
    /// Each template's name and steps.
    fn tables(self) -> impl Iterator<Item = (&'t str, Vec<Step>)> + Clone {
        let orientation = Orientation { mirrored: false, flipped: self.y_up };
        self.templates.iter().map(move |it| (it.name(), orientation.apply(it.steps())))
    }

    /// For a comment.
    fn directions(self) -> String {
        format!("x grows to the right, and y {}wards", if self.y_up { "up" } else { "down" })
    }
}

/// A table with the columns `template,step,dx,dy`, and a row for each step.
pub fn csv(selection: Selection) -> String {
    let rows = selection.tables().flat_map(|(name, steps)| {
        (1..)
            .zip(steps)
            .map(move |(number, Step { dx, dy })| format!("{name},{number},{dx},{dy}\n"))
    });
    std::iter::once("template,step,dx,dy\n".to_owned()).chain(rows).collect()
}

/// The steps of one template after another, in one table.
pub fn table(selection: Selection) -> Table {
    Table::new(&selection.tables().flat_map(|(_, steps)| steps).collect::<Vec<_>>())
}

/// The x-steps and the y-steps.
fn axes(steps: &[Step]) -> [Vec<i8>; 2] {
    [steps.iter().map(|step| step.dx).collect(), steps.iter().map(|step| step.dy).collect()]
}

/// The values in rows of `width`, with `comma` between those of a row.
fn rows<T: ToString>(values: &[T], width: usize, comma: &str) -> Vec<String> {
    let row = |values: &[T]| values.iter().map(T::to_string).collect::<Vec<_>>().join(comma);
    values.chunks(width).map(row).collect()
}
