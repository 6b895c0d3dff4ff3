//! What happens to an actor after each of its turns: it drifts, falls, leaves, changes its frame
//! and touches tiles.

use crate::generate::code::Label;
use crate::generate::{Generator, labels};
use crate::model::{Direction, Edges, Kind, Properties, Variation, flag};
use crate::runtime::rt;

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
    /// That of the running actor in its present state. A kind has one for all or none.
    pub(in crate::generate) fn upkeep(&self) -> Option<Variation> {
        let (kind, properties) = (self.me().1, self.properties());
        if !has_common_upkeep(kind) && !kind.each_properties().any(Properties::drifts_or_falls) {
            return None;
        }
        let motion =
            |it: &Properties| it.drifts_or_falls().then_some((it.gravity, it.drift, it.rule));
        let first_alike =
            kind.states.iter().position(|it| motion(&it.properties) == motion(&properties));
        Some(Variation::Upkeep(first_alike.expect("only a state has turns")))
    }

    pub(in crate::generate) fn upkeep_routine(&mut self, state: usize) -> Label {
        let (id, kind) = self.me();
        let (label, properties) = (label!("upkeep.{}", kind.name), kind.states[state].properties);
        let common = self.routine_of(id, label, "After a turn.", Self::common_upkeep);
        if !properties.drifts_or_falls() {
            return common;
        }
        let label = label!("{common}.{}", state + 1);
        self.routine_of(id, label, "After a turn in which it drifts or falls.", |it| {
            it.context.state = Some(state);
            it.return_if_dead();
            if properties.drift != [0, 0] {
                it.glide(&properties.drift.map(Into::into), false);
            }
            if properties.gravity != 0 {
                it.fall(properties.gravity);
            }
            z80!(it.code; Jp common);
        })
    }

    fn return_if_dead(&mut self) {
        z80!(self.code; Ld A, own(rt::STATE); Or A; Ret Z);
    }

    fn fall(&mut self, gravity: i32) {
        let mover = self.mover();
        if self.game.has_tile_with(flag::LADDER) {
            z80!(self.code; Ld B, self.me().1.body.height; Ld Hl, mover; Call rt::hold_ladder);
        }
        z80!(self.code; Ld Hl, mover; Ld Bc, gravity; Call rt::fall);
        let (kind, leaving) = (self.me().1, self.code.local("leaving"));
        if self.take_exit() {
            z80!(self.code; Jp CARRY, leaving);
        }
        if kind.needs.bumped {
            // With no move of its own, its fall is its last move.
            z80!(self.code; Call rt::note_fall_bumps);
            if !kind.needs.steps {
                z80!(self.code; Ld A, D; Rrca; Rrca; Rrca; Rrca; Or D; Ld own(rt::BUMPED), A; Ld A, E);
            }
        }
        match kind.edges {
            Edges::Bounce => z80!(self.code; Ld Bc, gravity; Call rt::rebound),
            _ => z80!(self.code; Call rt::land),
        }
        self.code.label(&leaving);
    }

    /// Its frame stays as it is while its heading has the way that it faces, or has none to face.
    fn face_heading(&mut self) {
        let has = |ways| self.me().1.looks.iter().any(|look| look.facings.len() == ways);
        let (sideways, four_ways) = (has(2), has(4));
        let faces_it = self.code.local("faces_it");
        z80!(self.code; Ld A, own(rt::HEADING));
        match (sideways, four_ways) {
            (true, true) => z80!(self.code; And bits(Direction::ACROSS)),
            (true, false) => z80!(self.code; And bits(Direction::ACROSS); Jp Z, faces_it),
            (false, _) => z80!(self.code; Or A; Jp Z, faces_it),
        }
        z80!(self.code; And own(rt::FACING); Call Z, rt::set_look);
        self.code.label(&faces_it);
    }

    fn common_upkeep(&mut self) {
        let kind = self.me().1;
        if kind.edges == Edges::Remove {
            let extent = self.game.extent(kind);
            let retirer = self.instance(rt::retirer, &[&extent.width, &extent.height]);
            z80!(self.code; Bit rt::OUTSIDE, own(rt::FLAGS); Call Nz, retirer);
        }
        if kind.has_look_tables() {
            match kind.animates_by_moving() {
                true => z80!(self.code; Call rt::animate_if_moving),
                false => z80!(self.code; Dec own(rt::FRAME_CLOCK); Call Z, rt::next_frame),
            }
            if kind.needs.frame || kind.faces() && !self.optimises {
                z80!(self.code; Call rt::set_look);
            } else if kind.faces() {
                self.face_heading();
            }
        }
        if leads_from_spares(kind) {
            // Members look for their leader's place in its first record.
            self.return_if_dead();
            z80!(self.code; Ld L, own(rt::X); Ld H, own(rt::Y); Ld memory(labels::pool(kind) + rt::X), Hl);
        }
        if !kind.touches.is_empty() {
            self.return_if_dead();
            self.touch_tiles();
        }
        z80!(self.code; Ret);
    }
}
