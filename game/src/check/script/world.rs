//! Statements about rooms, the screen, sound and the machine, and the panel's script.

use zxkit_formats::screen::{COLUMNS, ROWS};
use zxkit_source::{Parsed, Span, Spanned};

use super::expression::limited;
use super::{Scope, Typed};
use crate::check::declare::character_span;
use crate::check::{Checker, fail, fail_with_hint};
use crate::model::{Restart, 
    Axis, Comparison, Condition, NO_INK, Print, Printed, Slot, Statement, Stored, Term, Total,
    Type, Value,
};
use crate::syntax::expression::{self, Expression};
use crate::syntax::heading::PanelPart;
use crate::syntax::statement::{self as written, World};

/// The room that the menu takes, in columns and rows.
const MENU_SIZE: [usize; 2] = [15, 7];

impl Scope<'_, '_> {
    pub(super) fn world_statement(&mut self, written: &World) -> Parsed<()> {
        let known = &self.checker.known;
        let statement = match written {
            World::Border(written) => match self.value(written)? {
                Value::Constant(..0 | 8..) => {
                    return fail(
                        "the border is one of the eight colours, and never bright",
                        written.span,
                    );
                }
                colour => Statement::Border(limited(colour, 0, 7)),
            },
            World::Change { from, to, at } => return self.change(from, to, at.as_ref()),
            World::Enter { room, at } => Statement::Enter {
                room: known.rooms.find(room)?,
                at: at.as_ref().map(|at| self.place(at)).transpose()?,
            },
            World::Restart(restart) => {
                self.checker.game.restarts_rooms |= !matches!(restart, Restart::Game);
                Statement::Restart(*restart)
            }
            World::Print(print) => Statement::Print(self.print(print)?),
            World::Draw { ends, ink } => {
                let ink = ink.as_ref().map_or(Ok(i32::from(NO_INK).into()), |it| self.value(it))?;
                self.line(ends, Some(limited(ink, 0, NO_INK.into())))?
            }
            World::Erase(ends) => self.line(ends, None)?,
            World::Menu(at) => {
                let mut fixed =
                    |index: usize, cells: usize| match self.value(&at[index])?.constant() {
                        Some(first @ 0..) if first as usize + MENU_SIZE[index] <= cells => {
                            Ok(first as u8)
                        }
                        _ => fail(
                            format!(
                                "for the menu to fit, this is from 0 to {}",
                                cells - MENU_SIZE[index]
                            ),
                            at[index].span,
                        ),
                    };
                Statement::Menu { at: [fixed(0, COLUMNS)?, fixed(1, ROWS)?] }
            }
            World::Sound(name) => Statement::Sound(known.sounds.find(name)?),
            World::Tune(name) => Statement::Tune(known.tunes.find(name)?),
            World::Silence => Statement::Silence,
            World::Assembly(span) => Statement::Assembly(*span),
        };
        self.add(statement)
    }

    fn line(&mut self, [from, to]: &[Expression; 2], ink: Option<Value>) -> Parsed<Statement> {
        Ok(Statement::Line { ends: [self.place(from)?, self.place(to)?], ink })
    }

    fn print(&mut self, written: &written::Print) -> Parsed<Print> {
        let [column, row] = &written.at;
        let is_centred = matches!(&column.term,
            expression::Term::Name(name) if name.is("centre") || name.is("center"));
        let items = written.items.iter().map(|item| self.printed(item, is_centred));
        let items = items.collect::<Parsed<Vec<_>>>()?;
        let width = least_width(&items);
        let Some(spare) = COLUMNS.checked_sub(width) else {
            return fail(
                format!("this is {width} characters, but the screen is {COLUMNS} wide"),
                self.span,
            );
        };
        let column = match is_centred {
            true => (spare as i32 / 2).into(),
            false => self.cell_number(column, "for all of this to fit, the column", spare)?,
        };
        self.checker.refuse_repeats(&written.colours);
        let attribute = self.checker.game.settings.colours.with(&written.colours).attribute();
        Ok(Print {
            items,
            at: [column, self.cell_number(row, "a row", ROWS - 1)?],
            attribute,
            last_end: None,
        })
    }

    fn cell_number(&mut self, written: &Expression, what: &str, last: usize) -> Parsed<Value> {
        let number = self.value(written)?;
        if number.constant().is_some_and(|number| !(0..=last as i32).contains(&number)) {
            let hint = "text is placed by column and row, not by pixels";
            return fail_with_hint(format!("{what} is from 0 to {last}"), written.span, hint);
        }
        Ok(limited(number, 0, last as i32))
    }

