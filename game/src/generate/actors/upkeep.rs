//! What happens to an actor after each of its turns: it drifts, falls, leaves, changes its frame
//! and touches tiles.

use crate::generate::{Generator, labels};
use crate::model::{Edges, Kind, Properties, flag};

fn has_common_upkeep(kind: &Kind) -> bool {
    kind.edges == Edges::Remove
        || kind.has_look_tables()
        || !kind.touches.is_empty()
        || leads_from_spares(kind)
}

fn leads_from_spares(kind: &Kind) -> bool {
    kind.needs.leads && kind.has_spares()
}

impl Generator<'_> {
    /// The routine for the running actor in its present state. A kind has one for all or none.
    pub(in crate::generate) fn upkeep(&mut self) -> Option<String> {
        let ((id, kind), properties, state) = (self.me(), self.properties(), self.context.state);
        if !has_common_upkeep(kind) && !kind.each_properties().any(Properties::drifts_or_falls) {
            return None;
        }
        let label = format!("upkeep.{}", kind.name);
        let common = self.routine_of(id, label, "After a turn.", Self::common_upkeep);
        if !properties.drifts_or_falls() {
            return Some(common);
        }
        let is_alike = |it: &Properties| {
            (it.gravity, it.drift, it.rule)
                == (properties.gravity, properties.drift, properties.rule)
        };
        let label =
            format!("{common}.{}", kind.each_properties().position(is_alike).unwrap_or(0) + 1);
        Some(self.routine_of(id, label, "After a turn in which it drifts or falls.", |it| {
            it.context.state = state;
            it.return_if_dead();
            if properties.drift != [0, 0] {
                it.glide(&properties.drift.map(Into::into), false);
            }
            if properties.gravity != 0 {
                it.fall(properties.gravity);
            }
            z80!(it.code; Jp common);
        }))
    }

    fn return_if_dead(&mut self) {
        z80!(self.code; Ld A, own("STATE"); Or A; Ret Z);
    }

    fn fall(&mut self, gravity: i32) {
        let mover = self.mover();
        if self.game.has_tile_with(flag::LADDER) {
            z80!(self.code; Ld B, self.me().1.body.height; Ld Hl, mover; Call "hold_ladder");
        }
        z80!(self.code; Ld Hl, mover; Ld Bc, gravity; Call "fall");
        let (kind, leaving) = (self.me().1, self.code.local("leaving"));
        if self.take_exit() {
            z80!(self.code; Jp CARRY, leaving);
        }
        if kind.needs.bumped {
            // With no move of its own, its fall is its last move.
            z80!(self.code; Call "note_fall_bumps");
            if !kind.needs.steps {
                z80!(self.code; Ld A, D; Rrca; Rrca; Rrca; Rrca; Or D; Ld own("BUMPED"), A; Ld A, E);
            }
        }
        match kind.edges {
            Edges::Bounce => z80!(self.code; Ld Bc, gravity; Call "rebound"),
            _ => z80!(self.code; Call "land"),
        }
        self.code.label(&leaving);
    }

    fn common_upkeep(&mut self) {
        let kind = self.me().1;
        if kind.edges == Edges::Remove {
            let extent = self.game.extent(kind);
            let retirer = self.instance("retirer", &[&extent.width, &extent.height]);
            z80!(self.code; Bit "OUTSIDE", own("FLAGS"); Call Nz, retirer);
        }
        if kind.has_look_tables() {
            match kind.looks.iter().any(|look| look.only_when_moving) {
                true => z80!(self.code; Call "animate_if_moving"),
                false => z80!(self.code; Dec own("FRAME_CLOCK"); Call Z, "next_frame"),
            }
            if kind.needs.frame || kind.faces() {
                z80!(self.code; Call "set_look");
            }
        }
        if leads_from_spares(kind) {
            // Members look for their leader's place in its first record.
            self.return_if_dead();
            z80!(self.code; Ld L, own("X"); Ld H, own("Y"); Ld memory(format!("{}+X", labels::pool(kind))), Hl);
        }
        if !kind.touches.is_empty() {
            self.return_if_dead();
            self.touch_tiles();
        }
        z80!(self.code; Ret);
    }
}
