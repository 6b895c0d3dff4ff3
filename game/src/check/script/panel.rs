//! The panel's script, which prints only what has changed.

use zxkit_source::Parsed;

use super::Scope;
use super::print::least_width;
use crate::check::{Checker, fail_with_hint};
use crate::model::{
    Axis, Comparison, Condition, Printed, Slot, Statement, Stored, Term, Type, Value,
};
use crate::runtime::rt;
use crate::syntax::heading::PanelPart;
use crate::syntax::statement::{self as written};

impl Checker<'_> {
    pub(in crate::check) fn panel_script(&mut self) {
        for part in self.program.panels.iter().flat_map(|panel| &panel.parts) {
            if let PanelPart::Print(print) = &part.value {
                let script =
                    Scope::new(self, None, part.span).apart(|scope| scope.panel_print(print));
                self.game.panel.script.extend(script);
            }
        }
    }
}

impl Scope<'_, '_> {
    /// Prints only when the panel is new, or a value is not what was last printed.
    fn panel_print(&mut self, written: &written::Print) -> Parsed<()> {
        let mut print = self.print(written)?;
        if let [Some(column), Some(row)] = print.at.each_ref().map(Value::constant) {
            let area = self.checker.game.settings.area;
            let is_inside = |axis, cell: i32| area.pixels(axis).contains(&(8 * cell));
            let mut columns = column..column + least_width(&print.items) as i32;
            if is_inside(Axis::Y, row) && columns.any(|column| is_inside(Axis::X, column)) {
                let hint = "columns and rows count from the top left of the whole screen";
                return fail_with_hint("this is not all in a panel", self.span, hint);
            }
        }
        let mut is_due = Slot::global(rt::panel_is_blank, Type::BYTE).read().not_zero();
        let mut records = Vec::new();
        for item in &print.items {
            let (changed, record) = match item {
                // A panel is new in each room.
                Printed::Text(_) | Printed::Title(_) => continue,
                Printed::Number(value) | Printed::Gauge(value, _) => {
                    let shown = self.hidden("shown", value.smallest_type(), false)?;
                    if print.last_end.is_none() {
                        print.last_end = Some(self.hidden("end", Type::BYTE, false)?);
                    }
                    let changed = value.clone().compared(Comparison::NotEqual, shown.read());
                    (changed, Statement::Assign(shown, Stored::Value(value.clone())))
                }
                Printed::Digits(total, digits) => {
                    let shown = self.hidden("shown", Type::Digits(*digits), false)?;
                    let difference = total.clone().plus(Term::Digits(shown.clone()).into(), true);
                    let changed = Condition::CompareTotal(Comparison::NotEqual, difference);
                    (changed, Statement::Assign(shown, Stored::Total(total.clone())))
                }
            };
            is_due = is_due.or(changed);
            records.push(record);
        }
        records.push(Statement::Print(print));
        self.only_if(is_due, |scope| records.into_iter().try_for_each(|it| scope.add(it)))
    }
}
