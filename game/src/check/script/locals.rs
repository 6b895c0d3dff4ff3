//! Variables that no declaration of the game's or an actor's asked for: a block's, and the checker's.

use zxkit_source::{Name, Parsed};

use super::Scope;
use crate::check::declare::{Home, Member};
use crate::check::fail;
use crate::model::{Actor, Life, Slot, Statement, Stored, Type};
use crate::syntax::variable::Variable;

impl Scope<'_, '_> {
    /// Its declaration, and what it stands for.
    pub(super) fn local_called(&self, name: &Name) -> Option<&(Name, Member)> {
        self.locals[self.context.first_local..].iter().rev().find(|it| it.0.is(&name.text))
    }

    /// A variable that is given its first value each time that its line is reached.
    pub(super) fn local(&mut self, written: &Variable, lasts: bool) -> Parsed<()> {
        let (name, is_one) = (&written.name, written.length.is_none() && written.initial.len() < 2);
        self.refuse_reserved(name)?;
        if written.is_constant {
            let label = format!("own.{}.{}", name.text, self.checker.game.globals.len());
            let member = self.declare(written, label, None)?;
            self.locals.push((name.clone(), member));
            return Ok(());
        } else if !is_one || written.is_kept && self.context.returns.is_none() {
            return fail("this belongs directly in an actor, a room or the game", name.span);
        }
        let of_type = self.type_named(written.of_type.as_ref())?;
        if written.is_kept {
            let slot = self.kept(written, of_type)?;
            self.locals.push((name.clone(), Member::Variable(slot)));
            return Ok(());
        }
        let slot = self.local_slot(&name.text, of_type, lasts)?;
        let started = self.start_variable(slot.clone(), written);
        self.locals.push((name.clone(), Member::Variable(slot)));
        started
    }

    pub(super) fn start_variable(&mut self, slot: Slot, written: &Variable) -> Parsed<()> {
        match (written.initial.first(), slot.of_type) {
            (Some(value), _) => self.assign(slot, value),
            (None, of_type) => self.add(Statement::Assign(slot, Stored::nothing(of_type))),
        }
    }

    /// One of a procedure's that keeps its value from one call to the next.
    fn kept(&mut self, written: &Variable, of_type: Type) -> Parsed<Slot> {
        if self.context.me.is_some_and(|me| self.kind(me).is_bullet()) {
            return fail("a bullet has no variables", written.name.span);
        }
        let key = (self.context.me, self.site(written.name.span));
        if let Some(slot) = self.checker.known.kept.get(&key) {
            return Ok(slot.clone());
        }
        let (slot, home) = self.new_slot(&written.name.text, of_type, true);
        let initial = match written.initial.first() {
            Some(value) => self.constant_bytes(value, &slot)?,
            None => vec![0; of_type.bytes()],
        };
        let slot = self.checker.allocate(slot, initial, home, self.span)?;
        self.checker.note_referrer(&slot, 1, true);
        self.checker.known.kept.insert(key, slot.clone());
        Ok(slot)
    }

    /// One that is given a value before it is read. An actor is in one inlined call at a time, so
    /// those that follow each other share such variables in its record.
    pub(super) fn local_slot(&mut self, purpose: &str, of_type: Type, lasts: bool) -> Parsed<Slot> {
        let Some(me) = self.context.me.filter(|_| lasts && self.context.inlining.is_some()) else {
            return self.hidden(purpose, of_type, lasts);
        };
        let free = &mut self.checker.known.kind_info[me].free_locals;
        let slot = match free.iter().position(|it| it.of_type == of_type) {
            Some(index) => free.remove(index),
            None => self.hidden(purpose, of_type, true)?,
        };
        // Storing nobody's place changes nothing, which would leave another body's there.
        if of_type == Type::Place {
            self.add(Statement::Assign(slot.clone(), Stored::nothing(of_type)))?;
        }
        self.borrowed_locals.push(slot.clone());
        Ok(slot)
    }

    /// Frees those that have been borrowed since there were so many.
    pub(super) fn give_back_locals(&mut self, kept: usize) {
        for slot in self.borrowed_locals.split_off(kept) {
            let owner = slot.owner.as_deref().and_then(Actor::kind).expect("it is in a record");
            self.checker.known.kind_info[owner].free_locals.push(slot);
        }
    }

    /// A variable of the compiler's own, which starts at 0. One that `lasts` from turn to turn
    /// is the actor's. No script can be run twice at once, so any other can be the game's.
    pub(super) fn hidden(&mut self, purpose: &str, of_type: Type, lasts: bool) -> Parsed<Slot> {
        let slot = self.scratch(purpose, of_type, lasts)?;
        self.checker.note_referrer(&slot, 1, self.is_test_step());
        Ok(slot)
    }

    /// As [`Self::hidden`], but any actor in it is one whose record cannot be used again meanwhile.
    pub(super) fn scratch(&mut self, purpose: &str, of_type: Type, lasts: bool) -> Parsed<Slot> {
        let (slot, home) = self.new_slot(purpose, of_type, lasts);
        self.checker.allocate(slot, vec![0; of_type.bytes()], home, self.span)
    }

    /// One of the running actor's that no word of the author's asked for, and that therefore takes
    /// none of the room that it has for variables.
    pub(super) fn bookkeeping(&mut self, purpose: &str, of_type: Type) -> Slot {
        let me = self.context.me.expect("only a kind keeps books");
        let (slot, _) = self.new_slot(purpose, of_type, true);
        self.checker.game.kinds[me].variables.push((slot.clone(), vec![0; of_type.bytes()]));
        self.checker.known.kind_info[me].uncounted_bytes += of_type.bytes();
        slot.of(Actor::Me(me))
    }

    fn new_slot(&self, purpose: &str, of_type: Type, lasts: bool) -> (Slot, Home) {
        let (game, owner) = (&self.checker.game, self.context.me.filter(|_| lasts));
        let label = match owner.map(|kind| &game.kinds[kind]) {
            Some(kind) => format!("own.{}.{purpose}.{}", kind.name, kind.variables.len()),
            None => format!("own.{purpose}.{}", game.globals.len()),
        };
        let home = match (owner, self.context.me) {
            (Some(kind), _) => Home::Record(kind),
            (None, Some(_)) => Home::Temporary,
            (None, None) => Home::Global(Life::Game),
        };
        (Slot::global(label, of_type), home)
    }
}
