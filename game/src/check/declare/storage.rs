//! The storage of one `var` or `const`: its length, its first values and its room in memory.

use std::collections::hash_map::Entry;

use zxkit_source::{Parsed, Span};

use super::Member;
use crate::check::script::{Scope, Typed};
use crate::check::{Checker, fail, fail_with_hint};
use crate::model::{self, Actor, Global, KindId, Life, MOST_BYTES_OF_AN_ACTOR, Slot, Type};
use crate::syntax::expression::Expression;
use crate::syntax::variable::Variable;

const LONGEST_ARRAY: i32 = 4096;
/// All of a Spectrum's memory.
const MOST_KILOBYTES: usize = 48;

#[derive(Clone, Copy)]
pub enum Home {
    /// Each actor of this kind has its own.
    Record(KindId),
    Global(Life),
    /// A kind's script has no use for it once it has returned.
    Temporary,
    /// A table that never changes.
    Constant,
}

impl Checker<'_> {
    /// Finds room for a variable, and gives its slot.
    pub(in crate::check) fn allocate(
        &mut self,
        slot: Slot,
        initial: Vec<u8>,
        home: Home,
        span: Span,
    ) -> Parsed<Slot> {
        match home {
            Home::Record(id) => {
                let (kind, most) = (&mut self.game.kinds[id], MOST_BYTES_OF_AN_ACTOR);
                let counted = kind.variable_bytes() - self.known.kind_info[id].uncounted_bytes;
                if counted + initial.len() > most {
                    let message =
                        format!("this takes the variables and timers here past {most} bytes");
                    let hint = "declare large ones outside, for the whole game";
                    return fail_with_hint(message, span, hint);
                }
                kind.variables.push((slot.clone(), initial));
                Ok(slot.of(Actor::Me(id)))
            }
            Home::Global(life) => self.add_global(slot, initial, life, span),
            Home::Temporary => {
                let slot = self.add_global(slot, initial, Life::Game, span)?;
                self.game.globals.last_mut().expect("it has been added").is_temporary = true;
                Ok(slot)
            }
            // Each kind that inherits a table declares it again, but one copy serves them all.
            Home::Constant => match self.known.tables.entry((span, initial.clone())) {
                Entry::Occupied(first) => {
                    let same_as = Some(first.get().clone());
                    let global = Global::new(&slot, initial, Life::Program);
                    self.game.globals.push(Global { same_as, ..global });
                    Ok(slot)
                }
                Entry::Vacant(first) => {
                    first.insert(slot.location.label().to_owned());
                    self.add_global(slot, initial, Life::Program, span)
                }
            },
        }
    }

    fn add_global(&mut self, slot: Slot, initial: Vec<u8>, life: Life, span: Span) -> Parsed<Slot> {
        self.known.variable_bytes += initial.len();
        if self.known.variable_bytes > MOST_KILOBYTES << 10 {
            let message =
                format!("this takes the game's variables and tables past {MOST_KILOBYTES} KB");
            return fail(message, span);
        }
        self.game.globals.push(Global::new(&slot, initial, life));
        Ok(slot)
    }
}

impl Scope<'_, '_> {
    pub(in crate::check) fn declare(
        &mut self,
        written: &Variable,
        label: String,
        owner: Option<KindId>,
    ) -> Parsed<Member> {
        self.declare_as(written, &written.initial, label, owner)
    }

    /// The same, with these values in place of those that are written beside it.
    pub(super) fn declare_as(
        &mut self,
        written: &Variable,
        values: &[Expression],
        label: String,
        owner: Option<KindId>,
    ) -> Parsed<Member> {
        let span = written.name.span;
        self.refuse_reserved(&written.name)?;
        let length = self.length(written)?;
        let of_type = self.type_named(written.of_type.as_ref())?;
        let slot = Slot::global(label, of_type);
        if let (true, None, [value]) = (written.is_constant, length, values) {
            if written.of_type.is_some() && of_type != Type::Fraction {
                self.constant_bytes(value, &slot)?;
            }
            return Ok(Member::Fixed(match self.constant(value)? {
                fraction @ Typed::Fraction(_) => fraction,
                whole if of_type == Type::Fraction => {
                    Typed::Fraction(whole.fraction(value.span)?.into())
                }
                other => other,
            }));
        }
        let initial = self.first_bytes(&slot, values, length.unwrap_or(1), span)?;
        let home = match (owner, written.is_kept) {
            _ if written.is_constant => Home::Constant,
            (Some(_), true) => return fail("only the game's own variables can be `kept`", span),
            (Some(kind), false) => Home::Record(kind),
            (None, true) => Home::Global(Life::Program),
            (None, false) => Home::Global(Life::Game),
        };
        let slot = self.checker.allocate(slot, initial, home, span)?;
        if !written.is_constant {
            self.checker.note_referrer(&slot, length.unwrap_or(1), true);
            let (name, label) = (written.name.text.clone(), slot.location.label().to_owned());
            let variable = model::Variable { name, owner, label, of_type, length };
            self.checker.game.variables.push(variable);
        }
        Ok(match length {
            Some(length) => Member::Array { first: slot, length, is_constant: written.is_constant },
            None => Member::Variable(slot),
        })
    }

    /// A single value goes in every element.
    fn first_bytes(
        &mut self,
        slot: &Slot,
        values: &[Expression],
        elements: usize,
        span: Span,
    ) -> Parsed<Vec<u8>> {
        let mut bytes = Vec::new();
        for value in values {
            bytes.extend(self.constant_bytes(value, slot)?);
        }
        match values.len() {
            0 => Ok(vec![0; slot.of_type.bytes() * elements]),
            1 => Ok(bytes.repeat(elements)),
            given if given == elements => Ok(bytes),
            given => fail(format!("this array has {elements} elements, but {given} values"), span),
        }
    }

    fn length(&mut self, written: &Variable) -> Parsed<Option<usize>> {
        let (length, span) = match &written.length {
            Some(length) => (self.value(length)?.constant(), length.span),
            None if written.initial.len() > 1 => {
                (Some(written.initial.len() as i32), written.name.span)
            }
            None => return Ok(None),
        };
        match length {
            Some(length @ 1..=LONGEST_ARRAY) => Ok(Some(length as usize)),
            _ => fail(format!("an array's length is a constant from 1 to {LONGEST_ARRAY}"), span),
        }
    }
}