    fn printed(&mut self, written: &written::Printed, is_centred: bool) -> Parsed<Printed> {
        let value = match written {
            written::Printed::Text(text) => return spectrum_text(text).map(Printed::Text),
            written::Printed::Value(value) => value,
            written::Printed::Title(span) => return self.titles(*span, is_centred),
            written::Printed::Gauge(text, count) => return self.gauge(text, count),
        };
        let printed = match self.typed(value)? {
            Typed::Total(total) => {
                let digits = total.0.iter().filter_map(|(_, term)| match term {
                    Term::Digits(Slot { of_type: Type::Digits(digits), .. }) => Some(*digits),
                    _ => None,
                });
                let digits = digits.max().unwrap_or(7);
                Ok(Printed::Digits(total, digits))
            }
            Typed::Fraction(_) => fail_with_hint(
                "only whole numbers can be printed",
                value.span,
                "store it in a `number` first",
            ),
            other => other.number(value.span).map(Printed::Number),
        }?;
        if value.has_call() { self.worked_out_first(printed) } else { Ok(printed) }
    }

    /// Each is padded to the width of the longest, and so rubs out any other.
    fn titles(&mut self, span: Span, is_centred: bool) -> Parsed<Printed> {
        let mut titles = vec![Vec::new(); self.checker.game.rooms.len()];
        for room in &self.checker.program.rooms {
            if let (Some(id), Some(title)) = (self.checker.known.rooms.get(&room.name), &room.title)
            {
                titles[id] = spectrum_text(title)?;
            }
        }
        let Some(width @ 1..) = titles.iter().map(Vec::len).max() else {
            let hint = "write one after a room's name, as in `room cellar \"The Cellar\" { }`";
            return fail_with_hint("no room has a title", span, hint);
        };
        for title in &mut titles {
            let indent = if is_centred { (width - title.len()) / 2 } else { 0 };
            title.splice(..0, vec![b' '; indent]);
            title.resize(width, b' ');
        }
        Ok(Printed::Title(titles))
    }

    fn gauge(&mut self, text: &Spanned<String>, count: &Expression) -> Parsed<Printed> {
        let [character] = spectrum_text(text)?[..] else {
            return fail("`times` repeats one character", text.span);
        };
        let printed = Printed::Gauge(limited(self.value(count)?, 0, 255), character);
        if count.has_call() { self.worked_out_first(printed) } else { Ok(printed) }
    }

    /// A procedure may print, which it must not do in the middle of a line.
    fn worked_out_first(&mut self, mut printed: Printed) -> Parsed<Printed> {
        match printed {
            Printed::Number(ref mut value) | Printed::Gauge(ref mut value, _)
                if value.constant().is_none() =>
            {
                let slot = self.hidden("printed", value.smallest_type(), false)?;
                self.set(&slot, std::mem::replace(value, slot.read())).map(|()| printed)
            }
            Printed::Digits(total, digits) => {
                let slot = self.hidden("printed", Type::Digits(digits), false)?;
                self.add(Statement::Assign(slot.clone(), Stored::Total(total)))?;
                Ok(Printed::Digits(Total(vec![(false, Term::Digits(slot))]), digits))
            }
            fixed => Ok(fixed),
        }
    }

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
        let mut is_due =
            Slot::global("panel_is_blank", Type::BYTE).read().compared(Comparison::NotEqual, 0);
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
                    let difference =
                        total.clone().plus(Total(vec![(false, Term::Digits(shown.clone()))]), true);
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

fn least_width(items: &[Printed]) -> usize {
    let width = |item: &Printed| match item {
        Printed::Text(text) => text.len(),
        Printed::Title(titles) => titles[0].len(),
        Printed::Number(_) => 1,
        Printed::Gauge(count, _) => count.constant().unwrap_or(1) as usize,
        Printed::Digits(_, digits) => usize::from(*digits),
    };
    items.iter().map(width).sum()
}

fn spectrum_text(text: &Spanned<String>) -> Parsed<Vec<u8>> {
    let code = |(index, character)| match character {
        '£' => Ok(0x60),
        '©' => Ok(0x7F),
        '↑' => Ok(b'^'),
        ' '..='~' if character != '`' => Ok(character as u8),
        _ => fail(
            format!("the Spectrum has no `{}`", char::escape_debug(character)),
            character_span(text, index),
        ),
    };
    text.value.chars().enumerate().map(code).collect()
}
