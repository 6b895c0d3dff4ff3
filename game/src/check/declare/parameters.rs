//! What an actor leaves to those that are built on it: the kinds that it `needs`.

use zxkit_source::{Diagnostic, Name, Parsed};

use crate::check::script::Scope;
use crate::check::{Checker, fail, fail_with_hint};
use crate::model::{KindId, Role};
use crate::syntax::body::Body;
use crate::syntax::expression::{Expression, Term};

/// A name that stands for a kind, once a `with` has said which.
pub struct KindParameter {
    pub name: Name,
    pub kind: Option<KindId>,
}

impl<'p> Checker<'p> {
    pub(super) fn declare_needs(&mut self, id: KindId) {
        let mut needs = Vec::<KindParameter>::new();
        for body in self.known.kind_info[id].lineage.clone() {
            self.refuse_same(
                "this is set twice",
                body.given.iter().map(|it| (it.0.key(), it.0.span)),
            );
            for (name, value) in &body.given {
                if let Some(need) = needs.iter_mut().find(|need| name.is(&need.name.text)) {
                    self.refer(name, &need.name);
                    let kind = self.given_kind(value);
                    need.kind = self.report(kind);
                }
            }
            needs.extend(
                body.needs.iter().map(|name| KindParameter { name: name.clone(), kind: None }),
            );
        }
        self.names("need", needs.iter().map(|need| &need.name));
        if let Some(need) = needs.first().filter(|_| self.game.kinds[id].role == Role::Script) {
            self.error("only an actor or a bullet can be built on", need.name.span);
        }
        self.known.kind_info[id].needs = needs;
    }

    fn given_kind(&self, written: &Expression) -> Parsed<KindId> {
        match &written.term {
            Term::Name(name) => self.known.kinds.find(name),
            _ => fail("this should be the name of an actor or a bullet", written.span),
        }
    }

    /// A kind with a need that is not met is only for building on, and its script is not checked.
    pub(in crate::check) fn unmet_need(&self, id: KindId) -> Option<&Name> {
        self.known.kind_info[id].needs.iter().find(|it| it.kind.is_none()).map(|need| &need.name)
    }

    /// Checks those scripts after all, for their references, with an `empty` actor for each need.
    /// The errors that come of that mean nothing, and the game can no longer be built.
    pub(in crate::check) fn visit_kinds_with_unmet_needs(&mut self, empty: &'p Body) {
        let stand_in = self.game.kinds.len();
        let kinds: Vec<_> = (0..stand_in).filter(|&id| self.unmet_need(id).is_some()).collect();
        let Some(need) = kinds.first().and_then(|&id| self.unmet_need(id)) else { return };
        self.declare_kind(need.clone(), Role::Actor, vec![empty]);
        for need in self.known.kind_info.iter_mut().flat_map(|info| &mut info.needs) {
            need.kind.get_or_insert(stand_in);
        }
        kinds.into_iter().for_each(|kind| self.define_kind(kind));
        self.uncalled_procedures();
    }

    pub(in crate::check) fn refuse_unmet_need(&self, id: KindId) -> Parsed<()> {
        let (kind, name) = (&self.game.kinds[id], &self.known.kind_info[id].name);
        let Some(need) = self.unmet_need(id).filter(|_| kind.pool > 0) else { return Ok(()) };
        let parent = kind.parent.map_or(&kind.name, |parent| &self.game.kinds[parent].name);
        let error =
            Diagnostic::error(format!("`{}` has not been given a `{}`", name.text, need.text));
        Err(error.at(name.span).hint(format!("write `like {parent} with {} = ...`", need.text)))
    }

    pub(super) fn refuse_bullet(&self, kind: KindId, name: &Name) -> Parsed<KindId> {
        if self.game.kinds[kind].role == Role::Bullet {
            return fail_with_hint(format!("`{}` is a bullet", name.text), name.span, "use `fire`");
        }
        Ok(kind)
    }
}

impl Scope<'_, '_> {
    /// The kind that a name stands for here.
    pub(in crate::check) fn kind_called(&self, name: &Name) -> Option<KindId> {
        let argument = self.kind_argument(name);
        if argument.is_some() || self.checker.program.is_library(name.span) {
            return argument;
        }
        self.need_called(name).map_or_else(|| self.checker.known.kinds.resolve(name), |it| it.kind)
    }

    pub(in crate::check) fn need_called(&self, name: &Name) -> Option<&KindParameter> {
        let owners = self.owners().filter(|_| !self.checker.program.is_library(name.span));
        let mut needs = owners.flat_map(|kind| &self.checker.known.kind_info[kind].needs);
        needs.find(|it| name.is(&it.name.text)).inspect(|it| self.checker.refer(name, &it.name))
    }

    pub(in crate::check) fn find_kind(&self, name: &Name) -> Parsed<KindId> {
        self.kind_called(name).map_or_else(|| self.checker.known.kinds.find(name), Ok)
    }

    pub(in crate::check) fn actor_kind(&self, name: &Name) -> Parsed<KindId> {
        self.checker.refuse_bullet(self.find_kind(name)?, name)
    }
}
