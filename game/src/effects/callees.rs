//! The effects of written statements, with those of the procedures and phrases that they use.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};

use zxkit_source::{Name, Span};

use super::Effects;
use crate::syntax::Program;
use crate::syntax::expression::{Expression, Term};
use crate::syntax::procedure::Procedure;
use crate::syntax::statement::{Block, Statement};

pub const MAX_CALL_DEPTH: usize = 20;

/// What the scripts of one kind can call.
pub struct Callees<'p> {
    program: &'p Program,
    /// The kind's procedures, its own before those that it inherits.
    own: Vec<&'p Procedure>,
    /// The effects of each body that has been gone through, by the place of its name.
    bodies: RefCell<HashMap<Span, Effects>>,
    depth: Cell<usize>,
}

impl<'p> Callees<'p> {
    pub fn new(program: &'p Program, own: Vec<&'p Procedure>) -> Self {
        Self { program, own, bodies: RefCell::default(), depth: Cell::new(0) }
    }

    pub fn own(&self) -> &[&'p Procedure] {
        &self.own
    }

    /// Those in reach of some text, the nearest first.
    pub fn visible_at(&self, span: Span) -> impl Iterator<Item = &'p Procedure> {
        let own = if self.program.is_library(span) { &[][..] } else { &self.own[..] };
        own.iter().copied().chain(self.program.procedures_at(span))
    }

    pub fn find(&self, name: &Name) -> Option<&'p Procedure> {
        self.visible_at(name.span).find(|it| name.is(&it.name.text))
    }

    /// Is its body written out at each use, and not called?
    pub fn is_inlined(&self, procedure: &Procedure) -> bool {
        procedure.passes_by_name() || procedure.takes_block() || self.takes_time(procedure)
    }

    pub fn takes_time(&self, procedure: &Procedure) -> bool {
        self.of_body(procedure).contains(Effects::TAKES_TIME)
    }

    /// Those of a statement and of all that the same actor runs for it. `within` is the procedure
    /// that it is in, if that may take a block.
    pub fn effects(&self, statement: &Statement, within: Option<&Procedure>) -> Effects {
        let own = match self.callee(statement, within) {
            Some(procedure) if self.is_inlined(procedure) => {
                self.of_body(procedure) - Effects::RUNS_BLOCK
            }
            None if runs_block(statement, within) => Effects::RUNS_BLOCK,
            _ => statement.effects() - Effects::ALWAYS_JUMPS,
        };
        let awaited = self.awaited(statement).map(|it| self.of_body(it.0));
        let inner = self.blocks(statement, within).into_iter().map(|it| self.of_block(it, within));
        inner.chain(awaited).fold(own, Effects::union)
    }

    pub fn of_block(&self, block: &Block, within: Option<&Procedure>) -> Effects {
        block.iter().map(|it| self.effects(&it.value, within)).collect()
    }

    /// Is this, or any statement that the same actor runs for it, one that `test` picks? A phrase's
    /// body counts, as if it were written here, but a procedure's does not.
    pub fn any(&self, statement: &Statement, test: &dyn Fn(&Statement) -> bool) -> bool {
        let (mut waiting, mut seen) = (vec![statement], HashSet::new());
        while let Some(statement) = waiting.pop() {
            if test(statement) {
                return true;
            }
            let phrase =
                self.callee(statement, None).filter(|it| it.is_phrase && seen.insert(it.name.span));
            let blocks = self.blocks(statement, None).into_iter().chain(phrase.map(|it| &it.body));
            waiting.extend(blocks.flatten().map(|it| &it.value));
        }
        false
    }

    /// The procedure in `answer = ask()`, and the call, if it takes time.
    pub fn awaited<'s>(&self, statement: &'s Statement) -> Option<(&'p Procedure, &'s Expression)> {
        let call = statement.stored()?;
        let Term::Call(name, _) = &call.term else { return None };
        self.find(name)
            .filter(|it| it.gives.is_some() && !it.is_phrase && self.takes_time(it))
            .map(|it| (it, call))
    }

    /// A body that calls itself, or is too far down a chain, gets an error when it is checked.
    pub fn of_body(&self, procedure: &Procedure) -> Effects {
        let key = procedure.name.span;
        if let Some(&known) = self.bodies.borrow().get(&key) {
            return known;
        } else if self.depth.get() > MAX_CALL_DEPTH {
            return Effects::empty();
        }
        self.bodies.borrow_mut().insert(key, Effects::empty());
        self.depth.update(|depth| depth + 1);
        let effects = self.of_block(&procedure.body, Some(procedure));
        self.depth.update(|depth| depth - 1);
        self.bodies.borrow_mut().insert(key, effects);
        effects
    }

    fn blocks<'s>(&self, statement: &'s Statement, within: Option<&Procedure>) -> Vec<&'s Block> {
        match self.callee(statement, within) {
            Some(it) if self.of_body(it).contains(Effects::RUNS_BLOCK) => statement.given_blocks(),
            _ => statement.own_blocks(),
        }
    }

    fn callee(&self, statement: &Statement, within: Option<&Procedure>) -> Option<&'p Procedure> {
        match statement {
            Statement::Phrase(used) => self.program.phrase_at(used.phrase),
            Statement::Call(call, _) if !runs_block(statement, within) => match &call.term {
                Term::Name(name) | Term::Call(name, _) => self.find(name),
                _ => None,
            },
            _ => None,
        }
    }
}

fn runs_block(statement: &Statement, within: Option<&Procedure>) -> bool {
    matches!((statement, within), (Statement::Call(Expression { term: Term::Name(name), .. }, _), Some(within))
        if within.has_block_called(name))
}
