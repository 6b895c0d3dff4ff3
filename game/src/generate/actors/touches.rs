//! Finding the tiles that an actor touches, and running its `on touch`.

use crate::generate::code::{Label, word_of};
use crate::generate::{Generator, labels};
use crate::model::{self, Direction, Kind, KindId, Quality, Reached, Statement};
use crate::runtime::{Symbol, rt};

/// Can it move or remove the actor without ending its turn? A plain `remove` ends the turn, but one
/// in a block that is run as another actor does not.
fn puts_or_removes(reached: &Reached, id: KindId) -> bool {
    match reached.statement {
        Statement::Place(_) | Statement::Shift(..) => reached.me == Some(id),
        Statement::As { bodies, .. } => bodies.iter().any(|(kind, body)| {
            *kind == id
                && model::any(body, &|it| matches!(it, Statement::Remove | Statement::Call(_)))
        }),
        _ => false,
    }
}

impl Generator<'_> {
    /// It returns from the routine that it is in if a handler ends the turn.
    pub(super) fn touch_tiles(&mut self) {
        z80!(self.code; Bit rt::OUTSIDE, own(rt::FLAGS); Ret Nz);
        let game = self.game;
        let is = |tile: u8, quality| game.tiles[usize::from(tile)].is(quality);
        let is_solid = |tile| is(tile, Quality::Solid);
        let bears = |tile| is_solid(tile) || is(tile, Quality::Platform);
        self.touch_cells(&[rt::touch_under], "any", &|_| true);
        self.touch_cells(&[rt::touch_below], "floor", &bears);
        self.touch_cells(&[rt::touch_left, rt::touch_right, rt::touch_above], "wall", &is_solid);
        self.touch_beyond(Direction::EVERY, "wall_beyond", &is_solid);
        self.touch_beyond(Direction::Down as u8, "floor_beyond", &|tile| !is_solid(tile));
    }

    fn touch_beyond(&mut self, sides: u8, name: &str, is_meant: &dyn Fn(u8) -> bool) {
        let Kind { body, touched_beyond, .. } = self.me().1;
        let is_meant = |tile| touched_beyond.contains(&tile) && is_meant(tile);
        if let Some(touch_dispatcher) = self.touch_dispatcher(name, &is_meant) {
            let search = self.instance(
                rt::beyond_toucher,
                &[&body.width, &body.height, &sides, &touch_dispatcher],
            );
            z80!(self.code; Call search; Ret CARRY);
        }
    }

    fn touch_cells(&mut self, searches: &[Symbol], name: &str, is_meant: &dyn Fn(u8) -> bool) {
        let Some(touch_dispatcher) = self.touch_dispatcher(name, is_meant) else { return };
        let body = self.me().1.body;
        for search in searches {
            z80!(self.code;
                Ld Bc, word_of([body.width, body.height]); Ld Hl, touch_dispatcher;
                Call *search; Ret CARRY);
        }
    }

    /// The routine that runs the running kind's handler for the tile in A, if it has any for such
    /// tiles. It sets the carry if the handler ends the turn.
    pub(super) fn touch_dispatcher(
        &mut self,
        name: &str,
        is_meant: &dyn Fn(u8) -> bool,
    ) -> Option<Label> {
        let (id, kind) = self.me();
        let mut cases = Vec::new();
        for (index, handler) in kind.touches.iter().enumerate() {
            let mut tiles = handler.of.clone();
            tiles.retain(|&it| is_meant(it));
            if !tiles.is_empty() {
                cases.push((handler.state, tiles, self.on_touch(index)));
            }
        }
        let label = label!("touch.{}.{name}", kind.name);
        (!cases.is_empty()).then(|| {
            self.routine_of(id, label, "Picks the handler for a tile.", |it| {
                for (state, tiles, handler) in cases {
                    it.jump_if_touched(state, &tiles, &handler);
                }
                z80!(it.code; Or A; Ret);
            })
        })
    }

    fn on_touch(&mut self, index: usize) -> Label {
        let (id, kind) = self.me();
        let label = labels::on_touch(kind, index);
        let handler = &kind.touches[index];
        let reached = self.game.reach(Some(id), [&handler.body]);
        let may_stop = !kind.is_bullet() && reached.iter().any(|it| puts_or_removes(it, id));
        // A belt or a current that adds less than a cell to a coordinate only nudges the actor.
        let places = reached.iter().any(|it| matches!(it.statement, Statement::Place(_)));
        let elsewhere = if places { 0xFF } else { 0xF8 };
        self.routine_of(id, label, "on touch", |it| {
            it.context.state = handler.state;
            if may_stop {
                let body = it.code.local("handler");
                z80!(it.code; Ld Hl, body; Ld A, elsewhere; Jp rt::touch_until_moved);
                it.code.label(&body);
            } else if kind.is_bullet() {
                it.borrow_spawned();
            }
            it.reporting_block(&handler.body);
        })
    }

    /// Jumps to a handler if A is one of its tiles, and the actor is in any state that it is for.
    fn jump_if_touched(&mut self, state: Option<usize>, tiles: &[u8], handler: &Label) {
        let other_state = self.code.local("other_state");
        if let Some(state) = state {
            z80!(self.code;
                Ld B, A; Ld A, own(rt::STATE); Cp state as i32 + 1; Ld A, B; Jp Nz, other_state);
        }
        let is_collected = |&tile: &u8| self.game.tiles[usize::from(tile)].is(Quality::Collectable);
        let (collected, others): (Vec<_>, Vec<_>) = tiles.iter().copied().partition(is_collected);
        if !collected.is_empty() {
            let is_one = self.is_one_of(&collected);
            z80!(self.code; Ld Hl, handler; Jp is_one, rt::collect);
        }
        if !others.is_empty() {
            let is_one = self.is_one_of(&others);
            z80!(self.code; Jp is_one, handler);
        }
        self.code.label(&other_state);
    }
}
