//! `on hit` and `on touch`.

use std::cmp::Reverse;

use zxkit_source::{Name, Parsed};

use super::Scope;
use crate::check::fail;
use crate::model::{Handler, KindId, Role, Slot, Type};
use crate::runtime::rt;
use crate::syntax::body::{self, Body, Event};

impl Scope<'_, '_> {
    /// A later body's handlers come first, so that they hide those that it inherits.
    pub(super) fn contact_handlers(
        &mut self,
        kind: KindId,
        bodies: &[&Body],
        state: Option<usize>,
    ) {
        for body in bodies.iter().rev() {
            let mut named = Vec::new();
            for handler in &body.handlers {
                let (Event::Hit(names) | Event::Touch(names)) = &handler.event.value else {
                    continue;
                };
                let is_hit = matches!(handler.event.value, Event::Hit(_));
                for name in names {
                    named.push(((is_hit, name.key()), name.span));
                    self.apart(|scope| scope.contact_handler(kind, handler, name, state));
                }
            }
            self.checker.refuse_same("this has a handler already", named);
        }
    }

    /// Of the handlers that suit a contact, the first is the most particular.
    pub(super) fn sort_contact_handlers(&mut self, kind: KindId) {
        let game = &mut self.checker.game;
        let mut hits = std::mem::take(&mut game.kinds[kind].hits);
        hits.sort_by_key(|it| (it.state.is_none(), Reverse(game.lineage(it.of).count())));
        game.kinds[kind].hits = hits;
        game.kinds[kind].touches.sort_by_key(|it| (it.state.is_none(), it.of.len()));
    }

    /// What a handler does for one of the things that it names.
    fn contact_handler(
        &mut self,
        kind: KindId,
        written: &body::Handler,
        name: &Name,
        state: Option<usize>,
    ) -> Parsed<()> {
        if self.kind(kind).role == Role::Script {
            return fail("only an actor or a bullet can touch anything", written.event.span);
        } else if let Event::Touch(_) = written.event.value {
            let of = self.checker.find_tiles(name)?;
            self.context.in_touch = true;
            let body = self.instant_block("`on touch`", &written.body);
            self.checker.game.kinds[kind].touches.push(Handler { of, state, body });
            return Ok(());
        }
        let of = self.find_kind(name)?;
        if self.kind(kind).is_bullet() && self.kind(of).is_bullet() {
            return fail("bullets do not hit each other", name.span);
        }
        self.context.other = Some(Slot::global(rt::other_actor, Type::Actor(Some(of))));
        let body = self.instant_block("`on hit`", &written.body);
        self.checker.game.kinds[kind].hits.push(Handler { of, state, body });
        Ok(())
    }
}
