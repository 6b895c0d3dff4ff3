//! `print`.

use zxkit_formats::screen::{COLUMNS, ROWS};
use zxkit_source::{Parsed, Span, Spanned};

use super::expression::limited;
use super::{Scope, Typed};
use crate::check::declare::character_span;
use crate::check::{fail, fail_with_hint};
use crate::model::{Print, Printed, Slot, Statement, Stored, Term, Type, Value};
use crate::syntax::expression::{self, Expression};
use crate::syntax::statement::{self as written};
use crate::syntax::tile::bits_left_by;

impl Scope<'_, '_> {
    pub(super) fn print(&mut self, written: &written::Print) -> Parsed<Print> {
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
            from_room: bits_left_by(&written.colours),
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
        if self.may_call(value) { self.worked_out_first(printed) } else { Ok(printed) }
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
        if self.may_call(count) { self.worked_out_first(printed) } else { Ok(printed) }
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
                Ok(Printed::Digits(Term::Digits(slot).into(), digits))
            }
            fixed => Ok(fixed),
        }
    }
}

pub fn least_width(items: &[Printed]) -> usize {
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
